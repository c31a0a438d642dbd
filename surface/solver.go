package surface

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"slices"
	"sync/atomic"

	"github.com/toro/toro/internal/fault"
	"github.com/toro/toro/surface/internal/prove"
)

// MaxThreads is the most threads that a Solver takes.
const MaxThreads = 256

// Speedup names one of the solver's shortcuts. None changes an answer.
type Speedup string

// Speedups lists them. docs/surface.md says what each does.
func Speedups() []Speedup {
	// In the order of the bits of prove.Speedup.
	return []Speedup{"threats", "symmetry", "table", "dead-lines", "potential", "pairing", "domination", "blocking"}
}

// Options shape a Solver. The zero value uses every core and sets no budget.
type Options struct {
	Threads int
	// TableBytes bounds the table of positions. When zero, it follows the size
	// of the board, up to 256 MB.
	TableBytes int64
	// Nodes is about how many positions one call may search. With one thread,
	// this budget ends a search at the same point in every run.
	Nodes int64
	// Disable switches speed-ups off, to measure them.
	Disable []Speedup
}

// Solver proves values on one board, and keeps what it learns from call to call.
// Progress may be called at any time; the other methods must take turns.
type Solver struct {
	board      *Board
	options    Options
	symmetries []prove.Symmetry
	prover     *prove.Prover
	quiet      atomic.Int64
}

// NewSolver makes a Solver for positions on b.
func NewSolver(b *Board, options Options) (*Solver, error) {
	if options.TableBytes < 0 || options.Nodes < 0 {
		return nil, fault.New(fault.BadInput, "solver.negative_option")
	}
	if options.Threads < 0 || options.Threads > MaxThreads {
		return nil, fault.New(fault.PastLimit, "solver.threads_limit", "Max", MaxThreads)
	}
	var off prove.Speedup
	for _, speedup := range options.Disable {
		index := slices.Index(Speedups(), speedup)
		if index < 0 {
			return nil, fault.New(fault.BadInput, "solver.unknown_speedup", "Text", fault.Excerpt(string(speedup)), "Choices", Speedups())
		}
		off |= 1 << index
	}
	options.Threads = cmp.Or(options.Threads, runtime.GOMAXPROCS(0))
	fitting := int64(1) << min(8+b.Cells()*3/5, 28)
	if options.Nodes > 0 {
		fitting = min(fitting, 8*min(options.Nodes, fitting))
	}
	s := &Solver{board: b, options: options, symmetries: b.symmetries()}
	s.prover = prove.New(b.masks, s.symmetries, options.Threads, cmp.Or(options.TableBytes, fitting), off)
	return s, nil
}

// budget is what is left for one call.
type budget struct {
	ctx      context.Context
	solver   *Solver
	lastNode int64
}

func (s *Solver) budget(ctx context.Context) budget {
	if s.options.Nodes == 0 {
		return budget{ctx, s, math.MaxInt64 / 2}
	}
	return budget{ctx, s, s.prover.Nodes() + s.options.Nodes}
}

func (b budget) left() int64 {
	if b.ctx.Err() != nil {
		return 0
	}
	return max(b.lastNode-b.solver.prover.Nodes(), 0)
}

// part is a budget of at most nodes, out of this one.
func (b budget) part(nodes int64) budget {
	b.lastNode = min(b.lastNode, b.solver.prover.Nodes()+nodes)
	return b
}

// wins asks whether player can force a line within so many moves of its own.
func (b budget) wins(p Position, player, moves int, blockOnly bool) prove.Answer {
	switch {
	case p.winner == player:
		return prove.Yes
	case p.Over() || moves == 0:
		return prove.No
	case b.left() == 0:
		return prove.Unsure
	}
	return b.solver.prover.Ask(b.ctx, prove.Question{
		Attacker: p.marks[player-1], Defender: p.marks[2-player],
		AttackerMoves: p.ToMove() == player, Moves: moves, BlockOnly: blockOnly,
	}, b.left())
}

// Progress is how far a search has come.
type Progress struct {
	Nodes int64
	// Quiet says that neither side can force a win within this many plies.
	Quiet int
}

// Progress may be called while Value runs.
func (s *Solver) Progress() Progress { return Progress{s.prover.Nodes(), int(s.quiet.Load())} }

// Uses counts how often each speed-up has helped.
func (s *Solver) Uses() map[Speedup]int64 {
	uses := map[Speedup]int64{}
	for i, count := range s.prover.Counters().Uses {
		uses[Speedups()[i]] = count
	}
	return uses
}
