package optimal

import (
	"github.com/toro/toro/codebreak/internal/codes"
)

const (
	// A set gets a view of its own when at least this many guesses are to be tried.
	narrowFrom = 16
	// So few guesses near the root are each a long job. Threads take the likely
	// best together, so that none works to a limit that is about to fall.
	fewGuesses = 32
	likelyBest = 3
)

// outcome is the result of a search below a limit, beta. A total below beta is
// exact and guess reaches it. Any other total is a lower bound.
type outcome struct {
	total int
	guess codes.ID
}

// solve searches a set of three or more, known to cost at least lower.
// Once the search is stopped its results mean nothing, and are not stored.
func (w *worker) solve(v *view, set []uint16, k key, depth, lower, beta int) outcome {
	shared := w.ledger.open(k, w.ply, len(set))
	best := outcome{total: beta}
	if shared != nil {
		if done, ok := shared.answer(beta); ok {
			return done
		}
		shared.threads.Add(1)
		defer shared.threads.Add(-1)
	}
	f, others := w.prepare(v, set, depth, beta)
	if shared != nil {
		best, others = w.tryShared(f, shared, best, lower, others)
	} else {
		best, others = w.tryAlone(f, best, lower, others)
	}
	if w.stopped.Load() {
		return outcome{total: Infinite}
	}
	result := known{best.total, exact}
	if best.total >= beta {
		best.total = min(max(others, beta), Infinite)
		result = known{best.total, peeked}
	}
	w.remember(k, result)
	if shared != nil {
		shared.close(best.total)
	}
	return best
}

// prepare lists the guesses to try on a set, and bounds the rest.
func (w *worker) prepare(v *view, set []uint16, depth, beta int) (f *frame, others int) {
	w.counters.Nodes++
	f = w.enter(v, set, depth)
	gain := w.greatestGain(v, set, 0)
	f.shape = &w.shapes[gain]
	others = w.list(f, beta)
	w.prune(f)
	return f, others
}

// focus gives the frame its own view, if enough guesses remain to pay for it.
func (w *worker) focus(f *frame, remaining int) {
	if remaining >= narrowFrom && !f.focused && len(f.set) < f.view.height() && w.on(Filter) && len(f.set) <= w.tallest {
		w.narrow(&f.own, f.view, f.set, f.shape.within[0]+1)
		f.focused = true
	}
}

func (w *worker) tryAlone(f *frame, best outcome, lower, others int) (outcome, int) {
	first := true
	for i, c := range f.choices {
		if c.bound() >= best.total {
			continue
		}
		w.focus(f, len(f.choices)-i)
		total := w.try(f, c, best.total)
		if w.stopped.Load() {
			break
		}
		if total >= best.total {
			others = min(others, total)
			continue
		}
		best, first = outcome{total, f.view.guesses[c.column()]}, i == 0
		if total <= lower {
			break
		}
	}
	if first && len(f.choices) > 0 {
		w.counters.Order++
	}
	return best, others
}

// tryShared is tryAlone for a set that other threads may be searching too. All
// take the first guess together, as it sets the limit for the rest. After that
// a guess that is under way elsewhere is put off, and joined at the end.
func (w *worker) tryShared(f *frame, shared *record, best outcome, lower, others int) (outcome, int) {
	if w.ply == 0 {
		w.ledger.listRoot(f, others)
	}
	together := 1
	if w.ply <= 1 && len(f.choices) <= fewGuesses {
		together = likelyBest
	}
	f.later = f.later[:0]
	for i := 0; i < len(f.choices)+len(f.later); i++ {
		c, exclusive := choice(0), i >= together && i < len(f.choices)
		if i < len(f.choices) {
			c = f.choices[i]
		} else {
			c = f.later[i-len(f.choices)]
		}
		var proven int
		if best, proven = shared.improve(best); max(lower, proven) >= best.total {
			return best, max(lower, proven)
		}
		if c.bound() >= best.total {
			continue
		}
		guess := f.view.guesses[c.column()]
		total, claimed := shared.claim(guess, best.total, exclusive)
		switch {
		case claimed:
			w.focus(f, len(f.choices)-i)
			total = w.try(f, c, best.total)
			if w.stopped.Load() {
				shared.release(guess, 0, false)
				return best, others
			}
			shared.release(guess, total, total < best.total)
		case total < best.total:
			f.later = append(f.later, c)
			continue
		}
		if total < best.total {
			best = outcome{total, guess}
		} else {
			others = min(others, total)
		}
	}
	return best, others
}
