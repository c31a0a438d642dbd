package optimal

import (
	"github.com/toro/toro/codebreak/internal/codes"
	"github.com/toro/toro/codebreak/internal/scan"
)

// worker is one thread's search. Its buffers grow to fit and are then reused,
// so that the search does not allocate.
type worker struct {
	*Search
	counters Counters
	history  []codes.ID
	frames   []*frame
	ply      int

	symmetry codes.Symmetry
	planes   []scan.Row
	gains    []scan.Row
	counts   scan.Counts
	wide     scan.WideCounts
	summary  scan.Summary
}

// frame is the state of one set on the search's path.
type frame struct {
	view  *view
	set   []uint16
	depth int
	shape *shape

	// own is the view of this set alone. Once focused, groups are rows of it.
	own     view
	focused bool
	choices []choice
	later   []choice
	replies []uint8
	members []uint16
	groups  []group

	// splits are those of the guesses tried. Only this visit's count.
	splits [512]struct {
		signature key
		visit     int64
	}
	visit int64
}

// group is the candidates that give one reply.
type group struct {
	set []uint16
	key key
	known
}

func (s *Search) newWorker() *worker {
	return &worker{
		Search:  s,
		history: append([]codes.ID(nil), s.past...),
		planes:  make([]scan.Row, s.space.FeatureCount()),
		gains:   make([]scan.Row, blocksFor(len(s.root.guesses))),
	}
}

func (s *Search) on(speedup Speedup) bool { return s.config.Off&speedup == 0 }

// enter readies the frame of the current ply for a set.
func (w *worker) enter(v *view, set []uint16, depth int) *frame {
	for len(w.frames) <= w.ply {
		w.frames = append(w.frames, &frame{})
	}
	f := w.frames[w.ply]
	f.view, f.set, f.depth, f.visit, f.focused = v, set, depth, f.visit+1, false
	f.replies = resized(f.replies, len(set))
	f.members = resized(f.members, len(set)*w.space.Replies())
	return f
}

// keyOf names a set at a depth. A depth that the set cannot use up is left out.
func (v *view) keyOf(set []uint16, depth int) (k key) {
	for _, row := range set {
		k = k.xor(v.keys[row])
	}
	if depth < len(set) && depth < unlimited/2 {
		k = k.xor(randomKey(1<<32 + uint64(depth)))
	}
	return k
}

func (w *worker) recall(k key, bound known) known {
	if stored, ok := w.cache.get(k); ok && (stored.total >= bound.total || stored.proof > bound.proof) {
		w.counters.Cache++
		return known{max(stored.total, bound.total), max(stored.proof, bound.proof)}
	}
	return bound
}

func (w *worker) remember(k key, bound known) {
	if w.on(Cache) {
		w.cache.put(k, bound)
	}
}
