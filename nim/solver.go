package nim

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
)

// Value is how a position ends for the side to move, or a move for its maker.
type Value struct {
	Wins bool
	// Plies is the length of the rest of the game when the winner hurries and the
	// loser delays. It is exact, or Unknown.
	Plies int64
}

// Unknown is the Plies of a game too large to measure.
const Unknown = -1

// A search for Plies is begun only within these sizes.
const (
	searchPositions = 300_000
	searchSteps     = 40_000_000
	searchStones    = 20_000
)

// Solver measures positions of one game and remembers them. It serves one
// goroutine. The zero value is ready.
type Solver struct {
	game  *game
	plies map[string]int32
}

// Value is the position's value for the side to move.
func (s *Solver) Value(p Position) Value {
	wins := p.Wins()
	if plies, ok := pliesByFormula(p, wins); ok {
		return Value{wins, plies}
	}
	if !searchable(p) {
		return Value{wins, Unknown}
	}
	if s.game != p.game {
		s.game, s.plies = p.game, map[string]int32{}
	}
	return Value{wins, int64(s.search(p))}
}

// Rated is a move and its value, which counts the move itself.
type Rated struct {
	Move Move
	Value
}

// Rank lists the moves, best first: the quickest wins, then the longest losses,
// with smaller takes first. cut says that there are more than limit; winning
// moves are the last to be left out.
func (s *Solver) Rank(p Position, limit int) (rated []Rated, cut bool) {
	moves, cut := p.Moves(limit)
	if cut {
		winning, _ := p.WinningMoves(limit)
		moves = slices.Concat(winning, slices.DeleteFunc(moves, func(m Move) bool { return !p.after(m).Wins() }))
		moves = moves[:min(len(moves), limit)]
	}
	// A position too large to search may have a thousand moves that are not.
	measure := searchable(p) || len(moves) <= MaxHeaps
	for _, move := range moves {
		rated = append(rated, Rated{move, s.moveValue(p.after(move), measure)})
	}
	slices.SortFunc(rated, func(a, b Rated) int {
		return cmp.Or(a.Compare(b.Value), cmp.Compare(a.Move.Take, b.Move.Take), cmp.Compare(a.Move.Heap, b.Move.Heap))
	})
	return rated, cut
}

// Rate is the value of one legal move.
func (s *Solver) Rate(p Position, move Move) (Value, error) {
	next, err := p.Play(move)
	if err != nil {
		return Value{}, err
	}
	return s.moveValue(next, true), nil
}

func (s *Solver) moveValue(next Position, measure bool) Value {
	value := Value{next.Wins(), Unknown}
	if _, known := pliesByFormula(next, value.Wins); known || measure {
		value = s.Value(next)
	}
	if value.Plies != Unknown {
		value.Plies++
	}
	return Value{!value.Wins, value.Plies}
}

// Compare is negative when v is better than other. A game too large to measure
// counts as longer than any that is not.
func (v Value) Compare(other Value) int {
	longer := cmp.Compare(uint64(v.Plies), uint64(other.Plies))
	switch {
	case v.Wins && other.Wins:
		return longer
	case v.Wins:
		return -1
	case other.Wins:
		return 1
	}
	return -longer
}

func pliesByFormula(p Position, wins bool) (int64, bool) {
	rules, stones := p.game.rules, slices.Max(p.heaps)
	switch lone := p.total() == stones; {
	case p.Over():
		return 0, true
	case rules.Take.Any() && !rules.Misere:
		return plainPlies(p, wins)
	case rules.Take.Any() && lone:
		return min(stones, 2), true
	case rules.Take.Max > 0 && lone && (!rules.Misere || rules.Take.Min == 1):
		// Each round uses up one period. In misère play, the last stone is a move more.
		var plies int64
		if rules.Misere {
			stones, plies = stones-1, 1
		}
		if wins {
			plies++
		}
		return plies + stones/(rules.Take.Min+rules.Take.Max)*2, true
	}
	return 0, false
}

// plainPlies rests on this: the loser can take one stone from the heap with the
// lowest set bit, which only a take of one answers. So every stone is a move.
func plainPlies(p Position, wins bool) (int64, bool) {
	total := p.total()
	if wins && total < math.MaxInt64 {
		moves, _ := p.WinningMoves(MaxHeaps)
		total += 1 - slices.MaxFunc(moves, func(a, b Move) int { return cmp.Compare(a.Take, b.Take) }).Take
	}
	return total, total < math.MaxInt64-MaxHeap
}

// total is the number of stones, or the largest int64 if that is less.
func (p Position) total() (stones int64) {
	for _, size := range p.heaps {
		stones += min(size, math.MaxInt64-stones)
	}
	return stones
}

func searchable(p Position) bool {
	stones := p.total()
	if stones > searchStones {
		return false
	}
	// The order of heaps does not matter, so there are at most so many positions.
	ordered, unordered, moves := 1.0, 1.0, 0.0
	for heap, size := range p.heaps {
		ordered *= float64(size + 1)
		unordered *= float64(slices.Max(p.heaps)+int64(heap)+1) / float64(heap+1)
		for _, span := range p.Takes(heap) {
			moves += float64(span.To - span.From + 1)
		}
	}
	positions := min(ordered, unordered)
	if p.game.rules.Take.Fibonacci {
		positions, moves = float64(stones*stones)/2, 1
	}
	return positions <= searchPositions && positions*moves <= searchSteps
}

// search leans on theory: the winner looks only at winning moves.
func (s *Solver) search(p Position) int32 {
	if p.Over() {
		return 0
	}
	sorted := slices.Sorted(slices.Values(p.heaps))
	key := binary.AppendVarint(make([]byte, 0, 64), min(p.most, sorted[len(sorted)-1]))
	for _, size := range sorted {
		key = binary.AppendVarint(key, size)
	}
	if plies, ok := s.plies[string(key)]; ok {
		return plies
	}
	var best int32
	if p.Wins() {
		best = math.MaxInt32
		moves, _ := p.WinningMoves(math.MaxInt)
		for _, move := range moves {
			best = min(best, s.search(p.after(move))+1)
		}
	} else {
		moves, _ := p.Moves(math.MaxInt)
		for _, move := range moves {
			best = max(best, s.search(p.after(move))+1)
		}
	}
	s.plies[string(key)] = best
	return best
}
