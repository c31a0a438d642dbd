package nimgame

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/toro/toro/internal/fault"
	"github.com/toro/toro/internal/game/versus"
	"github.com/toro/toro/internal/i18n"
	"github.com/toro/toro/nim"
)

// A bot chooses among at most this many moves.
const botMoves = 256

// analyst needs no budget: every answer comes from theory or from a search of stated size.
type analyst struct {
	rules  nim.Rules
	solver *nim.Solver
}

func (e engine) Analyst(effort versus.Effort) (versus.Analyst[nim.Position], error) {
	if len(effort.Disable) > 0 {
		return nil, fault.New(fault.BadInput, "nim.no_speedups")
	}
	return analyst{e.rules, new(nim.Solver)}, nil
}

func value(v nim.Value) versus.Value {
	if v.Wins {
		return versus.Value{Outcome: versus.Win, Plies: v.Plies}
	}
	return versus.Value{Outcome: versus.Loss, Plies: v.Plies}
}

func (a analyst) Value(_ context.Context, p nim.Position) versus.Value {
	return value(a.solver.Value(p))
}

func (a analyst) Rank(_ context.Context, p nim.Position, limit int) ([]versus.Rated, bool) {
	list, cut := a.solver.Rank(p, max(limit, botMoves))
	rated := make([]versus.Rated, min(len(list), limit))
	for i := range rated {
		rated[i] = versus.Rated{Move: list[i].Move.String(), Value: value(list[i].Value)}
	}
	return rated, cut || len(list) > limit
}

func (a analyst) Near(ctx context.Context, p nim.Position, plies int) []versus.Rated {
	rated, _ := a.Rank(ctx, p, botMoves)
	for i, r := range rated {
		if r.Plies == versus.NoPlies || r.Plies > int64(plies) {
			rated[i].Value = versus.Value{Outcome: versus.Unknown, Plies: versus.NoPlies}
		}
	}
	return rated
}

func (a analyst) Best(_ context.Context, p nim.Position, preferred string, random *rand.Rand) versus.Rated {
	list, _ := a.solver.Rank(p, botMoves)
	best := list[0].Value
	// A cut list may lack the longest loss, so the position's own value is the one to report.
	position := a.solver.Value(p)
	if move, err := p.ParseMove(preferred); err == nil {
		if own, err := a.solver.Rate(p, move); err == nil && own.Compare(best) <= 0 {
			return versus.Rated{Move: preferred, Value: value(position)}
		}
	}
	list = slices.DeleteFunc(list, func(r nim.Rated) bool { return r.Value != best })
	// The loser takes as little as it can; a winner who cannot count the plies, as much.
	byTake := func(a, b nim.Rated) int { return cmp.Compare(a.Move.Take, b.Move.Take) }
	if take := slices.MinFunc(list, byTake).Move.Take; !best.Wins || best.Plies == nim.Unknown {
		if best.Wins {
			take = slices.MaxFunc(list, byTake).Move.Take
		}
		list = slices.DeleteFunc(list, func(r nim.Rated) bool { return r.Move.Take != take })
	}
	choice := list[0]
	if random != nil {
		choice = list[random.IntN(len(list))]
	}
	return versus.Rated{Move: choice.Move.String(), Value: value(position)}
}

func (analyst) Describe(*versus.Solution, bool) {}

func (analyst) Progress(*i18n.Printer) string { return "" }
