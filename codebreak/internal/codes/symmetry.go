package codes

import "math/bits"

// order lists, for each place, the place that its symbol comes from.
type order [MaxLength]uint8

// Only so many places are permuted, which keeps the list of orders short.
// Leaving symmetries out costs time and never an answer.
const permutedPlaces = 6

func placeOrders(length int) []order {
	var orders []order
	current := order{0, 1, 2, 3, 4, 5, 6, 7}
	moved := min(length, permutedPlaces)
	var permute func(place int)
	permute = func(place int) {
		if place == moved {
			orders = append(orders, current)
			return
		}
		for other := place; other < moved; other++ {
			current[place], current[other] = current[other], current[place]
			permute(place + 1)
			current[place], current[other] = current[other], current[place]
		}
	}
	permute(0)
	return orders
}

// relabelling moves places and renames the symbols that were guessed.
type relabelling struct {
	from    order
	symbols [MaxSymbols]uint8
}

// Symmetry holds the relabellings that leave a set of candidates as it is.
// The zero value is ready for Reset, which reuses its memory.
type Symmetry struct {
	space *Space
	keeps []relabelling
	// Symbols in no candidate, and symbols in no guess so far. Those of one
	// class are interchangeable.
	absent, unused uint16
}

// Reset finds the symmetries of the candidates that history has left.
// present has a bit for each symbol that occurs in one of them.
func (y *Symmetry) Reset(space *Space, history []ID, present uint16) {
	y.space = space
	y.absent = ^present & uint16(1<<space.Symbols-1)
	y.unused = present &^ space.Present(history)
	y.keeps = y.keeps[:0]
	for _, from := range space.orders {
		if keep, ok := y.keeping(from, history); ok {
			y.keeps = append(y.keeps, keep)
		}
	}
}

// keeping finds the renaming that, after from, gives back every past guess.
func (y *Symmetry) keeping(from order, history []ID) (relabelling, bool) {
	keep := relabelling{from: from}
	var named, taken uint16
	for _, id := range history {
		code := y.space.Codes[id]
		for place := range y.space.Length {
			source, target := y.space.Symbol(code, int(from[place])), y.space.Symbol(code, place)
			switch {
			case y.absent>>source&1 != y.absent>>target&1:
				return keep, false
			case y.absent>>source&1 == 1:
			case named>>source&1 == 1:
				if int(keep.symbols[source]) != target {
					return keep, false
				}
			case taken>>target&1 == 1:
				return keep, false
			default:
				keep.symbols[source] = uint8(target)
				named |= 1 << source
				taken |= 1 << target
			}
		}
	}
	return keep, true
}

// Trivial says that every guess is alone in its class.
func (y *Symmetry) Trivial() bool {
	return len(y.keeps) == 1 && bits.OnesCount16(y.absent) < 2 && bits.OnesCount16(y.unused) < 2
}

// Leads says that no symmetry maps guess to a lower code. The lowest guess of
// every class leads, so trying the leaders tries every different split.
func (y *Symmetry) Leads(guess ID) bool {
	mask := y.space.Masks[guess]
	if !takesLowest(mask, y.unused) || !takesLowest(mask, y.absent) {
		return false
	}
	code := y.space.Codes[guess]
	for i := range y.keeps {
		if y.lowers(&y.keeps[i], code) {
			return false
		}
	}
	return true
}

// Spare says that a lower guess gets the same reply from every candidate,
// since the two differ only in which absent symbols they use.
func (s *Space) Spare(guess ID, absent uint16) bool {
	used := s.Masks[guess] & absent
	if s.Repeats {
		return used&^(absent&-absent) != 0
	}
	return !takesLowest(used, absent)
}

// takesLowest says that the members of class in mask are its lowest ones.
func takesLowest(mask, class uint16) bool {
	skipped := class &^ mask
	return skipped == 0 || mask&class < skipped&-skipped
}

// lowers says that keep maps code to a lower one, when interchangeable symbols
// are handed out lowest first.
func (y *Symmetry) lowers(keep *relabelling, code Packed) bool {
	names := keep.symbols
	pending, absent, unused := y.absent|y.unused, y.absent, y.unused
	for place := range y.space.Length {
		source := y.space.Symbol(code, int(keep.from[place]))
		if bit := uint16(1) << source; pending&bit != 0 {
			pending &^= bit
			if y.unused&bit != 0 {
				names[source] = uint8(bits.TrailingZeros16(unused))
				unused &= unused - 1
			} else {
				names[source] = uint8(bits.TrailingZeros16(absent))
				if !y.space.Repeats {
					absent &= absent - 1
				}
			}
		}
		if image, own := int(names[source]), y.space.Symbol(code, place); image != own {
			return image < own
		}
	}
	return false
}
