package rules

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/view"
)

// maxExits bounds events that lead to each other without ever waiting.
const maxExits = 1000

// queueExit checks an outcome's exit, and has it wait until the action's own part is done.
func (g *Game) queueExit(o *campaign.Outcome) {
	if o.ExitCount() == 0 {
		return
	}
	e := world.Exit{Step: o.Go, Deck: o.Draw, Board: o.Travel, Ending: o.Ending, Focus: *g.Focus()}
	switch {
	case o.Path == "" && (o.Fight != nil && (o.Fight.Won != nil || o.Fight.Fled != nil) || o.Puzzle != nil && (o.Puzzle.Solved != nil || o.Puzzle.Failed != nil)):
		g.Fail("won, fled, solved and failed must be written in a declaration, so that a save can find them again")
	case o.Go != "":
		g.Story.FindScene(o.Go)
	case o.Travel != "":
		world.Need(g.World, "board", &g.Campaign().Boards, o.Travel)
	case o.Ending != "":
		world.Need(g.World, "ending", &g.Campaign().Endings, o.Ending)
	case o.Fight != nil:
		e.Fight = o
	case o.Puzzle != nil:
		e.Pose, e.Params = o, g.Story.Puzzles.Params(o.Puzzle)
	}
	e.Focus.InScript = false
	g.Exits = append(g.Exits, e)
}

// takeExits takes the waiting exits that it is told to, in order, and an ending before any.
func (g *Game) takeExits(wanted func(world.Exit) bool) {
	for {
		next := slices.IndexFunc(g.Exits, world.Exit.Ends)
		if next < 0 {
			next = slices.IndexFunc(g.Exits, wanted)
		}
		if next < 0 {
			return
		}
		e := g.Exits[next]
		g.Exits = slices.Delete(g.Exits, next, next+1)
		g.Within(e.Focus, func() { g.takeExit(e) })
	}
}

func (g *Game) takeExit(e world.Exit) {
	if g.taken++; g.taken > maxExits {
		g.Fail("events lead to each other more than %d times without a choice", maxExits)
	}
	// An event that asks something stops a walk by its question.
	isEvent := e.Step != "" || e.Deck != ""
	g.Result.Novel = g.Result.Novel || !isEvent || !g.Campaign().Overlooks(view.KindEvent)
	switch {
	case e.Ends():
		g.Story.Head("ending")
		g.end(g.Campaign().Endings.Get(e.Ending))
	case g.Over():
	case e.Board != "":
		g.Story.Head("board")
		g.Travel.To(e.Board)
	case e.Fight != nil:
		g.Fights.StartEncounter(e.Fight)
	case e.Pose != nil:
		g.Story.Puzzles.Pose(e.Pose, e.Params)
	case e.Deck != "":
		if event := g.Story.Draw(e.Deck); event != nil {
			g.Story.GoTo(event, "")
		}
	default:
		g.Story.GoTo(g.Story.FindScene(e.Step))
	}
}

// end winds up whatever is open, and finishes the run.
func (g *Game) end(ending *campaign.Ending) {
	if g.State().End != nil {
		return
	}
	if g.Reached != nil {
		g.Reached("ending " + ending.ID)
	}
	if g.Party.TellLessons(); g.State().Open != nil {
		g.Story.Close()
	}
	g.Setup.End()
	g.Story.Endings.End(ending)
}

// settle carries play on until it needs the player.
func (g *Game) settle() {
	for {
		g.Picks.Review()
		taken := g.taken
		if g.takeExits(func(world.Exit) bool { return true }); g.taken != taken {
			g.Travel.Observe()
		}
		if len(g.Exits) == 0 && !g.Story.FallBack() && (g.State().Pause != "" || g.Over() || !g.proceed()) {
			return
		}
	}
}

// proceed does whatever comes next when no question is open, and reports
// whether there was anything.
func (g *Game) proceed() bool {
	switch st := g.State(); {
	case st.Open != nil:
		g.Story.Close()
	case len(st.Queue) > 0:
		g.Story.TakeUpQueued()
	case st.Setup != nil:
		g.Setup.Continue()
	case g.Level() == nil && st.End == nil:
		g.Exits = append(g.Exits, world.Exit{Step: g.Campaign().Start})
	case g.Fights.EndEncounter():
		g.Travel.Observe()
	default:
		return g.Picks.Begin()
	}
	return true
}
