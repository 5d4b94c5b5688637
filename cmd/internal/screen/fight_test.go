package screen

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"gloam/cmd/internal/screen/viewtest"
	"gloam/core"
	"gloam/core/view"
)

// shownIn plays keys in the arena, and returns what an 80 by 24 terminal then has, scrollback and all.
func shownIn(t *testing.T, options Options, keys ...string) string {
	t.Helper()
	arena := viewtest.Arena
	arena.Saves = t.TempDir()
	session, err := core.Open(arena)
	if err != nil {
		t.Fatal(err)
	}
	defer session.Close()
	turn := session.View()
	session.SetDetail(newScreen(options, 80, 24, turn).Detail(&turn))
	for _, key := range keys {
		turn = session.Do(view.Input{Key: key})
	}
	terminal := painted(options, 80, 24, turn, Controls{})
	if strings.Contains(everything(terminal), "Scroll up") {
		t.Errorf("it does not fit:\n%s", everything(terminal))
	}
	return strings.Join(strings.Fields(terminal.String()), " ")
}

func TestTheManualsRowsAreOnTheScreen(t *testing.T) {
	page, err := os.ReadFile("../../../docs/playing.md")
	rows := regexp.MustCompile(`(?m)^    .*■.*`).FindAllString(string(page), -1)
	if len(rows) == 0 {
		t.Fatal("it has no rows: ", err)
	}
	shown := shownIn(t, Options{Depth: TrueColor}, "2", "5", "enter", "f", "3", "2", "enter")
	for _, row := range rows {
		if !strings.Contains(shown, strings.Join(strings.Fields(row), " ")) {
			t.Errorf("there is no %q in: %s", row, shown)
		}
	}
}

func TestACrowdedFightFitsTheScreen(t *testing.T) {
	for _, options := range []Options{{Depth: Bare}, {Depth: TrueColor}} {
		for keys, wanted := range map[string][]string{
			"2 3":       {"blind heron 2", "! spears", "! scalds everyone for", "5. Ada", "front takes", "> back", "about to be hit", "^ fire (hurts)", ">2", "Oil 40"},
			"2":         {"! spears", "Ada", "kindle...", "inflicts burning", "Gert will:"},
			"2 7 w":     {"*X*", "aimed at", "catches"},
			"2 6 4 3 2": {"> blaze adder", "Flo: guard. Whom?"},
			"a a w a":   {"You are standing in the fire", "burning ("},
			"2 3 f":     {"back", "Gert goes to the back", "5. Ada", "#.."},
		} {
			shown := shownIn(t, options, strings.Fields(keys)...)
			for _, words := range wanted {
				if !strings.Contains(shown, words) {
					t.Errorf("after %s at depth %d, there is no %q in: %s", keys, options.Depth, words, shown)
				}
			}
		}
	}
}

func TestTooManyEnemiesAreCounted(t *testing.T) {
	turn := viewtest.Turn(viewtest.Hall)
	turn.Fight, turn.Things = true, nil
	for number := 1; number <= 9; number++ {
		turn.Things = append(turn.Things, view.Thing{Name: "rat", Glyph: "r", Kind: view.KindCreature, Hostile: true, Number: number, Conditions: view.ListOf(view.Condition{Name: "poison", Turns: 3})})
	}
	turn.Things[8].Intent = view.Intent{Do: view.Strike, Text: "bites"}
	shown := painted(Options{}, 80, 24, turn, Controls{}).String()
	for _, words := range []string{"rat 9", "! bites", "poison (3)", "and 6 more"} {
		if !strings.Contains(shown, words) {
			t.Errorf("there is no %q in:\n%s", words, shown)
		}
	}
}
