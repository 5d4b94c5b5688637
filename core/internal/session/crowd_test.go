package session_test

import (
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/internal/session"
	"gloam/core/internal/store"
)

func TestAmongManyThingsALineHasFewerCheckValuesAndStillVerifies(t *testing.T) {
	g := playtest.Saved(t, `campaign "heap" { start = "r", party = "solo" }
board "r" { links = {}, on_arrive = { spawn = { pin = 1005 } } } item "pin" { vars = { bent = false } }`).Play("take all")
	verify := func(change func([]store.Step)) error {
		replay, err := g.Replay()
		if err != nil {
			t.Fatal(err)
		}
		change(replay.Lines[0])
		loaded, err := g.Source().Load()
		if err != nil {
			t.Fatal(err)
		}
		watcher, err := session.Watch(loaded, replay)
		if err != nil {
			t.Fatal(err)
		}
		return watcher.Verify()
	}
	checked := 0
	if err := verify(func(steps []store.Step) {
		for _, step := range steps {
			checked += min(int(step.Check), 1)
		}
	}); err != nil || checked != 101 {
		t.Errorf("%d steps of 1,005 have a check value: %v", checked, err)
	}
	if verify(func(steps []store.Step) { steps[len(steps)-1].Check++ }) == nil {
		t.Error("the line's last step is not checked")
	}
	if len(g.Play("undo").Turn.Inventory) != 0 {
		t.Error("undo does not take the line back")
	}
}
