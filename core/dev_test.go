package core_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gloam/core"
	"gloam/core/view"
)

const workInProgress = `
campaign "wip" { start = "hall", vars = { knocks = 0 } }
board "hall" { contents = "lamp", links = { up = "attic" } } board "attic" {}
item "lamp" {} item "brass_key" {}
verb "knock" { "Tap.", add = { knocks = 1 } }
verb "door" { go = "door" }
event "door" {
  choice "force" { check = { "strength", "luck" }, success = "Open.", partial = "Ajar.", fail = "Shut." },
  choice "peer" { go = ".dark" }, choice "talk" { go = ".who" },
  step "dark" { choice "blink" {} },
  step "who" { ask = "Who?", answered = "Oh." },
}`

// workshop is an author playing a campaign while editing it.
type workshop struct {
	*testing.T
	folder, saves string
	session       *core.Session
	edits         int
}

func openWorkshop(t *testing.T) *workshop {
	w := &workshop{T: t, folder: t.TempDir(), saves: t.TempDir()}
	w.edit()
	w.sit(true)
	t.Cleanup(func() { w.session.Close() })
	return w
}

func (w *workshop) sit(dev bool) {
	if w.session != nil {
		w.session.Close()
	}
	var err error
	if w.session, err = core.Open(core.Options{Storage: core.Storage{Saves: w.saves}, Campaign: w.folder, Quick: true, Dev: dev}); err != nil {
		w.Fatal(err)
	}
}

// edit writes the campaign with pairs of old and new text replaced.
func (w *workshop) edit(pairs ...string) {
	file := filepath.Join(w.folder, "campaign.lua")
	if err := os.WriteFile(file, []byte(strings.NewReplacer(pairs...).Replace(workInProgress)), 0o644); err != nil {
		w.Fatal(err)
	}
	// Two edits may fall within one tick of a file system's clock.
	w.edits++
	if err := os.Chtimes(file, time.Time{}, time.Now().Add(time.Duration(w.edits)*time.Minute)); err != nil {
		w.Fatal(err)
	}
}

// says types a line. Each wanted text must be shown, or with a leading ! must not.
func (w *workshop) says(line string, wanted ...string) view.Turn {
	w.Helper()
	turn := w.session.Do(core.Input{Line: line})
	for _, words := range wanted {
		words, absent := strings.CutPrefix(words, "!")
		if strings.Contains(strings.Join(turn.Text, "\n"), words) == absent {
			w.Errorf("%q: wanted %q (absent: %v) in %q", line, words, absent, turn.Text)
		}
	}
	return turn
}

func TestDevCommands(t *testing.T) {
	w := openWorkshop(t)
	w.says("give Brass Key 2", "2 brass keys")
	w.says("give 0 lamp", "The count must be")
	w.says("give lmap", `did you mean "lamp"`)
	w.says("jump atic", `did you mean "attic"`)
	w.says("jump to attic", "Attic")
	w.says("lua g.vars.knocks = 7")
	w.says("rolls sucess", "A result is success, partial or fail")
	w.says("rolls partial, fail", "partial, fail")
	w.says("jump door")
	w.says("force", "Ajar.", "![2d10")
	w.says("rolls", "now show")
	w.says("door. force", "Shut.", "[2d10")
	w.says("jump door.who")
	w.says("vars", "g.vars.knocks = 7")
	w.says("give up", "Oh.")
	w.sit(false)
	if turn := w.says("vars"); turn.OK {
		t.Error("vars works without --dev")
	}
}

func TestDevReloadKeepsTheRun(t *testing.T) {
	w := openWorkshop(t)
	w.says("knock. take lamp", "Tap.", "!Reloaded")
	w.says("reload", "the one in the files")
	w.edit("Tap.", "Boom {knocks} {oops}.")
	w.says("knock", "Reloaded.", "warning: {oops}", "Boom 1")
	w.edit("Tap.", "Bang.", `"attic" {}`, `"attic" { nmae = "x" }`)
	w.says("knock", `campaign.lua:3: this board has no field "nmae"`, "Boom 2")
	w.says("knock", "!nmae", "Boom 3")
	w.says("reload", "nmae")
	w.edit("lamp", "torch")
	w.says("knock", `the item "lamp"`, "Boom 4")
	w.edit(`"wip"`, `"other"`)
	w.says("knock", "id has changed", "Boom 5")
	w.edit(`contents = "lamp"`, `contents = "brass_key"`)
	w.says("look", "`rebuild`", "!brass key")
	w.says("rebuild", "brass key", "!nil")
	w.sit(true)
	if turn := w.says("vars", "knocks = 6"); len(turn.Inventory) != 1 {
		t.Errorf("the party has %v", turn.Inventory)
	}
}

func TestDevNewTakesUpAnEditThatTheRunCannot(t *testing.T) {
	w := openWorkshop(t)
	w.edit("lamp", "torch")
	w.says("look", "`new` starts", "a lamp")
	w.says("new", "a torch")
	w.says("take torch", "You take", "!Reloaded")
}

func TestDevReloadStepsOutOfARemovedStep(t *testing.T) {
	w := openWorkshop(t)
	w.says("knock. door. peer")
	w.edit("dark", "light")
	if turn := w.says("knock", "The open step is gone"); turn.OK || turn.Mode != view.Explore {
		t.Errorf("got %+v", turn)
	}
	w.says("vars", "knocks = 1")
}

func TestDevSavesTheGameAsATest(t *testing.T) {
	w := openWorkshop(t)
	w.says("knock")
	w.sit(true)
	for _, line := range []string{"x lamp", "take it", "knock", "undo", "save here", "vars", "down", "rolls fail", "door. force", "i"} {
		w.says(line)
	}
	w.says("test ../My walk", "tests/My_walk.txt", "!somewhere else")
	w.says("test My walk", "There is already")
	w.says("test ...", "needs a name")
	data, _ := os.ReadFile(filepath.Join(w.folder, "tests", "My_walk.txt"))
	var inputs []string
	for line := range strings.Lines(string(data)) {
		if strings.HasPrefix(line, ">") || strings.HasPrefix(line, "@do") {
			inputs = append(inputs, strings.TrimSpace(line))
		}
	}
	if got, want := strings.Join(inputs, "|"), `@do {"do":"verb","what":"knock"}|> x lamp|> take it|> down|> rolls fail|> door. force|> i`; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if results, err := core.Test(w.folder, core.TestOptions{}); err != nil || len(results) != 1 || len(results[0].Failures) > 0 {
		t.Errorf("got %+v, %v", results, err)
	}
	w.edit("knocks = 1", "knocks = 2")
	w.says("test again", "somewhere else")
}
