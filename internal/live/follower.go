package live

import (
	"context"
	"time"

	"github.com/toro/toro/internal/match"
)

// Follower is one connection's interest in one game. The hub's mutex guards its fields.
type Follower struct {
	hub    *Hub
	room   *room
	player string
	wake   chan<- struct{}
	// seq and online are what it was last given.
	seq    int
	online [2]bool
	resend bool
	gone   error
}

// Follow follows a game from the event after the one numbered after. wake, which
// needs a buffer, gets a signal whenever Next may have news. It starts with one.
func (h *Hub) Follow(ctx context.Context, player, id string, after int, wake chan<- struct{}) (*Follower, error) {
	// The room comes before the read, so that no change falls between the two.
	h.mutex.Lock()
	r, now := h.rooms[id], h.matches.Now()
	if r == nil {
		r = &room{followers: map[*Follower]struct{}{}, seen: [2]time.Time{now, now}, online: [2]bool{true, true}}
		h.rooms[id] = r
	}
	f := &Follower{hub: h, room: r, player: player, wake: wake, seq: after, resend: true}
	r.followers[f] = struct{}{}
	h.mutex.Unlock()

	state, err := h.matches.Read(ctx, id, nil)
	if err == nil {
		err = state.Admit(player)
	}
	if err != nil {
		f.Leave()
		return nil, err
	}
	h.Tell(state)
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if seat := state.Seat(player); seat != 0 {
		r.seen[seat-1] = now
		r.judgePresence(now)
	}
	f.nudge()
	return f, nil
}

// nudge signals the follower, unless a signal is waiting already.
func (f *Follower) nudge() {
	select {
	case f.wake <- struct{}{}:
	default:
	}
}

// Next is what the follower has not been given yet, or nil. The first call always has an update.
func (f *Follower) Next() (*match.Update, error) {
	f.hub.mutex.Lock()
	state, online, after, gone := f.room.state, f.room.online, f.seq, f.gone
	news := f.resend || state.Seq() > after || online != f.online
	f.seq, f.online, f.resend = state.Seq(), online, false
	f.hub.mutex.Unlock()
	if gone != nil || !news {
		return nil, gone
	}
	update := f.hub.matches.Update(state, f.player, after)
	update.Online = online
	return update, nil
}

// Latest is Next, but has an update even if there is no news.
func (f *Follower) Latest() (*match.Update, error) {
	f.hub.mutex.Lock()
	f.resend = true
	f.hub.mutex.Unlock()
	return f.Next()
}

// Leave ends the following. The room stays a while, for a page that reloads or polls.
func (f *Follower) Leave() {
	f.hub.mutex.Lock()
	defer f.hub.mutex.Unlock()
	r := f.room
	delete(r.followers, f)
	r.used = f.hub.matches.Now()
	if r.state != nil {
		if seat := r.state.Seat(f.player); seat != 0 {
			r.seen[seat-1] = r.used
		}
	}
}
