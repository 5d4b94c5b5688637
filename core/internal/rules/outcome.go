package rules

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// apply makes an outcome happen, by handing each of its effects to a subsystem.
func (g *Game) apply(o *campaign.Outcome) {
	blame := g.Focus().Blame
	if o.Path != "" {
		if g.Focus().Blame = o.Pos; g.Reached != nil {
			g.Reached(o.Path)
		}
	}
	if !g.Nested(func() { g.applyInOrder(o) }) {
		g.Fail("outcomes set each other off more than %d deep", world.MaxDepth)
	}
	g.Focus().Blame = blame
	for _, added := range o.Then {
		g.apply(added)
	}
}

func (g *Game) applyInOrder(o *campaign.Outcome) {
	if o.Bare {
		g.Dirty = true
		g.Hooks.Call(o.Run)
		return
	} else if o.Refuse {
		g.Refuse(g.Hooks.Text(o.Text))
	}
	if g.Dirty = true; !o.Text.Empty() {
		g.Say(view.Ordinary, g.Hooks.Text(o.Text))
	}
	g.Result.Proceeds = g.Result.Proceeds || o.Proceed
	if open := g.State().Open; o.Stay && open != nil {
		open.Stay = true
	}
	g.applyGoods(o)
	if focus := g.Focus(); focus.Bearer != nil && focus.Member == nil {
		g.Fights.TouchCreature(o, focus.Bearer)
		g.Fights.HurtAll(g.Hooks.Amount(o.HurtAll), g.Cause())
	} else if m := g.Actor(); m != nil {
		g.applyToParty(o, m)
	}
	g.applyComings(o)
	if g.applyProgress(&o.Progress); o.Run != nil {
		g.Hooks.Call(o.Run)
	}
	for _, maybe := range o.Cases {
		if g.Hooks.Holds(maybe.When) && (maybe.Chance == 0 || g.State().Dice.Chance(maybe.Chance)) {
			g.apply(&maybe.Outcome)
			break
		}
	}
	g.queueExit(o)
}

func (g *Game) applyGoods(o *campaign.Outcome) {
	for _, gift := range g.Hooks.Counts(o.Give) {
		g.Things.Give(gift.ID, gift.N)
	}
	for _, loss := range g.Hooks.Counts(o.Take) {
		if taken := g.Things.TakeAway(loss.ID, loss.N); taken > 0 {
			g.Tell(view.Ordinary, "parted_with", g.Kinds.Noun(loss.ID).Times(taken))
		}
	}
	for _, id := range o.Identify {
		g.Kinds.Identify(id)
	}
	if o.IdentifyAll {
		g.Kinds.IdentifyCarried()
	}
	for _, assignment := range o.Set {
		value := assignment.Value
		if assignment.Func != nil {
			value = g.Hooks.Call(assignment.Func)
		}
		g.Hooks.CheckVar(assignment.Name)
		g.State().Vars.Set(assignment.Name, value)
	}
	for _, change := range g.Hooks.Counts(o.Add) {
		g.State().Vars[change.ID] = g.Hooks.NumberVar(change.ID) + float64(change.N)
	}
}

func (g *Game) applyToParty(o *campaign.Outcome, m *state.Member) {
	amount := g.Hooks.Amount
	if !o.Hurt.Zero() {
		g.Fights.Hurt(m, amount(o.Hurt), g.Cause())
	}
	if !o.HurtAll.Zero() {
		g.Fights.HurtAll(amount(o.HurtAll), g.Cause())
	}
	g.Party.Heal(m, amount(o.Heal))
	g.Party.HealAll(amount(o.HealAll))
	if g.Fights.Touch(o, m); g.InParty(m) {
		g.applyToMember(o, m)
	}
	g.Party.GainXP(amount(o.XP))
}

func (g *Game) applyToMember(o *campaign.Outcome, m *state.Member) {
	if !o.Tire.Zero() {
		g.Party.Tire(m, g.Hooks.Amount(o.Tire))
	}
	for _, change := range g.Hooks.Counts(o.Restore) {
		g.Party.Restore(m, change.ID, change.N)
	}
	for _, boost := range g.Hooks.Counts(o.Boost) {
		g.Fights.Boost(m, boost, o.Lasts)
	}
	for _, change := range g.Hooks.Counts(o.Train) {
		g.Party.Train(m, change.ID, change.N)
	}
	for _, skill := range o.Learn {
		g.Party.Study(m, skill)
	}
	for _, stat := range o.Reveal {
		g.Party.Reveal(m, stat)
	}
	if !o.Charm.Zero() {
		g.Fights.Afflict(m, condition.Charmed, g.Hooks.Amount(o.Charm))
	}
}

func (g *Game) applyComings(o *campaign.Outcome) {
	if o.Join != nil {
		g.Focus().Member = g.Party.Recruit(*o.Join)
		g.Party.Join(g.Focus().Member)
	}
	if o.Leave {
		g.Party.Leave(g.Actor())
	}
	if m := g.Actor(); o.Die && g.InParty(m) {
		m.HP = 0
		g.Party.Fall(m, 0, g.Cause())
	}
	for _, spawned := range g.Hooks.Counts(o.Spawn) {
		for range g.Bounded(spawned.N) {
			g.Things.Spawn(spawned.ID, nil)
		}
	}
	if self, _ := g.Focus().IDs(); o.Remove && g.Entity(self) != nil {
		g.Places.Remove(g.Entity(self))
	}
	if !o.Note.Empty() {
		g.Note("text", g.Hooks.Text(o.Note))
	}
}
