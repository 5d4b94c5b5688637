package main

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"gloam/core"
	"gloam/core/hall"
	"gloam/core/view"
)

func TestTwoPlayersSeeEachOther(t *testing.T) {
	eachDatabase(t, func(t *testing.T, database string) {
		h := openHall(t, database, roomy, tally)
		ann, bob := newPlayer(t, h.URL, "Ann"), newPlayer(t, h.URL, "Bob")
		_, said := ann.count(1)
		wantIn(t, said, "this is the try that is ranked", "ranks you 1 of 1")
		last, said := bob.count(3)
		wantIn(t, said, "ranks you 1 of 2", "* 1. 103  Bob", "  2. 101  Ann")
		wantIn(t, strings.Join(last.Daily.Share, "\n"), "Gloam daily "+hall.Day(noon), "Score: 103", "Number 1 of 2 at "+h.URL)

		ann.Name = ""
		last, said = ann.play("more", "more", "more", "more", "stop", "fame")
		wantIn(t, said, "try number 2, which is only practice", "It has no rank", "  1. 103  Bob", "* 2. 101  Ann")
		want(t, "a second try is ranked", last.Daily.Ranked, false)
		want(t, "the table", standing(table(t, h.URL, "tally", "")), "1 Bob 103; 2 Ann 101")
		report := must(ann.Standings(h.URL, "", ""))(t)
		wantIn(t, strings.Join(report.Lines, "\n"), "Tally <&>, "+hall.Day(noon)+": 2 runs", "* 2. 101  Ann")
		want(t, "runs left in the outboxes", len(ann.outbox())+len(bob.outbox()), 0)
	})
}

func TestAPlayerIsToldHowToFollowAHallThatHasMoved(t *testing.T) {
	database := newFile(t)
	ann := newPlayer(t, openHall(t, database, roomy, tally).URL, "Ann")
	ann.count(1)
	newPlayer(t, ann.Hall, "Bob").count(1)
	ann.Hall = openHall(t, database, roomy, tally).URL

	asBob := ann.Options
	asBob.Name = "Bob"
	_, err := core.Open(asBob)
	want(t, "another's name is called her own", strings.Contains(err.Error(), "another address"), false)

	_, err = core.Open(ann.Options)
	folders := regexp.MustCompile(`delete the folder (.+), and give its name to (.+)`).FindStringSubmatch(fmt.Sprint(err))
	if folders == nil {
		t.Fatal(err)
	}
	must(0, errors.Join(os.RemoveAll(folders[1]), os.Rename(folders[2], folders[1])))(t)
	_, said := ann.count(2)
	wantIn(t, said, "try number 2", "It has no rank")
}

func ticketFor(t *testing.T, address, name, attempt string) hall.Ticket {
	t.Helper()
	who := hall.Player{Name: name, Secret: "a-secret-of-" + name + "-alone"}
	must(client(t, address).Register(t.Context(), who))(t)
	return must(client(t, address).Ticket(t.Context(), hall.Request{Player: who, Campaign: "tally", Attempt: attempt}))(t)
}

func reasonOf(_ any, err error) string {
	if refusal, refused := errors.AsType[*hall.Refusal](err); refused {
		return refusal.Reason
	} else if err != nil {
		return err.Error()
	}
	return "accepted"
}

func TestTickets(t *testing.T) {
	eachDatabase(t, func(t *testing.T, database string) {
		h, other := openHall(t, database, roomy, tally), openHall(t, newFile(t), roomy, tally)
		first, bobs := ticketFor(t, h.URL, "Ann", "a"), ticketFor(t, h.URL, "Bob", "a")
		want(t, "another player's seed", bobs.Seed, first.Seed)
		want(t, "the legacy", string(first.Legacy), `{"vars":{"luck":100}}`)
		want(t, "the engine", first.Versions.Engine, core.Version)
		want(t, "the ticket for the same attempt", ticketFor(t, h.URL, "Ann", "a").ID, first.ID)
		second := ticketFor(t, h.URL, "Ann", "b")
		want(t, "which are ranked", [3]bool{first.Ranked, bobs.Ranked, second.Ranked}, [3]bool{true, true, false})
		want(t, "another hall has the same seed", ticketFor(t, other.URL, "Ann", "").Seed == first.Seed, false)
		h.pass(12 * time.Hour)
		next := ticketFor(t, h.URL, "Ann", "a")
		want(t, "the next day's is ranked, and has another seed", next.Ranked && next.Seed != first.Seed, true)

		asks := hall.Request{Player: hall.Player{Name: "Ann", Secret: "somebody-else's-secret"}, Campaign: "tally"}
		want(t, "another secret", reasonOf(client(t, h.URL).Ticket(t.Context(), asks)), "name_taken")
		asks.Name = "Cy"
		want(t, "a stranger", reasonOf(client(t, h.URL).Ticket(t.Context(), asks)), "unknown_player")
		asks.Versions = &view.Versions{Engine: "0.9.0"}
		want(t, "an older game", reasonOf(client(t, h.URL).Ticket(t.Context(), asks)), "version")
	})
}

func TestNamesThatLookAlikeAreTaken(t *testing.T) {
	eachDatabase(t, func(t *testing.T, database string) {
		h := openHall(t, database, roomy, tally)
		newPlayer(t, h.URL, "Bill").count(1)
		for _, name := range []string{"bill", "Вill", "B i1I"} {
			_, err := core.Open(newPlayer(t, h.URL, name).Options)
			wantIn(t, reasonOf(nil, err), "one that looks like it")
		}
		last, said := newPlayer(t, h.URL, "").play("BILL", "\u200b", "Will")
		wantIn(t, said, "Under what name", "looks like it", "invisible", "You play it as Will")
		want(t, "it is ranked", last.Daily.Ranked, true)
	})
}

// edited is a copy of the tally in which counting pays better.
func edited(t *testing.T, from, to string) string {
	folder, source := t.TempDir(), must(os.ReadFile(tally+"/campaign.lua"))(t)
	must(0, os.WriteFile(filepath.Join(folder, "campaign.lua"), []byte(strings.Replace(string(source), from, to, 1)), 0o644))(t)
	return folder
}

// ownRun records an ordinary run.
func ownRun(t *testing.T, options core.Options, lines ...string) string {
	path := filepath.Join(t.TempDir(), "own.replay")
	options.Saves = t.TempDir()
	player{t, options}.play(append(lines, "record "+path)...)
	return string(must(os.ReadFile(path))(t))
}

func TestEditedRunsAreRefusedWithTheirReasons(t *testing.T) {
	eachDatabase(t, func(t *testing.T, database string) {
		h := openHall(t, database, roomy, tally)
		sent := h.intercept(t, func() { newPlayer(t, h.URL, "Ann").count(2) })
		honest := string(sent.Replay)
		edit := func(pattern, to string) string {
			changed := regexp.MustCompile(pattern).ReplaceAllString(honest, to)
			if changed == honest {
				t.Fatalf("%s is not in %s", pattern, honest)
			}
			return changed
		}
		// An editor would drop what no longer agrees.
		unchecked := func(replay string) string {
			start, lines, _ := strings.Cut(regexp.MustCompile(`"hash":"\w+",`).ReplaceAllString(replay, ""), `"lines"`)
			return start + `"lines"` + regexp.MustCompile(`,"check":\d+`).ReplaceAllString(lines, "")
		}
		better := edited(t, "count = 1 }", "count = 50 }")
		for _, refused := range []struct{ reason, replay string }{
			{"dev", ownRun(t, core.Options{Campaign: tally, Dev: true}, "stop")},
			{"dev", unchecked(edit(`"lines":\[`, `"lines":[[{"do":"dev","what":"eval","text":"g.vars.count = 999","turn":0}],`))},
			{"secret", unchecked(edit(`"lines":\[`, `"lines":[[{"do":"secret","turn":0}],`))},
			{"legacy", edit(`"luck":100`, `"luck":9000`)},
			{"edited", ownRun(t, core.Options{Campaign: better}, "more", "stop")},
			{"version", edit(`"engine":"[^"]*"`, `"engine":"0.9.0"`)},
			{"seed", edit(`"seed":"\w+"`, `"seed":"lucky"`)},
			{"options", edit(`"seed":`, `"options":{"easy":"yes"},"seed":`)},
			{"mods", edit(`"id":"tally"`, `"id":"tally","mods":[{"id":"cheap","path":"nowhere"}]`)},
			{"rewound", edit(`"what":"stop"`, `"what":"stop","rewound":true`)},
			{"unfinished", unchecked(edit(`"what":"stop"`, `"what":"more"`))},
			{"differs", edit(`"what":"more"`, `"what":"most"`)},
			{"campaign", edit(`"id":"tally"`, `"id":"other"`)},
			{"unreadable", `{"score": 9000}`},
		} {
			forged := hall.Submission{Ticket: sent.Ticket, Replay: []byte(refused.replay)}
			want(t, "the reason", reasonOf(client(t, h.URL).Submit(t.Context(), forged)), refused.reason)
		}
		want(t, "the table", standing(table(t, h.URL, "tally", "")), "")
		want(t, "a made-up ticket", reasonOf(client(t, h.URL).Submit(t.Context(), hall.Submission{Ticket: "x", Replay: sent.Replay})), "unknown_ticket")

		sent.Replay = []byte(edit(`"notes":\["[^"]*"\]`, `"notes":["Ann is the best"]`))
		receipt := must(client(t, h.URL).Submit(t.Context(), sent))(t)
		want(t, "the score", receipt.Score, 102)
		h.pass(24 * time.Hour)
		for _, path := range []string{"/runs/" + receipt.Run, "/api/v1/runs/" + receipt.Run + "/replay"} {
			_, published := get(t, h.URL+path)
			wantIn(t, published, "stopped")
			want(t, "the file's own notes are published", strings.Contains(published, "the best"), false)
		}
	})
}

// escape walks the labyrinth with a hand on the right wall, and takes so long over each key.
func escape(t *testing.T, session *core.Session, each time.Duration) view.Turn {
	turn := session.View()
	press := func(key string) { turn = session.Do(core.Input{Key: key, Elapsed: each}) }
	for range 2000 {
		from := *turn.Pos
		for press("d"); turn.Ending == ""; press("a") {
			if press("w"); turn.Ending != "" || turn.Pos.Row != from.Row || turn.Pos.Col != from.Col {
				break
			}
		}
		if turn.Ending != "" {
			return turn
		}
	}
	t.Fatal("the wall leads round in a circle")
	return turn
}

func TestARaceIsTimedByTheHall(t *testing.T) {
	eachDatabase(t, func(t *testing.T, database string) {
		h := openHall(t, database, roomy, "labyrinth")
		must(h.book.Seed(t.Context(), "labyrinth", hall.Day(noon), "1"))(t)
		race := func(name string, takes time.Duration, run func(*core.Session)) hall.Submission {
			return h.intercept(t, func() {
				runner := newPlayer(t, h.URL, name)
				runner.Campaign = "labyrinth"
				session := must(core.Open(runner.Options))(t)
				defer session.Close()
				session.SetDetail(view.Detail{})
				run(session)
				h.pass(takes)
			})
		}
		submit := func(sent hall.Submission) string { return reasonOf(client(t, h.URL).Submit(t.Context(), sent)) }
		walk := func(session *core.Session) { escape(t, session, 100*time.Millisecond) }
		want(t, "giving up", submit(race("Cy", time.Second, func(session *core.Session) {
			session.Do(core.Input{Line: "retire", Elapsed: time.Second})
			session.Do(core.Input{Line: "yes"})
		})), "accepted")
		want(t, "an honest run", submit(race("Ann", time.Minute, walk)), "accepted")
		want(t, "a run through a pipe", submit(race("Di", 2*time.Minute, func(session *core.Session) { escape(t, session, 0) })), "accepted")

		sent := race("Bob", 90*time.Second, walk)
		unhashed := regexp.MustCompile(`"hash":"\w+",`).ReplaceAll(sent.Replay, nil)
		times := regexp.MustCompile(`"ms":\d+`)
		want(t, "times of zero", submit(hall.Submission{Ticket: sent.Ticket, Replay: times.ReplaceAll(unhashed, []byte(`"ms":0`))}), "untimed")
		want(t, "times of nearly zero", submit(hall.Submission{Ticket: sent.Ticket, Replay: times.ReplaceAll(unhashed, []byte(`"ms":3`))}), "accepted")

		board := table(t, h.URL, "labyrinth", "")
		for i, wanted := range []hall.Entry{{Name: "Ann", Milliseconds: 60_000}, {Name: "Bob", Milliseconds: 90_000}, {Name: "Di", Milliseconds: 120_000}, {Name: "Cy", Milliseconds: 1000}} {
			want(t, "the entry", hall.Entry{Name: board.Entries[i].Name, Milliseconds: board.Entries[i].Milliseconds}, wanted)
		}
	})
}

func TestARunCountsOnceOnTwoServers(t *testing.T) {
	eachDatabase(t, func(t *testing.T, database string) {
		halls := []*testHall{openHall(t, database, roomy, tally), openHall(t, database, roomy, tally)}
		sent := halls[0].intercept(t, func() { newPlayer(t, halls[0].URL, "Ann").count(2) })
		const times = 8
		receipts, tickets := make([]hall.Receipt, times), make([]hall.Ticket, times)
		var sending sync.WaitGroup
		for i := range times {
			sending.Go(func() {
				at, bob := client(t, halls[i%2].URL), hall.Player{Name: "Bob", Secret: "bob's-very-own-secret"}
				_, err := at.Register(t.Context(), bob)
				var noTicket, noReceipt error
				tickets[i], noTicket = at.Ticket(t.Context(), hall.Request{Player: bob, Campaign: "tally"})
				receipts[i], noReceipt = at.Submit(t.Context(), sent)
				if err := errors.Join(err, noTicket, noReceipt); err != nil {
					t.Error(err)
				}
			})
		}
		sending.Wait()
		tries := map[int]bool{}
		for i := range times {
			want(t, "the run's id", receipts[i].Run, receipts[0].Run)
			want(t, "the seed", tickets[i].Seed, receipts[0].Start.Seed)
			tries[tickets[i].Try] = true
		}
		want(t, "different tries", len(tries), times)
		newPlayer(t, halls[1].URL, "Cy").count(5)
		for _, h := range halls {
			want(t, "the table", standing(table(t, h.URL, "tally", "")), "1 Cy 105; 2 Ann 102")
		}
		sent.Replay = halls[0].intercept(t, func() { newPlayer(t, halls[0].URL, "Di").count(9) }).Replay
		want(t, "a better run on a spent ticket", reasonOf(client(t, halls[1].URL).Submit(t.Context(), sent)), "ticket_spent")
	})
}

func TestARunWaitsInTheOutbox(t *testing.T) {
	eachDatabase(t, func(t *testing.T, database string) {
		h := openHall(t, database, roomy, tally)
		ann, bob := newPlayer(t, h.URL, "Ann"), newPlayer(t, h.URL, "Bob")
		var said string
		sent := h.intercept(t, func() { _, said = ann.count(2) })
		wantIn(t, said, "waits in the outbox", "To paste to a friend")
		want(t, "the campaign's path is sent", strings.Contains(string(sent.Replay), "testdata"), false)

		// The run arrives, and its answer is lost.
		h.detour.Store(new(func(w http.ResponseWriter, r *http.Request, onward http.Handler) {
			onward.ServeHTTP(httptest.NewRecorder(), r)
			w.WriteHeader(http.StatusGatewayTimeout)
		}))
		wantIn(t, strings.Join(must(ann.Standings(h.URL, "tally", ""))(t).Notices, "\n"), "waits in the outbox")
		want(t, "runs in the outbox", len(ann.outbox()), 1)
		h.detour.Store(nil)
		_, said = ann.play()
		wantIn(t, said, "ranks you 1 of 1")
		want(t, "runs in the outbox", len(ann.outbox()), 0)

		h.intercept(t, func() { bob.count(9) })
		h.pass(14 * time.Hour)
		_, said = bob.play()
		wantIn(t, said, "after its day had closed")
		want(t, "the table", standing(table(t, h.URL, "tally", hall.Day(noon))), "1 Ann 102")
	})
}

func TestAHallThatIsDownStopsNoPlay(t *testing.T) {
	t.Parallel()
	closed, release := httptest.NewServer(nil), make(chan struct{})
	closed.Close()
	silent, foreign := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { <-release })), httptest.NewServer(http.NotFoundHandler())
	defer foreign.Close()
	defer silent.Close()
	defer close(release)
	for address, why := range map[string]string{closed.URL: "cannot be reached", silent.URL: "has not answered", foreign.URL: "is not a hall"} {
		last, said := newPlayer(t, address, "Ann").count(1)
		wantIn(t, said, why, "will not be ranked", "Score: 101")
		want(t, "it is ranked", last.Daily.Ranked, false)
	}
}

func TestEntriesOutliveTheirVersion(t *testing.T) {
	eachDatabase(t, func(t *testing.T, database string) {
		before := openHall(t, database, roomy, tally)
		newPlayer(t, before.URL, "Ann").count(1)
		bob := newPlayer(t, before.URL, "Bob")
		before.intercept(t, func() { bob.count(2) })

		newer := edited(t, `version = "1"`, `version = "2"`)
		after := openHall(t, database, roomy, newer)
		before.detour.Store(new(func(w http.ResponseWriter, r *http.Request, _ http.Handler) { after.Config.Handler.ServeHTTP(w, r) }))
		_, said := bob.play()
		wantIn(t, said, "refuses your run", "played on another version")
		want(t, "runs in the outbox", len(bob.outbox()), 0)
		_, said = newPlayer(t, after.URL, "Cy").play()
		wantIn(t, said, "you have another version", "will not be ranked")

		di := newPlayer(t, after.URL, "Di")
		di.Campaign = newer
		di.count(3)
		without := openHall(t, database, roomy)
		want(t, "the table", standing(table(t, without.URL, "tally", hall.AllTime)), "1 Di 103; 2 Ann 101")
		_, front := get(t, without.URL)
		wantIn(t, front, "No longer played here", "/games/tally?day=all")
	})
}
