package codebreak

import (
	"context"
	"slices"

	"github.com/toro/toro/codebreak/internal/greedy"
	"github.com/toro/toro/codebreak/internal/scan"
	"github.com/toro/toro/internal/fault"
)

// Measure is what a one-step strategy looks for in the groups that a guess leaves.
type Measure string

// The measures. The winning reply is a group like any other.
const (
	Expected Measure = "expected" // the least mean size of the group left
	Minimax  Measure = "minimax"  // the least largest group
	Entropy  Measure = "entropy"  // the most information
	Parts    Measure = "parts"    // the most groups
)

// OneStep is a strategy that looks one guess ahead. Ties go to a guess that
// could be the secret, then to the lowest code. The zero value is the house bot.
type OneStep struct {
	// Measure is Expected when empty.
	Measure Measure
	// CandidatesOnly allows only guesses that could be the secret.
	CandidatesOnly bool
}

func (s OneStep) chooser(p *Position) (*greedy.Chooser, error) {
	measure, ok := map[Measure]greedy.Measure{
		"": greedy.Expected, Expected: greedy.Expected, Minimax: greedy.Minimax, Entropy: greedy.Entropy, Parts: greedy.Parts,
	}[s.Measure]
	if !ok {
		return nil, fault.New(fault.BadInput, "code.unknown_strategy", "Text", fault.Excerpt(string(s.Measure)))
	}
	return greedy.New(p.game.space, scan.Best(), measure, s.CandidatesOnly), nil
}

// Guess is the strategy's next guess.
func (s OneStep) Guess(ctx context.Context, p *Position) (Code, error) {
	chooser, err := s.chooser(p)
	if err != nil {
		return "", err
	}
	guess, finished := chooser.Best(ctx, p.history, p.set)
	if !finished {
		return "", ctx.Err()
	}
	return p.game.code(guess), nil
}

// Rank lists up to limit guesses, best first. Of guesses that differ only by a
// symmetry of the position, it lists the lowest.
func (s OneStep) Rank(ctx context.Context, p *Position, limit int) ([]Code, error) {
	chooser, err := s.chooser(p)
	if err != nil {
		return nil, err
	}
	ranked := chooser.Ranked(ctx, p.history, p.set, max(limit, 0))
	if ranked == nil {
		return nil, ctx.Err()
	}
	return p.game.codes(ranked), nil
}

// Plan plays the strategy against every candidate. If found is not nil, it is
// called once for each secret.
func (s OneStep) Plan(ctx context.Context, p *Position, found func()) (*Plan, error) {
	chooser, err := s.chooser(p)
	if err != nil {
		return nil, err
	}
	tree := chooser.Tree(ctx, slices.Clone(p.history), p.set, found)
	if tree == nil {
		return nil, ctx.Err()
	}
	return p.plan(tree), nil
}
