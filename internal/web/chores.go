package web

import (
	"context"
	"sync"
	"time"
)

// chore is work that no request asks for. Any number of nodes may do it at once.
type chore struct {
	name  string
	every time.Duration
	do    func(ctx context.Context) error
}

func (s *Site) chores() []chore {
	const often = 250 * time.Millisecond
	return []chore{
		{"beat", often, s.matches.Beat},
		{"flags", often, s.matches.DropFlags},
		{"pairing", often / 3, s.pair},
		{"catch up", often, s.hub.CatchUp},
		{"presence", time.Second, s.hub.TakeRoll},
		{"searches", time.Second, s.weighSearches()},
		{"tidy", time.Minute, s.tidy},
	}
}

func (s *Site) pair(ctx context.Context) error {
	if !s.Store.Senior() {
		return nil
	}
	return s.lobby.Pair(ctx)
}

// weighSearches has searches give way while the node takes many moves.
func (s *Site) weighSearches() func(context.Context) error {
	const busy = 30 // moves a second
	before := s.matches.Moves.Load()
	return func(context.Context) error {
		moves := s.matches.Moves.Load()
		if moves-before >= busy {
			s.matches.Coach.GiveWay()
		}
		before = moves
		return nil
	}
}

func (s *Site) tidy(ctx context.Context) error {
	s.limits.forget(s.Now())
	s.matches.Coach.Rest()
	for range 100 {
		if more, err := s.Store.Tidy(ctx, s.Now()); !more {
			return err
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(100 * time.Millisecond):
		}
	}
	return nil
}

// Run does the chores, and hears from other nodes, until ctx ends.
func (s *Site) Run(ctx context.Context) {
	var running sync.WaitGroup
	running.Go(func() {
		s.Store.Relay(ctx, func(keys []string) {
			s.hub.Wake(keys...)
			for _, key := range keys {
				s.lobby.Wake(key)
			}
		})
	})
	for _, c := range s.chores() {
		running.Go(func() { s.repeat(ctx, c) })
	}
	running.Wait()
	s.matches.Coach.Close()
}

// repeat logs when a chore begins to fail and when it mends, and not each time between.
func (s *Site) repeat(ctx context.Context, c chore) {
	ticker, failing := time.NewTicker(c.every), false
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		bounded, cancel := context.WithTimeout(ctx, requestTime)
		err := c.do(bounded)
		cancel()
		if err != nil && !failing && ctx.Err() == nil {
			s.Log.Error("a chore is failing", "chore", c.name, "error", err)
		} else if err == nil && failing {
			s.Log.Info("a chore works again", "chore", c.name)
		}
		failing = err != nil
	}
}

// Drain tells everyone who follows a game to come back, and waits a moment for them to leave.
func (s *Site) Drain() {
	s.drain()
	for until := time.Now().Add(1500 * time.Millisecond); s.limits.connections.Total() > 0 && time.Now().Before(until); {
		time.Sleep(10 * time.Millisecond)
	}
}
