package prove

import "math/bits"

// A draw is often proven fastest by a defender who forgets its own lines and
// only blocks. That game is simpler: more cells are dominated, more positions
// coincide, and parts of the board can be paired off and dropped.

// The blocker tries only its best few moves. Failing to hold proves nothing.
const blockerMoves = 3

// outruns is false when blocking alone is proven to stop the attacker.
func (w *worker) outruns(ply int, attackerMoves bool) bool {
	f := w.frames[ply]
	if !w.visit() {
		return true
	}
	var a survey
	a.take(f.attacker, &w.partners)
	switch {
	case attackerMoves && a.threats|a.forks != 0 || several(a.threats):
		return true
	case a.threats != 0:
		return w.outrunsAt(ply, false, uint64(bits.TrailingZeros64(a.threats)))
	case !attackerMoves && a.potential < certain:
		return false
	}
	dropLonger(f)
	a.take(f.attacker, &w.partners)
	w.dropPairs(f, &a)
	if len(f.attacker) == 0 || attackerMoves && w.hopeless(f.attacker, &a) {
		return false
	}

	turn, cells := 2, a.cells
	if !attackerMoves {
		turn, cells = 3, w.spoilers(&a, cells)
	}
	k, since := key{a.cells, a.key ^ mix(uint64(1<<21+turn))}, w.counters.Nodes
	if wins, found := w.recall(k); found {
		return wins
	}
	list := w.order(f, w.thin(cells))
	if attackerMoves {
		w.stagger(list, ply)
	} else {
		list = list[:min(len(list), blockerMoves)]
	}
	for _, move := range list {
		if w.outrunsAt(ply, attackerMoves, move&63) == attackerMoves {
			return w.remember(k, attackerMoves, since)
		}
	}
	return w.remember(k, !attackerMoves, since)
}

// dropPairs removes the lines through two cells that lie on the very same lines:
// the blocker answers one with the other, at no cost in time. It leaves the rest charted.
func (w *worker) dropPairs(f *frame, a *survey) {
	for {
		w.chart.reset(a.cells)
		w.chart.add(f.attacker, 0)
		var twins uint64
		for rest := a.cells; rest != 0; rest &= rest - 1 {
			index, cell := bits.TrailingZeros64(rest)&63, rest&-rest
			for others := w.chart.shared[index] & rest &^ cell; others != 0; others &= others - 1 {
				if w.chart.shared[bits.TrailingZeros64(others)&63]&cell != 0 {
					twins |= cell | others&-others
				}
			}
		}
		if twins == 0 {
			return
		}
		f.attacker = blocked(f.attacker, f.attacker, twins, Forever)
		a.take(f.attacker, &w.partners)
	}
}

func (w *worker) outrunsAt(ply int, attackerMoves bool, index uint64) bool {
	f, next := w.descend(ply, 0, index)
	if attackerMoves {
		next.attacker = marked(next.attacker, f.attacker, 1<<index, Forever)
	} else {
		next.attacker = blocked(next.attacker, f.attacker, 1<<index, Forever)
	}
	return w.outruns(ply+1, !attackerMoves)
}

// dropLonger removes each line that contains another: blocking that one blocks both.
func dropLonger(f *frame) {
	lines := f.attacker
	for i := 0; i < len(lines); i++ {
		for j, other := range lines {
			if j != i && other.empty&^lines[i].empty == 0 {
				lines[i], lines = lines[len(lines)-1], lines[:len(lines)-1]
				i--
				break
			}
		}
	}
	f.attacker = lines
}
