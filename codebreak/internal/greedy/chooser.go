// Package greedy plays the one-step strategies: it scores every guess by the
// groups that it leaves and takes the best.
package greedy

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/toro/toro/codebreak/internal/codes"
	"github.com/toro/toro/codebreak/internal/scan"
)

const (
	// Below this many candidates, scoring a guess costs less than asking
	// whether it is a mirror image of another.
	symmetryFrom = 48
	// The planes of all guesses are kept for reuse while they fit in this many bytes.
	planeBudget = 64 << 20
)

// Chooser picks guesses. It serves one goroutine.
type Chooser struct {
	space          *codes.Space
	scanner        *scan.Scanner
	measure        Measure
	candidatesOnly bool

	all       []codes.ID
	allPlanes []scan.Row
	planed    int // how many blocks of allPlanes are filled

	symmetry codes.Symmetry
	leaders  []codes.ID
	secrets  []codes.Features
	planes   []scan.Row
	block    [scan.MaxTally]scan.Row
	rows     [scan.MaxTally]uint16
	counts   scan.Counts
	wide     scan.WideCounts
	summary  scan.Summary
	scores   [scan.Width]int64
	weights  []int64
}

// New makes a Chooser.
func New(space *codes.Space, level scan.Level, measure Measure, candidatesOnly bool) *Chooser {
	c := &Chooser{
		space: space, scanner: scan.New(space, level), measure: measure, candidatesOnly: candidatesOnly,
		planes: make([]scan.Row, space.FeatureCount()),
	}
	for i := range c.rows {
		c.rows[i] = uint16(i)
	}
	return c
}

// Best is the best guess for the ascending set that history has left. Ties go
// to a candidate, then to the lowest code. It is false when ctx ends first.
func (c *Chooser) Best(ctx context.Context, history, set []codes.ID) (codes.ID, bool) {
	if len(set) <= 2 {
		return set[0], true
	}
	best, least, perfect := set[0], int64(math.MaxInt64), c.perfect(len(set))
	keep := func(guesses []codes.ID) bool {
		for column, score := range c.scores[:len(guesses)] {
			if score < least {
				best, least = guesses[column], score
			}
		}
		return least > perfect && ctx.Err() == nil
	}
	c.load(set)
	thinned := len(set) >= symmetryFrom
	if thinned {
		c.symmetry.Reset(c.space, history, c.space.Present(set))
		thinned = !c.symmetry.Trivial()
	}
	switch {
	case thinned && c.candidatesOnly:
		c.score(c.leadersOf(set), keep)
	case thinned:
		_ = c.score(c.leadersOf(set), keep) && c.score(c.leadersOf(c.everyGuess()), keep)
	case c.score(set, keep) && !c.candidatesOnly:
		c.scoreAll(keep)
	}
	return best, ctx.Err() == nil
}

// Ranked lists up to limit guesses, best first, one from each class of guesses
// that symmetry makes alike. It is nil when ctx ends first.
func (c *Chooser) Ranked(ctx context.Context, history, set []codes.ID, limit int) []codes.ID {
	type scored struct {
		guess codes.ID
		score int64
	}
	var list []scored
	guesses := set
	if !c.candidatesOnly {
		guesses = c.everyGuess()
	}
	c.load(set)
	c.symmetry.Reset(c.space, history, c.space.Present(set))
	finished := c.score(c.leadersOf(guesses), func(block []codes.ID) bool {
		for column, guess := range block {
			score := 2*c.scores[column] + 1
			if _, candidate := slices.BinarySearch(set, guess); candidate {
				score--
			}
			list = append(list, scored{guess, score})
		}
		return ctx.Err() == nil
	})
	if !finished {
		return nil
	}
	slices.SortFunc(list, func(a, b scored) int { return cmp.Or(cmp.Compare(a.score, b.score), cmp.Compare(a.guess, b.guess)) })
	ranked := make([]codes.ID, min(limit, len(list)))
	for i := range ranked {
		ranked[i] = list[i].guess
	}
	return ranked
}

// Tree plays the strategy against every secret of set, and calls solved, if not
// nil, for each. It is nil when ctx ends first.
func (c *Chooser) Tree(ctx context.Context, history, set []codes.ID, solved func()) *codes.Tree {
	guess, ok := c.Best(ctx, history, set)
	if !ok {
		return nil
	}
	history = append(history, guess)
	tree := c.space.Grow(guess, set, func(group []codes.ID) *codes.Tree { return c.Tree(ctx, history, group, solved) })
	if tree != nil && tree.Wins && solved != nil {
		solved()
	}
	return tree
}

func (c *Chooser) everyGuess() []codes.ID {
	if c.all == nil {
		c.all = c.space.All()
	}
	return c.all
}

func (c *Chooser) leadersOf(guesses []codes.ID) []codes.ID {
	c.leaders = c.leaders[:0]
	for _, guess := range guesses {
		if c.symmetry.Leads(guess) {
			c.leaders = append(c.leaders, guess)
		}
	}
	return c.leaders
}

func (c *Chooser) load(set []codes.ID) {
	c.secrets = c.secrets[:0]
	for _, id := range set {
		c.secrets = append(c.secrets, c.space.Features[id])
	}
}

// score leaves each block's scores in c.scores and calls visit, for as long as that returns true.
func (c *Chooser) score(guesses []codes.ID, visit func(block []codes.ID) bool) bool {
	for block := range slices.Chunk(guesses, scan.Width) {
		c.scanner.Planes(c.planes, block)
		c.scoreBlock(c.planes)
		if !visit(block) {
			return false
		}
	}
	return true
}

// scoreAll is score for every guess, with the planes kept between calls.
func (c *Chooser) scoreAll(visit func(block []codes.ID) bool) {
	guesses, height := c.everyGuess(), len(c.planes)
	blocks := (len(guesses) + scan.Width - 1) / scan.Width
	if blocks*height*scan.Width > planeBudget {
		c.score(guesses, visit)
		return
	}
	if c.allPlanes == nil {
		c.allPlanes = make([]scan.Row, blocks*height)
	}
	for i := range blocks {
		block, planes := guesses[i*scan.Width:min((i+1)*scan.Width, len(guesses))], c.allPlanes[i*height:]
		if i == c.planed {
			c.scanner.Planes(planes, block)
			c.planed++
		}
		c.scoreBlock(planes)
		if !visit(block) {
			return
		}
	}
}

func (c *Chooser) scoreBlock(planes []scan.Row) {
	wide := len(c.secrets) > scan.MaxTally
	if wide {
		clear(c.wide[:c.space.Replies()])
	}
	for secrets := range slices.Chunk(c.secrets, scan.MaxTally) {
		c.scanner.Replies(c.block[:], planes, secrets)
		c.scanner.Tally(&c.counts, c.block[:], c.rows[:len(secrets)])
		if wide {
			c.wide.Add(&c.counts, c.space.Replies())
		}
	}
	if wide {
		c.scoreWide()
	} else {
		c.scoreNarrow()
	}
}
