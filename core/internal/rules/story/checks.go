package story

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// fit is how well a skill suits a check, and what it adds for that.
type fit struct {
	id    string
	bonus int
}

var (
	fitFavoured = fit{"best", 4}
	fitBoth     = fit{"well", 2}
	fitOne      = fit{"half", -2}
	fitNone     = fit{"hopeless", -8}
	// fitBare is that of a solo walker, who has no skills to pick from, and of a trial without one.
	fitBare = fit{}
)

// Checks is a choice's check: who tries, with what, and the roll.
type Checks struct {
	// ShowRolls adds the numbers behind each check to what is said.
	ShowRolls bool
	// Rolled, if set, is told of each check: the id of its skill, or "", and its result.
	Rolled func(skill, result string)

	w     *world.World
	story *Story
	// checking caches pending.
	checking *world.Offer
}

// attempt is one way of trying a check. skill is nil for a member with none to use.
type attempt struct {
	check  *campaign.Check
	member *state.Member
	skill  *campaign.Skill
}

func (a attempt) stats() (string, string) {
	if a.skill == nil {
		return a.check.Primary, a.check.Secondary
	}
	return a.skill.Pair()
}

// costs counts the pools that an attempt spends from.
func (a attempt) costs() int {
	if a.skill == nil {
		return 0
	}
	return len(a.skill.Cost)
}

// about adds what hooks are told of an attempt.
func (a attempt) about(focus world.Focus) world.Focus {
	if a.skill != nil {
		focus = focus.With("skill", a.skill.ID)
	}
	if len(a.check.Favours) > 0 {
		focus = focus.With("favours", a.check.Favours[0])
	}
	return focus
}

func (c *Checks) fit(a attempt) fit {
	if c.w.Solo() {
		return fitBare
	}
	return c.style().fit(a)
}

// fitOfSkill goes by whether the check names the skill, or shares its stats.
func (a attempt) fitOfSkill() fit {
	primary, secondary := slices.Contains(a.skill.Stats, a.check.Primary), slices.Contains(a.skill.Stats, a.check.Secondary)
	switch {
	case a.check.Names(a.skill.ID), primary && secondary:
		return fitBoth
	case primary || secondary:
		return fitOne
	}
	return fitNone
}

// skillBonus is what the skill adds to an attempt.
func (c *Checks) skillBonus(a attempt) int {
	if a.skill == nil {
		return c.fit(a).bonus
	}
	known := a.member.Skill(a.skill.ID)
	return c.fit(a).bonus + a.skill.Bonus + known.Rank - folk.Tiredness(known)
}

// plainBonus is all that the player can see of an attempt's bonus.
func (c *Checks) plainBonus(a attempt) int {
	weariness, _ := folk.Weariness(a.member)
	return c.skillBonus(a) - weariness - folk.Overwork(a.member) + c.story.things.Gear(a.member, a.check.Primary, a.check.Secondary)
}

// admits reports whether a skill can be used in a check at all.
func (c *Checks) admits(check *campaign.Check, skill string) bool {
	return !slices.Contains(check.Bars, skill) && c.style().takes(check, skill)
}

// attempts lists the ways in which a member can try a check, best fit first.
func (c *Checks) attempts(check *campaign.Check, m *state.Member) (all []attempt) {
	for _, known := range m.Skills {
		if skill := c.w.Campaign().Skills.Get(known.ID); c.admits(check, skill.ID) && folk.Shortfall(m, skill) == "" {
			all = append(all, attempt{check, m, skill})
		}
	}
	return c.style().arrange(all, attempt{check, m, nil})
}

func (c *Checks) bestFirst(all []attempt) []attempt {
	slices.SortStableFunc(all, func(a, b attempt) int { return c.skillBonus(b) - c.skillBonus(a) })
	return all
}

// unwilling is the condition that keeps a member from trying checks, or the zero one.
func unwilling(m *state.Member) condition.Held {
	return condition.OfMember(m).With(condition.Overrules)
}

// candidates lists who can try a check: the unwilling and the excluded only if nobody else can.
func (c *Checks) candidates(o *world.Offer) []*state.Member {
	var excluded state.Value
	if without := o.Def.Check.Without; without != nil {
		excluded = c.w.Hooks.AskAbout(o.Focus, without)
	}
	party := c.w.State().Party
	free := slices.DeleteFunc(slices.Clone(party), func(m *state.Member) bool { return unwilling(m).ID != "" || excluded == state.Handle(m.ID) })
	if len(free) == 0 {
		return party
	}
	return free
}

// waiting reports whether a check waits for a member or a skill.
func (c *Checks) waiting() bool {
	return c.w.State().Pause == view.AtMember || c.w.State().Pause == view.AtSkill
}

// Ignores reports whether the waiting trial has no use for a member's skill, or they lack it.
func (c *Checks) Ignores(m *state.Member, skill string) bool {
	return c.style().bare() && (m.Skill(skill) == nil || !c.admits(c.pending().Def.Check, skill))
}

// pending is the choice whose check is waiting, or nil.
func (c *Checks) pending() *world.Offer {
	if c.checking == nil {
		c.w.Hooks.Peek(func() {
			offers := c.story.stepOffers()
			for i := range offers {
				if o := &offers[i]; o.Choice.ID == c.w.State().Open.Choice && o.Def.Check != nil {
					c.checking = o
				}
			}
		})
	}
	return c.checking
}

// Forget drops what was worked out for the state as it was.
func (c *Checks) Forget() { c.checking = nil }

// DropVanished goes back to the step if time or an edit has taken the waiting check's choice away.
func (c *Checks) DropVanished() {
	if c.waiting() && c.pending() == nil {
		c.story.waitAtStep()
	}
}

func (c *Checks) begin(o world.Offer) {
	st, candidates := c.w.State(), c.candidates(&o)
	if len(candidates) == 0 {
		c.w.FailAt(o.Focus.Blame, "a check needs a party")
	}
	st.Open.Choice, st.Pause, c.checking, c.w.Dirty = o.Choice.ID, view.AtMember, &o, true
	switch {
	case len(st.Rigged) > 0:
		c.roll(o, c.attempts(o.Def.Check, candidates[0])[0])
	case len(candidates) == 1:
		c.pickMember(candidates[0])
	}
}

func (c *Checks) pickMember(m *state.Member) {
	st, o := c.w.State(), *c.pending()
	st.Open.Trying, st.Pause, c.w.Dirty = m.ID, view.AtSkill, true
	if all := c.attempts(o.Def.Check, m); len(all) == 1 {
		c.roll(o, all[0])
	}
}

func (c *Checks) pickSkill(skill *campaign.Skill) {
	o := *c.pending()
	c.roll(o, attempt{o.Def.Check, c.w.NeedMember(c.w.State().Open.Trying), skill})
}

// roll makes the check, and lets its result happen.
func (c *Checks) roll(o world.Offer, a attempt) {
	w, st, m := c.w, c.w.State(), a.member
	w.Within(o.Focus.For(m), func() {
		st.Open.Member, st.Open.Trying = m.ID, 0
		if a.skill != nil {
			w.Say(view.Ordinary, w.Hooks.Text(a.check.With[a.skill.ID]))
		}
		result := c.resolve(a, w.Hooks.Amount(a.check.DC))
		if result == folk.Partial && o.Def.Partial == nil {
			result = folk.Failure
		}
		outcome, tone, xp := o.Def.Fail, view.Bad, 1
		switch st.Tally.Checks++; result {
		case folk.Success:
			outcome, tone, xp = o.Def.Success, view.Good, 4
			st.Tally.Successes++
		case folk.Partial:
			outcome, tone, xp = o.Def.Partial, view.Danger, 2
			st.Tally.Partials++
		}
		first := world.Increment(&st.Tried, o.Def.Path) == 1
		skill := ""
		if a.skill == nil {
			c.style().tellUnskilled(tone, m, result)
		} else {
			w.Tell(tone, "tried", w.Who(m), a.skill.Name, result)
			skill = a.skill.ID
		}
		if c.Rolled != nil {
			c.Rolled(skill, result)
		}
		c.takeToll(a, o.Def.Path, first)
		exits := len(w.Exits)
		c.story.commit(o)
		w.Apply(outcome)
		c.story.gatherSince(exits)
		primary, secondary := a.stats()
		c.story.party.Witness(m, primary, secondary, o.Def.Path)
		w.ApplyAbout(a.about(world.Focus{Member: m}).With("result", result), w.Campaign().OnCheck)
		if first {
			c.story.party.GainXP(xp)
		}
	})
}

// takeToll is what an attempt costs and teaches. Only the first try at a check is practice.
func (c *Checks) takeToll(a attempt, trial string, first bool) {
	const effort, usesInCheck = 3, 3
	party := c.story.party
	var used *state.Skill
	if a.skill != nil {
		used = a.member.Skill(a.skill.ID)
		if c.w.Pay(a.member, a.skill); first {
			party.Practise(a.member, a.skill, usesInCheck)
		}
	}
	c.style().strain(a.member, used)
	party.Tire(a.member, effort)
	primary, secondary := a.stats()
	party.Learn(a.member, primary, trial)
	party.Learn(a.member, secondary, trial)
}

// resolve rolls an attempt against a difficulty.
func (c *Checks) resolve(a attempt, dc int) string {
	st, m := c.w.State(), a.member
	value := func(stat string) int {
		if stat == folk.Knowledge {
			return folk.Stat(m, stat) + m.Lore[a.check.Area]
		}
		return folk.Stat(m, stat)
	}
	primary, secondary := a.stats()
	thrown := folk.TwoDice(&st.Dice)
	bonus := (value(primary)+value(secondary))/2 - folk.Ordinary + c.plainBonus(a) + folk.Fortune(m)
	result := folk.Grade(c.adjusted(a, thrown, thrown+bonus, dc), dc)
	if len(st.Rigged) > 0 {
		result, st.Rigged = st.Rigged[0], st.Rigged[1:]
	}
	if c.ShowRolls {
		c.w.Tell(view.Hint, "roll_shown", thrown, bonus, primary, secondary, dc)
	}
	return result
}

// adjusted is a roll's total, once the campaign has had its say.
func (c *Checks) adjusted(a attempt, thrown, total, dc int) int {
	w, hook := c.w, c.w.Campaign().AdjustCheck
	if hook == nil {
		return total
	}
	primary, secondary := a.stats()
	focus := a.about(*w.Focus()).With("primary", primary).With("secondary", secondary)
	w.Within(focus.With("dice", float64(thrown)).With("total", float64(total)).With("dc", float64(dc)), func() {
		if value := w.Hooks.Call(hook); value != nil {
			total = w.Hooks.Number(hook, value)
		}
	})
	return total
}
