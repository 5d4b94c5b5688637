package main

import (
	"cmp"
	"fmt"
	"html"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"gloam/cmd/gloam-hall/internal/book"
	"gloam/cmd/gloam-hall/internal/names"
	"gloam/cmd/gloam-hall/internal/server"
	"gloam/core"
	"gloam/core/hall"
	"gloam/core/view"
)

// crawl follows every link from the front page.
func crawl(t *testing.T, address string) map[string]string {
	pages, link := map[string]string{}, regexp.MustCompile(`(?:href|src)="([^"]*)"`)
	for waiting := []string{"/"}; len(waiting) > 0; waiting = waiting[1:] {
		path := waiting[0]
		if pages[path] != "" {
			continue
		}
		status, page := get(t, address+path)
		want(t, path, status, http.StatusOK)
		pages[path] = page
		for _, found := range link.FindAllStringSubmatch(page, -1) {
			waiting = append(waiting, must(must(url.Parse(path))(t).Parse(html.UnescapeString(found[1])))(t).String())
		}
	}
	return pages
}

func TestPagesShowTextAsTextAndRunsOnceTheirDayHasClosed(t *testing.T) {
	eachDatabase(t, func(t *testing.T, database string) {
		const name = `<script>"a'/..?#&%`
		h := openHall(t, database, roomy, tally)
		newPlayer(t, h.URL, name).count(2)
		run, seed := table(t, h.URL, "tally", "").Entries[0].Run, ticketFor(t, h.URL, "Bob", "").Seed
		look := func() (all string) {
			for path, page := range crawl(t, h.URL) {
				if all += page; !strings.HasPrefix(path, "/api/") && (strings.Contains(page, "<script") || strings.Contains(page, "<i>")) {
					t.Errorf("%s has a player's or an author's markup:\n%s", path, page)
				}
			}
			return all
		}
		h.pass(14*time.Hour - time.Millisecond)
		open := look()
		wantIn(t, open, "<h1><bdi>"+html.EscapeString(name), "once its day has closed", "Tally &lt;&amp;&gt;")
		want(t, "the seed is shown", strings.Contains(open, seed), false)
		status, _ := get(t, h.URL+"/api/v1/runs/"+run+"/replay")
		want(t, "the replay of an open day", status, http.StatusForbidden)

		h.pass(time.Millisecond)
		wantIn(t, look(), "Timeline", "Download the replay", seed)
		_, replay := get(t, h.URL+"/api/v1/runs/"+run+"/replay")
		file := filepath.Join(t.TempDir(), "downloaded.replay")
		must(0, os.WriteFile(file, []byte(replay), 0o644))(t)
		verdict := core.Storage{Saves: t.TempDir()}.VerifyReplay(file, tally)
		want(t, "the replay's score: "+verdict.Error, verdict.Score, 102)
	})
}

func TestBadRequestsAreRefused(t *testing.T) {
	eachDatabase(t, func(t *testing.T, database string) {
		h := openHall(t, database, roomy, tally)
		for path, wanted := range map[string]int{
			"/api/v1/boards/tally?day=2026-02-30": 400, "/api/v1/boards/tally?page=0": 400, "/api/v1/boards/tally?limit=201": 400,
			"/api/v1/boards/tally?page=9999999&day=1999-01-01": 200, "/api/v1/boards/tally?around=nobody": 200, "/api/v1/boards/nothing": 404,
			"/api/v1/boards/%00": 404, "/api/v1/runs/%ff/replay": 404, "/api/v1/nothing": 404,
			"/games/'%20OR%201=1--": 404, "/games/nothing/days": 404, "/runs/x": 404, "/player?name=%00": 400, "/player?name=Zed": 404, "/nothing": 404,
		} {
			status, _ := get(t, h.URL+path)
			want(t, path, status, wanted)
		}
		for _, route := range []string{"players", "tickets", "runs"} {
			for _, question := range []any{nil, "text", map[string]any{"name": "Ann", "secret": "short", "ticket": "\x00"}, map[string]any{"name": 7, "ticket": 7}} {
				status, _ := post(t, h.URL+"/api/v1/"+route, question)
				want(t, fmt.Sprint(route, question), status, http.StatusBadRequest)
			}
		}
	})
}

func TestAPageAnywhereMayAsk(t *testing.T) {
	h := openHall(t, newFile(t), roomy, tally)
	for _, method := range []string{http.MethodOptions, http.MethodPost} {
		request := must(http.NewRequest(method, h.URL+"/api/v1/runs", nil))(t)
		request.Header.Set("Origin", "null")
		response := must(http.DefaultClient.Do(request))(t)
		response.Body.Close()
		want(t, "the origin", response.Header.Get("Access-Control-Allow-Origin"), "*")
		if method == http.MethodOptions {
			want(t, "the answer", fmt.Sprint(response.StatusCode, response.Header.Get("Access-Control-Allow-Headers")), "204Content-Type")
		}
	}
}

func TestLimits(t *testing.T) {
	h := openHall(t, newFile(t), server.Limits{Rate: 3, Proxied: true, Body: 1000, Verifications: 1}, tally)
	from := func(hops, method, path string, body io.Reader) int {
		request := must(http.NewRequest(method, h.URL+path, body))(t)
		request.Header.Set("X-Forwarded-For", hops)
		status, _ := read(t, must(http.DefaultClient.Do(request))(t))
		return status
	}
	for i, wanted := range []int{200, 200, 200, 429} {
		want(t, "one household's request", from(fmt.Sprintf("192.0.2.%d, 2001:db8::%d", i, i), "GET", "/", nil), wanted)
	}
	want(t, "its look at the hall's health", from("2001:db8::1", "GET", "/healthz", nil), 200)
	large := strings.Repeat(" ", 1001)
	want(t, "a large body", from("192.0.2.9", "POST", "/api/v1/runs", strings.NewReader(large)), 413)
	want(t, "a large body of no stated length", from("192.0.2.9", "POST", "/api/v1/runs", io.MultiReader(strings.NewReader(large))), 413)
}

func TestABusyHallSaysSo(t *testing.T) {
	slow := edited(t, "score = function(g)", "score = function(g) for _ = 1, 3000000 do end")
	h := openHall(t, newFile(t), server.Limits{Body: 1 << 20, Verifications: 1}, slow)
	ann := newPlayer(t, h.URL, "Ann")
	ann.Campaign = slow
	sent, reasons := h.intercept(t, func() { ann.count(1) }), make(chan string)
	const times = 6
	for range times {
		go func() { reasons <- reasonOf(client(t, h.URL).Submit(t.Context(), sent)) }()
	}
	counts := map[string]int{}
	for range times {
		counts[<-reasons]++
	}
	if counts["accepted"] == 0 || counts["busy"] == 0 || len(counts) != 2 {
		t.Errorf("the answers are %v", counts)
	}
	wantIn(t, h.log.String(), "status=503 reason=busy")
}

func TestTheHallKeepsNothingPersonal(t *testing.T) {
	database := newFile(t)
	h := openHall(t, database, roomy, tally)
	ticketFor(t, h.URL, "Bob", "")
	newPlayer(t, h.URL, "Ann").count(1)
	_, metrics := get(t, h.URL+"/metrics")
	wantIn(t, metrics, `gloam_hall_verdicts_total{campaign="tally",verdict="accepted"} 1`, `gloam_hall_requests_total{route="POST /api/v1/runs",status="200"} 1`)
	kept := metrics + h.log.String()
	want(t, "a name is logged", strings.Contains(kept, "Ann"), false)
	for _, file := range []string{database, database + "-wal"} {
		kept += string(must(os.ReadFile(file))(t))
	}
	wantIn(t, kept, "Ann", book.Hash([]byte("a-secret-of-Bob-alone")))
	for _, personal := range []string{"a-secret-of", "127.0.0.1", "Go-http-client"} {
		want(t, personal+" is kept", strings.Contains(kept, personal), false)
	}
	h.book.Close()
	status, _ := get(t, h.URL+"/healthz")
	want(t, "its health without a database", status, http.StatusServiceUnavailable)
}

// enter puts a made-up run straight into the book.
func enter(t testing.TB, h *testHall, game, name string, verdict view.Verdict, takes time.Duration) string {
	const secret = "the-same-secret-for-all"
	parsed, now := must(names.Parse(name))(t), *h.now.Load()
	must(h.book.Register(t.Context(), parsed, secret))(t)
	verdict.Start = &view.Start{Campaign: game, Day: hall.Day(now)}
	ticket := must(h.book.Issue(t.Context(), parsed, secret, "", *verdict.Start, now))(t)
	must(0, h.book.Enter(t.Context(), ticket, verdict, nil, now.Add(takes)))(t)
	return must(h.book.RecordingOf(t.Context(), ticket.ID))(t).Entry.Run
}

func TestRanksAgreeWithASortedList(t *testing.T) {
	eachDatabase(t, func(t *testing.T, database string) {
		h, rng := openHall(t, database, roomy), rand.New(rand.NewPCG(1, 2))
		for ranking, sign := range map[string]int{"high": -1, "low": 1} {
			must(0, h.book.AddGame(t.Context(), book.Game{ID: ranking, Ranking: ranking}))(t)
			var model []hall.Entry
			for i := range 45 {
				// Scores of every size, and many ties.
				entry := hall.Entry{Name: fmt.Sprint("p", i), Score: (rng.IntN(5) - 2) * []int{1, 255, 70_000, 500_000_000}[rng.IntN(4)]}
				entry.Run = enter(t, h, ranking, entry.Name, view.Verdict{Score: entry.Score, Won: true}, 0)
				if model = append(model, entry); rng.IntN(5) == 0 {
					gone := rng.IntN(len(model))
					must(0, h.book.RemoveRun(t.Context(), model[gone].Run))(t)
					model = slices.Delete(model, gone, gone+1)
				}
			}
			slices.SortStableFunc(model, func(a, b hall.Entry) int { return sign * cmp.Compare(a.Score, b.Score) })
			for i := range model {
				model[i].Rank = i + 1
				want(t, "the rank", must(h.book.Recording(t.Context(), model[i].Run))(t).Rank, i+1)
			}
			for _, day := range []string{hall.Day(noon), hall.AllTime} {
				var paged hall.Board
				for page := 1; page > 0; {
					part := must(h.book.Board(t.Context(), ranking, day, book.Part{Page: page, Limit: 3}))(t)
					paged.Entries, page = append(paged.Entries, part.Entries...), part.Next
				}
				want(t, ranking+" "+day, standing(paged), standing(hall.Board{Entries: model}))
			}
			near := must(client(t, h.URL).Board(t.Context(), ranking, "", model[20].Name, 5))(t)
			want(t, "the neighbours", standing(near), standing(hall.Board{Entries: model[18:23]}))
		}
	})
}
