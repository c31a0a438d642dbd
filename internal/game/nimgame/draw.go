package nimgame

import (
	"math/rand/v2"
	"slices"

	"github.com/toro/toro/nim"
)

// Version is a kind of game that the site draws anew each time.
type Version string

// The versions.
const (
	UpToThree Version = "21"    // one heap, take one to three
	Limit     Version = "limit" // one heap, take one to k
	Heaps     Version = "heaps" // several heaps, take any number
)

// Draw is the spelling of a game that the first player can win, though not at once.
func Draw(version Version, random *rand.Rand) string { return draw(version, true, random) }

// DrawFair draws the version too, and whether the first player can win, at even odds.
func DrawFair(random *rand.Rand) string {
	return draw([]Version{UpToThree, Limit, Heaps}[random.IntN(3)], random.IntN(2) == 0, random)
}

func draw(version Version, firstWins bool, random *rand.Rand) string {
	for {
		rules := nim.Rules{Heaps: []int64{5 + random.Int64N(19)}, Take: nim.Take{Min: 1, Max: 3}}
		switch version {
		case Limit:
			rules.Heaps[0], rules.Take.Max = 15+random.Int64N(16), []int64{2, 4, 5, 6}[random.IntN(4)]
		case Heaps:
			rules = nim.Rules{}
			for _, size := range random.Perm(8)[:3+random.IntN(2)] {
				rules.Heaps = append(rules.Heaps, int64(size+1))
			}
			slices.Sort(rules.Heaps)
		}
		if start, err := nim.New(rules); err == nil && start.Wins() == firstWins {
			return rules.String()
		}
	}
}
