package live

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/toro/toro/internal/store"
)

// away is how long a seat or a node may be silent before it counts as offline. A reload takes less.
const away = 3500 * time.Millisecond

func (r *room) judgePresence(now time.Time) {
	if online := [2]bool{now.Sub(r.seen[0]) < away, now.Sub(r.seen[1]) < away}; online != r.online {
		r.online = online
		r.wake()
	}
}

// TakeRoll works out who is online, here and on other nodes, and closes empty rooms. It is to be called every second.
func (h *Hub) TakeRoll(ctx context.Context) (err error) {
	now := h.matches.Now()
	seats := h.seatsHere(now)
	var others []string
	if h.matches.Store.Shared() {
		var lost bool
		if others, lost, err = h.matches.Store.Gather(ctx, now, away, seats); err != nil {
			return err
		}
		if lost { // its players were cut off through no fault of theirs
			err = h.matches.Outage(ctx)
		}
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, list := range others {
		for seat := range strings.FieldsSeq(list) {
			if r := h.rooms[seat[1:]]; r != nil {
				r.seen[seat[0]-'1'] = now
			}
		}
	}
	for _, r := range h.rooms {
		r.judgePresence(now)
	}
	return err
}

// seatsHere lists the connected seats, each as its number and its game's id.
func (h *Hub) seatsHere(now time.Time) string {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	var list strings.Builder
	for id, r := range h.rooms {
		if len(r.followers) == 0 && (now.Sub(r.used) > away || r.state == nil || r.state.Status == store.Over) {
			delete(h.rooms, id)
		}
		if r.state == nil {
			continue
		}
		for _, follower := range r.followers {
			if seat := r.state.Seat(follower.player); seat != 0 {
				if r.seen[seat-1] = now; h.matches.Store.Shared() {
					list.WriteString(strconv.Itoa(seat))
					list.WriteString(id)
					list.WriteByte(' ')
				}
			}
		}
	}
	return list.String()
}
