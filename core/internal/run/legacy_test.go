package run

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"gloam/core/internal/state"
	"gloam/core/internal/store"
)

func TestFinishingPaysRanksAndWrites(t *testing.T) {
	folder := t.TempDir()
	g := started(t, folder).enter("roll", "note", "win")
	g.wantHeard("earns 3 legacy points. You have 3 to spend", "deeds unlock Glory", "number 1 for Score (30) and number 1 for Fastest (0:03.00)")
	same(t, "inherited", fmt.Sprint(Inherit(g.legacy(), g.engine.definitions)), "{[] map[last:3] 1 1}")
	past := g.legacy().Past[0]
	same(t, "past runs", fmt.Sprintln(past.Points, past.Leader, past.Won, past.Turn, past.Cause), "3 Ada true 3 the last die\n")

	page, err := os.ReadFile(only(t, folder, "finished/*.txt"))
	must(t, err)
	for _, words := range []string{"Seed:     7", "Ada, won on turn 3: the last die", "strength 12", "0  Set out.", "2  Noted turn 2.", "Fastest:  0:03.00"} {
		same(t, "the chronicle has "+words, strings.Contains(string(page), words), true)
	}
	replay, err := store.ReadReplay(only(t, folder, "finished/*.replay"))
	must(t, err)
	same(t, "the replay's hash", replay.Hash, g.hash())

	g.roll(2).crash()
	same(t, "payments", strings.Count(g.heard, "earns"), 1)
	g = open(t, folder)
	same(t, "resuming", g.hear(g.Resume(Consent{})), store.ErrNoRun)
	same(t, "shelved runs", len(g.start().shelved()), 0)
	only(t, folder, "runs/*")
}

func TestFinishingAgainPaysTheImprovement(t *testing.T) {
	g := started(t, t.TempDir()).roll(1)
	must(t, g.Save("early"))
	g.enter("roll", "win", "undo", "roll roll", "win").wantHeard("another 2 legacy points", "was rewound")
	g.start().load("early").enter("win").wantHeard("earns nothing more")
	legacy := g.legacy()
	same(t, "legacy", fmt.Sprint(legacy.Points, legacy.Runs, legacy.Wins, legacy.Vars), "5 1 1 map[last:5]")
	hall, err := g.slot.Hall()
	must(t, err)
	same(t, "entries", len(hall.Tables[0].Entries), 1)
	same(t, "score", hall.Tables[0].Entries[0].Value, 30)
}

func TestCheatsEarnNothing(t *testing.T) {
	g := started(t, t.TempDir()).enter("secret", "win")
	must(t, g.hear(g.Start(state.Start{Dev: true})))
	g.enter("win").wantHeard("used the secret code, so it earns no legacy", "--dev", "Chronicle: ")
	same(t, "runs", g.legacy().Runs, 0)
	hall, err := g.slot.Hall()
	must(t, err)
	same(t, "the hall", len(hall.Tables), 0)
	same(t, "paid in memory", Pay(&store.Legacy{}, g.engine.definitions, Finish{}, g.engine.live).Points, 0)
}

func TestHallKeepsTheTopFive(t *testing.T) {
	g := open(t, t.TempDir())
	for _, turns := range []int{3, 1, 6, 2, 5, 0, 4} {
		g.start().roll(turns).enter("win")
	}
	halls, err := g.slot.Store().Halls()
	must(t, err)
	var shown []string
	for _, table := range halls[0].Tables {
		shown = append(shown, table.Name)
		for _, entry := range table.Entries {
			shown = append(shown, Figure(entry.Value, table.Unit))
		}
	}
	same(t, "the hall", strings.Join(shown, " "), "Score 70 60 50 40 30 Fastest 0:01.00 0:02.00 0:03.00 0:04.00 0:05.00")
}

func TestBuying(t *testing.T) {
	definitions, legacy := newFake().definitions, &store.Legacy{Points: 4}
	for _, purchase := range [][2]string{
		{"sight", "Sight needs Luck first"},
		{"glory", "Glory is locked until a run does its deed: win"},
		{"lukc", `there is no trait called "lukc" (did you mean "luck"?)`},
		{"luck", "<nil>"},
		{"luck", "Luck is yours already"},
		{"sight", "Sight costs 2 points, and you have 1"},
	} {
		same(t, "buying "+purchase[0], fmt.Sprint(Buy(legacy, definitions, purchase[0])), purchase[1])
	}
	legacy.Deeds = []string{"glory"}
	must(t, Buy(legacy, definitions, "glory"))
	same(t, "legacy", fmt.Sprint(legacy.Points, legacy.Traits), "1 [luck glory]")
}

func TestLegacyFollowsRenames(t *testing.T) {
	definitions := newFake().definitions
	definitions.LegacyVars, definitions.RenamedVars = state.Vars{"new": 0.0}, map[string]string{"new": "old"}
	legacy := &store.Legacy{Traits: []string{"removed", "fortune"}, Vars: state.Vars{"old": 4.0}}
	same(t, "inherited", fmt.Sprint(Inherit(legacy, definitions)), "{[luck] map[new:4] 0 0}")
	same(t, "kept", fmt.Sprint(legacy.Traits), "[removed luck]")
}

func TestReplayNamesTheFirstDifference(t *testing.T) {
	g := openWith(t, newFake(), Config{}).start().enter("roll", "refuse", "roll roll", "note", "undo", "roll note")
	replay, err := g.Replay()
	must(t, err)

	player, opening, err := NewPlayer(newFake(), "1.0", replay)
	must(t, err)
	same(t, "opening", opening.Events[0].Text, "Welcome.")
	for _, steps := range []int{1, 2, 2} {
		same(t, "steps", len(player.Next()), steps)
		result, err := player.Step()
		must(t, err)
		same(t, "lines", len(result.Events), steps)
	}
	_, err = player.Step()
	same(t, "the end", err, io.EOF)
	same(t, "progress", fmt.Sprint(player.Progress()), "3 3")

	verify := func(engine *fake, version string) *Drift {
		player, _, err := NewPlayer(engine, version, replay)
		must(t, err)
		drift, found := errors.AsType[*Drift](player.Verify())
		same(t, "a drift was found", found, true)
		return drift
	}
	edited := editedFake()
	edited.banned = "note"
	same(t, "drift", verify(edited, "2.0").Error(), `turn 5 differs from the recording: "verb note" now fails: a script failed. `+
		"The versions differ: it was recorded on Gloam 1.0 with campaign 1 (first), and this is Gloam 2.0 with campaign 1 (second).")
	replay.Hash = "another"
	same(t, "turn", verify(newFake(), "1.0").Turn, 5)
	replay.Lines[1][1].Check++
	same(t, "drift", verify(newFake(), "1.0").Error(), `turn 3 differs from the recording: "verb roll" has another result.`)
	replay.Start.Seed = "8"
	same(t, "turn", verify(newFake(), "1.0").Turn, 0)
	replay.Campaign.ID = "other"
	if _, _, err := NewPlayer(newFake(), "1.0", replay); err == nil {
		t.Error("another campaign's replay was played")
	}
}
