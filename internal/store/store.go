// Package store keeps players and games in SQLite or PostgreSQL, with one set of SQL.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	_ "github.com/jackc/pgx/v5/stdlib" // the "pgx" driver
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the "sqlite" driver

	"github.com/toro/toro/internal/fault"
)

//go:embed migrations/*.sql
var migrations embed.FS

var (
	// ErrMissing says that there is no such row.
	ErrMissing = errors.New("no such row")
	// ErrStale says that someone else changed the row first. Read it again.
	ErrStale = errors.New("the row has changed")
)

// Store is an open database. A write has been committed durably when its method returns.
type Store struct {
	// SQLite takes one writer at a time, so writes queue here for one connection.
	reader, writer *sql.DB
}

// Open opens a SQLite file or a postgres:// URL, and brings its tables up to date.
func Open(ctx context.Context, place string) (*Store, error) {
	open, dialect := openSQLite, goose.DialectSQLite3
	if strings.HasPrefix(place, "postgres://") || strings.HasPrefix(place, "postgresql://") {
		open, dialect = openPostgres, goose.DialectPostgres
	}
	s, err := open(place)
	if err == nil {
		if err = s.migrate(ctx, dialect); err != nil {
			_ = s.Close() // the first error is the one to tell
		}
	}
	if err != nil && fault.CodeOf(err) == fault.Internal {
		err = fault.New(fault.Unavailable, "store.cannot_open", "Place", Describe(place), "Detail", err.Error())
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// Describe is a database's place without its password.
func Describe(place string) string {
	if !strings.Contains(place, "://") {
		return place
	}
	address, err := url.Parse(place)
	if err != nil {
		return "PostgreSQL"
	}
	return address.Scheme + "://" + address.Host + address.Path
}

func openPostgres(place string) (*Store, error) {
	db, err := sql.Open("pgx", place)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(16)
	db.SetMaxIdleConns(16)
	return &Store{db, db}, nil
}

func openSQLite(path string) (*Store, error) {
	// The file holds the daily key and live secrets, so only its owner may read it.
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, err
	}
	if err := file.Close(); err != nil {
		return nil, err
	}
	name := "file:" + strings.NewReplacer("%", "%25", "?", "%3f", "#", "%23").Replace(filepath.ToSlash(filepath.Clean(path))) +
		"?_pragma=busy_timeout(10000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)&_pragma=secure_delete(1)"
	writer, err := sql.Open("sqlite", name+"&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	reader, err := sql.Open("sqlite", name+"&_pragma=query_only(1)")
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	writer.SetMaxOpenConns(1)
	reader.SetMaxOpenConns(4)
	reader.SetMaxIdleConns(4)
	return &Store{reader, writer}, nil
}

func (s *Store) migrate(ctx context.Context, dialect goose.Dialect) error {
	folder, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, s.writer, folder)
	if err != nil {
		return err
	}
	current, latest, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > latest {
		return fault.New(fault.Unavailable, "store.too_new", "Version", current, "Latest", latest)
	}
	_, err = provider.Up(ctx)
	return err
}

// Close closes the database.
func (s *Store) Close() error { return errors.Join(s.reader.Close(), s.writer.Close()) }

// Ping says whether the database answers.
func (s *Store) Ping(ctx context.Context) error {
	var none int
	return s.writer.QueryRowContext(ctx, `SELECT count(*) FROM players WHERE id = ''`).Scan(&none)
}

func (s *Store) inTransaction(ctx context.Context, work func(tx *sql.Tx) error) error {
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // the first error is the one to tell
		return err
	}
	return tx.Commit()
}

// changed turns a statement that touched no row into ErrStale.
func changed(result sql.Result, err error) error {
	if err != nil {
		return err
	}
	if rows, err := result.RowsAffected(); err != nil || rows > 0 {
		return err
	}
	return ErrStale
}

func missing(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrMissing
	}
	return err
}

// collect reads every row of a query.
func collect[T any](ctx context.Context, db *sql.DB, scan func(*sql.Rows, *T) error, query string, args ...any) (list []T, err error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var item T
		if err := scan(rows, &item); err != nil {
			return nil, err
		}
		list = append(list, item)
	}
	return list, rows.Err()
}

// Setting is the stored value of a name. The first caller's value is the one that stays.
func (s *Store) Setting(ctx context.Context, name, first string) (value string, err error) {
	if _, err := s.writer.ExecContext(ctx, `INSERT INTO settings (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING`, name, first); err != nil {
		return "", err
	}
	err = s.reader.QueryRowContext(ctx, `SELECT value FROM settings WHERE name = $1`, name).Scan(&value)
	return value, err
}
