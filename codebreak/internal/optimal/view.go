package optimal

import (
	"slices"

	"github.com/toro/toro/codebreak/internal/codes"
	"github.com/toro/toro/codebreak/internal/scan"
)

// view is the table of replies that a set and its subsets are searched in. Its
// rows are the set. Its columns are the set again, then the other guesses from
// the greatest gain down. A subset gains no more from a guess than the set
// does, so most scans stop early, and later blocks are only made on demand.
type view struct {
	secrets  []codes.ID
	features []codes.Features
	keys     []key
	rows     []uint16 // 0, 1, 2…

	guesses []codes.ID
	runs    []run
	table   []scan.Row
	filled  int
}

// run is a stretch of blocks. No guess in it or after it gains more than gain.
type run struct {
	end  int
	gain int
	// outsiders says that no guess from here on is a row of the view.
	outsiders bool
}

// limit is the most that a subset of n rows gains from this run or a later one.
func (r run) limit(n int) int {
	if r.outsiders {
		return min(r.gain, n)
	}
	return min(r.gain, n+1)
}

func blocksFor(columns int) int { return (columns + scan.Width - 1) / scan.Width }

func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

func (v *view) height() int { return len(v.secrets) }

func (v *view) block(i int) []scan.Row { return v.table[i*v.height() : (i+1)*v.height()] }

// setSecrets empties the view and gives it rows, which are its first columns too.
func (v *view) setSecrets(space *codes.Space, n int, secret func(i int) (codes.ID, key)) {
	v.secrets, v.features, v.keys, v.rows = resized(v.secrets, n), resized(v.features, n), resized(v.keys, n), resized(v.rows, n)
	for i := range n {
		v.secrets[i], v.keys[i] = secret(i)
		v.features[i], v.rows[i] = space.Features[v.secrets[i]], uint16(i)
	}
	v.guesses = append(v.guesses[:0], v.secrets...)
	v.runs, v.filled = v.runs[:0], 0
}

// closeRun ends a run with the block that holds the given number of columns.
func (v *view) closeRun(columns, gain int, outsiders bool) {
	if end := blocksFor(columns); len(v.runs) == 0 || end > v.runs[len(v.runs)-1].end {
		v.runs = append(v.runs, run{end, gain, outsiders})
	}
}

// fill makes the blocks before end.
func (v *view) fill(scanner *scan.Scanner, planes []scan.Row, end int) {
	for ; v.filled < end; v.filled++ {
		from := v.filled * scan.Width
		scanner.Planes(planes, v.guesses[from:min(from+scan.Width, len(v.guesses))])
		scanner.Replies(v.block(v.filled), planes, v.features)
	}
}

// absentFrom has a bit for each symbol that no code of set has.
func absentFrom(space *codes.Space, set []codes.ID) uint16 {
	return ^space.Present(set) & uint16(1<<space.Symbols-1)
}

// rootView lists the columns for the whole search. Its table is not made yet.
func rootView(space *codes.Space, set []codes.ID, config Config) *view {
	v := &view{}
	v.setSecrets(space, len(set), func(i int) (codes.ID, key) { return set[i], randomKey(uint64(set[i])) })
	v.closeRun(len(set), space.Replies()+1, false)
	if config.CandidatesOnly {
		return v
	}
	absent := absentFrom(space, set)
	if config.Off&Symmetry != 0 {
		absent = 0
	}
	for guess := range codes.ID(len(space.Codes)) {
		if len(set) > 0 && set[0] == guess {
			set = set[1:]
		} else if !space.Spare(guess, absent) {
			v.guesses = append(v.guesses, guess)
		}
	}
	v.closeRun(len(v.guesses), space.Replies()-1, true)
	return v
}

// narrow makes v the view of set, a subset of parent's rows whose greatest gain is most.
func (w *worker) narrow(v, parent *view, set []uint16, most int) {
	v.setSecrets(w.space, len(set), func(i int) (codes.ID, key) { return parent.secrets[set[i]], parent.keys[set[i]] })
	v.closeRun(len(set), most, false)
	if !w.config.CandidatesOnly {
		w.addOutsiders(v, parent, set)
	}
	v.table = resized(v.table, blocksFor(len(v.guesses))*len(set))
}

// addOutsiders sorts the parent's other columns by their gain on set.
func (w *worker) addOutsiders(v, parent *view, set []uint16) {
	blocks := blocksFor(len(parent.guesses))
	w.scanGains(parent, set, 0, blocks)
	gainOf := func(column int) *uint8 { return &w.gains[column/scan.Width][column%scan.Width] }
	for _, row := range set {
		*gainOf(int(row)) = 0
	}
	if absent := absentFrom(w.space, v.secrets); w.on(Symmetry) && absent&(absent-1) != 0 {
		for column, guess := range parent.guesses {
			if w.space.Spare(guess, absent) {
				*gainOf(column) = 0
			}
		}
	}
	var counts, next [256]int32
	for i := range blocks {
		for _, gain := range w.gains[i][:min(scan.Width, len(parent.guesses)-i*scan.Width)] {
			counts[gain]++
		}
	}
	// A guess that leaves one group tells nothing: those sort last and are cut off.
	end, useful := int32(len(set)), 0
	for gain := w.space.Replies(); gain >= 0; gain-- {
		next[gain] = end
		end += counts[gain]
		if gain >= 2 {
			useful = int(end)
			v.closeRun(useful, gain, true)
		}
	}
	guesses := slices.Grow(v.guesses, len(parent.guesses))[:end]
	for i := range blocks {
		block := parent.guesses[i*scan.Width : min((i+1)*scan.Width, len(parent.guesses))]
		for column, gain := range w.gains[i][:len(block)] {
			guesses[next[gain]] = block[column]
			next[gain]++
		}
	}
	v.guesses = guesses[:useful]
}
