package server

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"slices"

	"gloam/cmd/gloam-hall/internal/book"
	"gloam/cmd/gloam-hall/internal/names"
	"gloam/core/hall"
)

//go:embed look
var look embed.FS

//go:embed pages
var pageFiles embed.FS

var pages = template.Must(template.New("").Funcs(template.FuncMap{
	"figure": figure, "clock": clock, "closing": closing, "replayName": replayName, "segment": url.PathEscape,
}).ParseFS(pageFiles, "pages/*.html"))

func clock(milliseconds int64) string {
	return fmt.Sprintf("%d:%02d.%02d", milliseconds/60000, milliseconds/1000%60, milliseconds/10%100)
}

// figure is what an entry is ranked by.
func figure(race bool, entry hall.Entry) string {
	switch {
	case !race:
		return fmt.Sprint(entry.Score)
	case entry.Won:
		return clock(entry.Milliseconds)
	}
	return "–"
}

// show writes nothing unless it can write all.
func show(w http.ResponseWriter, status int, name, title string, data any) error {
	var page bytes.Buffer
	err := cmp.Or(pages.ExecuteTemplate(&page, "head", title), pages.ExecuteTemplate(&page, name, data), pages.ExecuteTemplate(&page, "foot", nil))
	if err == nil {
		send(w, status, "text/html; charset=utf-8", page.Bytes())
	}
	return err
}

// pager has the queries of the pages on either side, where there are any.
type pager struct{ Before, After string }

func pagerOf(r *http.Request, page int, more bool) (p pager) {
	link := func(page int) string {
		query := r.URL.Query()
		query.Set("page", fmt.Sprint(page))
		return "?" + query.Encode()
	}
	if page > 1 {
		p.Before = link(page - 1)
	}
	if more {
		p.After = link(page + 1)
	}
	return p
}

func (s *Server) frontPage(w http.ResponseWriter, r *http.Request) error {
	const head = 10
	boards, noBoards := s.today(r, head)
	games, noGames := s.Book.Games(r.Context())
	if err := cmp.Or(noBoards, noGames); err != nil {
		return err
	}
	blurbs, scheme := map[string]string{}, "http"
	for _, game := range games {
		blurbs[game.ID] = game.Blurb
	}
	if s.Limits.Proxied && r.Header.Get("X-Forwarded-Proto") == "https" {
		scheme = "https"
	}
	return show(w, http.StatusOK, "front", "Today", map[string]any{
		"Day": hall.Day(s.Now()), "Boards": boards, "Blurbs": blurbs, "Address": scheme + "://" + r.Host,
		"Former": slices.DeleteFunc(games, func(game book.Game) bool { return s.referees[game.ID] != nil }),
	})
}

func (s *Server) boardPage(w http.ResponseWriter, r *http.Request) error {
	board, part, err := s.askedBoard(r)
	if err != nil {
		return err
	}
	tab := "days"
	if board.Day == hall.AllTime {
		tab = "all"
	} else if board.Day == hall.Day(s.Now()) {
		tab = "today"
	}
	return show(w, http.StatusOK, "board", board.Title, map[string]any{
		"ID": board.Campaign, "Title": board.Title, "Tab": tab, "Board": board, "Closed": s.isClosed(board.Day), "Pager": pagerOf(r, part.Page, board.Next > 0),
	})
}

// listed is how many days or runs a page has. One more is read, to see whether there is a next page.
const listed = 20

func (s *Server) daysPage(w http.ResponseWriter, r *http.Request) error {
	id, noGame := pathText(r, "game")
	page, noPage := number(r, "page", 1, lastPage)
	if err := cmp.Or(noGame, noPage); err != nil {
		return err
	}
	game, days, err := s.Book.Days(r.Context(), id, hall.Day(s.Now()), (page-1)*listed, listed+1)
	if err != nil {
		return err
	}
	return show(w, http.StatusOK, "days", game.Title, map[string]any{
		"ID": game.ID, "Title": game.Title, "Tab": "days", "Race": game.Race(), "Days": days[:min(len(days), listed)], "Pager": pagerOf(r, page, len(days) > listed),
	})
}

func (s *Server) playerPage(w http.ResponseWriter, r *http.Request) error {
	page, err := number(r, "page", 1, lastPage)
	if err != nil {
		return err
	}
	name, err := names.Parse(r.FormValue("name"))
	if err != nil {
		return malformed("%v", err)
	}
	player, runs, err := s.Book.RunsOf(r.Context(), name, (page-1)*listed, listed+1)
	if err == book.ErrNotFound || err == book.ErrRemoved {
		return refusal(http.StatusNotFound, "unknown_player", "nobody in this hall has that name")
	} else if err != nil {
		return err
	}
	return show(w, http.StatusOK, "player", player.Name, map[string]any{
		"Name": player.Name, "Runs": runs[:min(len(runs), listed)], "Pager": pagerOf(r, page, len(runs) > listed),
	})
}

func (s *Server) runPage(w http.ResponseWriter, r *http.Request) error {
	run, err := s.askedRun(r)
	if err != nil {
		return err
	}
	data := map[string]any{"Run": run.Run, "Versions": run.Verdict.Start.Versions}
	if s.isClosed(run.Day) {
		data["Chronicle"] = run.Verdict.Chronicle
	}
	return show(w, http.StatusOK, "run", run.Name+", "+run.Day, data)
}
