package optimal

import (
	"github.com/toro/toro/codebreak/internal/codes"
	"github.com/toro/toro/codebreak/internal/scan"
)

const (
	// Smaller sets are scanned faster than memory is probed.
	cacheFrom = 12
	// Looking ahead is nearly exact up to this size; beyond it, the gap to the
	// true total grows with the set.
	tightUpTo = 16
)

// try is the total of playing a listed guess: exact if below beta, else a lower bound.
func (w *worker) try(f *frame, c choice, beta int) int {
	block, column := f.view.block(c.column()/scan.Width), c.column()%scan.Width
	for i, row := range f.set {
		f.replies[i] = block[row][column]
	}
	return w.tryReplies(f, f.view.guesses[c.column()], beta)
}

// tryReplies is try for the guess whose replies are in f.replies.
func (w *worker) tryReplies(f *frame, guess codes.ID, beta int) int {
	w.counters.Tries++
	v, depth := f.view, f.depth-1
	if f.focused {
		v = &f.own
	}

	// 1. Bound each group by its size, and see whether these groups are new.
	total := w.split(f)
	signature := key{a: uint64(total)}
	for i := range f.groups {
		g := &f.groups[i]
		g.key = v.keyOf(g.set, depth)
		total, signature = total+g.total, key{signature.a + g.key.a, signature.b + g.key.b}
	}
	if w.on(Duplicates) && f.repeats(signature) {
		w.counters.Duplicates++
		return beta
	}

	// 2. Raise the bounds to what the cache knows.
	for i := range f.groups {
		if g := &f.groups[i]; len(g.set) >= cacheFrom && total < beta {
			total += g.raise(w.recall(g.key, g.known))
		}
	}

	// 3. Look one guess ahead in every group.
	for i := 0; i < len(f.groups) && total < beta && w.on(LookAhead); i++ {
		if g := &f.groups[i]; g.proof == counted {
			total += g.raise(w.peek(v, g.set, depth, g.total+beta-total))
			if len(g.set) >= cacheFrom {
				w.remember(g.key, g.known)
			}
		}
	}
	if total >= beta {
		w.counters.LookAhead++
		return min(total, Infinite)
	}

	// 4. Search the groups that are still open.
	w.history = append(w.history, guess)
	w.ply++
	total = w.deepen(f, v, guess, total, beta)
	w.ply--
	w.history = w.history[:len(w.history)-1]
	return min(total, Infinite)
}

// raise takes in a new bound and returns the rise.
func (g *group) raise(bound known) int {
	rise := max(bound.total-g.total, 0)
	g.known = known{g.total + rise, max(g.proof, bound.proof)}
	return rise
}

// split leaves the groups of three or more in f.groups, and returns the cost
// of this guess and of the smaller groups. Small groups go first, as their
// bounds are cheapest to raise; under a depth limit large ones do, as they fail first.
func (w *worker) split(f *frame) (settled int) {
	n := len(f.set)
	var sizes [64]int
	rows := f.set
	if f.focused {
		rows = f.own.rows
	}
	for i, reply := range f.replies {
		f.members[int(reply)*n+sizes[reply&63]] = rows[i]
		sizes[reply&63]++
	}
	f.groups, settled = f.groups[:0], n
	smallFirst := f.depth > unlimited/2
	for reply, size := range sizes[:w.space.Win()] {
		if size < 3 {
			settled += max(2*size-1, 0)
			continue
		}
		at := len(f.groups)
		f.groups = append(f.groups, group{})
		for ; at > 0 && (len(f.groups[at-1].set) > size) == smallFirst; at-- {
			f.groups[at] = f.groups[at-1]
		}
		f.groups[at] = group{set: f.members[reply*n:][:size], known: known{total: f.shape.least(size)}}
	}
	return settled
}

// repeats says that an earlier guess left the same groups, and so costs the
// same. It may forget one, which costs only time.
func (f *frame) repeats(signature key) bool {
	slot := &f.splits[signature.b%uint64(len(f.splits))]
	seen := slot.signature == signature && slot.visit == f.visit
	slot.signature, slot.visit = signature, f.visit
	return seen
}

// deepen searches the open groups until all are exact or the total reaches beta.
// A proof costs more the nearer it comes to the truth, so each group is asked
// only for its share of what is missing. Where groups are solved in full,
// one that another thread is in waits for the second round.
func (w *worker) deepen(f *frame, v *view, guess codes.ID, total, beta int) int {
	weight := func(g *group) int { return max(len(g.set)-tightUpTo, 1) }
	// Until the root has a best guess, its groups must be solved in full anyway.
	spread := w.on(Spread) && (w.ply > 1 || w.ledger.bestFor(w.rootKey).total < Infinite)
	for round := 0; ; round++ {
		open := 0
		for i := range f.groups {
			if g := &f.groups[i]; g.proof != exact {
				open += weight(g)
			}
		}
		if open == 0 {
			return total
		}
		for i := range f.groups {
			g := &f.groups[i]
			if g.proof == exact || round == 0 && !spread && len(w.workers) > 1 && w.ledger.busy(g.key, w.ply, len(g.set)) {
				continue
			}
			share := beta - total
			if spread && open > weight(g) {
				w.counters.Spread++
				share = (share*weight(g) + open - 1) / open
			}
			open -= weight(g)
			limit := min(g.total+share, Infinite)
			found := known{w.solve(v, g.set, g.key, f.depth-1, g.total, limit).total, peeked}
			if found.total < limit {
				found.proof = exact
			}
			if total += g.raise(found); total >= beta {
				return total
			}
			if w.ply == 1 {
				w.ledger.raiseRoot(guess, total)
			}
		}
	}
}
