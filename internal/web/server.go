// Package web is the site: the JSON API, the lessons and the embedded pages.
package web

import (
	"context"
	"log/slog"
	"net/http"
	"runtime"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"golang.org/x/sync/semaphore"

	"github.com/toro/toro/internal/daily"
	"github.com/toro/toro/internal/fault"
	"github.com/toro/toro/internal/match"
	"github.com/toro/toro/internal/player"
	"github.com/toro/toro/internal/store"
)

// Config is what a site runs on.
type Config struct {
	Store *store.Store
	// Zone is where the daily code turns at midnight.
	Zone *time.Location
	Now  func() time.Time
	Log  *slog.Logger
}

type server struct {
	Config
	api     huma.API
	matches match.Service
	players player.Service
	daily   *daily.Service
	// searches bounds the reviews and hints that run at once, so that moves stay quick.
	searches *semaphore.Weighted
}

// New is the site's handler.
func New(ctx context.Context, config Config) (http.Handler, error) {
	matches := match.Service{Store: config.Store, Now: config.Now}
	days, err := daily.New(ctx, matches, config.Zone)
	if err != nil {
		return nil, err
	}
	s := &server{Config: config, matches: matches, players: player.Service{Service: matches}, daily: days,
		searches: semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0)))}
	mux := http.NewServeMux()
	s.addAPI(mux)
	mux.HandleFunc("GET /healthz", s.health)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { s.fallback(mux, w, r) })

	origins := http.NewCrossOriginProtection()
	origins.SetDenyHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.writeError(w, r, fault.New(fault.Forbidden, "web.cross_origin"))
	}))
	return guard(origins.Handler(mux)), nil
}

// guard adds what every answer needs, and reads the caller's language and token.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		next.ServeHTTP(w, withCaller(r))
	})
}

func (s *server) health(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
	defer cancel()
	if err := s.Store.Ping(ctx); err != nil {
		s.Log.Error("the database does not answer", "error", err)
		s.writeError(w, r, fault.New(fault.Unavailable, "web.no_database"))
		return
	}
	writeJSON(w, http.StatusOK, map[string]string{"status": "ok"})
}

// search runs work when a place is free, and tells the caller to come back if none is soon.
func search[T any](ctx context.Context, s *server, work func() (T, error)) (result T, err error) {
	const patience = 8 * time.Second
	waiting, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if s.searches.Acquire(waiting, 1) != nil {
		return result, fault.New(fault.Busy, "web.busy")
	}
	defer s.searches.Release(1)
	return work()
}
