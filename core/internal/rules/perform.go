package rules

import (
	"gloam/core/internal/grid"
	"gloam/core/internal/rules/things"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// perform does an action's own part. The turn and the exits follow.
func (g *Game) perform(a state.Action) {
	order, isOrder := g.asOrder(a)
	switch st := g.State(); {
	case a.Do == state.Dev:
		g.develop(a)
	case a.Do == state.Tick:
		if a.What == state.DropTimer {
			st.TickAt = 0
		}
	case g.Over():
		g.Decline("run_over")
	case a.Do == state.Choose:
		g.choose(a.What)
	case a.Do == state.Answer && st.Pause == view.AtName:
		g.Setup.NameLeader(a.Text)
	case a.Do == state.Answer:
		g.Story.Answer(a.Text)
	case a.Do == state.Cancel:
		g.cancel()
	case a.Do == state.Retire && st.End == nil:
		g.Finish(g.Campaign().Retired)
	case isOrder:
		g.Deed = a.Do
		g.performRound(order)
	case a.Do == state.Verb:
		g.performVerb(a)
	case a.Do == state.Secret:
		g.useSecret()
	case st.Pause != "":
		g.Decline("answer_first")
	case g.Level() == nil || len(st.Party) == 0:
		g.Decline("nobody_to_act")
	default:
		g.performFreely(a)
	}
}

// performFreely hands an action to its subsystem. It takes a turn, unless that says otherwise.
func (g *Game) performFreely(a state.Action) {
	g.Turns, g.Deed = 1, a.Do
	switch a.Do {
	case state.Round:
		g.performRound(a.Orders...)
	case state.Move:
		g.mustWalk(a.What)
		g.Travel.Move(a.What, a.Careful)
	case state.Back:
		g.mustWalk(g.State().Facing.Opposite().String())
		g.Travel.Back()
	case state.Face:
		g.Travel.Face(a.What)
	case state.Unlock:
		g.Travel.Unlock(a.What, a.Target)
	case state.Wait:
	case state.Rest:
		g.Party.Rest()
	case state.Lead:
		g.Turns = 0
		g.Party.PassLead(g.NeedMember(a.Member))
	case state.Attack:
		g.Fights.Attack(g.NeedEntity(a.Thing))
	case state.Perform:
		g.Fights.UseSkill(a)
	case state.Talk:
		g.Story.Talk(g.NeedEntity(a.Thing))
	case state.Ask:
		g.Story.Ask(g.NeedEntity(a.Thing), a.Text)
	case state.Here:
		g.Story.Reopen(a.Thing)
	default:
		g.Things.Handle(a)
	}
}

// mustWalk refuses a step that a condition prevents. Walking into an enemy is an attack, and no step.
func (g *Game) mustWalk(way string) {
	direction, onCompass := grid.ParseDirection(way)
	if e := g.Level().CreatureAt(g.State().Pos.Step(direction)); !onCompass || e == nil || !world.Threatens(e) {
		g.Fights.MustWalk()
	}
}

func (g *Game) useSecret() {
	st, secret := g.State(), g.Campaign().Secret
	switch {
	case secret == nil || st.Setup != nil || st.End != nil:
		g.Decline("secret_not_now")
	case st.Secret:
		g.Decline("secret_spent")
	}
	st.Secret = true
	g.Apply(&secret.Outcome)
	g.Tell(view.Hint, "secret_marks")
	g.Note("note_secret")
}

// Answerable lists the built-in verbs that a thing can answer in its `on`.
func Answerable() (ids []string) {
	for _, deed := range append(things.Deeds(), state.Talk, state.Ask, state.Attack) {
		ids = append(ids, string(deed))
	}
	return ids
}
