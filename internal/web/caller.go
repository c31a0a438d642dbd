package web

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/toro/toro/internal/i18n"
)

const (
	tokenCookie    = "toro"
	languageCookie = "toro_lang" // set by the page's language switch
	// Browsers keep a cookie for 400 days at most. Each page view renews it.
	cookieLife = 400 * 24 * time.Hour
)

// caller is who made a request.
type caller struct {
	say    *i18n.Printer
	token  string
	secure bool
	// player is filled in for API routes. It is empty for a stranger.
	player string
}

type callerKey struct{}

func withCaller(r *http.Request) *http.Request {
	language, _ := i18n.Match(r.Header.Get("Accept-Language"))
	c := &caller{say: i18n.For(language), secure: r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https"}
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		c.token = strings.TrimSpace(token)
	} else if cookie, err := r.Cookie(tokenCookie); err == nil {
		c.token = cookie.Value
	}
	return r.WithContext(context.WithValue(r.Context(), callerKey{}, c))
}

func callerOf(ctx context.Context) *caller { return ctx.Value(callerKey{}).(*caller) }

// cookie holds a token, or with none, removes it.
func (c *caller) cookie(token string) http.Cookie {
	cookie := http.Cookie{Name: tokenCookie, Value: token, Path: "/", HttpOnly: true, Secure: c.secure,
		SameSite: http.SameSiteLaxMode, MaxAge: int(cookieLife.Seconds())}
	if token == "" {
		cookie.MaxAge = -1
	}
	return cookie
}
