package match

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/singleflight"

	"github.com/toro/toro/internal/fault"
)

// While any clock runs, nodes record a beat in the database. A gap between
// beats is time in which nobody could move, and no clock is charged for it.
const (
	beatEvery = 500 * time.Millisecond
	// freshFor leaves a clock that starts after a beat time for the next one, before the gap looks like an outage.
	freshFor = time.Second
	// outageGap is the shortest silence that counts as an outage.
	outageGap = 1500 * time.Millisecond
	// comeBack is added to an outage, for pages to reconnect.
	comeBack = 3 * time.Second
)

// moment is a time and the site's downtime until then, in milliseconds.
type moment struct{ now, downtime int64 }

type beat struct {
	moment
	// failures is the store's count. When it grows, moves may have been refused.
	failures int64
}

type pulse struct {
	last    atomic.Pointer[beat]
	beating singleflight.Group
}

// moment is now. For a clock, it makes sure that no outage is left unaccounted for.
func (s *Service) moment(ctx context.Context, clocked bool) (moment, error) {
	now, last := s.Now().UnixMilli(), s.pulse.last.Load()
	switch {
	case !clocked:
		return moment{now: now}, nil
	case last != nil && now-last.now < freshFor.Milliseconds() && last.failures == s.Store.Failures():
		return moment{now, last.downtime}, nil
	}
	return s.beat(ctx, false)
}

// shown is the moment for a view. Clocks stand still in it while the beats are missing.
func (s *Service) shown() moment {
	last := s.pulse.last.Load()
	if last == nil {
		return moment{}
	}
	return moment{min(s.Now().UnixMilli(), last.now+outageGap.Milliseconds()), last.downtime}
}

// beat takes any gap for an outage if one is known to have happened.
func (s *Service) beat(ctx context.Context, outage bool) (moment, error) {
	at, err, _ := s.pulse.beating.Do(map[bool]string{true: "outage"}[outage], func() (any, error) {
		now, last, failures, gap := s.Now(), s.pulse.last.Load(), s.Store.Failures(), outageGap
		if outage || last != nil && last.failures != failures {
			gap = -time.Second // any, even from a node whose clock is a little ahead
		}
		downtime, err := s.Store.Beat(ctx, now, gap, comeBack)
		if err != nil {
			return moment{}, err
		}
		at := moment{now.UnixMilli(), downtime}
		if s.pulse.last.Store(&beat{at, failures}); last != nil && last.downtime != downtime {
			s.Audience.ClocksChanged()
		}
		return at, nil
	})
	return at.(moment), err
}

// Outage refunds the running clocks, however short the gap: a node has started, or has been lost.
func (s *Service) Outage(ctx context.Context) error {
	ticking, err := s.Store.Ticking(ctx)
	if ticking {
		_, err = s.beat(ctx, true)
	}
	return err
}

// Beat is to be called several times a second. An idle site writes nothing.
func (s *Service) Beat(ctx context.Context) error {
	if last := s.pulse.last.Load(); last != nil && s.Now().Sub(time.UnixMilli(last.now)).Abs() < beatEvery {
		return nil
	}
	ticking, err := s.Store.Ticking(ctx)
	if ticking {
		_, err = s.beat(ctx, false)
	}
	return err
}

var errNotDue = errors.New("the clock has been seen to")

// DropFlags ends the games whose time has run out, whether or not anyone is
// looking. Any number of nodes may call it: one write wins.
func (s *Service) DropFlags(ctx context.Context) error {
	const mostAtOnce, mostInAll = 32, 1000
	ids, err := s.Store.Due(ctx, s.Now(), mostInAll)
	if err != nil {
		return err
	}
	var group errgroup.Group
	group.SetLimit(mostAtOnce)
	for _, id := range ids {
		group.Go(func() error {
			_, err := s.change(ctx, id, s.Audience.Recall(id), func(m *State, at moment) error {
				if m.Clock.Due == 0 || m.Clock.Due > at.now {
					return errNotDue
				}
				if m.Clock = m.clockAt(at); !m.expire(lagAllowance) {
					m.Clock.Due = 0 // it is set anew
				}
				return nil
			})
			if errors.Is(err, errNotDue) || fault.CodeOf(err) == fault.NotFound {
				return nil
			}
			return err
		})
	}
	return group.Wait()
}
