package sim

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"gloam/core/internal/state"
)

// fork is the point of a sampled run from which a fresh Lua state plays it again,
// as it would after a save and a restart.
type fork struct {
	saved []byte
	// line is how many lines of the replay come before it.
	line int
	// since is the number of commands before this run began.
	since int
}

// considerFork moves the fork here so rarely that, in the end, each command of the
// run is equally likely to be the one.
func (t *table) considerFork() {
	if t.fork == nil || t.rng.Intn(t.commands-t.fork.since+1) != 0 {
		return
	}
	replay, err := t.session.Replay()
	saved, unsaved := json.Marshal(t.session.Game().State())
	if err == nil && unsaved == nil {
		t.fork.saved, t.fork.line = saved, len(replay.Lines)
	}
}

// compareFresh plays the run's actions after the fork in a fresh load, and reports any difference.
func (t *table) compareFresh() error {
	if t.fork == nil || t.fork.saved == nil {
		return nil
	}
	fresh, err := t.loaded.Fresh()
	if err != nil {
		return err
	}
	replay, err := t.session.Replay()
	if err != nil {
		return err
	}
	restored := &state.State{}
	if err := json.Unmarshal(t.fork.saved, restored); err != nil {
		t.report(HiddenState, "the saved run cannot be read back: "+err.Error())
		return nil
	}
	g, from := fresh.NewGame(), restored.Turn
	g.Use(restored)
	// blamed is the latest outcome with a function in it. Only a checked load knows its very line.
	blamed := t.loaded.Campaign.Pos
	g.Reached = func(path string) {
		if outcome := fresh.Campaign.Outcome(path); outcome != nil && outcome.Run != nil {
			blamed = cmp.Or(t.loaded.Campaign.Outcome(path), outcome).Pos
		}
	}
	differs := func(what string, turn int) {
		t.report(HiddenState, fmt.Sprintf("%s: %s after saving and loading: keep state in g.vars, not in a closure or a table of the file's own", blamed, what))
		found := &t.problems[len(t.problems)-1]
		found.Turn, found.Command = turn, fmt.Sprintf("save at turn %d, restart, and play on", from)
	}
	for _, line := range replay.Lines[t.fork.line:] {
		for _, step := range line {
			fresh.Runtime.WithoutBackstops(func() { _, err = g.Do(step.Action) })
			if err != nil || !step.Agrees(g.State()) {
				differs(fmt.Sprintf("%q goes differently", strings.TrimSpace(string(step.Do)+" "+step.What)), step.Turn)
				return nil
			}
		}
	}
	if g.State().Digest() != replay.Hash {
		differs("the run ends differently", g.State().Turn)
	}
	return nil
}
