package story

import (
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// checkStyle is all that differs between checks that turn on a skill's fit, and trials, which turn on who tries.
type checkStyle interface {
	// bare reports whether trying without a skill is a choice of its own, so that skills of no use need no mention.
	bare() bool
	takes(check *campaign.Check, skill string) bool
	fit(attempt) fit
	// arrange makes a member's list of attempts, the best first.
	arrange(skilled []attempt, unskilled attempt) []attempt
	// usual is the attempts that odds and defaults go by.
	usual([]attempt) []attempt
	describeMember(o *world.Offer, all []attempt, best attempt)
	describeAttempt(*world.Offer, attempt)
	tellUnskilled(tone view.Tone, m *state.Member, result string)
	// strain follows a member's use of a skill, which may be nil.
	strain(*state.Member, *state.Skill)
}

func (c *Checks) style() checkStyle {
	if c.w.Campaign().Trials {
		return byTrial{c}
	}
	return byFit{c}
}

type byFit struct{ c *Checks }

func (byFit) bare() bool                         { return false }
func (byFit) takes(*campaign.Check, string) bool { return true }
func (byFit) usual(all []attempt) []attempt      { return all }
func (byFit) strain(*state.Member, *state.Skill) {}

func (byFit) fit(a attempt) fit {
	if a.skill == nil {
		return fitNone
	} else if slices.Contains(a.check.Favours, a.skill.ID) {
		return fitFavoured
	}
	return a.fitOfSkill()
}

func (s byFit) arrange(skilled []attempt, unskilled attempt) []attempt {
	if len(skilled) == 0 {
		return []attempt{unskilled}
	}
	return s.c.bestFirst(skilled)
}

// suits says how well a skill fits, with what is known of its two stats.
func (s byFit) suits(a attempt) tell.Message {
	primary, secondary := a.stats()
	return tell.Of("suits", s.c.fit(a).id, folk.KnownOf(s.c.w.Campaign(), a.member, primary, secondary))
}

func (s byFit) describeMember(o *world.Offer, all []attempt, best attempt) {
	if best.skill == nil || s.c.fit(best) == fitNone && best == all[0] {
		o.Detail(tell.Of("no_skill_fits"))
	} else {
		o.Detail(tell.Of("best_skill", best.skill.Name, s.suits(best)))
	}
}

func (s byFit) describeAttempt(o *world.Offer, a attempt) {
	o.Detail(s.suits(a))
	if rank := a.member.Skill(a.skill.ID).Rank; rank > 0 {
		o.Detail(tell.Of("rank", rank))
	}
}

func (s byFit) tellUnskilled(tone view.Tone, m *state.Member, result string) {
	s.c.w.Tell(tone, "tried_unskilled", s.c.w.Who(m), result)
}

type byTrial struct{ c *Checks }

func (byTrial) bare() bool                                     { return true }
func (byTrial) takes(check *campaign.Check, skill string) bool { return check.Names(skill) }

func (s byTrial) strain(m *state.Member, used *state.Skill) {
	folk.Strain(s.c.w.State().Party, m, used)
}

// usual keeps those that cost nothing, as there is always such a one.
func (byTrial) usual(all []attempt) []attempt {
	return slices.DeleteFunc(slices.Clone(all), func(a attempt) bool { return a.costs() > 0 })
}

func (byTrial) fit(a attempt) fit {
	if a.skill == nil {
		return fitBare
	}
	return a.fitOfSkill()
}

// arrange drops each attempt that comes after a free one of the same stats, as there is nothing to decide between them.
func (s byTrial) arrange(skilled []attempt, unskilled attempt) (kept []attempt) {
	all := slices.Insert(skilled, 0, unskilled)
	// Of two that are as good, the free one is to come first.
	slices.SortStableFunc(all, func(a, b attempt) int { return a.costs() - b.costs() })
	for _, a := range s.c.bestFirst(all) {
		primary, secondary := a.stats()
		if !slices.ContainsFunc(kept, func(better attempt) bool {
			one, other := better.stats()
			return better.costs() == 0 && (one == primary && other == secondary || one == secondary && other == primary)
		}) {
			kept = append(kept, a)
		}
	}
	return kept
}

// known says what is known of an attempt's two stats, with any untested rumour about them.
func (s byTrial) known(a attempt) tell.Message {
	primary, secondary := a.stats()
	defs := s.c.w.Campaign()
	stats := folk.KnownOf(defs, a.member, primary, secondary)
	if claim := folk.Claim(defs, a.member); claim.Verdict == "" && (claim.Stat == primary || claim.Stat == secondary) {
		stats = append(stats, tell.Of("hearsay", strings.TrimSuffix(a.member.Rumour, ".")))
	}
	return tell.Of("facts", stats)
}

// describeHelp says what an attempt's skill adds, if it has one.
func (s byTrial) describeHelp(o *world.Offer, a attempt) {
	if a.skill != nil {
		o.Detail(tell.Of("skill_helps", a.skill.Name, s.c.skillBonus(a), a.member.Skill(a.skill.ID).Strain > 0))
	}
}

func (s byTrial) describeMember(o *world.Offer, all []attempt, best attempt) {
	o.Detail(s.known(attempt{best.check, best.member, nil}))
	for _, a := range all {
		s.describeHelp(o, a)
	}
	if overwork := folk.Overwork(best.member); overwork > 0 {
		o.Detail(tell.Of("overworked", overwork))
	}
}

func (s byTrial) describeAttempt(o *world.Offer, a attempt) {
	o.Detail(s.known(a))
	s.describeHelp(o, a)
}

func (s byTrial) tellUnskilled(tone view.Tone, m *state.Member, result string) {
	s.c.w.Tell(tone, "tried_bare", s.c.w.Who(m), result)
}
