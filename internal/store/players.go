package store

import (
	"context"
	"database/sql"
	"time"
)

func addToken(ctx context.Context, tx *sql.Tx, player, hash string, now time.Time) error {
	_, err := tx.ExecContext(ctx, `INSERT INTO tokens (hash, player_id, created_at) VALUES ($1, $2, $3)`, hash, player, now.UnixMilli())
	return err
}

// AddPlayer stores a player with the hash of its first token.
func (s *Store) AddPlayer(ctx context.Context, id, tokenHash string, now time.Time) error {
	return s.inTransaction(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `INSERT INTO players (id, created_at) VALUES ($1, $2)`, id, now.UnixMilli()); err != nil {
			return err
		}
		return addToken(ctx, tx, id, tokenHash, now)
	})
}

// PlayerOf is the player who holds a token.
func (s *Store) PlayerOf(ctx context.Context, tokenHash string) (id string, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT player_id FROM tokens WHERE hash = $1`, tokenHash).Scan(&id)
	return id, missing(err)
}

// Joined is when a player was made.
func (s *Store) Joined(ctx context.Context, id string) (time.Time, error) {
	var at int64
	err := s.reader.QueryRowContext(ctx, `SELECT created_at FROM players WHERE id = $1`, id).Scan(&at)
	return time.UnixMilli(at), missing(err)
}

// DeletePlayer removes a player and its games. A game with another person stays
// for that person, and if it was live, ends as resigned.
func (s *Store) DeletePlayer(ctx context.Context, id string) error {
	return s.inTransaction(ctx, func(tx *sql.Tx) error { return deletePlayer(ctx, tx, id) })
}

func deletePlayer(ctx context.Context, tx *sql.Tx, id string) error {
	for _, statement := range []string{
		`DELETE FROM games WHERE player1 = $1 AND player2 IS NULL`,
		`DELETE FROM games WHERE player2 = $1 AND player1 IS NULL`,
		`UPDATE games SET status = 'over', resigned = 1, winner = 2 WHERE player1 = $1 AND status <> 'over'`,
		`UPDATE games SET status = 'over', resigned = 2, winner = 1 WHERE player2 = $1 AND status <> 'over'`,
		`DELETE FROM players WHERE id = $1`,
	} {
		if _, err := tx.ExecContext(ctx, statement, id); err != nil {
			return err
		}
	}
	return nil
}

// OfferTransfer stores the hash of a one-time code, in place of the player's last.
func (s *Store) OfferTransfer(ctx context.Context, player, codeHash string, expires time.Time) error {
	_, err := s.writer.ExecContext(ctx, `INSERT INTO transfers (player_id, hash, expires_at) VALUES ($1, $2, $3)
		ON CONFLICT (player_id) DO UPDATE SET hash = excluded.hash, expires_at = excluded.expires_at`, player, codeHash, expires.UnixMilli())
	return err
}

// Offered is the player whom a live code would transfer.
func (s *Store) Offered(ctx context.Context, codeHash string, now time.Time) (player string, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT player_id FROM transfers WHERE hash = $1 AND expires_at > $2`, codeHash, now.UnixMilli()).Scan(&player)
	return player, missing(err)
}

// Transfer spends a code, gives its player a new token, and deletes the player
// replaced, if any. It is ErrStale if the code has been spent.
func (s *Store) Transfer(ctx context.Context, codeHash, player, tokenHash, replaced string, now time.Time) error {
	return s.inTransaction(ctx, func(tx *sql.Tx) error {
		if err := changed(tx.ExecContext(ctx, `DELETE FROM transfers WHERE hash = $1`, codeHash)); err != nil {
			return err
		}
		if replaced != "" {
			if err := deletePlayer(ctx, tx, replaced); err != nil {
				return err
			}
		}
		return addToken(ctx, tx, player, tokenHash, now)
	})
}
