package optimal

import (
	"context"
	"slices"
	"sort"
	"sync"
	"sync/atomic"

	"github.com/toro/toro/codebreak/internal/codes"
	"github.com/toro/toro/codebreak/internal/scan"
)

// MaxCandidates is the most candidates that a search takes: rows are 16 bits.
const MaxCandidates = 1<<16 - 1

// The views of one thread on one ply stay within this many bytes.
const viewBytes = 8 << 20

// Search solves one set of candidates. Progress and Save may be called while
// another method runs; the others take turns.
type Search struct {
	space   *codes.Space
	config  Config
	level   scan.Level
	scanner *scan.Scanner
	past    []codes.ID
	depth   int
	shapes  []shape // by greatest gain
	tallest int     // the most rows of a view below the root

	root    *view
	rootKey key
	cache   *cache
	ledger  *ledger
	workers []*worker
	idle    chan *worker // all of them, for jobs that borrow one
	stopped atomic.Bool
	start   atomic.Pointer[opening]
}

// New prepares a search of the ascending set that history has left. It takes
// little memory until it first runs.
func New(space *codes.Space, history, set []codes.ID, config Config) *Search {
	s := &Search{space: space, config: config, past: history, depth: unlimited, root: rootView(space, set, config)}
	if s.on(Vector) {
		s.level = scan.Best()
	}
	s.scanner = scan.New(space, s.level)
	if config.MaxDepth > 0 && config.MaxDepth <= len(set) {
		s.depth = min(config.MaxDepth, unlimited/4)
	}
	for gain := range space.Replies() + 2 {
		s.shapes = append(s.shapes, shapeOf(gain, space.Win()))
	}
	s.tallest = viewBytes / len(s.root.guesses)
	s.rootKey = s.root.keyOf(s.root.rows, s.depth)
	s.ledger = newLedger(s.rootKey, len(set))
	return s
}

// TableBytes is the size of the table of replies.
func (s *Search) TableBytes() int64 {
	return int64(blocksFor(len(s.root.guesses))) * scan.Width * int64(s.root.height())
}

// Level is the instruction set in use.
func (s *Search) Level() scan.Level { return s.level }

// Counters adds up the threads' counters.
func (s *Search) Counters() (sum Counters) {
	for _, w := range s.workers {
		sum.add(&w.counters)
	}
	return sum
}

// ready makes the table, the cache and the workers. It is false when ctx ends first.
func (s *Search) ready(ctx context.Context) bool {
	if s.workers == nil {
		s.cache = newCache(s.config.CacheBytes)
		s.root.table = make([]scan.Row, s.TableBytes()/scan.Width)
		s.idle = make(chan *worker, max(s.config.Threads, 1))
		for i := range cap(s.idle) {
			s.workers = append(s.workers, s.newWorker())
			s.idle <- s.workers[i]
		}
	}
	for blocks := blocksFor(len(s.root.guesses)); s.root.filled < blocks && ctx.Err() == nil; {
		s.root.fill(s.scanner, s.workers[0].planes, s.root.filled+1)
	}
	return ctx.Err() == nil
}

// race runs the same job on every thread, and returns the first result.
func race[T any](ctx context.Context, s *Search, job func(*worker) T) (result T, finished bool) {
	if !s.ready(ctx) {
		return result, false
	}
	s.stopped.Store(false)
	done := make(chan struct{})
	var threads, watcher sync.WaitGroup
	watcher.Go(func() {
		select {
		case <-ctx.Done():
			s.stopped.Store(true)
		case <-done:
		}
	})
	for _, w := range s.workers {
		threads.Go(func() {
			if found := job(w); s.stopped.CompareAndSwap(false, true) {
				result, finished = found, true
			}
		})
	}
	threads.Wait()
	close(done)
	watcher.Wait()
	s.stopped.Store(false)
	return result, finished
}

// Best is a best guess and the least total, which is Infinite when the depth
// limit cannot be met. It is false when ctx ends first.
func (s *Search) Best(ctx context.Context) (guess codes.ID, total int, finished bool) {
	return s.bestBelow(ctx, Infinite)
}

func (s *Search) bestBelow(ctx context.Context, beta int) (codes.ID, int, bool) {
	if n := s.root.height(); n < 3 && n <= s.depth {
		return s.root.secrets[0], 2*n - 1, true
	}
	best, finished := race(ctx, s, func(w *worker) outcome {
		return w.solve(s.root, s.root.rows, s.rootKey, s.depth, 0, beta)
	})
	return best.guess, best.total, finished
}

// After is the total when guess is played next and best play follows. It is
// false when ctx ends first.
func (s *Search) After(ctx context.Context, guess codes.ID) (total int, finished bool) {
	found, finished := race(ctx, s, func(w *worker) outcome {
		f := w.enter(s.root, s.root.rows, s.depth)
		f.shape = &s.shapes[len(s.shapes)-1]
		var sizes [codes.MaxReplies]int
		for i, secret := range s.root.secrets {
			f.replies[i] = uint8(s.space.Reply(guess, secret))
			sizes[f.replies[i]]++
		}
		if slices.Max(sizes[:s.space.Win()]) > f.shape.capacity(s.depth-1) {
			return outcome{total: Infinite}
		}
		return outcome{total: w.tryReplies(f, guess, Infinite)}
	})
	return found.total, finished
}

// Rated is a guess and its exact total.
type Rated struct {
	Guess codes.ID
	Total int
}

// Ranking lists the count guesses of least total, best first, one from each
// class of mirror images. It is false when ctx ends first.
func (s *Search) Ranking(ctx context.Context, count int) (ranking []Rated, finished bool) {
	if s.root.height() == 1 {
		return []Rated{{s.root.secrets[0], 1}}, true
	}
	return race(ctx, s, func(w *worker) (top []Rated) {
		f, _ := w.prepare(s.root, s.root.rows, s.depth, Infinite)
		beta := Infinite
		for _, c := range f.choices {
			if c.bound() >= beta || s.stopped.Load() {
				continue
			}
			f.visit++ // an equal split ranks too
			if total := w.try(f, c, beta); total < beta {
				at := sort.Search(len(top), func(i int) bool { return top[i].Total > total })
				top = slices.Insert(top, at, Rated{s.root.guesses[c.column()], total})
				if len(top) >= count {
					top, beta = top[:count], top[count-1].Total
				}
			}
		}
		return top
	})
}
