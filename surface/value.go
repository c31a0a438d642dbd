package surface

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/toro/toro/surface/internal/prove"
)

// Outcome is how a game ends with best play.
type Outcome string

// The outcomes. Unknown means that the budget ran out: it is never a guess.
const (
	Win     Outcome = "win"
	Draw    Outcome = "draw"
	Unknown Outcome = "unknown"
	Loss    Outcome = "loss"
)

// NoPlies is the Plies of a draw, and of a win or loss whose length is not proven.
const NoPlies = -1

// Value is how a position ends for the side to move, or a move for its maker.
type Value struct {
	Outcome Outcome
	// Plies is the length of the rest of the game when the winner hurries and
	// the loser delays. It is exact, or NoPlies.
	Plies int
}

// Compare is negative when v is better than other.
func (v Value) Compare(other Value) int {
	order := []Outcome{Win, Draw, Unknown, Loss}
	longer := cmp.Compare(uint(v.Plies), uint(other.Plies))
	if v.Outcome == Loss {
		longer = -longer
	}
	return cmp.Or(slices.Index(order, v.Outcome)-slices.Index(order, other.Outcome), longer)
}

// before is the value of the move that led to a position of value v.
func (v Value) before() Value {
	if v.Plies != NoPlies {
		v.Plies++
	}
	switch v.Outcome {
	case Win:
		v.Outcome = Loss
	case Loss:
		v.Outcome = Win
	}
	return v
}

// prospects is what is proven of one player's chances.
type prospects struct {
	// tooFew is a number of its own moves within which the player cannot force a line.
	tooFew int
	// ever says whether it can in any number.
	ever prove.Answer
	// soonest says that tooFew + 1 moves are enough.
	soonest bool
	// outruns says that blocking alone was not enough to stop the player.
	outruns bool
}

// study is the work on one position so far. It can be taken up again.
type study struct {
	position Position
	// sides has the side to move, then the other.
	sides [2]prospects
}

func newStudy(p Position) *study {
	s := &study{position: p}
	// An extra mark never hurts. So if the second player could win, the first
	// could steal that plan.
	if p.marks[0]|p.marks[1] == 0 {
		s.sides[1].ever = prove.No
	}
	return s
}

func (s *study) player(side int) int { return (s.position.ToMove()-1+side)%2 + 1 }

func (s *study) value() Value {
	if s.position.winner != 0 {
		return Value{Loss, 0}
	}
	for side, outcome := range []Outcome{Win, Loss} {
		switch own := s.sides[side]; {
		case own.soonest:
			return Value{outcome, 2*own.tooFew + 1 + side}
		case own.ever == prove.Yes:
			return Value{outcome, NoPlies}
		}
	}
	if s.position.Over() || s.sides[0].ever == prove.No && s.sides[1].ever == prove.No {
		return Value{Draw, NoPlies}
	}
	return Value{Unknown, NoPlies}
}

func (s *study) done() bool {
	value := s.value()
	return value.Outcome == Draw || value.Plies != NoPlies
}

// quiet is a number of plies within which neither side can force a win.
func (s *study) quiet() int {
	plies := bits.OnesCount64(s.position.legal())
	for side, own := range s.sides {
		if own.ever != prove.No {
			plies = min(plies, 2*own.tooFew+side)
		}
	}
	return plies
}

// deepen looks for the quickest win, one move further each time, up to horizon plies.
func (s *study) deepen(b budget, horizon int) {
	for !s.done() && s.quiet() < horizon {
		side := s.quiet() % 2
		if s.quiet() == bits.OnesCount64(s.position.legal()) {
			s.sides[0].ever, s.sides[1].ever = prove.No, prove.No
			return
		}
		switch own := &s.sides[side]; b.wins(s.position, s.player(side), own.tooFew+1, false) {
		case prove.Yes:
			own.ever, own.soonest = prove.Yes, true
		case prove.No:
			own.tooFew++
		default:
			return
		}
	}
}

// advance spends about nodes on each way to a proof. Deepening finds wins, and
// a search without a limit proves draws; which is needed is not known ahead.
func (s *study) advance(b budget, nodes int64) {
	if slices.Contains(b.solver.options.Disable, "blocking") {
		s.sides[0].outruns, s.sides[1].outruns = true, true
	}
	for side := range s.sides {
		if own := &s.sides[side]; own.ever == prove.Unsure && !own.outruns && !s.done() {
			// Blocking fails early where it fails at all, so while it has not, it gets the most.
			answer := b.part(8*nodes).wins(s.position, s.player(side), prove.Forever, true)
			if own.outruns = answer == prove.Yes; answer == prove.No {
				own.ever = prove.No
			}
		}
	}
	s.deepen(b.part(nodes), MaxCells+1)
	for side := range s.sides {
		if own := &s.sides[side]; own.ever == prove.Unsure && s.value().Outcome == Unknown {
			if own.ever = b.part(nodes/2).wins(s.position, s.player(side), prove.Forever, false); own.ever == prove.Yes {
				s.sides[1-side].ever = prove.No
			}
		}
	}
}

const (
	firstRound = 1 << 9
	lastRound  = 1 << 40
)

// finish advances all studies in rounds of growing size, until they are done or the budget is.
func finish(b budget, studies ...*study) {
	open := func(s *study) bool { return !s.done() }
	for nodes := int64(firstRound); b.left() > 0 && slices.ContainsFunc(studies, open); nodes = min(2*nodes, lastRound) {
		for _, s := range studies {
			s.advance(b, nodes)
		}
		b.solver.quiet.Store(int64(studies[0].quiet()))
	}
}

// Value is the position's value for the side to move. When ctx or the budget
// ends first, it is Unknown, or has NoPlies.
func (s *Solver) Value(ctx context.Context, p Position) Value {
	root := newStudy(p)
	finish(s.budget(ctx), root)
	return root.value()
}
