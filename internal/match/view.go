package match

import (
	"time"

	"github.com/toro/toro/internal/game"
	"github.com/toro/toro/internal/store"
)

// Summary is a game without its moves.
type Summary struct {
	ID        string       `json:"id"`
	Game      string       `json:"game" doc:"The full spelling."`
	Mode      store.Mode   `json:"mode" enum:"solo,bot,friend,daily,archive"`
	Level     game.Level   `json:"level,omitempty" enum:"easy,medium,hard"`
	Face      string       `json:"face,omitempty" enum:"counting"`
	Day       string       `json:"day,omitempty"`
	Status    store.Status `json:"status" enum:"waiting,playing,over"`
	You       *int         `json:"you" doc:"The caller's side, or null for a spectator."`
	Winner    *int         `json:"winner"`
	Resigned  int          `json:"resigned,omitempty" doc:"The side that gave up."`
	Plies     int          `json:"plies"`
	Helped    bool         `json:"helped" doc:"Played with hints, or from a given opening."`
	CreatedAt time.Time    `json:"created_at"`
}

// Game is a game as one caller may see it.
type Game struct {
	Summary
	ToMove    *int        `json:"to_move" doc:"Null once the game is over."`
	Moves     []game.Move `json:"moves"`
	Board     game.View   `json:"board"`
	Secret    string      `json:"secret,omitempty" doc:"The code that the caller had to find, once the game is over."`
	OwnSecret string      `json:"own_secret,omitempty" doc:"In a duel, the code that the opponent must find."`
}

// Summarise describes a stored game to player.
func Summarise(row store.Game, player string) Summary {
	seat := (&match{Game: row}).seat(player)
	return Summary{row.ID, row.Spelling, row.Mode, game.Level(row.Level), row.Face, row.Day, row.Status,
		game.Optional(seat), game.Optional(row.Winner), row.Resigned, row.Plies, row.Helped, row.Created.UTC()}
}

// view is the only way out for a game, and so the one place that keeps secrets in.
func (m *match) view(player string) *Game {
	seat := m.seat(player)
	view := &Game{Summary: Summarise(m.Game, player), Moves: m.moves, Board: m.position.View(seat)}
	if m.Status == store.Over {
		view.Secret = m.Secrets[max(seat, 1)-1]
	} else {
		view.ToMove = new(m.position.Status().ToMove)
	}
	if seat != 0 {
		view.OwnSecret = m.Secrets[2-seat]
	}
	return view
}
