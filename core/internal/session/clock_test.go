package session_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"gloam/core/internal/playtest"
	"gloam/core/internal/session"
	"gloam/core/internal/state"
	"gloam/core/view"
)

func timer(onTick string) string {
	return playtest.World("######\n#@...#\n######", "on_tick = "+onTick, "") +
		`verb "arm" { run = function(g) g:tick_in(50) end } verb "jam" { run = function() error("jammed") end }`
}

func verify(t *testing.T, g *playtest.Game) {
	t.Helper()
	replay, err := g.Replay()
	equal(t, "the error", err, nil)
	loaded, err := g.Source().Load()
	equal(t, "the error", err, nil)
	watcher, err := session.Watch(loaded, replay)
	equal(t, "the error", err, nil)
	equal(t, "the drift", watcher.Verify(), nil)
}

func TestAFailingTickFailsOneCommand(t *testing.T) {
	for _, onTick := range []string{`function() error("it snaps") end`, `function(g) g:refuse("it snaps") end`} {
		for _, line := range []string{"tick", "e"} {
			g := playtest.Saved(t, timer(onTick)).Play("arm")
			g.Turn = g.Do(view.Input{Line: line, Elapsed: time.Second})
			g.Says("snaps", "timer").At(1, 1).Play("e", "tick 99", "e").At(1, 3)
			equal(t, "the clock", g.State().Elapsed, 1099)
			verify(t, g)
		}
	}
}

func TestASoundTickOutlivesAFailingCommand(t *testing.T) {
	g := playtest.Saved(t, timer(`"Ding."`)).Play("arm")
	g.Turn = g.Do(view.Input{Line: "jam", Elapsed: time.Second})
	g.Says("jammed", "Ding.").Omits("timer")
}

var sprint = playtest.World("#####\n#@..#\n#####", `records = { time = { rank = "low", unit = "ms" } }`, "") + `
verb "win" { ending = "won", run = function(g) g:record("time", g.elapsed) g:say(("timed %s, rewound %s"):format(tostring(g.timed), tostring(g.rewound))) end }
ending "won" { win = true }`

func TestTheClockStopsAtItsLimit(t *testing.T) {
	playtest.Saved(t, sprint).Play("tick 999999999").Refuses("tick 999999999", "limit").Play("win")
	g := playtest.Saved(t, sprint)
	g.Do(view.Input{Line: "look", Elapsed: math.MaxInt64})
	g.Do(view.Input{Line: "e", Elapsed: math.MaxInt64})
	equal(t, "the clock", g.Play("win").State().Elapsed, 1_000_000_000)

	game := playtest.Saved(t, sprint).Game()
	for range 2 {
		_, err := game.Do(state.Action{Do: state.Tick, Elapsed: math.MaxInt64})
		equal(t, "the error", err, nil)
		equal(t, "a replay's clock", game.State().Elapsed, 1_000_000_000)
	}
}

func TestOnlyATimedRunIsRanked(t *testing.T) {
	playtest.Saved(t, sprint).Play("e", "win").Says("timed false", "was not timed").Play("fame").Omits("0:00")
	typed := func(line string) view.Input { return view.Input{Line: line, Elapsed: 500 * time.Millisecond} }
	for name, run := range map[string]struct {
		inputs []view.Input
		timed  bool
	}{
		"a real clock":          {[]view.Input{typed("e"), typed("tick")}, true},
		"a look through a pipe": {[]view.Input{{Line: "inventory"}, typed("e")}, true},
		"a piped tick":          {[]view.Input{{Line: "tick 100"}}, false},
		"a typed tick":          {[]view.Input{typed("tick 100")}, false},
		"a piped first step":    {[]view.Input{{Line: "e"}, typed("e")}, false},
		"a piped later step":    {[]view.Input{typed("e"), {Line: "e"}}, false},
	} {
		t.Run(name, func(t *testing.T) {
			g := playtest.Saved(t, sprint)
			for _, input := range run.inputs {
				g.Do(input)
			}
			equal(t, "the error", g.Restart(), nil)
			g.Turn = g.Do(typed("win"))
			verify(t, g.Says(fmt.Sprint("timed ", run.timed)))
			equal(t, "being ranked", !strings.Contains(g.Text(), "was not timed"), run.timed)
		})
	}
}

func TestScriptsKnowOfARewinding(t *testing.T) {
	playtest.Saved(t, sprint).Play("save a", "e", "load a", "win").Says("rewound true")
	g := playtest.Saved(t, sprint).Play("e", "undo", "e", "undo")
	equal(t, "the error", g.Restart(), nil)
	g.Play("e", "win").Says("rewound true")
	replay, err := g.Replay()
	equal(t, "the error", err, nil)
	equal(t, "the journal's mark", replay.Lines[0][0].Rewound, true)
	verify(t, g)
}
