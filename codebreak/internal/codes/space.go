// Package codes lists the codes of one size and knows their symmetries.
package codes

// Limits that the packed forms can hold.
const (
	MaxLength  = 8
	MaxSymbols = 16
	MaxReplies = (MaxLength+1)*(MaxLength+2)/2 - 1
)

// Packed is a code with four bits a symbol, the first symbol highest, so that
// numeric order is dictionary order.
type Packed uint32

// Features describes a code as the things that it can share with another:
// "symbol s stands at place p" and "symbol s occurs more than j times".
// Shared places are bulls; shared occurrences are bulls plus cows.
type Features struct {
	Places      [MaxLength]uint8
	Occurrences [MaxLength]uint8
}

// ID is a code's index in its Space.
type ID = uint32

// Space is every code of one size, in ascending order.
type Space struct {
	Length, Symbols int
	Repeats         bool
	Codes           []Packed
	Features        []Features
	// Masks has, for each code, one bit for each symbol in it.
	Masks []uint16

	orders []order
}

// NewSpace lists the codes. The caller has checked the limits.
func NewSpace(length, symbols int, repeats bool, count int) *Space {
	s := &Space{
		Length: length, Symbols: symbols, Repeats: repeats,
		Codes:    make([]Packed, 0, count),
		Features: make([]Features, 0, count),
		Masks:    make([]uint16, 0, count),
		orders:   placeOrders(length),
	}
	var seen [MaxSymbols]int
	var features Features
	var extend func(place int, code Packed, mask uint16)
	extend = func(place int, code Packed, mask uint16) {
		if place == length {
			s.Codes = append(s.Codes, code)
			s.Features = append(s.Features, features)
			s.Masks = append(s.Masks, mask)
			return
		}
		for symbol := range symbols {
			if seen[symbol] > 0 && !repeats {
				continue
			}
			features.Places[place] = uint8(place*symbols + symbol)
			features.Occurrences[place] = uint8((length+seen[symbol])*symbols + symbol)
			seen[symbol]++
			extend(place+1, code<<4|Packed(symbol), mask|1<<symbol)
			seen[symbol]--
		}
	}
	extend(0, 0, 0)
	return s
}

// FeatureCount is the number of different features in the space.
func (s *Space) FeatureCount() int {
	if s.Repeats {
		return 2 * s.Length * s.Symbols
	}
	return (s.Length + 1) * s.Symbols
}

// All lists every ID.
func (s *Space) All() []ID {
	ids := make([]ID, len(s.Codes))
	for i := range ids {
		ids[i] = ID(i)
	}
	return ids
}

// Symbol is the symbol of code at a place, counted from the left.
func (s *Space) Symbol(code Packed, place int) int {
	return int(code >> (4 * (s.Length - 1 - place)) & 15)
}

// Present has one bit for each symbol that occurs in some code of ids.
func (s *Space) Present(ids []ID) (mask uint16) {
	for _, id := range ids {
		mask |= s.Masks[id]
	}
	return mask
}
