package web

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gloam/core"
	"gloam/core/view"
)

func TestAPagesRunThatNoLongerFitsIsKeptAndTheTitleScreenSaysWhy(t *testing.T) {
	store, folder := &memory{files: map[string][]byte{}}, t.TempDir()
	export := func(room string) *hosted {
		lua := `campaign "hut" { start = "` + room + `", party = "solo" } board "` + room + `" { "A room.", links = {} }`
		if err := os.WriteFile(filepath.Join(folder, "campaign.lua"), []byte(lua), 0o600); err != nil {
			t.Fatal(err)
		}
		packed, err := core.Storage{Saves: t.TempDir()}.Pack(folder)
		if err != nil {
			t.Fatal(err)
		}
		h, err := host(settings{ID: packed.ID}, packed.Zip, store)
		if err != nil {
			t.Fatal(err)
		}
		return h
	}
	playAndQuit := func(h *hosted) view.Turn {
		return decoded[state](t, h.answer("move", []byte(`{"sequence": 0, "line": "wait; quit"}`)).body).Turn
	}
	playAndQuit(export("porch"))
	unfit := decoded[state](t, export("attic").answer("state", nil).body).Turn
	if unfit.Pause != view.AtTitle || !strings.Contains(strings.Join(unfit.Text, " "), "porch") {
		t.Errorf("without its room, the page is at %q and says %q", unfit.Pause, unfit.Text)
	}
	if turn := playAndQuit(export("porch")); turn.Turn != 2 {
		t.Errorf("with its room again, the run is at turn %d: %q", turn.Turn, turn.Text)
	}
}

func TestAReloadedPageGoesOnWithADailyRunOnlyWhileItsDayIsOpen(t *testing.T) {
	store := &memory{files: map[string][]byte{}}
	visit := func(line string) (first view.Turn) {
		h, err := host(settings{ID: "puzzles", BuiltIn: true}, nil, store)
		if err != nil {
			t.Fatal(err)
		}
		defer h.session.Close()
		first = h.state.Turn
		h.answer("move", []byte(`{"sequence": 0, "line": "`+line+`"}`))
		return first
	}
	if visit("daily"); visit("hint").Daily == nil {
		t.Error("today's run was left")
	}
	store.put(dailyFile, []byte("2001-02-03"))
	if turn := visit("hint"); turn.Daily != nil {
		t.Errorf("a daily run began unasked: %q", turn.Text)
	}
}
