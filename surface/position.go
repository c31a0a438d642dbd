package surface

import (
	"math/bits"
	"strconv"
	"strings"

	"github.com/toro/toro/internal/fault"
)

// Position is a moment of a game. It never changes. Player 1, X, moves first.
type Position struct {
	board  *Board
	marks  [2]uint64
	winner int
}

// Start is the empty board.
func (b *Board) Start() Position { return Position{board: b} }

// Board is the board that the game is on.
func (p Position) Board() *Board { return p.board }

// ToMove is 1 or 2.
func (p Position) ToMove() int { return bits.OnesCount64(p.marks[0]|p.marks[1])%2 + 1 }

// Winner is 1 or 2, or 0 while nobody has a line.
func (p Position) Winner() int { return p.winner }

// Over says that someone has a line or the board is full.
func (p Position) Over() bool { return p.legal() == 0 }

// At is the player who has marked a cell, or 0.
func (p Position) At(cell int) int { return int(p.marks[0]>>cell&1 + p.marks[1]>>cell&1*2) }

func (p Position) legal() uint64 {
	if p.winner != 0 {
		return 0
	}
	return (1<<p.board.Cells() - 1) &^ (p.marks[0] | p.marks[1])
}

func cellsOf(mask uint64) []int {
	cells := make([]int, 0, bits.OnesCount64(mask))
	for ; mask != 0; mask &= mask - 1 {
		cells = append(cells, bits.TrailingZeros64(mask))
	}
	return cells
}

// Moves lists the cells that may be played.
func (p Position) Moves() []int { return cellsOf(p.legal()) }

// Play is the position after the side to move marks a cell.
func (p Position) Play(cell int) (Position, error) {
	switch {
	case p.Over():
		return p, fault.New(fault.BadMove, "game.over")
	case cell < 0 || cell >= p.board.Cells():
		return p, fault.New(fault.BadMove, "board.no_such_cell", "Text", strconv.Itoa(cell), "Last", p.board.Cells()-1)
	case p.At(cell) != 0:
		return p, fault.New(fault.BadMove, "board.cell_taken", "Cell", cell)
	}
	return p.after(cell), nil
}

func (p Position) after(cell int) Position {
	player := p.ToMove()
	p.marks[player-1] |= 1 << cell
	for _, line := range p.board.masks {
		if line&^p.marks[player-1] == 0 {
			p.winner = player
		}
	}
	return p
}

// WinningLines are the lines that the winner has completed.
func (p Position) WinningLines() []Line {
	return p.board.linesWhere(func(line uint64) bool { return p.winner != 0 && line&^p.marks[p.winner-1] == 0 })
}

// Threats are the lines that player 1 or 2 would complete with one more mark.
func (p Position) Threats(player int) []Line {
	return p.board.linesWhere(func(line uint64) bool { return p.missing(player, line) != 0 })
}

// missing is the one empty cell that player lacks of a line, or 0.
func (p Position) missing(player int, line uint64) uint64 {
	if rest := line &^ p.marks[player-1]; rest&(rest-1) == 0 {
		return rest & p.legal()
	}
	return 0
}

func (p Position) threatCells(player int) (cells uint64) {
	for _, line := range p.board.masks {
		cells |= p.missing(player, line)
	}
	return cells
}

// ParseMoves reads cell numbers apart by commas or spaces. On up to ten cells
// they may be run together, as in "3518207".
func (b *Board) ParseMoves(text string) ([]int, error) {
	var cells []int
	for _, word := range strings.Fields(strings.ReplaceAll(text, ",", " ")) {
		words := []string{word}
		if b.Cells() <= 10 && strings.Trim(word, "0123456789") == "" {
			words = strings.Split(word, "")
		}
		for _, word := range words {
			cell, err := b.ParseMove(word)
			if err != nil {
				return nil, err
			}
			cells = append(cells, cell)
		}
	}
	return cells, nil
}

// ParseMove reads one cell's number.
func (b *Board) ParseMove(text string) (int, error) {
	cell, err := strconv.ParseUint(text, 10, 8)
	if err != nil || int(cell) >= b.Cells() {
		return 0, fault.New(fault.BadMove, "board.no_such_cell", "Text", fault.Excerpt(text), "Last", b.Cells()-1)
	}
	return int(cell), nil
}
