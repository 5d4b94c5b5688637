package screen

import (
	"cmp"
	"testing"

	"gloam/cmd/internal/screen/viewtest"
	"gloam/cmd/internal/words"
	"gloam/core/view"
)

func TestNarratorGivesOnlyWhatAnAbridgedTurnChanges(t *testing.T) {
	narrator := Narrator{Say: words.From(viewtest.Words())}
	rope := view.Choice{Key: "1", ID: "rope", Label: "Rope", Detail: "long", Buys: true}
	tray := view.Choice{Key: "2", ID: "tray", Label: "Tray", Detail: "flat", Buys: true}
	soldOut := tray
	soldOut.Disabled = "sold out"
	walk := func(status string) view.Turn {
		return view.Turn{OK: true, Abridged: true, Campaign: "c", Mode: view.Explore, Title: "Cellar", Status: []string{status}}
	}
	shop := func(ok, abridged bool, choices ...view.Choice) view.Turn {
		turn := walk("Oil 8  Pence 6")
		turn.OK, turn.Abridged, turn.Mode, turn.Pause, turn.Title, turn.Choices = ok, abridged, view.Event, view.AtChoice, "Stall", choices
		return turn
	}
	for i, step := range []struct {
		turn view.Turn
		want string
	}{
		{walk("Oil 9  Pence 6"), "Cellar\nOil 9  Pence 6\n"},
		{shop(true, true, rope, tray), "Stall\nOil 8\n1. Rope: long\n2. Tray: flat\n"},
		{shop(false, true, rope, tray), ""},
		{shop(true, true, rope, soldOut), "2. Tray (not now: sold out)\n"},
		{shop(true, false, rope, soldOut), "Oil 8  Pence 6\n1. Rope: long\n2. Tray: flat (not now: sold out)\n"},
		{walk("Oil 8  Pence 2"), "Pence 2\n"},
	} {
		if got := string(narrator.Append(nil, &step.turn)); got != step.want+"> " {
			t.Errorf("turn %d is told as %q", i, got)
		}
	}
}

func TestAMembersLineIsShortenedOnlyWhereGaugesAloneMove(t *testing.T) {
	const before = "Wren, townie L2 HP 14/16 nerve 4/4 wet (2)"
	for now, want := range map[string]string{
		"Wren, townie L2 HP 9/16 nerve 4/4 wet (2)":  "Wren: HP 9/16",
		"Wren, townie L2 HP 9/16 nerve 3/4 wet (2)":  "Wren: HP 9/16 nerve 3/4",
		"Wren, townie L2 HP 9/16 nerve 4/4":          "",
		"Wren, townie L2 HP 14/16 nerve 4/4 tired":   "",
		"Wren, townie L3 HP 18/20 nerve 4/4 wet (2)": "",
	} {
		if got := changedGauges("Wren", before, now); got != cmp.Or(want, now) {
			t.Errorf("%q is told as %q", now, got)
		}
	}
}
