package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"gloam/cmd/gloam-hall/internal/book"
	"gloam/core/hall"
)

func refusal(status int, reason, format string, args ...any) *hall.Refusal {
	return &hall.Refusal{Status: status, Reason: reason, Words: fmt.Sprintf(format, args...)}
}

func malformed(format string, args ...any) *hall.Refusal {
	return refusal(http.StatusBadRequest, "malformed", format, args...)
}

func tooLarge(limit int64) *hall.Refusal {
	return refusal(http.StatusRequestEntityTooLarge, "too_large", "the request is past this hall's limit of %d bytes", limit)
}

// refusalFor says nothing of a fault of the hall's own, which goes to the log.
func (s *Server) refusalFor(r *http.Request, err error) *hall.Refusal {
	if refused, known := errors.AsType[*hall.Refusal](err); known {
		return refused
	}
	switch {
	case errors.Is(err, book.ErrNotFound):
		return refusal(http.StatusNotFound, "not_found", "there is no such thing in this hall")
	case errors.Is(err, book.ErrTaken):
		return refusal(http.StatusConflict, "name_taken", "somebody has that name already, or one that looks like it")
	case errors.Is(err, book.ErrRemoved):
		return refusal(http.StatusForbidden, "name_removed", "the hall's keeper has removed that name")
	case errors.Is(err, book.ErrTries):
		return refusal(http.StatusTooManyRequests, "too_many_tries", "a player has at most %d tries at a game in a day", book.MostTries)
	case !errors.Is(r.Context().Err(), context.Canceled):
		s.Log.Error("a request failed", "route", r.Pattern, "error", err)
	}
	return refusal(http.StatusServiceUnavailable, "unavailable", "it cannot answer just now")
}

func isAPI(r *http.Request) bool { return strings.HasPrefix(r.URL.Path, "/api/") }

func (s *Server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	refused := s.refusalFor(r, err)
	if answer, recorded := w.(*recorder); recorded {
		answer.reason = refused.Reason
	}
	if !refused.Final() {
		w.Header().Set("Retry-After", "2")
	}
	if isAPI(r) {
		err = reply(w, refused.Status, refused)
	} else {
		err = show(w, refused.Status, "refusal", http.StatusText(refused.Status), refused)
	}
	if err != nil {
		s.Log.Error("a refusal cannot be written", "error", err)
	}
}

func reply(w http.ResponseWriter, status int, answer any) error {
	data, err := json.Marshal(answer)
	if err == nil {
		send(w, status, "application/json", append(data, '\n'))
	}
	return err
}

func send(w http.ResponseWriter, status int, kind string, data []byte) {
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Cache-Control", "no-cache")
	w.WriteHeader(status)
	// Nothing can be done for a visitor who has gone.
	_, _ = w.Write(data)
}
