package optimal

import (
	"slices"
	"sync"

	"github.com/toro/toro/codebreak/internal/codes"
)

// The groups of a set this large are written out on several threads.
const shareFrom = 200

// share runs jobs side by side, or in order when the search has one thread.
func (s *Search) share(jobs int, run func(job int)) {
	var running sync.WaitGroup
	for job := range jobs {
		if s.config.Threads > 1 {
			running.Go(func() { run(job) })
		} else {
			run(job)
		}
	}
	running.Wait()
}

// unfold writes out the strategy that plays guess and then plays best. The
// groups have been solved before, so their totals are at hand or cheap.
func (s *Search) unfold(history, set []codes.ID, guess codes.ID, depth int) *codes.Tree {
	history = append(slices.Clip(history), guess)
	follow := func(group []codes.ID) *codes.Tree {
		return s.unfold(history, group, s.bestAgain(history, group, depth-1), depth-1)
	}
	if len(set) < shareFrom {
		return s.space.Grow(guess, set, follow)
	}
	groups, children := s.space.Split(guess, set), make([]*codes.Tree, s.space.Win())
	s.share(len(children), func(reply int) {
		if len(groups[reply]) > 0 {
			children[reply] = follow(groups[reply])
		}
	})
	return s.space.Grow(guess, set, func(group []codes.ID) *codes.Tree { return children[s.space.Reply(guess, group[0])] })
}

// bestAgain finds a best guess for a set that has been solved. The cache keeps only totals.
func (s *Search) bestAgain(history, set []codes.ID, depth int) codes.ID {
	if at := slices.IndexFunc(set[:min(len(set), s.space.Replies())], func(guess codes.ID) bool { return s.tellsApart(guess, set) }); at >= 0 {
		return set[at]
	}
	w := <-s.idle
	defer func() {
		w.history, w.ply = append(w.history[:0], s.past...), 0
		s.idle <- w
	}()
	rows := s.rowsOf(set)
	k, lower, beta := s.root.keyOf(rows, depth), 0, Infinite
	if stored := w.recall(k, known{}); stored.proof == exact {
		lower, beta = stored.total, stored.total+1
	}
	w.history, w.ply = append(w.history[:0], history...), len(history)-len(s.past)
	return w.solve(s.root, rows, k, depth, lower, beta).guess
}

func (s *Search) tellsApart(guess codes.ID, set []codes.ID) bool {
	var seen uint64
	for _, secret := range set {
		reply := uint64(1) << s.space.Reply(guess, secret)
		if seen&reply != 0 {
			return false
		}
		seen |= reply
	}
	return true
}
