package match

import (
	"cmp"
	"context"
	"errors"

	"github.com/toro/toro/internal/catalog"
	"github.com/toro/toro/internal/fault"
	"github.com/toro/toro/internal/game"
	"github.com/toro/toro/internal/secure"
	"github.com/toro/toro/internal/store"
)

const idLength = 12

// Setup describes a new game. With neither Level nor Friend it is played alone.
type Setup struct {
	Game   string
	Level  game.Level
	Friend bool
	// Side is 1 or 2; 0 means 1.
	Side int
	// Secret is the code that the opponent in a duel must find. It is drawn when empty.
	Secret string
	Face   string
}

// Start begins a game. If the bot moves first, it has moved.
func (s Service) Start(ctx context.Context, player string, setup Setup) (*Game, error) {
	rules, err := catalog.Open(setup.Game)
	if err != nil {
		return nil, err
	}
	random, side := secure.Random(), cmp.Or(setup.Side, 1)
	row := store.Game{Spelling: rules.Spelling(), Mode: store.Bot, Level: string(setup.Level), Face: setup.Face, Status: store.Playing}
	row.Players[side-1], row.Secrets[side-1] = player, rules.Deal(random)
	switch {
	case setup.Friend && setup.Level != "":
		err = fault.New(fault.BadInput, "match.one_opponent")
	case setup.Friend:
		row.Mode, row.Status = store.Friend, store.Waiting
	case setup.Level != "":
		err = setup.Level.Validate()
	case row.Secrets[0] == "" || setup.Secret != "":
		err = fault.New(fault.BadInput, "match.needs_opponent")
	default:
		row.Mode = store.Solo
	}
	if err == nil && row.Mode != store.Solo {
		row.Secrets[2-side], err = secretOrDrawn(rules, setup.Secret)
	}
	if err != nil {
		return nil, err
	}
	return s.begin(ctx, player, row, nil)
}

// secretOrDrawn checks a player's secret and gives its standard form.
func secretOrDrawn(rules game.Game, secret string) (string, error) {
	if secret == "" {
		return rules.Deal(secure.Random()), nil
	}
	start, err := rules.Start(secret)
	if err != nil {
		return "", err
	}
	_, guess, err := start.Play(secret)
	return guess.Move, err
}

// StartDay begins a player's one attempt at a day's code, or returns it.
func (s Service) StartDay(ctx context.Context, player, spelling, day, secret string, mode store.Mode) (*Game, error) {
	for {
		row, err := s.Store.DailyGame(ctx, player, day)
		if err == nil {
			return s.Game(ctx, player, row.ID)
		}
		if !errors.Is(err, store.ErrMissing) {
			return nil, err
		}
		row = store.Game{Spelling: spelling, Mode: mode, Day: day, Status: store.Playing, Players: [2]string{player}, Secrets: [2]string{secret}}
		if view, err := s.begin(ctx, player, row, nil); !errors.Is(err, store.ErrStale) {
			return view, err
		}
	}
}

// Retry begins a new game from just before a ply of a finished one, on the side
// that was to move there. It counts as played with help.
func (s Service) Retry(ctx context.Context, player, id string, ply int) (*Game, error) {
	old, err := s.finished(ctx, player, id)
	if err != nil {
		return nil, err
	}
	if ply < 1 || ply > old.Plies {
		return nil, fault.New(fault.BadInput, "match.no_such_ply", "Max", old.Plies)
	}
	row := store.Game{Spelling: old.Spelling, Mode: store.Bot, Level: cmp.Or(old.Level, string(game.Hard)), Face: old.Face,
		Secrets: old.Secrets, Status: store.Playing, Helped: true}
	row.Players[old.moves[ply-1].Player-1] = player
	if len(old.secrets()) == 1 {
		row.Mode, row.Level = store.Solo, ""
	}
	return s.begin(ctx, player, row, game.Texts(old.moves[:ply-1]))
}

func (s Service) begin(ctx context.Context, player string, row store.Game, opening []string) (*Game, error) {
	row.ID, row.Seed, row.Plies = secure.Word(idLength), secure.Random().Int64(), len(opening)
	row.Created = s.Now()
	row.Updated = row.Created
	m, err := replay(row, opening)
	if err != nil {
		return nil, err
	}
	if m.position.Status().Over {
		return nil, fault.New(fault.BadGame, "match.no_first_move")
	}
	if err := m.answer(ctx); err != nil {
		return nil, err
	}
	if err := s.Store.AddGame(ctx, m.Game, game.Texts(m.moves)); err != nil {
		return nil, err
	}
	return m.view(player), nil
}

// Join takes the free seat of a game between friends. Joining again changes nothing.
func (s Service) Join(ctx context.Context, player, id, secret string) (*Game, error) {
	return s.change(ctx, player, id, func(m *match) (err error) {
		if m.seat(player) != 0 {
			return nil
		}
		if m.Status != store.Waiting {
			return fault.New(fault.Conflict, "match.seat_taken")
		}
		free := 0
		if m.Players[0] != "" {
			free = 1
		}
		m.Players[free], m.Status = player, store.Playing
		if secret != "" {
			m.Secrets[1-free], err = secretOrDrawn(m.rules, secret)
		}
		return err
	})
}
