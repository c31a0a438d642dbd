package codebreak

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/toro/toro/codebreak/internal/optimal"
	"github.com/toro/toro/internal/fault"
)

const checkpointFormat = 1

// checkpoint holds proven bounds, which a resumed search takes on trust. The
// checksum keeps a damaged file from passing as a proof.
type checkpoint struct {
	Format  int             `json:"checkpoint"`
	Search  string          `json:"search"`
	SHA256  string          `json:"sha256"`
	Records []optimal.Saved `json:"records"`
}

// question spells out what is being searched for.
func (s *Solver) question() string {
	parts := append([]string{s.position.game.rules.String()}, clueTexts(s.position.clues)...)
	if s.options.CandidatesOnly {
		parts = append(parts, "--guesses candidates")
	}
	if s.options.MaxDepth > 0 {
		parts = append(parts, fmt.Sprint("--max-depth ", s.options.MaxDepth))
	}
	return strings.Join(parts, " ")
}

func (c checkpoint) checksum() string {
	records, _ := json.Marshal(c.Records) // they hold only numbers
	return fmt.Sprintf("%x", sha256.Sum256(append([]byte(c.Search), records...)))
}

// Checkpoint is what the solver has proven so far, for [Solver.Resume].
func (s *Solver) Checkpoint() ([]byte, error) {
	file := checkpoint{Format: checkpointFormat, Search: s.question(), Records: s.search.Save()}
	file.SHA256 = file.checksum()
	return json.Marshal(file)
}

// Resume takes in a checkpoint before the first search. The position,
// CandidatesOnly and MaxDepth must be the same; the other options are free.
func (s *Solver) Resume(data []byte) error {
	var file checkpoint
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\xef\xbb\xbf")), &file)
	switch {
	case file.Format > checkpointFormat:
		return fault.New(fault.BadFile, "checkpoint.unknown_format", "Format", file.Format)
	case err != nil || file.Format != checkpointFormat || file.checksum() != file.SHA256:
		return fault.New(fault.BadFile, "checkpoint.damaged")
	case file.Search != s.question():
		return fault.New(fault.BadFile, "checkpoint.other_search", "Search", file.Search)
	case !s.search.Restore(file.Records):
		return fault.New(fault.BadFile, "checkpoint.damaged")
	}
	return nil
}
