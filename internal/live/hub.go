// Package live tells those who follow a game that it has changed. It keeps no
// queue for anyone: a follower who wakes reads the latest state and works out
// what it has missed, so a slow one holds nobody up.
package live

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/toro/toro/internal/fault"
	"github.com/toro/toro/internal/match"
)

// Hub has a room for each game that is followed on this node.
type Hub struct {
	matches *match.Service
	mutex   sync.Mutex
	rooms   map[string]*room
	// unchecked is the rooms that CatchUp has yet to visit in this round, and share how many it visits at a time.
	unchecked []string
	share     int
}

type room struct {
	state     *match.State
	followers []*Follower
	// seen is when each seat was last connected anywhere, and used when anyone was here.
	seen   [2]time.Time
	online [2]bool
	used   time.Time
	// reading says that the game is being read, and stale that it has changed again since that began.
	reading, stale bool
}

// NewHub becomes the audience of matches.
func NewHub(matches *match.Service) *Hub {
	hub := &Hub{matches: matches, rooms: map[string]*room{}}
	matches.Audience = hub
	return hub
}

func (r *room) wake() {
	for _, follower := range r.followers {
		follower.nudge()
	}
}

// Recall is the latest state of a game that is followed here, or nil.
func (h *Hub) Recall(id string) *match.State {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if r := h.rooms[id]; r != nil && r.state != nil && r.state.Mode.People() {
		return r.state
	}
	return nil
}

// Tell ignores a state that is older than the one it has.
func (h *Hub) Tell(state *match.State) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	r := h.rooms[state.ID]
	if r == nil || r.state != nil && r.state.Seq() > state.Seq() {
		return
	}
	if r.state == nil || r.state.Seq() < state.Seq() {
		r.wake()
	}
	r.state = state
}

// Expect opens a room, which saves the players' first read.
func (h *Hub) Expect(state *match.State) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if r := h.room(state.ID); r.state == nil {
		r.state = state
	}
}

// room finds or opens one. Both seats start as online, so that neither is shown as away before it could arrive.
func (h *Hub) room(id string) *room {
	if h.rooms[id] == nil {
		now := h.matches.Now()
		h.rooms[id] = &room{seen: [2]time.Time{now, now}, online: [2]bool{true, true}, used: now}
	}
	return h.rooms[id]
}

// ClocksChanged has every running clock sent again.
func (h *Hub) ClocksChanged() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, r := range h.rooms {
		if r.state != nil && r.state.Clock.Due > 0 {
			for _, follower := range r.followers {
				follower.resend = true
			}
			r.wake()
		}
	}
}

// Wake has a game read again, if it is followed here. It does not wait for that.
func (h *Hub) Wake(ctx context.Context, id string) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if r := h.rooms[id]; r != nil {
		if r.stale = true; !r.reading {
			r.reading = true
			go h.reread(ctx, id, r)
		}
	}
}

func (h *Hub) reread(ctx context.Context, id string, r *room) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	for {
		h.mutex.Lock()
		earlier, stale := r.state, r.stale
		r.reading, r.stale = stale, false
		h.mutex.Unlock()
		if !stale {
			return
		}
		// After any other failure, CatchUp comes back to it.
		if state, err := h.matches.Read(ctx, id, earlier); err == nil {
			h.Tell(state)
		} else if fault.CodeOf(err) == fault.NotFound {
			h.mutex.Lock()
			for _, follower := range r.followers {
				follower.gone = err
			}
			r.wake()
			h.mutex.Unlock()
		}
	}
}

// catchUpSteps is how many calls of CatchUp make a round of all rooms.
const catchUpSteps = 8

// CatchUp holds some of the rooms against the database. It finds the changes
// that nobody told of: after a lost notification, or made by another program.
func (h *Hub) CatchUp(ctx context.Context) error {
	h.mutex.Lock()
	if len(h.unchecked) == 0 {
		h.unchecked = slices.Collect(maps.Keys(h.rooms))
		h.share = max(len(h.unchecked)/catchUpSteps+1, 100)
	}
	ids := h.unchecked[:min(h.share, len(h.unchecked))]
	h.unchecked = h.unchecked[len(ids):]
	h.mutex.Unlock()
	if len(ids) == 0 {
		return nil
	}
	seqs, err := h.matches.Store.Seqs(ctx, ids)
	if err != nil {
		return err
	}
	for _, id := range ids {
		h.mutex.Lock()
		seq, exists := seqs[id]
		r := h.rooms[id]
		behind := r != nil && r.state != nil && (!exists || r.state.Seq() < seq)
		h.mutex.Unlock()
		if behind {
			h.Wake(context.WithoutCancel(ctx), id)
		}
	}
	return nil
}

// Rooms counts the games that are followed here.
func (h *Hub) Rooms() int {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return len(h.rooms)
}
