package surface

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/toro/toro/internal/fault"
)

// MaxCells is the size of the largest board.
const MaxCells = 64

// Surface names a way to glue a board's edges.
type Surface string

// The surfaces.
const (
	Plane    Surface = "plane"
	Cylinder Surface = "cylinder"
	Mobius   Surface = "mobius"
	Torus    Surface = "torus"
	Klein    Surface = "klein"
)

// Seam says how two opposite edges meet.
type Seam string

// The seams. Crossing a flipped one turns the rows upside down.
const (
	Open    Seam = "open"
	Joined  Seam = "joined"
	Flipped Seam = "flipped"
)

// Seams is the one description of a surface from which its lines follow.
// Both are empty for a name that is not a surface.
func (s Surface) Seams() (leftRight, topBottom Seam) {
	switch s {
	case Plane:
		return Open, Open
	case Cylinder:
		return Joined, Open
	case Mobius:
		return Flipped, Open
	case Torus:
		return Joined, Joined
	case Klein:
		return Flipped, Joined
	}
	return "", ""
}

// Rules are K in a row on Rows by Columns cells.
type Rules struct {
	Surface       Surface
	Rows, Columns int
	K             int
}

var spelling = regexp.MustCompile(`^([a-z]+)(?::(\d+)x(\d+))?(?::k=(\d+))?$`)

// ParseRules reads "SURFACE[:RxC][:k=N]". [New] checks that K fits.
func ParseRules(text string) (Rules, error) {
	parts := spelling.FindStringSubmatch(strings.ToLower(text))
	if parts == nil {
		return Rules{}, fault.New(fault.BadGame, "board.bad_spelling", "Text", fault.Excerpt(text))
	}
	// A number too long to read comes back as the largest, which is refused.
	rules := Rules{Surface: Surface(parts[1]), Rows: 3, Columns: 3}
	if parts[2] != "" {
		rules.Rows, _ = strconv.Atoi(parts[2])
		rules.Columns, _ = strconv.Atoi(parts[3])
	}
	rules.K = min(rules.Rows, rules.Columns)
	if parts[4] != "" {
		rules.K, _ = strconv.Atoi(parts[4])
	}
	return rules, rules.check()
}

func (r Rules) check() error {
	switch seam, _ := r.Surface.Seams(); {
	case seam == "":
		return fault.New(fault.BadGame, "board.bad_spelling", "Text", fault.Excerpt(string(r.Surface)))
	case r.Rows < 1 || r.Columns < 1 || r.Rows > MaxCells/r.Columns:
		return fault.New(fault.PastLimit, "board.cells_limit", "Max", MaxCells)
	case r.K < 1:
		return fault.New(fault.BadGame, "board.k_too_small")
	}
	return nil
}

// String is the spelling, such as "torus:3x3" or "torus:5x5:k=4".
func (r Rules) String() string {
	text := fmt.Sprintf("%s:%dx%d", r.Surface, r.Rows, r.Columns)
	if r.K != min(r.Rows, r.Columns) {
		text += fmt.Sprint(":k=", r.K)
	}
	return text
}

// CellAt is the cell at a row and column of the endless plane that copies of
// the board tile. It is false beyond an open edge.
func (r Rules) CellAt(row, column int) (int, bool) {
	leftRight, topBottom := r.Surface.Seams()
	inside := func(at, size int) int { return (at%size + size) % size }
	if leftRight == Open && inside(column, r.Columns) != column || topBottom == Open && inside(row, r.Rows) != row {
		return 0, false
	}
	if leftRight == Flipped && inside(column, 2*r.Columns) >= r.Columns {
		row = r.Rows - 1 - row
	}
	return inside(row, r.Rows)*r.Columns + inside(column, r.Columns), true
}
