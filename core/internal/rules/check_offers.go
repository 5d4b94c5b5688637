package rules

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// describeCheck says what a choice plainly calls for, and its best odds.
func (g *Game) describeCheck(o *Offer) {
	check := o.choice.Check
	o.Check = &view.Check{Favours: check.Favours, Bars: check.Bars}
	var names []string
	for _, id := range []string{check.Primary, check.Secondary} {
		if stat := g.c.Stats.Get(id); !stat.Hidden {
			o.Check.Stats, names = append(o.Check.Stats, id), append(names, stat.Name)
		}
	}
	if g.c.Party == campaign.FullParty {
		o.addDetail(text.List(slices.Compact(names), "and"))
	}
	if !g.predicts() {
		return
	}
	for _, m := range g.candidates(o) {
		o.Odds = better(o.Odds, g.bestOdds(g.attempts(check, m)))
	}
}

func (g *Game) memberOffers() (offers []Offer) {
	pending := g.pending()
	candidates := g.candidates(pending)
	for _, m := range g.st.Party {
		o := Offer{Choice: view.Choice{ID: m.Tag, Label: m.Name}, focus: Focus{Member: m}}
		all := g.attempts(pending.choice.Check, m)
		if bonus, fit := g.fit(all[0]); bonus == fitNone {
			o.Detail = "no skill fits"
		} else {
			o.Detail = all[0].skill.Name + " " + fit + " (" + g.statsKnown(all[0]) + ")"
		}
		if _, weariness := folk.Weariness(m); weariness != "" {
			o.addDetail(weariness)
		}
		g.within(pending.focus, func() { o.Odds = g.bestOdds(all) })
		if !slices.Contains(candidates, m) {
			if o.Disabled, o.Detail = "in no position to", ""; m.Charmed > 0 {
				o.Disabled = "charmed"
			}
		}
		offers = append(offers, o)
	}
	return offers
}

func (g *Game) skillOffers() (offers []Offer) {
	pending, m := *g.pending(), g.member(g.st.Open.Trying)
	check := pending.choice.Check
	for _, a := range g.attempts(check, m) {
		if a.skill == nil {
			continue
		}
		_, fit := g.fit(a)
		o := Offer{Choice: view.Choice{ID: a.skill.ID, Label: text.Capital(a.skill.Name), Detail: fit + " (" + g.statsKnown(a) + ")", Cost: a.skill.Cost}}
		if rank := m.Skill(a.skill.ID).Rank; rank > 0 {
			o.addDetail(fmt.Sprintf("rank %d", rank))
		}
		o.addDetail(g.SkillCost(a.skill))
		o.Default = len(offers) == 0
		g.within(pending.focus, func() { o.Odds = g.bestOdds([]attempt{a}) })
		offers = append(offers, o)
	}
	for _, known := range m.Skills {
		skill := g.c.Skills.Get(known.ID)
		o := Offer{Choice: view.Choice{ID: skill.ID, Label: text.Capital(skill.Name)}}
		if lacking := folk.Shortfall(m, skill); lacking != "" {
			o.Disabled = "not enough " + g.c.Pools.Get(lacking).Name
		}
		if slices.Contains(check.Bars, skill.ID) {
			o.Disabled = "no use here"
		}
		if o.Disabled != "" {
			offers = append(offers, o)
		}
	}
	return offers
}

// SkillCost writes what a skill spends: "2 mana".
func (g *Game) SkillCost(skill *campaign.Skill) string {
	var parts []string
	for _, pool := range slices.Sorted(maps.Keys(skill.Cost)) {
		parts = append(parts, fmt.Sprintf("%d %s", skill.Cost[pool], g.c.Pools.Get(pool).Name))
	}
	return strings.Join(parts, ", ")
}

func (g *Game) predicts() bool {
	return g.st.Display.Odds || slices.ContainsFunc(g.traits(), func(t *campaign.Trait) bool { return t.Predicts })
}

// bestOdds is nil until the party has earned predictions.
func (g *Game) bestOdds(all []attempt) (best *view.Odds) {
	if !g.predicts() {
		return nil
	}
	for _, a := range all {
		best = better(best, g.odds(a, g.Amount(a.check.DC)))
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
func (g *Game) odds(a attempt, dc int) *view.Odds {
	primary, secondary := a.stats()
	first, second := folk.Belief(a.member, primary), folk.Belief(a.member, secondary)
	boosts := folk.Boost(a.member, primary) + folk.Boost(a.member, secondary)
	needed := dc - g.plainBonus(a) + folk.Ordinary
	success, eitherWay, cases := 0, 0, 0
	for x := first.Low; x <= first.High; x++ {
		for y := second.Low; y <= second.High; y++ {
			mean := (x + y + boosts) / 2
			success += percentAtLeast(needed - mean)
			eitherWay += percentAtLeast(needed - mean - partialMargin)
			cases++
		}
	}
	return &view.Odds{Success: success / cases, Partial: (eitherWay - success) / cases}
}

// percentAtLeast is the chance that 2d10 reaches a total.
func percentAtLeast(total int) int {
	switch {
	case total <= 2:
		return 100
	case total > 20:
		return 0
	case total > 11:
		return (21 - total) * (22 - total) / 2
	}
	return 100 - (total-2)*(total-1)/2
}
