// Package match runs the games that the site stores. It holds no game in
// memory: each request replays one from its moves.
package match

import (
	"context"
	"errors"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/toro/toro/internal/catalog"
	"github.com/toro/toro/internal/fault"
	"github.com/toro/toro/internal/game"
	"github.com/toro/toro/internal/store"
)

// Service starts games and takes their moves.
type Service struct {
	Store *store.Store
	Now   func() time.Time
}

// match is a stored game, replayed.
type match struct {
	store.Game
	rules    game.Game
	position game.Position
	moves    []game.Move
}

// replay plays moves in a game, and fills in what follows from them.
func replay(row store.Game, moves []string) (*match, error) {
	rules, err := catalog.Open(row.Spelling)
	if err != nil {
		return nil, err
	}
	m := &match{Game: row, rules: rules}
	start, err := rules.Start(m.secrets()...)
	if err != nil {
		return nil, err
	}
	m.position, m.moves, err = game.Replay(start, moves)
	return m, err
}

func (m *match) secrets() []string {
	return slices.DeleteFunc(slices.Clone(m.Secrets[:]), func(secret string) bool { return secret == "" })
}

// seat is 1 or 2, or 0 for someone who only watches.
func (m *match) seat(player string) int {
	if player == "" {
		return 0
	}
	return slices.Index(m.Players[:], player) + 1
}

// load reads a game for player. Only a game between friends may be watched.
func (s Service) load(ctx context.Context, player, id string) (*match, error) {
	row, err := store.Game{}, store.ErrMissing
	if utf8.ValidString(id) && !slices.Contains([]byte(id), 0) { // PostgreSQL takes no other text
		row, err = s.Store.Game(ctx, id)
	}
	switch {
	case errors.Is(err, store.ErrMissing):
		return nil, fault.New(fault.NotFound, "match.no_such_game")
	case err != nil:
		return nil, err
	case row.Mode != store.Friend && player == "":
		return nil, fault.New(fault.Unauthorized, "match.not_yours")
	case row.Mode != store.Friend && !slices.Contains(row.Players[:], player):
		return nil, fault.New(fault.Forbidden, "match.not_yours")
	}
	return s.withMoves(ctx, row)
}

func (s Service) withMoves(ctx context.Context, row store.Game) (*match, error) {
	moves, err := s.Store.Moves(ctx, row)
	if err != nil {
		return nil, err
	}
	return replay(row, moves)
}

// Game is a game as player may see it.
func (s Service) Game(ctx context.Context, player, id string) (*Game, error) {
	m, err := s.load(ctx, player, id)
	if err != nil {
		return nil, err
	}
	return m.view(player), nil
}

// change is the one write path: load, check and apply, commit, and only then
// answer. When another request gets in first, it starts again from what that one left.
func (s Service) change(ctx context.Context, player, id string, apply func(m *match) error) (*Game, error) {
	for {
		m, err := s.load(ctx, player, id)
		if err != nil {
			return nil, err
		}
		before := m.Game
		if err := apply(m); err != nil {
			return nil, err
		}
		if m.Status != before.Status || m.Plies != before.Plies {
			m.Updated = s.Now()
			err = s.Store.Advance(ctx, before, m.Game, game.Texts(m.moves[before.Plies:]))
		}
		if err == nil {
			return m.view(player), nil
		}
		if !errors.Is(err, store.ErrStale) {
			return nil, err
		}
	}
}
