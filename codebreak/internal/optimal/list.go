package optimal

import (
	"slices"

	"github.com/toro/toro/codebreak/internal/scan"
)

// choice is a guess worth trying: its bound, its one-step score and its column,
// packed so that sorting the numbers puts the most promising first.
type choice uint64

const (
	columnBits = 22
	scoreBits  = 20
)

func newChoice(bound, score, column int) choice {
	return choice(bound)<<(columnBits+scoreBits) | choice(min(score, 1<<scoreBits-1))<<columnBits | choice(column)
}

func (c choice) bound() int  { return int(c >> (columnBits + scoreBits)) }
func (c choice) column() int { return int(c & (1<<columnBits - 1)) }

// list fills f.choices with the guesses whose bound is below beta, and returns
// a lower bound for all the others.
func (w *worker) list(f *frame, beta int) (others int) {
	v, n := f.view, len(f.set)
	f.choices, others = f.choices[:0], Infinite
	capacity := min(f.shape.capacity(f.depth-1), n-1)
	from := 0
	for _, run := range v.runs {
		if bound := 3*n - run.limit(n); bound >= beta && w.on(Filter) {
			w.counters.Filter += int64(blocksFor(len(v.guesses)) - from)
			return min(others, bound)
		}
		for ; from < run.end; from++ {
			if n > scan.MaxTally {
				others = min(others, w.listWide(f, from, beta, capacity))
			} else {
				others = min(others, w.listNarrow(f, from, beta, capacity))
			}
		}
	}
	return others
}

func (w *worker) listNarrow(f *frame, block, beta, capacity int) (others int) {
	base := 3*len(f.set) - scan.CostOffset
	if least := base + int(w.summarise(f.view, f.set, block, f.shape)); least >= beta {
		return least
	}
	first := block * scan.Width
	others = Infinite
	for column, cost := range w.summary.Cost[:min(scan.Width, len(f.view.guesses)-first)] {
		if bound := base + int(cost); bound >= beta {
			others = min(others, bound)
		} else if int(w.summary.Worst[column]) <= capacity && w.allowed(&w.counts, column) {
			f.choices = append(f.choices, newChoice(bound, int(w.summary.Squares[column]), first+column))
		}
	}
	return others
}

func (w *worker) allowed(counts *scan.Counts, column int) bool {
	return !w.config.CandidatesOnly || counts[w.space.Win()][column] > 0
}

func (w *worker) listWide(f *frame, block, beta, capacity int) (others int) {
	v, n, win := f.view, len(f.set), w.space.Win()
	v.fill(w.scanner, w.planes, block+1)
	w.counters.Vector += int64(n)
	clear(w.wide[:win+1])
	for rows := range slices.Chunk(f.set, scan.MaxTally) {
		w.scanner.Tally(&w.counts, v.block(block), rows)
		w.wide.Add(&w.counts, win+1)
	}
	first := block * scan.Width
	others = Infinite
	for column := range min(scan.Width, len(v.guesses)-first) {
		bound, squares, worst := n, 0, 0
		for reply := range win {
			if size := int(w.wide[reply][column]); size > 0 {
				bound += f.shape.least(size)
				squares += size * size
				worst = max(worst, size)
			}
		}
		if bound >= beta {
			others = min(others, bound)
		} else if worst <= capacity && (!w.config.CandidatesOnly || w.wide[win][column] > 0) {
			f.choices = append(f.choices, newChoice(bound, squares*16/n, first+column))
		}
	}
	return others
}

// prune drops the mirror images from f.choices and sorts the rest.
func (w *worker) prune(f *frame) {
	if w.on(Symmetry) && len(f.choices) > 1 {
		var present uint16
		for _, row := range f.set {
			present |= w.space.Masks[f.view.secrets[row]]
		}
		w.symmetry.Reset(w.space, w.history, present)
		if listed := len(f.choices); !w.symmetry.Trivial() {
			f.choices = slices.DeleteFunc(f.choices, func(c choice) bool { return !w.symmetry.Leads(f.view.guesses[c.column()]) })
			w.counters.Symmetry += int64(listed - len(f.choices))
		}
	}
	if w.on(Order) {
		slices.Sort(f.choices)
	}
}
