package core_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gloam/core"
	"gloam/core/view"
)

func openWithButtons(t *testing.T, options core.Options) *core.Session {
	options.Saves = t.TempDir()
	session := mustOpen(t, options)
	t.Cleanup(func() { mustClose(t, session) })
	session.SetDetail(view.Detail{Buttons: true, Description: true})
	return session
}

func TestAButtonIsTakenForNothingElse(t *testing.T) {
	const lua = `campaign "hall" { start = "hall", party = "solo" }
		board "hall" { "A draughty hall.", links = {}, contents = { "bell" } }
		item "bell" { on = { take = { go = "many" } } }
		event "many" { choice "help" { "Help", "Helped." },
			choice "n" { "Number {each}", each = function() return { 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 } end, "Picked." } }`
	session := openWithButtons(t, core.Options{Files: fstest.MapFS{"campaign.lua": {Data: []byte(lua)}}, Quick: true})
	turn := session.View()
	if !slices.Contains(turn.Description, "A draughty hall.") {
		t.Errorf("the room is described as %q", turn.Description)
	}
	for _, input := range []core.Input{{Choice: "1"}, {Command: "nothing"}, {Command: "take"}, {Command: "wait", Thing: "#1"}, {Command: "verb:x"}} {
		if session.Do(input).OK {
			t.Errorf("%+v was played", input)
		}
	}
	turn = session.Do(core.Input{Command: "take", Thing: turn.Things[0].Ref})
	if len(turn.Choices) != 11 || slices.ContainsFunc(turn.Buttons, func(b view.Button) bool { return b.Command == "wait" && b.Ready }) {
		t.Fatalf("taking the bell led to %+v", turn)
	}
	if turn = session.Do(core.Input{Command: "help"}); !turn.Page {
		t.Errorf("the help button said %q", turn.Text)
	}
	if turn = session.Do(core.Input{Choice: "1"}); !slices.Contains(turn.Text, "Helped.") {
		t.Errorf("the first of eleven said %q", turn.Text)
	}
}

func TestEachButtonCanBeSpelt(t *testing.T) {
	for _, campaign := range []string{"lamplighters", "ratrace", "labyrinth"} {
		session := openWithButtons(t, core.Options{Campaign: campaign, Quick: true, Seed: "1"})
		if keys := strings.Join(session.Do(core.Input{Key: "?"}).Text, " "); strings.Contains(keys, "tab") {
			t.Errorf("%s lists %s", campaign, keys)
		}
		for _, button := range session.View().Buttons {
			if own := strings.HasPrefix(button.Command, "verb:"); own || slices.Contains([]string{"flee", "turn_right", "hint"}, button.Command) {
				if turn := session.Do(core.Input{Command: button.Command}); strings.Contains(strings.Join(turn.Text, " "), "no command") {
					t.Errorf("%s: %s says %q", campaign, button.Command, turn.Text)
				}
			}
		}
	}
}

func TestOptionsAreNamedAndSayWhichCannotBeSet(t *testing.T) {
	difficulty := openWithButtons(t, core.Options{Campaign: "lamplighters", Quick: true}).Options()[0]
	if !strings.Contains(difficulty.Disabled, "until you own") || difficulty.Names[0] != "Mild" {
		t.Errorf("the difficulty is %+v", difficulty)
	}
	if puzzle := openWithButtons(t, core.Options{Campaign: "puzzles"}).Options()[0]; puzzle.Disabled != "" || len(puzzle.Names) != len(puzzle.Values) {
		t.Errorf("the puzzle is %+v", puzzle)
	}
}

func TestARematchKeepsTheComputerAndTheMaze(t *testing.T) {
	maze := filepath.Join(t.TempDir(), "maze.txt")
	if err := os.WriteFile(maze, []byte("#########\n#J..@..P#\n#########\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	session := openWithButtons(t, core.Options{Campaign: "ratrace", MapFile: maze})
	for _, key := range "cdNd" {
		session.Do(core.Input{Key: string(key)})
	}
	if status := session.View().Status; !slices.Equal(status, []string{"J at (1, 2) ate 0 sprouts.", "P at (1, 6) ate 0 sprouts."}) {
		t.Errorf("one step into the rematch, the status is %q", status)
	}
}
