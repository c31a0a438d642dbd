package match

import (
	"context"
	"time"

	"github.com/toro/toro/internal/fault"
	"github.com/toro/toro/internal/game"
	"github.com/toro/toro/internal/i18n"
	"github.com/toro/toro/internal/store"
)

func (s Service) finished(ctx context.Context, player, id string) (*match, error) {
	m, err := s.load(ctx, player, id)
	if err == nil && m.Status != store.Over {
		return nil, fault.New(fault.Conflict, "match.not_over")
	}
	return m, err
}

// graded is a review that sums up play in one figure.
type graded interface {
	Grade() (skill float64, exact bool)
}

// Review reviews a finished game from player's side, for at most about limit.
func (s Service) Review(ctx context.Context, player, id string, limit time.Duration, say *i18n.Printer) (game.Report, error) {
	m, err := s.finished(ctx, player, id)
	if err != nil {
		return nil, err
	}
	report, err := m.rules.Review(ctx, game.ReviewRequest{Moves: game.Texts(m.moves), Secrets: m.secrets(),
		You: m.seat(player), AgainstBot: m.Mode == store.Bot, Resigned: m.Resigned, Time: limit, Say: say})
	if review, ok := report.(graded); ok && err == nil && m.Skill == nil && len(m.secrets()) == 1 {
		if skill, exact := review.Grade(); exact {
			err = s.Store.SetSkill(ctx, id, skill)
		}
	}
	return report, err
}

// Hint coaches a live game, alone or against the bot, and marks it as helped.
func (s Service) Hint(ctx context.Context, player, id string, request game.HintRequest) (game.Report, error) {
	m, err := s.load(ctx, player, id)
	switch {
	case err != nil:
		return nil, err
	case m.Mode != store.Solo && m.Mode != store.Bot:
		return nil, fault.New(fault.Forbidden, "match.no_hints")
	case m.Status == store.Over:
		return nil, fault.New(fault.Conflict, "game.over")
	}
	request.Moves = game.Known(m.moves, m.seat(player))
	hint, err := m.rules.Hint(ctx, request)
	if err == nil && !m.Helped {
		err = s.Store.MarkHelped(ctx, id)
	}
	return hint, err
}
