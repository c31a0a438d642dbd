package optimal

import "github.com/toro/toro/codebreak/internal/codes"

// Saved is one record of the ledger in a checkpoint. Guesses are IDs.
type Saved struct {
	Key   [2]uint64 `json:"key"`
	Lower int       `json:"lower"`
	// Best is 0 when no guess has an exact total yet.
	Best  int      `json:"best,omitempty"`
	Guess codes.ID `json:"guess,omitempty"`
	// Tried has the lower bounds of the guesses of an unfinished search.
	Tried map[codes.ID]int32 `json:"tried,omitempty"`
}

// Save copies the ledger. It may be called while the search runs.
func (s *Search) Save() []Saved {
	s.ledger.mu.Lock()
	defer s.ledger.mu.Unlock()
	saved := make([]Saved, 0, len(s.ledger.records))
	for k, r := range s.ledger.records {
		r.mu.Lock()
		entry := Saved{Key: [2]uint64{k.a, k.b}, Lower: r.lower, Tried: make(map[codes.ID]int32, len(r.attempts))}
		if r.best.total < Infinite {
			entry.Best, entry.Guess = r.best.total, r.best.guess
		}
		for guess, a := range r.attempts {
			entry.Tried[guess] = a.lower
		}
		r.mu.Unlock()
		saved = append(saved, entry)
	}
	return saved
}

// Restore takes in what Save gave for the same position and rules, before any
// search. It is false if the records cannot be from such a search.
func (s *Search) Restore(saved []Saved) bool {
	for _, entry := range saved {
		if int(entry.Guess) >= len(s.space.Codes) || entry.Lower < 0 || entry.Best < 0 || max(entry.Lower, entry.Best) > Infinite {
			return false
		}
		r := s.ledger.open(key{entry.Key[0], entry.Key[1]}, 0, 0)
		if r == nil {
			return false
		}
		r.lower = entry.Lower
		if entry.Best > 0 {
			r.best = outcome{entry.Best, entry.Guess}
		}
		for guess, lower := range entry.Tried {
			r.update(guess, int(lower), 0)
		}
	}
	return true
}
