package main

import (
	"bytes"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gloam/cmd/gloam-hall/internal/book"
	"gloam/cmd/gloam-hall/internal/server"
	"gloam/core"
	"gloam/core/hall"
	"gloam/core/view"
)

const tally = "testdata/tally"

// asProgram makes the test binary be gloam-hall.
const asProgram = "GLOAM_HALL_TEST_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func newFile(t testing.TB) string { return filepath.Join(t.TempDir(), "a hall?#%.db") }

// newSchema is an empty place in the PostgreSQL that .ci/postgres.sh has started.
func newSchema(t testing.TB) string {
	address := os.Getenv("GLOAM_TEST_POSTGRES")
	if address == "" {
		t.Skip("GLOAM_TEST_POSTGRES is not set")
	}
	db, schema := must(sql.Open("pgx", address))(t), "test_"+strings.ToLower(rand.Text())
	must(db.Exec("CREATE SCHEMA " + schema))(t)
	t.Cleanup(func() {
		must(db.Exec("DROP SCHEMA " + schema + " CASCADE"))(t)
		db.Close()
	})
	return address + "?search_path=" + schema
}

var databases = map[string]func(testing.TB) string{"sqlite": newFile, "postgres": newSchema}

func eachDatabase(t *testing.T, test func(t *testing.T, database string)) {
	for kind, fresh := range databases {
		t.Run(kind, func(t *testing.T) { test(t, fresh(t)) })
	}
}

// direct opens a database behind the book's back.
func direct(t testing.TB, database string) *sql.DB {
	driver := "pgx"
	if book.IsFile(database) {
		driver, database = "sqlite", "file:"+strings.NewReplacer("%", "%25", "?", "%3f", "#", "%23").Replace(filepath.ToSlash(database))
	}
	db := must(sql.Open(driver, database))(t)
	t.Cleanup(func() { db.Close() })
	return db
}

// testHall is a server on a loopback port, with a clock that stands still.
type testHall struct {
	*httptest.Server
	book *book.Book
	now  atomic.Pointer[time.Time]
	// detour, if set, takes the runs that are sent, and may pass them on.
	detour atomic.Pointer[func(w http.ResponseWriter, r *http.Request, onward http.Handler)]
	log    lockedBuffer
}

type lockedBuffer struct {
	sync.Mutex
	text strings.Builder
}

func (b *lockedBuffer) Write(data []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.text.Write(data)
}

func (b *lockedBuffer) String() string {
	b.Lock()
	defer b.Unlock()
	return b.text.String()
}

var roomy = server.Limits{Body: 4 << 20, Verifications: 4, Queue: time.Minute}

// noon is that of tomorrow, so that a ticket is still good by the players' own clocks.
var noon = time.Now().UTC().Truncate(24 * time.Hour).Add(36 * time.Hour)

func openHall(t testing.TB, database string, limits server.Limits, campaigns ...string) *testHall {
	h := &testHall{book: must(book.Open(t.Context(), database))(t)}
	h.now.Store(&noon)
	config := server.Config{Book: h.book, Limits: limits, Log: slog.New(slog.NewTextHandler(&h.log, nil)), Now: func() time.Time { return *h.now.Load() }}
	for _, campaign := range campaigns {
		config.Referees = append(config.Referees, must(core.NewReferee(campaign))(t))
	}
	handler := must(server.New(t.Context(), config))(t)
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if detour := h.detour.Load(); detour != nil && r.URL.Path == "/api/v1/runs" {
			(*detour)(w, r, handler)
		} else {
			handler.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(func() {
		h.Close()
		h.book.Close()
	})
	return h
}

func (h *testHall) pass(time time.Duration) { h.now.Store(new(h.now.Load().Add(time))) }

// intercept returns the run that a game sends, which does not reach the hall.
func (h *testHall) intercept(t testing.TB, play func()) (sent hall.Submission) {
	caught := make(chan []byte, 100)
	h.detour.Store(new(func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		body, _ := io.ReadAll(r.Body)
		caught <- body
		w.WriteHeader(http.StatusBadGateway)
	}))
	defer h.detour.Store(nil)
	if play(); len(caught) == 0 || json.Unmarshal(<-caught, &sent) != nil {
		t.Fatal("no run was sent")
	}
	return sent
}

func get(t testing.TB, address string) (status int, body string) {
	t.Helper()
	return read(t, must(http.Get(address))(t))
}

func post(t testing.TB, address string, question any) (status int, body string) {
	t.Helper()
	return read(t, must(http.Post(address, "application/json", bytes.NewReader(must(json.Marshal(question))(t))))(t))
}

func read(t testing.TB, response *http.Response) (status int, body string) {
	defer response.Body.Close()
	return response.StatusCode, string(must(io.ReadAll(response.Body))(t))
}

func client(t testing.TB, address string) *hall.Client { return must(hall.NewClient(address))(t) }

func table(t testing.TB, address, campaign, day string) hall.Board {
	t.Helper()
	return must(client(t, address).Board(t.Context(), campaign, day, "", 200))(t)
}

// standing writes a table as "1 Ann 103; 2 Bob 101".
func standing(board hall.Board) string {
	var rows []string
	for _, entry := range board.Entries {
		rows = append(rows, fmt.Sprint(entry.Rank, " ", entry.Name, " ", entry.Score))
	}
	return strings.Join(rows, "; ")
}

// player is somebody with a storage folder of their own.
type player struct {
	t testing.TB
	core.Options
}

func newPlayer(t testing.TB, address, name string) player {
	return player{t, core.Options{Storage: core.Storage{Saves: t.TempDir()}, Campaign: tally, Daily: true, Hall: address, Name: name}}
}

// play types lines in one sitting. It returns the last turn, with all that was said.
func (p player) play(lines ...string) (last view.Turn, said string) {
	p.t.Helper()
	session := must(core.Open(p.Options))(p.t)
	session.SetDetail(view.Detail{})
	last = session.View()
	texts := last.Text
	for _, line := range lines {
		last = session.Do(core.Input{Line: line})
		texts = append(texts, last.Text...)
	}
	if err := session.Close(); err != nil {
		p.t.Error(err)
	}
	return last, strings.Join(texts, "\n")
}

// count plays the tally to its end, for a score of 100 and so many.
func (p player) count(times int) (view.Turn, string) {
	p.t.Helper()
	return p.play(strings.Fields(strings.Repeat("more ", times) + "stop")...)
}

func (p player) outbox() []string {
	return must(filepath.Glob(filepath.Join(p.Saves, "profiles/*/daily/*/outbox/*")))(p.t)
}

func wantIn(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func want[T comparable](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}
