package store

import (
	"context"
	"database/sql"
	"errors"
)

// largestGroup bounds how long the first write of a group waits for the others.
const largestGroup = 128

// job is a write that waits for its commit.
type job struct {
	work func(tx session) error
	err  error
	done chan struct{}
}

func (s *sqlite) transact(ctx context.Context, _ bool, work func(tx session) error) error {
	ctx, cancel := context.WithTimeout(ctx, writeTime)
	defer cancel()
	j := &job{work: work, done: make(chan struct{})}
	select {
	case s.queue <- j:
		<-j.done
		return j.err
	case <-ctx.Done():
		return ctx.Err()
	case <-s.closing:
		return sql.ErrConnDone
	}
}

// commitInGroups lets all the writes that are waiting share one transaction, and so one sync of the disk.
func (s *sqlite) commitInGroups() {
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
		err := s.commit(group)
		for _, j := range group {
			if err != nil {
				j.err = err
			}
			close(j.done)
		}
	}
}

// commit undoes a job that is refused, and goes on with the others. A failure of the database fails them all.
func (s *sqlite) commit(group []*job) (err error) {
	tx := session{context.Background(), s.writer, s}
	defer func() {
		if err != nil {
			_ = tx.exec(`ROLLBACK`) // SQLite may have rolled back already
		}
	}()
	if err := tx.exec(`BEGIN IMMEDIATE`); err != nil {
		return err
	}
	for _, j := range group {
		if err := tx.exec(`SAVEPOINT job`); err != nil {
			return err
		}
		if j.err = j.work(tx); errors.Is(j.err, ErrDown) {
			return j.err
		} else if j.err != nil {
			if err := tx.exec(`ROLLBACK TO job`); err != nil {
				return err
			}
		}
		if err := tx.exec(`RELEASE job`); err != nil {
			return err
		}
	}
	return tx.exec(`COMMIT`)
}
