package optimal

import "github.com/toro/toro/codebreak/internal/scan"

// A guess's gain on n candidates is its number of groups, the winning one
// counted twice. Playing it costs at least 3n − gain in all.

// Up to this size, groups rarely outgrow two guesses, and counting them adds
// little to what the gain says.
const countFrom = 36

// scanGains leaves the gains of a stretch of blocks in w.gains and returns the greatest.
func (w *worker) scanGains(v *view, set []uint16, from, to int) int {
	v.fill(w.scanner, w.planes, to)
	w.counters.Vector += int64((to - from) * len(set))
	return int(w.scanner.Gains(w.gains[from:to], v.table[from*v.height():], v.height(), set))
}

// greatestGain is the greatest gain of any guess on set, or floor if that is more.
func (w *worker) greatestGain(v *view, set []uint16, floor int) int {
	// Short stretches let the scan stop soon after it meets the limit.
	const stretch = 8
	most, from := floor, 0
	for _, run := range v.runs {
		limit := run.limit(len(set))
		for from < run.end {
			if most >= limit && w.on(Filter) {
				w.counters.Filter += int64(blocksFor(len(v.guesses)) - from)
				return most
			}
			to := min(from+stretch, run.end)
			most = max(most, w.scanGains(v, set, from, to))
			from = to
		}
	}
	return most
}

// peek bounds a set's total by looking one guess ahead. It may stop at enough.
func (w *worker) peek(v *view, set []uint16, depth, enough int) known {
	n := len(set)
	floor := max(3*n-enough, 0)
	gain := w.greatestGain(v, set, floor)
	switch {
	case gain == floor:
		return known{3*n - gain, counted}
	case w.settles(n, gain, depth):
		w.counters.SmallSets++
		return known{3*n - gain, exact}
	case depth == 2 && gain < n:
		return known{Infinite, exact}
	case n < countFrom || n > scan.MaxTally:
		return known{3*n - gain, peeked}
	}
	return known{w.leastBound(v, set, gain, enough), peeked}
}

// settles says that a guess with the greatest gain reaches its bound: it tells
// all n candidates apart, or is one of them and leaves a single pair.
func (w *worker) settles(n, gain, depth int) bool {
	return w.on(SmallSets) && (gain == n+1 || gain == n && depth > 2 && !w.config.CandidatesOnly)
}

// leastBound is the least of the guesses' bounds, or enough if that is less.
func (w *worker) leastBound(v *view, set []uint16, gain, enough int) int {
	n, least, from := len(set), enough, 0
	shape := &w.shapes[gain]
	for _, run := range v.runs {
		limit := min(run.limit(n), gain)
		for ; from < run.end; from++ {
			if 3*n-limit >= least && w.on(Filter) {
				w.counters.Filter += int64(blocksFor(len(v.guesses)) - from)
				return least
			}
			least = min(least, 3*n-scan.CostOffset+int(w.summarise(v, set, from, shape)))
		}
	}
	return least
}

// summarise leaves one block's figures in w.summary and returns its least cost.
func (w *worker) summarise(v *view, set []uint16, block int, shape *shape) uint8 {
	v.fill(w.scanner, w.planes, block+1)
	w.counters.Vector += int64(len(set))
	w.scanner.Tally(&w.counts, v.block(block), set)
	return w.scanner.Fold(&w.summary, &w.counts, uint8(min(shape.within[0], 255)), uint8(min(shape.within[1], 255)))
}
