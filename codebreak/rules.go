package codebreak

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/toro/toro/codebreak/internal/codes"
	"github.com/toro/toro/internal/fault"
)

// The limits on a game's size.
const (
	MaxLength = codes.MaxLength
	MaxCodes  = 1 << 21
)

// Rules give the size of a game.
type Rules struct {
	Length  int
	Symbols int
	// Repeats allows a symbol more than once in a code: Mastermind.
	Repeats bool
}

// Bulls is Bulls and Cows with length different symbols out of symbols.
func Bulls(length, symbols int) Rules { return Rules{length, symbols, false} }

// Mastermind is the game with length pegs of symbols colours.
func Mastermind(length, symbols int) Rules { return Rules{length, symbols, true} }

var spelling = regexp.MustCompile(`^(bulls|mastermind)(?::(\d+)x(\d+))?$`)

// ParseRules reads "bulls[:LxS]" or "mastermind[:LxS]".
func ParseRules(text string) (Rules, error) {
	parts := spelling.FindStringSubmatch(strings.ToLower(text))
	if parts == nil {
		return Rules{}, fault.New(fault.BadGame, "code.bad_spelling", "Text", fault.Excerpt(text))
	}
	rules := Bulls(4, 10)
	if parts[1] == "mastermind" {
		rules = Mastermind(4, 6)
	}
	if parts[2] != "" {
		// A number too long to read comes back as the largest, which is refused below.
		rules.Length, _ = strconv.Atoi(parts[2])
		rules.Symbols, _ = strconv.Atoi(parts[3])
	}
	return rules, rules.Validate()
}

// String is the full spelling, such as "bulls:4x10".
func (r Rules) String() string {
	name := "bulls"
	if r.Repeats {
		name = "mastermind"
	}
	return fmt.Sprintf("%s:%dx%d", name, r.Length, r.Symbols)
}

func (r Rules) allSymbols() string {
	if r.Repeats {
		return "123456789abcdef"
	}
	return "0123456789abcdef"
}

// Alphabet is the game's symbols, in order. The rules must be valid.
func (r Rules) Alphabet() string { return r.allSymbols()[:r.Symbols] }

// Count is the number of codes. The length and symbols must be within their limits.
func (r Rules) Count() int64 {
	count := int64(1)
	for place := range r.Length {
		if r.Repeats {
			count *= int64(r.Symbols)
		} else {
			count *= int64(r.Symbols - place)
		}
	}
	return count
}

// Validate says which limit the rules break, if any.
func (r Rules) Validate() error {
	switch most := len(r.allSymbols()); {
	case r.Length < 1 || r.Length > MaxLength:
		return fault.New(fault.PastLimit, "code.length_limit", "Max", MaxLength)
	case r.Symbols < 1 || r.Symbols > most:
		return fault.New(fault.PastLimit, "code.symbols_limit", "Max", most)
	case !r.Repeats && r.Length > r.Symbols:
		return fault.New(fault.BadGame, "code.too_few_symbols", "Length", r.Length, "Symbols", r.Symbols)
	case r.Count() > MaxCodes:
		return fault.New(fault.PastLimit, "code.codes_limit", "Codes", r.Count(), "Max", MaxCodes)
	}
	return nil
}
