package transcript

import (
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/state"
	"gloam/core/view"
)

const whole = `# About it.
@seed moth
@set size=large
@trait armed
@legacy {"vars":{"best":3},"runs":2}
@map #S#
@map
@menus
@dev

Opening.

# The first move.
> take lamp
\#####
\> not a command
  1. Indented

>

@key w

@do {"do":"wait"}
Time passes.
`

func TestEverySettingSurvivesRewriting(t *testing.T) {
	for _, form := range []string{whole, "\ufeff" + strings.ReplaceAll(whole, "\n", " \r\n"), strings.TrimSpace(whole)} {
		read, err := Parse("t.txt", []byte(form))
		if err != nil {
			t.Fatal(err)
		}
		if written := string(read.Encode()); written != whole {
			t.Errorf("got:\n%s", written)
		}
		start, steps := read.Start, read.Steps
		if start.Quick || !start.Dev || start.Legacy.Vars["best"] != 3.0 || start.Map.Text != "#S#\n\n" ||
			steps[1].Answer[0] != (Said{"#####", 15}) || steps[3].Input.Key != "w" || steps[4].Action.Do != state.Wait {
			t.Errorf("read %+v", read)
		}
	}
}

func TestMistakesAreLocated(t *testing.T) {
	for source, want := range map[string]string{
		"@sede 1":      `t.txt:1: there is no @sede (did you mean "seed"?)`,
		"\n@seed":      "t.txt:2: @seed needs a value",
		"> n\n@seed 2": "t.txt:2: @seed must come before the first command",
		"@set size":    "t.txt:1: @set takes NAME=VALUE",
		"@do wait":     "t.txt:1: @do takes a JSON object",
	} {
		if _, err := Parse("t.txt", []byte(source)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", source, err, want)
		}
	}
}

func FuzzRewritingSettles(f *testing.F) {
	f.Add([]byte(whole))
	f.Add([]byte("text\n# last"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if first, err := Parse("t.txt", data); err == nil {
			if second, err := Parse("t.txt", first.Encode()); err == nil && len(second.Steps) != len(first.Steps) {
				t.Errorf("%d steps became %d", len(first.Steps), len(second.Steps))
			}
		}
	})
}

func TestWords(t *testing.T) {
	turn := view.Turn{Text: []string{"A door. ", ""}, Prompt: "Well?", Choices: []view.Choice{{Key: "1", Label: "Pay", Detail: "2 coins", Disabled: "too dear"}}}
	if got := Words(turn); !slices.Equal(got, []string{"A door.", "Well?", "  1. Pay (2 coins) [too dear]"}) {
		t.Errorf("got %q", got)
	}
}

func TestShow(t *testing.T) {
	table := &state.Table{
		List:  []state.Value{1.5, "a", &state.Table{}, state.Handle(3), state.BoardHandle("hall"), nil},
		Pairs: []state.Pair{{Key: 9.0, Value: true}, {Key: "n", Value: 2.0}},
	}
	if got, want := Show(table), `{ 1.5, "a", {}, #3, the board hall, nil, [9] = true, n = 2 }`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
