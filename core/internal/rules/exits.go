package rules

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// exit is where an outcome sends play. Exactly one of its targets is set.
type exit struct {
	step, deck, board, ending string
	fight, pose               *campaign.Outcome
	// params are a posed puzzle's.
	params PoseParams
	focus  Focus
}

// pauses reports whether the exit may wait for the player.
func (e exit) pauses() bool { return e.step != "" || e.deck != "" || e.pose != nil }

// maxExits bounds events that lead to each other without ever waiting.
const maxExits = 1000

func (g *Game) queueExit(o *campaign.Outcome) {
	if o.ExitCount() == 0 {
		return
	}
	e := exit{step: o.Go, deck: o.Draw, board: o.Travel, ending: o.Ending, focus: g.focus}
	switch {
	case o.Path == "" && (o.Fight != nil && (o.Fight.Won != nil || o.Fight.Fled != nil) || o.Puzzle != nil && (o.Puzzle.Solved != nil || o.Puzzle.Failed != nil)):
		g.Fail("won, fled, solved and failed must be written in a declaration, so that a save can find them again")
	case o.Go != "":
		g.findScene(o.Go)
	case o.Travel != "":
		Need(g, "board", &g.c.Boards, o.Travel)
	case o.Ending != "":
		Need(g, "ending", &g.c.Endings, o.Ending)
	case o.Fight != nil:
		e.fight = o
	case o.Puzzle != nil:
		e.pose, e.params = o, g.poseParams(o.Puzzle)
	}
	e.focus.inScript = false
	g.exits = append(g.exits, e)
}

// Finish ends the run, once the action's own part is done.
func (g *Game) Finish(ending string) { g.queueExit(&campaign.Outcome{Ending: ending}) }

// takeExits takes the waiting exits that it is told to, in order.
func (g *Game) takeExits(wanted func(exit) bool) {
	for {
		next := slices.IndexFunc(g.exits, func(e exit) bool { return e.ending != "" })
		if next < 0 {
			next = slices.IndexFunc(g.exits, wanted)
		}
		if next < 0 {
			return
		}
		e := g.exits[next]
		g.exits = slices.Delete(g.exits, next, next+1)
		g.within(e.focus, func() { g.takeExit(e) })
	}
}

func (g *Game) takeExit(e exit) {
	if g.taken++; g.taken > maxExits {
		g.Fail("events lead to each other more than %d times without a choice", maxExits)
	}
	g.result.Novel = true
	switch {
	case e.ending != "":
		g.end(g.c.Endings.Get(e.ending))
	case g.over():
	case e.board != "":
		g.travel(e.board)
	case e.fight != nil:
		g.startFight(e.fight)
	case e.pose != nil:
		g.pose(e.pose, e.params)
	case e.deck != "":
		if event := g.draw([]string{e.deck}); event != nil {
			g.goTo(event, "")
		}
	default:
		g.goTo(g.findScene(e.step))
	}
}

// settle carries play on until it needs the player.
func (g *Game) settle() {
	for {
		taken := g.taken
		g.takeExits(func(exit) bool { return true })
		if g.taken != taken {
			g.observe()
		}
		if len(g.exits) == 0 && (g.st.Pause != "" || g.over() || !g.proceed()) {
			return
		}
	}
}

// proceed does whatever comes next when no question is open, and reports
// whether there was anything.
func (g *Game) proceed() bool {
	st := g.st
	switch {
	case st.Open != nil:
		g.closeEvent()
	case len(st.Queue) > 0:
		next := st.Queue[0]
		st.Queue = slices.Delete(st.Queue, 0, 1)
		target := next.Event
		if next.Step != "" {
			target += "." + next.Step
		}
		g.exits = append(g.exits, exit{step: target, focus: g.focusOf(&next)})
	case st.Setup != nil:
		g.continueSetup()
	case g.level == nil && st.End == nil:
		g.exits = append(g.exits, exit{step: g.c.Start})
	default:
		return g.endFights()
	}
	return true
}

// Mode says what kind of input the game is waiting for.
func (g *Game) Mode() view.Mode {
	switch {
	case g.st.End != nil && g.st.Pause == "":
		return view.Ended
	case g.st.Pause == view.AtPuzzle:
		return view.Puzzle
	case g.st.Setup != nil:
		return view.Menu
	case g.st.Pause != "":
		return view.Event
	}
	return view.Explore
}

// focusOf is what an open event is about.
func (g *Game) focusOf(open *state.Open) Focus {
	focus := Focus{event: open.Event, Self: open.Context["self"]}
	for _, pair := range state.TableOf(open.Context).Pairs {
		if pair.Key != "self" {
			focus.Fields = append(focus.Fields, Field{pair.Key.(string), pair.Value})
		}
	}
	if open.Self != 0 {
		focus.Self = state.Handle(open.Self)
	}
	focus.Member, _ = g.Find(open.Member).(*state.Member)
	return focus
}
