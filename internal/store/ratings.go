package store

import (
	"context"
	"errors"
	"time"

	"github.com/toro/toro/internal/rating"
)

// Standing is a player's rating in one queue.
type Standing struct {
	Player, Name, Queue string
	rating.Rating
	Games   int
	Updated time.Time
}

const standings = `SELECT player_id, name, queue, rating, deviation, volatility, games, updated_at
	FROM ratings JOIN players ON players.id = player_id WHERE `

func (s *Standing) fields() []any {
	return []any{&s.Player, &s.Name, &s.Queue, &s.Value, &s.Deviation, &s.Volatility, &s.Games, (*moment)(&s.Updated)}
}

func standing(db session, player, queue string) (Standing, error) {
	found, err := first(collect(db, (*Standing).fields, standings+`player_id = $1 AND queue = $2`, player, queue))
	if errors.Is(err, ErrMissing) {
		return Standing{Player: player, Queue: queue, Rating: rating.Newcomer}, nil
	}
	return found, err
}

// Standing is a newcomer's for a player who has no rated game in the queue.
func (s *Store) Standing(ctx context.Context, player, queue string) (Standing, error) {
	return standing(s.read(ctx), player, queue)
}

// Leaders lists a queue's best players, those with a provisional rating last.
func (s *Store) Leaders(ctx context.Context, queue string, limit int) ([]Standing, error) {
	return collect(s.read(ctx), (*Standing).fields, standings+`queue = $1 AND barred = 0 ORDER BY provisional, rating DESC LIMIT $2`, queue, limit)
}

// rate needs no lock of its own: a player is in one ranked game at most.
func rate(tx session, g *Game) (err error) {
	var before [2]Standing
	var rested [2]rating.Rating
	for seat, player := range g.Players {
		if before[seat], err = standing(tx, player, g.Queue); err != nil {
			return err
		}
		rested[seat] = before[seat].Rested(g.Updated.Sub(before[seat].Updated))
	}
	for seat, after := range rating.Game(rested, g.Winner) {
		player, nth, provisional, now := g.Players[seat], before[seat].Games+1, bit(after.Provisional()), g.Updated.UnixMilli()
		if err := tx.exec(`INSERT INTO rating_changes (game_id, player_id, queue, nth, rating_before, rating_after, provisional, rated_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`, g.ID, player, g.Queue, nth, before[seat].Value, after.Value, provisional, now); err != nil {
			return err
		}
		if err := tx.exec(`INSERT INTO ratings (player_id, queue, rating, deviation, volatility, provisional, games, updated_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (player_id, queue) DO UPDATE
			SET rating = $3, deviation = $4, volatility = $5, provisional = $6, games = $7, updated_at = $8`,
			player, g.Queue, after.Value, after.Deviation, after.Volatility, provisional, nth, now); err != nil {
			return err
		}
	}
	return nil
}

// RatingChange is what one game did to a rating.
type RatingChange struct {
	Game          string
	Before, After float64
	At            time.Time
}

// RatingChanges lists a player's latest changes in a queue, newest first.
func (s *Store) RatingChanges(ctx context.Context, player, queue string, limit int) ([]RatingChange, error) {
	return collect(s.read(ctx), func(c *RatingChange) []any { return []any{&c.Game, &c.Before, &c.After, (*moment)(&c.At)} },
		`SELECT game_id, rating_before, rating_after, rated_at FROM rating_changes WHERE player_id = $1 AND queue = $2 ORDER BY nth DESC LIMIT $3`,
		player, queue, limit)
}

// Seated is a player of one game.
type Seated struct {
	ID, Name string
	// Rating is the one from before the game, and After is set once the game has been rated.
	Rating      float64
	After       *float64
	Provisional bool
}

// Seats describes a game's players. An empty seat has no ID.
func (s *Store) Seats(ctx context.Context, g *Game) (seats [2]Seated, err error) {
	list, err := collect(s.read(ctx), func(p *Seated) []any { return []any{&p.ID, &p.Name, &p.Rating, &p.After, &p.Provisional} },
		`SELECT id, name, coalesce(c.rating_before, r.rating, $5), c.rating_after, coalesce(c.provisional, r.provisional, 1) FROM players
		LEFT JOIN ratings r ON r.player_id = id AND r.queue = $3 LEFT JOIN rating_changes c ON c.player_id = id AND c.game_id = $4
		WHERE id IN ($1, $2)`, g.Players[0], g.Players[1], g.Queue, g.ID, rating.Newcomer.Value)
	for _, player := range list {
		seats[bit(player.ID == g.Players[1])] = player
	}
	return seats, err
}

// RatedBetween counts the rated games that two players have begun since a moment.
func (s *Store) RatedBetween(ctx context.Context, players [2]string, since time.Time) (int, error) {
	return scalar[int](s.read(ctx), `SELECT (SELECT count(*) FROM games WHERE player1 = $1 AND created_at > $3 AND player2 = $2 AND rated = 1)
		+ (SELECT count(*) FROM games WHERE player1 = $2 AND created_at > $3 AND player2 = $1 AND rated = 1)`, players[0], players[1], since.UnixMilli())
}
