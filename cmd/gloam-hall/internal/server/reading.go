package server

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"unicode/utf8"

	"gloam/cmd/gloam-hall/internal/book"
	"gloam/cmd/gloam-hall/internal/names"
	"gloam/core/hall"
)

const (
	usualPage, longestPage = 50, 200
	lastPage               = 10_000_000
)

// number reads a query's whole number, from 1 to most.
func number(r *http.Request, name string, usual, most int) (int, error) {
	given := r.FormValue(name)
	if given == "" {
		return usual, nil
	}
	value, err := strconv.Atoi(given)
	if err != nil || value < 1 || value > most {
		return 0, malformed("%s is a number from 1 to %d", name, most)
	}
	return value, nil
}

// pathText is a part of the path. What no database could hold as text is in none.
func pathText(r *http.Request, name string) (string, error) {
	if value := r.PathValue(name); utf8.ValidString(value) && !strings.ContainsRune(value, 0) {
		return value, nil
	}
	return "", book.ErrNotFound
}

// askedBoard reads the table that a request names, for the API and for the page alike.
func (s *Server) askedBoard(r *http.Request) (board hall.Board, part book.Part, err error) {
	day := cmp.Or(r.FormValue("day"), hall.Day(s.Now()))
	if _, err := hall.Closes(day); err != nil && day != hall.AllTime {
		return board, part, malformed("a day is written as 2026-12-25, or is %q", hall.AllTime)
	}
	game, noGame := pathText(r, "game")
	page, noPage := number(r, "page", 1, lastPage)
	limit, noLimit := number(r, "limit", usualPage, longestPage)
	if err := cmp.Or(noGame, noPage, noLimit); err != nil {
		return board, part, err
	}
	if part = (book.Part{Page: page, Limit: limit}); r.FormValue("around") != "" {
		name, err := names.Parse(r.FormValue("around"))
		if err != nil {
			return board, part, malformed("%v", err)
		}
		part.Around = &name
	}
	if board, err = s.Book.Board(r.Context(), game, day, part); err == book.ErrNotFound {
		_, unknown := s.referee(game)
		err = cmp.Or(unknown, err)
	}
	return board, part, err
}

func (s *Server) board(w http.ResponseWriter, r *http.Request) error {
	board, _, err := s.askedBoard(r)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, board)
}

// today reads the head of today's table, for each game that this server plays.
func (s *Server) today(r *http.Request, limit int) (boards []hall.Board, err error) {
	boards, day := make([]hall.Board, len(s.Referees)), hall.Day(s.Now())
	for i := 0; err == nil && i < len(boards); i++ {
		boards[i], err = s.Book.Board(r.Context(), s.Referees[i].Campaign().ID, day, book.Part{Page: 1, Limit: limit})
	}
	return boards, err
}

func (s *Server) boards(w http.ResponseWriter, r *http.Request) error {
	boards, err := s.today(r, 0)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, boards)
}

// isClosed reports whether a day's runs can be shown without helping anybody to a rank.
func (s *Server) isClosed(day string) bool {
	closes, err := hall.Closes(day)
	return err == nil && !s.Now().Before(closes)
}

func (s *Server) askedRun(r *http.Request) (book.Recording, error) {
	id, err := pathText(r, "id")
	if err != nil {
		return book.Recording{}, err
	}
	return s.Book.Recording(r.Context(), id)
}

func (s *Server) replay(w http.ResponseWriter, r *http.Request) error {
	run, err := s.askedRun(r)
	if err != nil {
		return err
	} else if !s.isClosed(run.Day) {
		return refusal(http.StatusForbidden, "day_open", "a replay is shown once its day has closed, at %s", closing(run.Day))
	}
	replay, err := s.Book.Replay(r.Context(), run.Entry.Run)
	if err == nil {
		w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s"`, replayName(run.Entry)))
		send(w, http.StatusOK, "application/json", replay)
	}
	return err
}

func replayName(entry hall.Entry) string { return entry.Day + "-" + entry.Run + ".replay" }

// closing is for a day that is known to be one.
func closing(day string) string {
	closes, _ := hall.Closes(day)
	return closes.Format("15:04 UTC on 2006-01-02")
}
