package store

import (
	"context"
	"time"
)

// Seeker is a player in a queue, or once Game is set, in a ranked game.
type Seeker struct {
	Player, Queue string
	Rating        float64
	// Seen is when the player's page last asked. Only one that is still asking is paired.
	Joined, Seen time.Time
	Game         string
}

func (s *Store) seekers(ctx context.Context, where string, args ...any) ([]Seeker, error) {
	return collect(s.read(ctx), func(s *Seeker) []any {
		return []any{&s.Player, &s.Queue, &s.Rating, (*moment)(&s.Joined), (*moment)(&s.Seen), &s.Game}
	}, `SELECT player_id, queue, rating, joined_at, seen_at, game_id FROM seekers WHERE `+where, args...)
}

// Seeker reads a player's place.
func (s *Store) Seeker(ctx context.Context, player string) (Seeker, error) {
	return first(s.seekers(ctx, `player_id = $1`, player))
}

// Waiting lists who is waiting and has been seen since a moment, the longest wait first.
func (s *Store) Waiting(ctx context.Context, since time.Time) ([]Seeker, error) {
	return s.seekers(ctx, `game_id = '' AND seen_at > $1 ORDER BY joined_at`, since.UnixMilli())
}

// Seek puts a player in a queue. One who is in it already keeps the place, and one who is in a ranked game stays there.
func (s *Store) Seek(ctx context.Context, seeker Seeker) error {
	return s.exec(ctx, `INSERT INTO seekers (player_id, queue, rating, joined_at, seen_at, game_id) VALUES ($1, $2, $3, $4, $4, '')
		ON CONFLICT (player_id) DO UPDATE SET joined_at = CASE WHEN seekers.queue = $2 THEN seekers.joined_at ELSE $4 END,
		queue = $2, rating = $3, seen_at = $4 WHERE seekers.game_id = ''`, seeker.Player, seeker.Queue, seeker.Rating, seeker.Joined.UnixMilli())
}

// SeeSeeker sets when a waiting player was last there.
func (s *Store) SeeSeeker(ctx context.Context, player string, at time.Time) error {
	return s.exec(ctx, `UPDATE seekers SET seen_at = $2 WHERE player_id = $1 AND game_id = ''`, player, at.UnixMilli())
}

// StopSeeking takes a player out of the queue, unless a pairing came first.
func (s *Store) StopSeeking(ctx context.Context, player string) error {
	return s.exec(ctx, `DELETE FROM seekers WHERE player_id = $1 AND game_id = ''`, player)
}

// seatSeekers claims both players, in an order that cannot deadlock with another node's.
func seatSeekers(tx session, g *Game) error {
	for _, player := range []string{min(g.Players[0], g.Players[1]), max(g.Players[0], g.Players[1])} {
		if err := tx.change(`UPDATE seekers SET game_id = $3 WHERE player_id = $1 AND queue = $2 AND game_id = ''`, player, g.Queue, g.ID); err != nil {
			return err
		}
	}
	return nil
}
