package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"gloam/cmd/gloam-hall/internal/book"
	"gloam/cmd/gloam-hall/internal/names"
	"gloam/core"
	"gloam/core/hall"
)

// botsRuns has the careful bot's commands typed into daily runs, each on a day of its own, and returns what the game sends.
func botsRuns(t testing.TB, h *testHall, campaign string, runs int) (sent []hall.Submission) {
	var trace strings.Builder
	must(core.Simulate(core.Simulation{Campaign: campaign, Runs: runs, Legacy: "daily", Solve: 70, Saves: t.TempDir(), Trace: &trace}))(t)
	for _, played := range strings.Split(trace.String(), "=== seed ")[1:] {
		h.pass(24 * time.Hour)
		seed, _, _ := strings.Cut(played, "\n")
		must(h.book.Seed(t.Context(), campaign, hall.Day(*h.now.Load()), seed))(t)
		var lines []string
		for line := range strings.Lines(played) {
			if typed, isInput := strings.CutPrefix(line, ">"); isInput {
				lines = append(lines, strings.TrimSpace(typed))
			}
		}
		bot := newPlayer(t, h.URL, fmt.Sprint(campaign, " ", len(sent)))
		bot.Campaign = campaign
		// A bot may run out of ideas before an ending.
		sent = append(sent, h.intercept(t, func() { bot.play(append(lines, "retire", "yes")...) }))
	}
	return sent
}

func TestTheBotsRunsAreAccepted(t *testing.T) {
	t.Parallel()
	eachDatabase(t, func(t *testing.T, database string) {
		h := openHall(t, database, roomy, "lamplighters", "puzzles")
		receipt := must(client(t, h.URL).Submit(t.Context(), botsRuns(t, h, "lamplighters", 1)[0]))(t)
		if receipt.Rank != 1 || receipt.Turn < 50 || receipt.Score < 100 || receipt.Records["deepest"] < 1 {
			t.Errorf("the receipt is %+v", receipt)
		}
		receipt = must(client(t, h.URL).Submit(t.Context(), botsRuns(t, h, "puzzles", 1)[0]))(t)
		if receipt.Rank != 1 || receipt.Ending != "handed_in" || receipt.Score < 10 {
			t.Errorf("the receipt is %+v", receipt)
		}
	})
}

// BenchmarkFirstRuns sends whole runs of the default campaign over HTTP, each to be played again, stored and ranked.
func BenchmarkFirstRuns(b *testing.B) {
	for kind, fresh := range databases {
		b.Run(kind, func(b *testing.B) {
			const secret, different = "the-same-secret-for-all", 12
			limits := roomy
			limits.Verifications = runtime.GOMAXPROCS(0)
			h := openHall(b, fresh(b), limits, "lamplighters")
			runs, bodies, sentBytes := botsRuns(b, h, "lamplighters", min(different, b.N)), make([][]byte, b.N), 0
			for i := range bodies {
				run, name := runs[i%len(runs)], must(names.Parse(fmt.Sprint("p", i)))(b)
				original := must(h.book.Ticket(b.Context(), run.Ticket))(b)
				must(h.book.Register(b.Context(), name, secret))(b)
				run.Ticket = must(h.book.Issue(b.Context(), name, secret, "", original.Start, original.Issued))(b).ID
				bodies[i] = must(json.Marshal(run))(b)
				sentBytes += len(bodies[i])
			}
			h.now.Store(&noon)
			var next atomic.Int64
			b.SetParallelism(2)
			b.ResetTimer()
			b.RunParallel(func(turns *testing.PB) {
				for turns.Next() {
					status, answer := read(b, must(http.Post(h.URL+"/api/v1/runs", "application/json", bytes.NewReader(bodies[next.Add(1)-1])))(b))
					if status != http.StatusOK || !strings.Contains(answer, `"neighbours"`) {
						b.Error(answer)
					}
				}
			})
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "runs/s")
			b.ReportMetric(float64(sentBytes/b.N), "bytes/run")
		})
	}
}

// crowd fills today's table of the tally, in SQL since a million transactions would take an hour.
// The scores are spread over 100,000 values, so the tallies have both many buckets and ties.
func crowd(b *testing.B, database string, entries int) {
	db, day := direct(b, database), hall.Day(noon)
	numbers := fmt.Sprintf(`WITH RECURSIVE numbers (n) AS (SELECT CAST(2000000 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < 1999999 + %d) `, entries)
	statements := []string{
		numbers + `INSERT INTO players SELECT 'p' || n, 'p' || n, 'p' || n, '', 0 FROM numbers`,
		numbers + `INSERT INTO runs SELECT 'r' || n, 't' || n, 'p' || n, 'tally', '` + day + `', '', n * 7919 % 100000, 1, 'stopped', 1, 1, n FROM numbers`,
		`INSERT INTO places SELECT id, day || ' tally', 2147483648 - score, row_number() OVER (PARTITION BY score ORDER BY id) FROM runs`,
	}
	for shift := 0; shift <= 24; shift += 8 {
		statements = append(statements, fmt.Sprintf(`INSERT INTO tallies SELECT board, %d, merit >> %[1]d, count(*) FROM places GROUP BY board, merit >> %[1]d`, shift))
	}
	if !book.IsFile(database) {
		// PostgreSQL does this by itself as a table grows.
		statements = append(statements, `ANALYZE players, runs, places, tallies`)
	}
	for _, statement := range statements {
		must(db.Exec(statement))(b)
	}
}

func BenchmarkAMillionEntries(b *testing.B) {
	for kind, fresh := range databases {
		b.Run(kind, func(b *testing.B) {
			database := fresh(b)
			h := openHall(b, database, roomy, tally)
			crowd(b, database, 1_000_000)
			for _, page := range []struct{ name, path, has string }{
				{"first", "/games/tally", `class="number">50<`},
				{"middle", "/games/tally?page=10000", `class="number">500000<`},
				{"last", "/games/tally?page=20000", `class="number">1000000<`},
				{"json", "/api/v1/boards/tally?page=15000", `"rank":750000,`},
				{"neighbours", "/api/v1/boards/tally?around=p2777777&limit=5", `"name":"p2777777"`},
			} {
				b.Run(page.name, func(b *testing.B) {
					var times []time.Duration
					for b.Loop() {
						began := time.Now()
						if _, body := get(b, h.URL+page.path); !strings.Contains(body, page.has) {
							b.Fatal(body)
						}
						times = append(times, time.Since(began))
					}
					slices.Sort(times)
					b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
				})
			}
		})
	}
}
