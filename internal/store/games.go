package store

import (
	"context"
	"database/sql"
	"time"
)

// Mode says whom a game is against.
type Mode string

// The modes.
const (
	Solo    Mode = "solo"
	Bot     Mode = "bot"
	Friend  Mode = "friend"
	Daily   Mode = "daily"
	Archive Mode = "archive" // a past day's code, which does not count
)

// Status is a game's stage.
type Status string

// The stages.
const (
	Waiting Status = "waiting"
	Playing Status = "playing"
	Over    Status = "over"
)

// Game is a row of the games table. Its moves are kept apart.
type Game struct {
	ID, Spelling string
	Mode         Mode
	Level, Face  string
	// Players and Secrets are by seat. An empty seat is the bot's, or is free.
	Players, Secrets [2]string
	// Seed makes the bot's choices repeatable.
	Seed             int64
	Status           Status
	Winner, Resigned int
	Plies            int
	Day              string
	Helped           bool
	Skill            *float64
	Created, Updated time.Time
}

const gameColumns = `id, spelling, mode, level, face, coalesce(player1, ''), coalesce(player2, ''), secret1, secret2, seed,
	status, winner, resigned, plies, coalesce(day, ''), helped, skill, created_at, updated_at`

func scanGame(row *sql.Rows, g *Game) error {
	var helped int
	var created, updated int64
	err := row.Scan(&g.ID, &g.Spelling, &g.Mode, &g.Level, &g.Face, &g.Players[0], &g.Players[1], &g.Secrets[0], &g.Secrets[1], &g.Seed,
		&g.Status, &g.Winner, &g.Resigned, &g.Plies, &g.Day, &helped, &g.Skill, &created, &updated)
	g.Helped, g.Created, g.Updated = helped != 0, time.UnixMilli(created), time.UnixMilli(updated)
	return err
}

func (s *Store) games(ctx context.Context, where string, args ...any) ([]Game, error) {
	return collect(ctx, s.reader, scanGame, `SELECT `+gameColumns+` FROM games WHERE `+where, args...)
}

func first(list []Game, err error) (Game, error) {
	if err != nil {
		return Game{}, err
	}
	if len(list) == 0 {
		return Game{}, ErrMissing
	}
	return list[0], nil
}

// Game reads one game.
func (s *Store) Game(ctx context.Context, id string) (Game, error) {
	return first(s.games(ctx, `id = $1`, id))
}

// Moves are the first g.Plies moves, so that they agree with g even if more have come since.
func (s *Store) Moves(ctx context.Context, g Game) ([]string, error) {
	return collect(ctx, s.reader, func(row *sql.Rows, move *string) error { return row.Scan(move) },
		`SELECT move FROM moves WHERE game_id = $1 AND ply <= $2 ORDER BY ply`, g.ID, g.Plies)
}

// AddGame stores a game with its first moves. It is ErrStale if the player has a game for that day.
func (s *Store) AddGame(ctx context.Context, g Game, moves []string) error {
	return s.inTransaction(ctx, func(tx *sql.Tx) error {
		err := changed(tx.ExecContext(ctx, `INSERT INTO games (id, spelling, mode, level, face, player1, player2, secret1, secret2, seed,
			status, winner, resigned, plies, day, helped, created_at, updated_at)
			VALUES ($1, $2, $3, $4, $5, nullif($6, ''), nullif($7, ''), $8, $9, $10, $11, $12, 0, $13, nullif($14, ''), $15, $16, $16)
			ON CONFLICT DO NOTHING`,
			g.ID, g.Spelling, g.Mode, g.Level, g.Face, g.Players[0], g.Players[1], g.Secrets[0], g.Secrets[1], g.Seed,
			g.Status, g.Winner, g.Plies, g.Day, map[bool]int{true: 1}[g.Helped], g.Created.UnixMilli()))
		if err != nil {
			return err
		}
		return addMoves(ctx, tx, g, moves)
	})
}

// addMoves stores the last moves of g.
func addMoves(ctx context.Context, tx *sql.Tx, g Game, moves []string) error {
	for i, move := range moves {
		if _, err := tx.ExecContext(ctx, `INSERT INTO moves (game_id, ply, move, played_at) VALUES ($1, $2, $3, $4)`,
			g.ID, g.Plies-len(moves)+i+1, move, g.Updated.UnixMilli()); err != nil {
			return err
		}
	}
	return nil
}

// Advance is the one way in which a game changes: from before to after, by some
// moves. It is ErrStale, and writes nothing, if the game is no longer as before.
func (s *Store) Advance(ctx context.Context, before, after Game, moves []string) error {
	return s.inTransaction(ctx, func(tx *sql.Tx) error {
		err := changed(tx.ExecContext(ctx, `UPDATE games SET player1 = nullif($4, ''), player2 = nullif($5, ''), secret1 = $6, secret2 = $7,
			status = $8, winner = $9, resigned = $10, plies = $11, updated_at = $12 WHERE id = $1 AND status = $2 AND plies = $3`,
			before.ID, before.Status, before.Plies, after.Players[0], after.Players[1], after.Secrets[0], after.Secrets[1],
			after.Status, after.Winner, after.Resigned, after.Plies, after.Updated.UnixMilli()))
		if err == nil && after.Mode == Daily && after.Winner != 0 {
			_, err = tx.ExecContext(ctx, `INSERT INTO daily_results (day, guesses, players) VALUES ($1, $2, 1)
				ON CONFLICT (day, guesses) DO UPDATE SET players = daily_results.players + 1`, after.Day, after.Plies)
		}
		if err != nil {
			return err
		}
		return addMoves(ctx, tx, after, moves)
	})
}

// MarkHelped notes that a game has had a hint.
func (s *Store) MarkHelped(ctx context.Context, id string) error {
	_, err := s.writer.ExecContext(ctx, `UPDATE games SET helped = 1 WHERE id = $1`, id)
	return err
}

// SetSkill keeps what a review found that a game's guesses gave away.
func (s *Store) SetSkill(ctx context.Context, id string, skill float64) error {
	_, err := s.writer.ExecContext(ctx, `UPDATE games SET skill = $2 WHERE id = $1`, id, skill)
	return err
}
