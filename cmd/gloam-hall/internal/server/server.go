// Package server is a hall's routes and pages. All that must last is in its book.
package server

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"gloam/cmd/gloam-hall/internal/book"
	"gloam/core"
)

// Config is what a Server works with. Every field is required, except that Limits.Rate may be 0.
type Config struct {
	Book     *book.Book
	Referees []*core.Referee
	Limits   Limits
	Log      *slog.Logger
	Now      func() time.Time
}

// Server is an http.Handler.
type Server struct {
	Config
	referees map[string]*core.Referee
	routes   *http.ServeMux
	visitors visitors
	desks    desks
	metrics  *metrics
}

// New enters the referees' games in the book.
func New(ctx context.Context, config Config) (*Server, error) {
	s := &Server{Config: config, referees: map[string]*core.Referee{}, routes: http.NewServeMux(), desks: newDesks(config.Limits)}
	s.metrics = newMetrics(s.desks)
	for _, referee := range config.Referees {
		switch c := referee.Campaign(); {
		case c.DailyRanking == "":
			return nil, fmt.Errorf("the campaign %q has no daily run: it must declare one, with daily = { ... }", c.ID)
		case s.referees[c.ID] != nil:
			return nil, fmt.Errorf("two campaigns have the id %q: give the one that you added another, in its campaign.lua", c.ID)
		default:
			s.referees[c.ID] = referee
		}
	}
	for _, referee := range config.Referees {
		c := referee.Campaign()
		if err := s.Book.AddGame(ctx, book.Game{ID: c.ID, Title: c.Title, Blurb: c.Blurb, Ranking: c.DailyRanking}); err != nil {
			return nil, err
		}
	}
	s.addRoutes()
	return s, nil
}

func (s *Server) addRoutes() {
	for pattern, route := range map[string]route{
		"POST /api/v1/players":         s.register,
		"POST /api/v1/tickets":         s.issue,
		"POST /api/v1/runs":            s.submit,
		"GET /api/v1/boards":           s.boards,
		"GET /api/v1/boards/{game}":    s.board,
		"GET /api/v1/runs/{id}/replay": s.replay,
		"GET /{$}":                     s.frontPage,
		"GET /games/{game}":            s.boardPage,
		"GET /games/{game}/days":       s.daysPage,
		"GET /player":                  s.playerPage,
		"GET /runs/{id}":               s.runPage,
		"GET /":                        func(http.ResponseWriter, *http.Request) error { return book.ErrNotFound },
	} {
		s.routes.Handle(pattern, s.limited(route))
	}
	s.routes.HandleFunc("OPTIONS /api/", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Access-Control-Allow-Headers", "Content-Type")
		w.Header().Set("Access-Control-Max-Age", "86400")
		w.WriteHeader(http.StatusNoContent)
	})
	s.routes.Handle("GET /look/", http.FileServerFS(look))
	s.routes.Handle("GET /metrics", s.metrics.handler())
	s.routes.HandleFunc("GET /healthz", s.health)
}

// route answers a request, or else returns why not.
type route func(http.ResponseWriter, *http.Request) error

func (s *Server) limited(answer route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		err := s.visitors.admit(r, s.Limits)
		if err == nil {
			err = answer(w, r)
		}
		if err != nil {
			s.refuse(w, r, err)
		}
	}
}

func (s *Server) health(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
	defer cancel()
	if err := s.Book.Ping(ctx); err != nil {
		s.Log.Error("the database does not answer", "error", err)
		http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}

// recorder notes an answer's status and reason.
type recorder struct {
	http.ResponseWriter
	status int
	reason string
}

func (r *recorder) WriteHeader(status int) {
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}

// ServeHTTP logs a request by its route, and so never a name, a ticket or an address.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	began, answer := time.Now(), &recorder{ResponseWriter: w, status: http.StatusOK}
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'")
	if isAPI(r) {
		// An exported page may be anywhere, and there are no cookies to borrow.
		w.Header().Set("Access-Control-Allow-Origin", "*")
	}
	defer func() {
		// net/http would log a panic with the visitor's address.
		if caught := recover(); caught != nil {
			s.refuse(answer, r, fmt.Errorf("panic: %v", caught))
		}
		took, level := time.Since(began), slog.LevelInfo
		if r.Pattern == "GET /healthz" || r.Pattern == "GET /metrics" {
			level = slog.LevelDebug
		}
		s.metrics.observe(r.Pattern, answer.status, took)
		s.Log.Log(r.Context(), level, "request", "route", r.Pattern, "status", answer.status, "reason", answer.reason, "ms", took.Milliseconds())
	}()
	s.routes.ServeHTTP(answer, r)
}
