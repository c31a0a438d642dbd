package codebreak

import (
	"cmp"
	"context"
	"runtime"

	"github.com/toro/toro/codebreak/internal/optimal"
	"github.com/toro/toro/internal/fault"
)

// Limits of the exact search.
const (
	MaxThreads        = 256
	DefaultTableBytes = 2 << 30
)

// Options shape an exact search. The zero value allows every guess, any depth
// and every core.
type Options struct {
	// CandidatesOnly allows only guesses that could be the secret.
	CandidatesOnly bool
	// MaxDepth is the most further guesses that any secret may take.
	MaxDepth int
	Threads  int
	// CacheBytes bounds the cache. A full cache slows the search and changes no
	// total. When zero, it follows the number of candidates, up to 512 MB.
	CacheBytes int64
	// TableBytes is the largest table of replies to accept, at one byte for each
	// pair of a candidate and a guess. It is DefaultTableBytes when zero.
	TableBytes int64
	// Disable switches speed-ups off, to measure them.
	Disable []Speedup
}

// Solver proves least totals for one position, and keeps what it learns from
// call to call. Progress and Checkpoint may be called at any time; the other
// methods must take turns.
type Solver struct {
	position *Position
	options  Options
	search   *optimal.Search
}

// NewSolver refuses a position whose table would not fit, and says what it needs.
func NewSolver(p *Position, options Options) (*Solver, error) {
	if options.MaxDepth < 0 || options.CacheBytes < 0 || options.TableBytes < 0 {
		return nil, fault.New(fault.BadInput, "solver.negative_option")
	}
	if options.Threads < 0 || options.Threads > MaxThreads {
		return nil, fault.New(fault.PastLimit, "solver.threads_limit", "Max", MaxThreads)
	}
	config := optimal.Config{
		CandidatesOnly: options.CandidatesOnly, MaxDepth: options.MaxDepth,
		Threads: cmp.Or(options.Threads, runtime.GOMAXPROCS(0)), CacheBytes: cacheBytes(p, options.CacheBytes),
	}
	for _, speedup := range options.Disable {
		flag, ok := speedup.flag()
		if !ok {
			return nil, fault.New(fault.BadInput, "solver.unknown_speedup", "Text", fault.Excerpt(string(speedup)), "Choices", Speedups())
		}
		config.Off |= flag
	}
	const megabyte = 1 << 20
	if p.Count() > optimal.MaxCandidates {
		return nil, fault.New(fault.PastLimit, "solver.candidates_limit", "Candidates", p.Count(), "Max", optimal.MaxCandidates,
			"Need", int64(p.Count())*p.game.rules.Count()/megabyte)
	}
	search := optimal.New(p.game.space, p.history, p.set, config)
	if limit := cmp.Or(options.TableBytes, DefaultTableBytes); search.TableBytes() > limit {
		return nil, fault.New(fault.PastLimit, "solver.table_limit", "Candidates", p.Count(),
			"Need", (search.TableBytes()+megabyte-1)/megabyte, "Max", limit/megabyte)
	}
	return &Solver{p, options, search}, nil
}

// cacheBytes keeps the cache in proportion: fresh memory is slow to touch, and
// a small search would spend most of its time on that.
func cacheBytes(p *Position, limit int64) int64 {
	square := int64(p.Count()) * int64(p.Count())
	if limit > 0 {
		return min(limit, 64*square)
	}
	if p.game.rules.Length > 4 {
		square *= 8
	}
	return min(square/2+1<<16, 512<<20)
}

// Solution is the end of a search.
type Solution struct {
	// Plan is the best strategy found. It is nil when none fits MaxDepth, or the
	// search was stopped before it had one that does.
	Plan *Plan
	// Proven says that no strategy is better, or, with no Plan, that none exists.
	Proven bool
	// LowerBound is a total that no strategy goes below.
	LowerBound int
}

// Solve searches for a best strategy. When ctx ends first, it returns the best
// one so far, unproven. It always plays out the house bot's first, which takes
// about a second for each gigabyte of the table.
func (s *Solver) Solve(ctx context.Context) Solution {
	tree, proven := s.search.Strategy(ctx)
	solution := Solution{Proven: proven}
	if tree != nil {
		solution.Plan, solution.LowerBound = s.position.plan(tree), tree.Total
	}
	if !proven {
		solution.LowerBound = s.Progress().LowerBound
	}
	return solution
}

// Rated is a guess, and the total when it is played next and best play follows.
type Rated struct {
	Guess Code
	Total int
}

func (s *Solver) result(ctx context.Context, total int, finished bool) (int, error) {
	switch {
	case !finished:
		return 0, ctx.Err()
	case total >= optimal.Infinite:
		return 0, fault.New(fault.BadInput, "solver.too_shallow", "Depth", s.options.MaxDepth)
	}
	return total, nil
}

// Best is a best guess with the position's total. It is quicker than Solve, as
// it writes no strategy.
func (s *Solver) Best(ctx context.Context) (Rated, error) {
	guess, total, finished := s.search.Best(ctx)
	total, err := s.result(ctx, total, finished)
	if err != nil {
		return Rated{}, err
	}
	return Rated{s.position.game.code(guess), total}, nil
}

// Total is the total when guess is played next and best play follows.
func (s *Solver) Total(ctx context.Context, guess Code) (int, error) {
	id, err := s.position.game.id(guess)
	if err != nil {
		return 0, err
	}
	total, finished := s.search.After(ctx, id)
	return s.result(ctx, total, finished)
}

// Rank lists up to limit guesses of least total, best first. Of guesses that
// differ only by a symmetry of the position, it lists the lowest.
func (s *Solver) Rank(ctx context.Context, limit int) ([]Rated, error) {
	ranking, finished := s.search.Ranking(ctx, max(limit, 1))
	if !finished {
		return nil, ctx.Err()
	}
	rated := make([]Rated, len(ranking))
	for i, entry := range ranking {
		rated[i] = Rated{s.position.game.code(entry.Guess), entry.Total}
	}
	return rated, nil
}

// Progress is how far Solve has come.
type Progress struct {
	// Best is the total of the best strategy so far, or 0 before there is one.
	Best       int
	LowerBound int
	// Share estimates the part of the work that is done, from 0 to 1.
	Share float64
}

// Progress may be called while Solve runs.
func (s *Solver) Progress() Progress {
	progress := s.search.Progress()
	if progress.Best >= optimal.Infinite {
		progress.Best = 0
	}
	return Progress{progress.Best, progress.Lower, progress.Share}
}
