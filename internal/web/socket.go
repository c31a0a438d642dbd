package web

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/toro/toro/internal/fault"
	"github.com/toro/toro/internal/i18n"
	"github.com/toro/toro/internal/live"
	"github.com/toro/toro/internal/match"
)

const (
	messageBytes = 1 << 10
	// A peer is dropped if it takes no message, or answers no ping, within socketPatience.
	socketPatience = 5 * time.Second
	// pingAfter is how long a peer may be silent before it is pinged.
	pingAfter = 8 * time.Second
)

// command is a message from a client.
type command struct {
	Type  string `json:"type"`
	Game  string `json:"game"`
	After int    `json:"after"`
	NewMove
}

// message is what the server sends. docs/live.md describes both.
type message struct {
	Type string `json:"type"`
	*match.Update
	Ply    int           `json:"ply,omitempty"`
	Error  *i18n.Problem `json:"error,omitempty"`
	Status int           `json:"status,omitempty"`
}

// socket is one WebSocket. One goroutine reads and obeys it, and one sends it news.
type socket struct {
	site   *Site
	conn   *websocket.Conn
	caller *caller
	wake   chan struct{}
	heard  atomic.Bool
	// mutex guards follower, and keeps one game's news from passing the next's.
	mutex    sync.Mutex
	follower *live.Follower
}

// checkUpgrade words what the library would refuse in plain text.
func checkUpgrade(r *http.Request) error {
	if origin := r.Header.Get("Origin"); origin != "" {
		if from, err := url.Parse(origin); err != nil || !strings.EqualFold(from.Host, r.Host) {
			return fault.New(fault.Forbidden, "web.cross_origin")
		}
	}
	if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") || r.ProtoMajor != 1 {
		return fault.New(fault.BadInput, "web.not_a_socket")
	}
	return nil
}

func (s *Site) socket(w http.ResponseWriter, r *http.Request) {
	c, release := callerOf(r.Context()), func() {}
	// A page cannot set a WebSocket's headers.
	if language, ok := i18n.Match(r.URL.Query().Get("lang")); ok {
		c.say = i18n.For(language)
	}
	err := checkUpgrade(r)
	if err == nil {
		err = s.admit(r.Context(), c, anyone)
	}
	if err == nil {
		release, err = s.connect(c)
	}
	if err != nil {
		s.writeError(w, r, err)
		return
	}
	defer release()
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	conn.SetReadLimit(messageBytes)
	ws := &socket{site: s, conn: conn, caller: c, wake: make(chan struct{}, 1)}
	ctx, cancel := context.WithCancel(r.Context())
	var running sync.WaitGroup
	running.Go(func() { ws.sendNews(ctx, &running) })
	ws.obey(ctx)
	cancel()
	_ = conn.CloseNow() // it may be closed already
	running.Wait()
	if ws.follower != nil {
		ws.follower.Leave()
	}
}

// connect takes a place for a caller who will stay.
func (s *Site) connect(c *caller) (release func(), _ error) {
	if s.draining.Err() != nil {
		return nil, fault.New(fault.Unavailable, "web.draining")
	}
	return s.limits.connect(c)
}

// send closes the connection if it fails, which ends both goroutines.
func (ws *socket) send(m message) {
	data, err := json.Marshal(m)
	if err == nil {
		ctx, cancel := context.WithTimeout(context.Background(), socketPatience)
		defer cancel()
		err = ws.conn.Write(ctx, websocket.MessageText, data)
	}
	if err != nil {
		_ = ws.conn.CloseNow() // it may be closed already
	}
}

func (ws *socket) refuse(ctx context.Context, ply int, err error) {
	failure := ws.site.failure(ctx, err)
	ws.send(message{Type: "error", Ply: ply, Error: &failure.Problem, Status: failure.status})
}

func (ws *socket) obey(ctx context.Context) {
	for {
		_, data, err := ws.conn.Read(context.Background())
		if err != nil {
			return
		}
		ws.heard.Store(true)
		var order command
		if json.Unmarshal(data, &order) != nil {
			order = command{}
		}
		if err = ws.site.limits.request(ws.caller, ws.site.Now()); err == nil {
			err = ws.do(ctx, order)
		}
		if err != nil {
			ws.refuse(ctx, order.Ply, err)
		}
	}
}

func (ws *socket) do(ctx context.Context, order command) error {
	ctx, cancel := context.WithTimeout(ctx, requestTime)
	defer cancel()
	switch order.Type {
	case "ping":
		ws.send(message{Type: "pong"})
	case "watch":
		return ws.watch(ctx, order)
	case "move":
		if err := ws.caller.may(players); err != nil {
			return err
		}
		began := time.Now()
		state, err := ws.site.matches.Play(ctx, ws.caller.player, order.Game, order.move())
		if err != nil {
			return err
		}
		ws.site.metrics.moves.Observe(time.Since(began).Seconds())
		if !state.Mode.People() { // nobody else follows it, so nobody was told
			ws.site.hub.Tell(state)
		}
		ws.send(message{Type: "ack", Ply: order.Ply})
	default:
		return fault.New(fault.BadInput, "web.bad_message")
	}
	return nil
}

func (ws *socket) watch(ctx context.Context, order command) error {
	ws.mutex.Lock()
	defer ws.mutex.Unlock()
	follower, err := ws.site.hub.Follow(ctx, ws.caller.player, order.Game, order.After, ws.wake)
	if err != nil {
		return err
	}
	if ws.follower != nil {
		ws.follower.Leave()
	}
	ws.follower = follower
	return nil
}

func (ws *socket) sendNews(ctx context.Context, running *sync.WaitGroup) {
	quiet := time.NewTicker(pingAfter)
	defer quiet.Stop()
	for {
		select {
		case <-ws.wake:
			ws.sendUpdate(ctx)
		case <-quiet.C:
			if !ws.heard.Swap(false) {
				running.Go(func() { ws.ping(ctx) }) // news must not wait for the pong
			}
		case <-ws.site.draining.Done():
			_ = ws.conn.Close(websocket.StatusServiceRestart, "") // the peer may not answer
			return
		case <-ctx.Done():
			return
		}
	}
}

func (ws *socket) sendUpdate(ctx context.Context) {
	ws.mutex.Lock()
	defer ws.mutex.Unlock()
	if ws.follower == nil {
		return
	}
	if update, err := ws.follower.Next(); err != nil {
		ws.refuse(ctx, 0, err)
		ws.follower.Leave()
		ws.follower = nil
	} else if update != nil {
		ws.send(message{Type: "update", Update: update})
	}
}

func (ws *socket) ping(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, socketPatience)
	defer cancel()
	if ws.conn.Ping(ctx) != nil {
		_ = ws.conn.CloseNow() // it may be closed already
	}
}
