package rules

import (
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// What a Dev action can do. Its Text says to what.
const (
	// DevMark only marks the run.
	DevMark = "mark"
	// DevJump goes to a board, an event or "event.step".
	DevJump = "jump"
	// DevGive gives items: "id count".
	DevGive = "give"
	// DevEval runs a line of Lua.
	DevEval = "eval"
	// DevRig forces the results of the next checks, separated by spaces.
	DevRig = "rig"
	// DevPrepare makes a test's `before` happen.
	DevPrepare = "prepare"
)

// develop does what an author or a test asks, and marks the run.
func (g *Game) develop(a state.Action) {
	st := g.State()
	if st.Setup != nil && a.What != DevEval && a.What != DevRig && a.What != DevMark {
		g.Decline("set_out_first")
	}
	st.Dev, g.Dirty = true, true
	g.Focus().Blame = campaign.Pos{File: a.What, Line: 1}
	switch a.What {
	case DevMark:
		if g.Campaign().Fame {
			g.Tell(view.Hint, "dev_marks")
		}
	case DevJump:
		st.Pause, st.Open, st.Posed, st.Queue, st.Before = "", nil, nil, nil, nil
		if g.Campaign().Boards.Has(a.Text) {
			g.Apply(&campaign.Outcome{Travel: a.Text})
		} else {
			g.Apply(&campaign.Outcome{Go: a.Text})
		}
	case DevGive:
		id, digits, _ := strings.Cut(a.Text, " ")
		count, _ := strconv.Atoi(digits)
		g.Things.Give(id, max(count, 1))
	case DevRig:
		st.Rigged = append(st.Rigged[:len(st.Rigged):len(st.Rigged)], strings.Fields(a.Text)...)
	case DevPrepare:
		g.ApplyAbout(world.Focus{}, world.Need(g.World, "test", &g.Campaign().Tests, a.Text).Before)
	case DevEval:
		*g.Focus() = world.Focus{InScript: true}
		shown, err := g.scripts.Eval(g, a.Text)
		world.Rethrow(err)
		g.Say(view.Hint, shown)
	default:
		g.Decline("unknown_action", a.What)
	}
	*g.Focus() = world.Focus{}
}
