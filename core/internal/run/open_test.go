package run

import (
	"bufio"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gloam/core/internal/state"
	"gloam/core/internal/store"
)

func (g *game) load(name string) *game {
	g.t.Helper()
	must(g.t, g.hear(g.Load(name, Consent{})))
	return g
}

func (g *game) shelved() (shelved []store.Save) {
	g.t.Helper()
	saves, err := g.slot.Saves()
	must(g.t, err)
	for _, save := range saves {
		if save.Shelved {
			shelved = append(shelved, save)
		}
	}
	return shelved
}

func TestAnyNameRoundTrips(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "a", "b")
	g := started(t, folder)
	names := []string{"day 1/2", "day 1-2", "Zoë?", "con", "a", "A", "../../../../../../out", `c:\x`, ".", "日本", "a\x00b", strings.Repeat("long", 500)}
	for _, name := range names {
		same(t, name+" exists", g.slot.Exists(name), false)
		must(t, g.roll(1).Save(name))
		same(t, name+" exists", g.slot.Exists(name), true)
	}
	for i, name := range names {
		same(t, "the turn of "+name, g.load(name).engine.live.Turn, i+1)
	}
	same(t, "the turn of a name without its accent", g.load("zoe?").engine.live.Turn, 3)
	for path := range contents(t, filepath.Dir(filepath.Dir(folder))) {
		if !strings.HasPrefix(path, "a/b/profiles/default/campaigns/dice/") {
			t.Errorf("%s is outside the slot", path)
		}
	}
	must(t, g.slot.Delete("day 1/2"))
	if _, err := g.Load("day 1/2", Consent{}); !errors.Is(err, store.ErrNoSave) || !strings.Contains(err.Error(), `"day 1-2"`) {
		t.Errorf("loading a deleted save gave %v", err)
	}
	if g.Save(" ") == nil {
		t.Error("a save without a name was written")
	}
}

func TestLoadingAnEarlierPointRewindsAndShelves(t *testing.T) {
	folder := t.TempDir()
	g := started(t, folder).enter("roll", "note")
	must(t, g.Save("early"))
	g.roll(3).load("early").roll(1).crash()

	g = resumed(t, folder)
	same(t, "rewound", g.Rewound(), true)
	must(t, g.verify())
	same(t, "hash after undo", g.enter("undo", "undo").hash(), hashAfter(t, "roll"))

	shelved := g.shelved()
	same(t, "shelved runs", len(shelved), 1)
	g.load(shelved[0].Name)
	same(t, "the shelved run's turn", g.engine.live.Turn, 5)
	same(t, "the shelved run is rewound", g.Rewound(), false)
}

func TestLoadingTheLatestPointDoesNotRewind(t *testing.T) {
	g := started(t, t.TempDir()).roll(2)
	must(t, g.Save("here"))
	same(t, "rewound at once", g.load("here").Rewound(), false)
	same(t, "rewound after another run", g.start().load("here").Rewound(), false)
	g.start()
	for _, save := range g.shelved() {
		must(t, g.slot.Delete(save.Name))
	}
	same(t, "rewound after deleting the run", g.load("here").Rewound(), false)
	must(t, g.verify())
	same(t, "rewound after the run is over", g.enter("win").start().load("here").Rewound(), true)
}

func TestSaveIsNotMistakenForAnotherWayOn(t *testing.T) {
	folder := t.TempDir()
	g := started(t, folder).roll(1)
	journal := only(t, folder, "runs/*/journal.jsonl")
	short, err := os.ReadFile(journal)
	must(t, errors.Join(err, g.roll(1).Save("two")))
	g.crash()
	must(t, os.WriteFile(journal, short, 0o666))
	same(t, "hash", resumed(t, folder).enter("roll roll").load("two").hash(), hashAfter(t, "roll roll"))
}

func TestSaveIsSelfContained(t *testing.T) {
	here, there := t.TempDir(), t.TempDir()
	must(t, started(t, here).roll(3).Save("trip"))
	data, err := os.ReadFile(only(t, here, "saves/trip.json"))
	must(t, err)
	restore(t, there, map[string]string{"profiles/default/campaigns/dice/saves/gift.json": strings.ReplaceAll(string(data), "\n", "\r\n")})
	g := open(t, there).load("gift").roll(1)
	same(t, "hash", g.hash(), hashAfter(t, "roll roll roll roll"))
	must(t, g.verify())
}

func TestLatestRunOfAnyCampaign(t *testing.T) {
	folder := t.TempDir()
	profile := store.Open(folder, &faulty{}).Profile("")
	_, found := profile.Latest()
	same(t, "found in an empty store", found, false)
	started(t, folder).roll(1).quit()
	own := store.Source{ID: "dice", Path: "/games/dice"}
	g := openWith(t, editedFake(), Config{Slot: profile.Slot(own)}).start().roll(4)
	g.saveNow()
	head, _ := profile.Latest()
	same(t, "campaign", fmt.Sprint(head.Campaign), fmt.Sprint(own))
	same(t, "turn", head.Turn, 4)
	g.enter("win")
	head, _ = profile.Latest()
	same(t, "campaign once that is over", fmt.Sprint(head.Campaign), fmt.Sprint(builtIn))
	same(t, "the built-in's points", resumed(t, folder).legacy().Points, 0)
}

func TestEditAdoptsOnceAndEndsUndo(t *testing.T) {
	folder := t.TempDir()
	started(t, folder).roll(3).quit()
	for _, migrations := range []int{1, 0} {
		g := openWith(t, editedFake(), Config{Slot: slotIn(folder, &faulty{})})
		must(t, g.hear(g.Resume(Consent{})))
		same(t, "migrations", strings.Count(g.heard, "Migrated."), migrations)
		same(t, "notices", strings.Count(g.heard, "campaign has changed"), migrations)
		same(t, "undo", g.Undo(), ErrNoUndo)
		if err := g.verify(); err == nil || !strings.Contains(err.Error(), "changed during the run, first on turn 3") {
			t.Errorf("verifying gave %v", err)
		}
		g.crash()
	}
}

func TestCrashAndEditAppliesWhatIsStillValid(t *testing.T) {
	for _, snapshot := range []bool{true, false} {
		folder := t.TempDir()
		g := started(t, folder).roll(3)
		if snapshot {
			g.saveNow()
		}
		g.enter("undo", "roll", "roll note roll", "roll").crash()
		for range 2 {
			g = openWith(t, editedFake(), Config{Slot: slotIn(folder, &faulty{})})
			g.engine.banned = "note"
			must(t, g.hear(g.Resume(Consent{})))
			same(t, "turn", g.engine.live.Turn, 4)
			same(t, "told", strings.Contains(g.heard, "from turn 4: the 2 commands after that"), true)
			replay, err := g.Replay()
			must(t, err)
			same(t, "lines", len(replay.Lines), 4)
			g.crash()
		}
	}
}

func TestRemovedStepNeedsConsent(t *testing.T) {
	folder := t.TempDir()
	g := started(t, folder).enter("roll", "enter")
	g.saveNow()
	g.roll(1).crash()
	files := contents(t, folder)
	g = openWith(t, editedFake(), Config{Slot: slotIn(folder, &faulty{})})

	g.engine.adopt = func(*state.State) error { return errors.New(`unknown item "lamp"`) }
	same(t, "error", fmt.Sprint(g.hear(g.Resume(Consent{StepBack: true}))), `unknown item "lamp"`)

	g.engine.adopt = func(saved *state.State) error {
		if saved.Open != nil {
			return &state.StepGone{Event: "door", Step: "inside"}
		}
		return nil
	}
	_, gone := errors.AsType[*state.StepGone](g.hear(g.Resume(Consent{})))
	same(t, "the step is gone", gone, true)
	same(t, "files untouched", maps.Equal(contents(t, folder), files), true)

	must(t, g.hear(g.Resume(Consent{StepBack: true})))
	same(t, "turn", g.engine.live.Turn, 1)
	g.wantHeard("1 command after that")
}

// TestOtherProcess is the first of two processes, when the test below runs it.
func TestOtherProcess(t *testing.T) {
	folder := os.Getenv("GLOAM_TEST_FOLDER")
	if folder == "" {
		t.Skip("it is run by TestSecondProcessIsRefused")
	}
	started(t, folder).roll(5)
	fmt.Println("ready")
	_, _ = os.Stdin.Read(make([]byte, 1))
}

func TestSecondProcessIsRefused(t *testing.T) {
	folder := t.TempDir()
	other := exec.Command(os.Args[0], "-test.run=^TestOtherProcess$")
	other.Env = append(os.Environ(), "GLOAM_TEST_FOLDER="+folder)
	input, err := other.StdinPipe()
	must(t, err)
	defer input.Close()
	output, err := other.StdoutPipe()
	must(t, errors.Join(err, other.Start()))
	line, _ := bufio.NewReader(output).ReadString('\n')
	same(t, "the other's output", line, "ready\n")

	_, err = New(Config{Engine: newFake(), Slot: slotIn(folder, store.Disk{})})
	if !errors.Is(err, store.ErrBusy) || !strings.Contains(err.Error(), "--profile") {
		t.Errorf("the second got %v", err)
	}
	openWith(t, newFake(), Config{Slot: store.Open(folder, &faulty{}).Profile("Zoë").Slot(builtIn)}).start().quit()

	must(t, other.Process.Kill())
	_ = other.Wait()
	same(t, "the turn after a kill", resumed(t, folder).engine.live.Turn, 5)
}
