package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

const (
	// largestGroup bounds how long the first write of a group waits for the others.
	largestGroup = 256
	// longestQueue is a few seconds of writes. Past it, one fails at once.
	longestQueue = 20_000
	// Once writes come together, a commit begins no sooner than this after the last. A lone writer never waits.
	groupTime = 5 * time.Millisecond
)

var errBacklog = errors.New("too many writes are waiting for the disk")

// job is a write that waits for its commit.
type job struct {
	work func(tx session) error
	err  error
	done chan struct{}
}

func (s *sqlite) transact(_ context.Context, _ bool, work func(tx session) error) error {
	j := &job{work: work, done: make(chan struct{})}
	select {
	case s.queue <- j:
	default:
		return errBacklog
	}
	select {
	case <-j.done:
		return j.err
	case <-s.stopped:
		return sql.ErrConnDone
	}
}

// commitInGroups lets all the writes that are waiting share one transaction, and so one sync of the disk.
func (s *sqlite) commitInGroups() {
	defer close(s.stopped)
	for {
		var group []*job
		select {
		case j := <-s.queue:
			group = append(group, j)
		case <-s.closing:
			return
		}
		for more := true; more && len(group) < largestGroup; {
			select {
			case j := <-s.queue:
				group = append(group, j)
			default:
				more = false
			}
		}
		began := time.Now()
		s.committing.Lock()
		err := s.commit(group)
		s.committing.Unlock()
		select {
		case s.written <- struct{}{}:
		default:
		}
		for _, j := range group {
			if err != nil {
				j.err = err
			}
			close(j.done)
		}
		if len(group) > 1 {
			time.Sleep(groupTime - time.Since(began))
		}
	}
}

// errHalfDone says that a job was refused after it had written something.
var errHalfDone = errors.New("a job is half done")

// tally notes whether any statement has changed a row.
type tally struct {
	runner
	wrote bool
}

func (t *tally) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	result, err := t.runner.ExecContext(ctx, query, args...)
	if err == nil {
		rows, _ := result.RowsAffected() // this driver always knows
		t.wrote = t.wrote || rows > 0
	}
	return result, err
}

// commit passes over a job that is refused, and fails them all if the database
// fails. A refusal nearly always comes at a job's first statement. When it does
// not, the group starts again without that job, which is cheaper than a savepoint for each.
func (s *sqlite) commit(group []*job) error {
	db := &tally{runner: s.writer}
	tx := session{context.Background(), db, s}
	for {
		err := tx.exec(`BEGIN IMMEDIATE`)
		for _, j := range group {
			if err != nil || j.err != nil {
				continue
			}
			db.wrote = false
			if j.err = j.work(tx); errors.Is(j.err, ErrDown) {
				err = j.err
			} else if j.err != nil && db.wrote {
				err = errHalfDone
			}
		}
		if err == nil {
			err = tx.exec(`COMMIT`)
		}
		if err != nil {
			_ = tx.exec(`ROLLBACK`) // SQLite may have rolled back already
		}
		if !errors.Is(err, errHalfDone) {
			return err
		}
	}
}
