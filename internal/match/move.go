package match

import (
	"context"
	"math/rand/v2"

	"github.com/toro/toro/internal/fault"
	"github.com/toro/toro/internal/game"
	"github.com/toro/toro/internal/store"
)

// Move is what a player sends.
type Move struct {
	Ply  int
	Text string
	// Numeric says that it came as a number, which would lose a guess's leading zero.
	Numeric bool
}

// Move plays a move as the given ply. The bot's answer is committed with it, so
// no game is ever left waiting for the bot.
func (s Service) Move(ctx context.Context, player, id string, move Move) (*Game, error) {
	ply, text := move.Ply, move.Text
	return s.change(ctx, player, id, func(m *match) error {
		switch seat := m.seat(player); {
		case seat == 0:
			return fault.New(fault.Forbidden, "match.not_playing")
		case move.Numeric && len(m.secrets()) > 0:
			return fault.New(fault.BadMove, "match.guess_is_text")
		case ply < 1:
			return fault.New(fault.BadInput, "match.no_such_ply", "Max", m.Plies+1)
		case ply <= m.Plies:
			return m.repeat(seat, ply, text)
		case m.Status == store.Over:
			return fault.New(fault.Conflict, "game.over")
		case m.Status == store.Waiting:
			return fault.New(fault.Conflict, "match.waiting")
		case ply != m.Plies+1:
			return fault.New(fault.Conflict, "match.wrong_ply", "Ply", m.Plies+1)
		case m.position.Status().ToMove != seat:
			return fault.New(fault.Conflict, "match.not_your_turn")
		case ply >= game.MaxPlies:
			return fault.New(fault.PastLimit, "game.plies_limit", "Max", game.MaxPlies)
		}
		if err := m.play(text); err != nil {
			return err
		}
		return m.answer(ctx)
	})
}

// repeat accepts a move that was sent twice, however it is spelled.
func (m *match) repeat(seat, ply int, text string) error {
	earlier, err := replay(m.Game, game.Texts(m.moves[:ply-1]))
	if err != nil {
		return err
	}
	played := m.moves[ply-1]
	if _, move, err := earlier.position.Play(text); err != nil || move.Move != played.Move || played.Player != seat {
		return fault.New(fault.Conflict, "match.ply_played", "Ply", ply)
	}
	return nil
}

func (m *match) play(text string) error {
	next, move, err := m.position.Play(text)
	if err != nil {
		return err
	}
	m.position, m.moves, m.Plies = next, append(m.moves, move), m.Plies+1
	if status := next.Status(); status.Over {
		m.Status, m.Winner = store.Over, status.Winner
	}
	return nil
}

// answer makes the bot's move, if it is the bot's turn.
func (m *match) answer(ctx context.Context) error {
	if m.Mode != store.Bot || m.Status != store.Playing || m.Players[m.position.Status().ToMove-1] != "" {
		return nil
	}
	move, err := m.position.Bot(ctx, game.Level(m.Level), rand.New(rand.NewPCG(uint64(m.Seed), uint64(m.Plies))))
	if err != nil {
		return err
	}
	return m.play(move)
}

// Resign ends a game. In a game that is over it changes nothing.
func (s Service) Resign(ctx context.Context, player, id string) (*Game, error) {
	return s.change(ctx, player, id, func(m *match) error {
		seat := m.seat(player)
		if seat == 0 {
			return fault.New(fault.Forbidden, "match.not_playing")
		}
		if m.Status == store.Playing && len(m.secrets()) != 1 {
			m.Winner = 3 - seat
		}
		if m.Status != store.Over {
			m.Status, m.Resigned = store.Over, seat
		}
		return nil
	})
}
