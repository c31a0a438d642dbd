package optimal

import (
	"context"
	"slices"

	"github.com/toro/toro/codebreak/internal/codes"
	"github.com/toro/toro/codebreak/internal/greedy"
)

// opening is the one-step strategy that the search sets out to beat.
type opening struct {
	tree *codes.Tree
	keys []key // of the groups of its first guess, by reply
}

// Progress is how far a search has come.
type Progress struct {
	// Best is the total of the best strategy so far, or Infinite.
	Best  int
	Lower int
	// Share estimates the part done, from 0 to 1.
	Share float64
}

// Progress reads the ledger.
func (s *Search) Progress() Progress {
	best := s.ledger.bestFor(s.rootKey).total
	if start := s.start.Load(); start != nil {
		total := s.root.height()
		for reply, child := range start.tree.Next {
			if child == nil {
				continue
			}
			found := s.ledger.bestFor(start.keys[reply]).total
			if child.Depth < s.depth {
				found = min(found, child.Total)
			}
			total += found
		}
		best = min(best, total)
	}
	lower, share := s.ledger.standing(best)
	return Progress{best, max(lower, s.shapes[len(s.shapes)-1].least(s.root.height())), share}
}

// Strategy searches for a best strategy. When ctx ends first it returns the
// best that it has, unproven: at least the house bot's, which is always played
// out. The tree is nil if none within the depth limit exists, or was found in time.
func (s *Search) Strategy(ctx context.Context) (tree *codes.Tree, proven bool) {
	set := s.root.secrets
	chooser := greedy.New(s.space, s.level, greedy.Expected, s.config.CandidatesOnly)
	start := &opening{}
	s.share(2, func(job int) {
		if job == 0 {
			start.tree = chooser.Tree(context.WithoutCancel(ctx), slices.Clone(s.past), set, nil)
		} else {
			s.ready(ctx)
		}
	})
	for _, group := range s.space.Split(start.tree.Guess, set) {
		start.keys = append(start.keys, s.root.keyOf(s.rowsOf(group), s.depth-1))
	}
	s.start.Store(start)

	beta := Infinite
	if start.tree.Depth <= s.depth && s.on(Order) {
		beta = start.tree.Total + 1
	}
	guess, total, proven := s.bestBelow(ctx, beta)
	if proven && total == Infinite {
		return nil, true
	}
	if !proven {
		if s.root.filled < blocksFor(len(s.root.guesses)) {
			return s.within(start.tree, s.depth), false
		}
		return s.salvage(start), false
	}
	return s.unfold(slices.Clone(s.past), set, guess, s.depth), true
}

func (s *Search) within(tree *codes.Tree, depth int) *codes.Tree {
	if tree.Depth > depth {
		return nil
	}
	return tree
}

func (s *Search) rowsOf(set []codes.ID) []uint16 {
	rows := make([]uint16, len(set))
	for i, id := range set {
		row, _ := slices.BinarySearch(s.root.secrets, id)
		rows[i] = uint16(row)
	}
	return rows
}

// salvage puts together the strategy whose total Progress reports.
func (s *Search) salvage(start *opening) *codes.Tree {
	set, first := s.root.secrets, start.tree.Guess
	history := append(slices.Clone(s.past), first)
	tree := s.space.Grow(first, set, func(group []codes.ID) *codes.Tree {
		reply := s.space.Reply(first, group[0])
		child := s.within(start.tree.Next[reply], s.depth-1)
		if found := s.ledger.bestFor(start.keys[reply]); found.total < Infinite && (child == nil || found.total < child.Total) {
			return s.unfold(history, group, found.guess, s.depth-1)
		}
		return child
	})
	if found := s.ledger.bestFor(s.rootKey); found.total < Infinite && (tree == nil || found.total < tree.Total) {
		return s.unfold(slices.Clone(s.past), set, found.guess, s.depth)
	}
	return tree
}
