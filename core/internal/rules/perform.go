package rules

import (
	"gloam/core/internal/state"
	"gloam/core/view"
)

// perform does an action's own part. The turn and the exits follow.
func (g *Game) perform(a state.Action) {
	switch {
	case a.Do == state.Dev:
		g.develop(a)
	case a.Do == state.Tick:
		if a.What == state.DropTimer {
			g.st.TickAt = 0
		}
	case g.over():
		g.decline("This run is over.")
	case a.Do == state.Choose:
		g.choose(a.What)
	case a.Do == state.Answer:
		g.answer(a.Text)
	case a.Do == state.Cancel:
		g.cancel()
	case a.Do == state.Retire && g.st.End == nil:
		g.Finish(g.c.Retired)
	case a.Do == state.Verb:
		g.performVerb(a)
	case a.Do == state.Secret:
		g.useSecret()
	case g.st.Pause != "":
		g.decline("That must wait until this is answered.")
	case g.level == nil || len(g.st.Party) == 0:
		g.decline("There is nobody here to do that.")
	default:
		g.performFreely(a)
	}
}

func (g *Game) performFreely(a state.Action) {
	g.turns, g.deed = 1, a.Do
	switch a.Do {
	case state.Move:
		g.move(a.What, a.Careful)
	case state.Back:
		g.stepBack()
	case state.Face:
		g.face(a.What)
	case state.Wait:
	case state.Rest:
		g.rest()
	case state.Attack:
		g.attack(g.entity(a.Thing))
	case state.Perform:
		g.useSkill(a)
	case state.Talk:
		g.talk(g.entity(a.Thing))
	case state.Ask:
		if e := g.entity(a.Thing); !g.Near(e, TalkingDistance) || !g.answers(e, string(a.Do), about(e).with("text", a.Text).with("topic", topicOf(a.Text))) {
			g.talk(e)
		}
	case state.Unlock:
		g.unlockLink(a.What, a.Target)
	case state.Lead:
		g.turns = 0
		g.passLead(g.member(a.Member))
	case state.Here:
		g.reopen(a.Thing)
	default:
		g.handle(a)
	}
}

// entity returns the entity that an action names.
func (g *Game) entity(id int) *state.Entity {
	e, _ := g.Find(id).(*state.Entity)
	if e == nil || e.Removed {
		g.decline("That is not here any more.")
	}
	return e
}

// member returns the party member that an action names.
func (g *Game) member(id int) *state.Member {
	m, _ := g.Find(id).(*state.Member)
	if !g.InParty(m) {
		g.decline("They are not in the party.")
	}
	return m
}

func (g *Game) useSecret() {
	switch {
	case g.c.Secret == nil || g.st.Setup != nil || g.st.End != nil:
		g.decline("Nothing happens. Not now, at least.")
	case g.st.Secret:
		g.decline("That works only once.")
	}
	g.st.Secret = true
	g.Apply(&g.c.Secret.Outcome)
	g.Say(view.Hint, "This run is marked: it earns no legacy, and no place in the Hall of Fame.")
	g.Note("The secret code was used.")
}

// ClockRunning reports whether elapsed time counts as play just now.
func (g *Game) ClockRunning() bool {
	if g.st.End != nil || g.st.Setup != nil {
		return false
	}
	return g.st.Open == nil || !g.scene().Paused
}

func (g *Game) fireTick() {
	if g.st.TickDue(0) && !g.over() {
		g.st.TickAt = 0
		g.applyAbout(Focus{}, g.c.OnTick)
	}
}
