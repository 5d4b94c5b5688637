package story

import (
	"maps"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// noSkill is the id of the choice to make a trial without one.
const noSkill = "no_skill"

// describe says what a choice plainly calls for, and its best odds.
func (c *Checks) describe(o *world.Offer) {
	defs, check := c.w.Campaign(), o.Def.Check
	o.Choice.Check = &view.Check{Favours: check.Favours, Bars: check.Bars, Bare: c.style().bare(), Risk: c.w.Hooks.Line(check.Risk)}
	var names []string
	for _, id := range []string{check.Primary, check.Secondary} {
		if stat := defs.Stats.Get(id); !stat.Hidden {
			o.Choice.Check.Stats, names = append(o.Choice.Check.Stats, id), append(names, stat.Name)
		}
	}
	if defs.Party == campaign.FullParty && names != nil {
		o.Detail(tell.Of("list", slices.Compact(names)))
	}
	if risk := o.Choice.Check.Risk; risk != "" {
		o.Detail(tell.Of("risks", risk))
	}
	if c.predicts() {
		for _, m := range c.candidates(o) {
			o.Choice.Odds = better(o.Choice.Odds, c.bestOdds(o.Def, c.style().usual(c.attempts(check, m))))
		}
	}
}

// Shown is an offer's check, or nil, with what each of the party's skills that can be used adds, whoever has it.
func (c *Checks) Shown(o *world.Offer) *view.Check {
	if shown := o.Choice.Check; shown != nil && shown.Fits == nil {
		shown.Fits = c.fits(o.Def.Check)
	}
	return o.Choice.Check
}

func (c *Checks) fits(check *campaign.Check) map[string]int {
	// This is room for the skills of a usual party.
	fits := make(map[string]int, 16)
	for _, m := range c.w.State().Party {
		for _, known := range m.Skills {
			if c.admits(check, known.ID) {
				skill := c.w.Campaign().Skills.Get(known.ID)
				fits[known.ID] = c.fit(attempt{check, m, skill}).bonus + skill.Bonus
			}
		}
	}
	return fits
}

func (c *Checks) describeQuestion(q *world.Question) {
	st, pending := c.w.State(), c.pending()
	q.Task, q.Check, q.Prompt = tell.Of("task", pending.Label, pending.Details), c.Shown(pending), tell.Of("ask_member")
	if st.Pause == view.AtSkill {
		q.Prompt = tell.Of("ask_skill", c.w.Who(c.w.Member(st.Open.Trying)))
	}
}

func (c *Checks) memberOffers() (offers []world.Offer) {
	w, pending := c.w, c.pending()
	candidates := c.candidates(pending)
	offers = slices.Grow(offers, len(w.State().Party))
	for _, m := range w.State().Party {
		o := world.Offer{Choice: view.Choice{ID: m.Tag}, Label: tell.Of("name", w.Who(m)), Focus: world.Focus{Member: m}}
		all := c.attempts(pending.Def.Check, m)
		best := c.likeliest(pending, all)
		w.Within(pending.Focus, func() { o.Choice.Odds = c.bestOdds(pending.Def, []attempt{best}) })
		switch ruled := unwilling(m); {
		case !slices.Contains(candidates, m) && ruled.ID != "":
			o.Refusal = tell.Of("condition", ruled.ID)
		case !slices.Contains(candidates, m):
			o.Refusal = tell.Of("excluded")
		case !w.Unwatched:
			c.style().describeMember(&o, all, best)
		}
		if _, weariness := folk.Weariness(m); weariness != "" && o.Open() {
			o.Detail(tell.Of("condition", weariness))
		}
		offers = append(offers, o)
	}
	return offers
}

func (c *Checks) skillOffers() (offers []world.Offer) {
	w, pending, m := c.w, c.pending(), c.w.NeedMember(c.w.State().Open.Trying)
	check := pending.Def.Check
	offerOf := func(skill *campaign.Skill) world.Offer {
		return world.Offer{Choice: view.Choice{ID: skill.ID}, Label: tell.Of("capital", tell.Text(skill.Name))}
	}
	all := c.attempts(check, m)
	best := c.likeliest(pending, all)
	offers = slices.Grow(offers, len(m.Skills)+1)
	for _, a := range all {
		o := world.Offer{Choice: view.Choice{ID: noSkill}, Label: tell.Of("without_skill")}
		if a.skill == nil && !c.style().bare() {
			continue
		} else if a.skill != nil {
			o.Choice, o.Label = view.Choice{ID: a.skill.ID, Cost: a.skill.Cost}, offerOf(a.skill).Label
		}
		if !w.Unwatched {
			if c.style().describeAttempt(&o, a); a.skill != nil {
				o.Detail(SkillCost(w.Campaign(), a.skill))
			}
		}
		o.Choice.Default = a == best
		w.Within(pending.Focus, func() { o.Choice.Odds = c.bestOdds(pending.Def, []attempt{a}) })
		offers = append(offers, o)
	}
	for _, known := range m.Skills {
		skill := w.Campaign().Skills.Get(known.ID)
		o := offerOf(skill)
		if c.style().bare() && !c.admits(check, skill.ID) {
			continue
		} else if slices.Contains(check.Bars, skill.ID) {
			o.Refusal = tell.Of("skill_barred")
		} else if lacking := folk.Shortfall(m, skill); lacking != "" {
			o.Refusal = tell.Of("pool_short", w.Campaign().Pools.Get(lacking).Name)
		}
		if !o.Open() {
			offers = append(offers, o)
		}
	}
	return offers
}

// SkillCost says what a skill spends. It is zero for one that is free.
func SkillCost(defs *campaign.Campaign, skill *campaign.Skill) tell.Message {
	var parts []tell.Message
	for _, pool := range slices.Sorted(maps.Keys(skill.Cost)) {
		parts = append(parts, tell.Of("amount", skill.Cost[pool], defs.Pools.Get(pool).Name))
	}
	if parts == nil {
		return tell.Message{}
	}
	return tell.Of("skill_cost", parts)
}

func (c *Checks) predicts() bool {
	return c.w.State().Display.Odds || slices.ContainsFunc(c.w.Traits(), func(t *campaign.Trait) bool { return t.Predicts })
}

// likeliest is the attempt with the best odds that the player is shown, or without any, the best fit.
func (c *Checks) likeliest(o *world.Offer, all []attempt) attempt {
	all = c.style().usual(all)
	best := all[0]
	var most *view.Odds
	c.w.Within(o.Focus, func() {
		for _, a := range all {
			if odds := c.bestOdds(o.Def, []attempt{a}); better(most, odds) != most {
				best, most = a, odds
			}
		}
	})
	return best
}

// bestOdds is nil until the party has earned predictions.
func (c *Checks) bestOdds(choice *campaign.Choice, all []attempt) (best *view.Odds) {
	if !c.predicts() {
		return nil
	}
	for _, a := range all {
		best = better(best, c.odds(a, c.w.Hooks.Amount(a.check.DC)))
	}
	if best != nil && choice.Partial == nil {
		best.Partial = 0
	}
	return best
}

func better(a, b *view.Odds) *view.Odds {
	if a == nil || b != nil && b.Success > a.Success {
		return b
	}
	return a
}

// odds averages over every value that the ledger allows, and reads no hidden stat.
func (c *Checks) odds(a attempt, dc int) *view.Odds {
	primary, secondary := a.stats()
	first, second, held := folk.Belief(a.member, primary), folk.Belief(a.member, secondary), condition.OfMember(a.member)
	boosts, needed := held.Change(primary)+held.Change(secondary), dc-c.plainBonus(a)+folk.Ordinary
	success, eitherWay, cases := 0, 0, 0
	for x := first.Low; x <= first.High; x++ {
		for y := second.Low; y <= second.High; y++ {
			mean := (x + y + boosts) / 2
			success += folk.PercentAtLeast(needed - mean)
			eitherWay += folk.PercentAtLeast(needed - mean - folk.PartialMargin)
			cases++
		}
	}
	return &view.Odds{Success: success / cases, Partial: (eitherWay - success) / cases}
}
