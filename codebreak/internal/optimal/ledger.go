package optimal

import (
	"sync"
	"sync/atomic"

	"github.com/toro/toro/codebreak/internal/codes"
)

// The ledger covers large sets near the root. They are few, and costly to lose.
const (
	ledgerPlies   = 3
	ledgerMinimum = 48
	ledgerShare   = 64 // a set is large from this fraction of the root on
	ledgerRecords = 1 << 18
)

// ledger is what is known of the large sets. Threads share out their work
// through it, progress is read from it, and a checkpoint is a copy of it.
type ledger struct {
	largeFrom int

	mu      sync.Mutex
	records map[key]*record
	// rootGuesses has the first bound of each guess listed at the root, and
	// rootOthers bounds the guesses that were not listed.
	rootGuesses map[codes.ID]int
	rootOthers  int
	root        *record
}

// record is what is known of one set.
type record struct {
	mu    sync.Mutex
	lower int
	// best is the best guess so far and its exact total, or Infinite.
	best outcome
	// attempts lasts while the set is being searched.
	attempts map[codes.ID]attempt
	threads  atomic.Int32
}

type attempt struct{ lower, threads int32 }

func newLedger(rootKey key, rootSize int) *ledger {
	l := &ledger{largeFrom: max(ledgerMinimum, rootSize/ledgerShare), records: map[key]*record{}}
	l.root = l.open(rootKey, 0, rootSize)
	return l
}

// open returns a set's record, or nil if the set is not one for the ledger.
func (l *ledger) open(k key, ply, size int) *record {
	if ply > 0 && (ply > ledgerPlies || size < l.largeFrom) {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	r := l.records[k]
	if r == nil && len(l.records) < ledgerRecords {
		r = &record{best: outcome{total: Infinite}}
		l.records[k] = r
	}
	return r
}

// busy says that a thread is searching a set.
func (l *ledger) busy(k key, ply, size int) bool {
	r := l.open(k, ply, size)
	return r != nil && r.threads.Load() > 0
}

// bestFor is the best guess known for a set; its total is Infinite if there is none.
func (l *ledger) bestFor(k key) outcome {
	l.mu.Lock()
	r := l.records[k]
	l.mu.Unlock()
	best := outcome{total: Infinite}
	if r != nil {
		best, _ = r.improve(best)
	}
	return best
}

// answer is the result of a search below beta, if it is known already.
func (r *record) answer(beta int) (outcome, bool) {
	best, lower := r.improve(outcome{total: beta})
	if best.total >= beta {
		return outcome{total: lower}, lower >= beta
	}
	return best, lower >= best.total
}

// improve returns the better of best and the record's, and the proven lower bound.
func (r *record) improve(best outcome) (outcome, int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.best.total < best.total {
		best = r.best
	}
	return best, r.lower
}

// claim returns a guess's known bound, and whether to search it now. It is not
// searched if that bound reaches beta, or if it is to be exclusive and is taken.
func (r *record) claim(guess codes.ID, beta int, exclusive bool) (lower int, claimed bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	a := r.attempts[guess]
	if int(a.lower) >= beta || exclusive && a.threads > 0 {
		return int(a.lower), false
	}
	r.update(guess, 0, 1)
	return int(a.lower), true
}

// release ends a claim with what the search found.
func (r *record) release(guess codes.ID, total int, isExact bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.update(guess, total, -1)
	if isExact && total < r.best.total {
		r.best = outcome{total, guess}
	}
}

func (r *record) update(guess codes.ID, lower int, threads int32) {
	if r.attempts == nil {
		r.attempts = map[codes.ID]attempt{}
	}
	a := r.attempts[guess]
	r.attempts[guess] = attempt{max(a.lower, int32(lower)), max(a.threads+threads, 0)}
}

// close ends a search that has proven lower.
func (r *record) close(lower int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lower, r.attempts = max(r.lower, lower), nil
}

func (l *ledger) listRoot(f *frame, others int) {
	guesses := make(map[codes.ID]int, len(f.choices))
	for _, c := range f.choices {
		guesses[f.view.guesses[c.column()]] = c.bound()
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.rootGuesses, l.rootOthers = guesses, others
}

func (l *ledger) raiseRoot(guess codes.ID, lower int) {
	l.root.mu.Lock()
	defer l.root.mu.Unlock()
	l.root.update(guess, lower, 0)
}

// standing is the proven lower bound of the root, and the mean share by which
// its guesses' bounds have closed their gap to upper.
func (l *ledger) standing(upper int) (lower int, share float64) {
	l.mu.Lock()
	guesses, lower := l.rootGuesses, l.rootOthers
	l.mu.Unlock()
	l.root.mu.Lock()
	defer l.root.mu.Unlock()
	if l.root.lower >= upper {
		return upper, 1
	}
	open := 0
	for guess, first := range guesses {
		now := min(max(first, int(l.root.attempts[guess].lower)), upper)
		lower = min(lower, now)
		if first < upper {
			open++
			share += float64(now-first) / float64(upper-first)
		}
	}
	return min(max(lower, l.root.lower), upper), share / float64(max(open, 1))
}
