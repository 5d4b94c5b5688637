package present

import (
	"maps"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/story"
	"gloam/core/internal/tell"
)

// messages is a list that is put together a piece at a time.
type messages []tell.Message

func (m *messages) add(has bool, id tell.ID, args ...any) {
	if has {
		*m = append(*m, tell.Of(id, args...))
	}
}

// rollOf is "" for an amount that a script works out.
func rollOf(amount campaign.Amount) string {
	if amount.Func != nil {
		return ""
	}
	return amount.Roll.String()
}

// itemFacts says what an item is good for, a few words at a time.
func itemFacts(c *campaign.Campaign, item *campaign.Item) (facts messages) {
	facts.add(item.Type != "item" && (c.Party == campaign.FullParty || item.Slot() != ""), "fact_type", item.Type)
	facts.add(item.Disguised, "fact_unknown")
	facts.add(!item.Damage.Zero(), "fact_damage", rollOf(item.Damage))
	facts = append(facts, reachFacts(c, item)...)
	facts.add(item.Aim != 0, "fact_aim", item.Aim)
	facts.add(item.Armour != 0, "fact_armour", item.Armour)
	facts.add(!item.Heal.Zero(), "fact_heals", rollOf(item.Heal))
	facts = append(facts, conditionsChanged(c, item.Use)...)
	facts.add(item.Immune != nil, "fact_keeps_off", conditionNames(c, item.Immune))
	for _, id := range slices.Sorted(maps.Keys(item.Bonus)) {
		stat := c.Stats.Get(id)
		facts.add(!stat.Hidden, "fact_bonus", item.Bonus[id], stat.Name)
	}
	facts.add(c.Party == campaign.FullParty && item.Weight > 1, "fact_weight", item.Weight)
	return facts
}

// wareFacts is as much of itemFacts as fits beside a price.
func wareFacts(c *campaign.Campaign, item *campaign.Item) messages {
	const most = 3
	if item.Detail != "" {
		return messages{tell.Text(item.Detail)}
	}
	facts := slices.DeleteFunc(itemFacts(c, item), func(fact tell.Message) bool { return fact.ID == "fact_type" || fact.ID == "fact_weight" })
	return facts[:min(len(facts), most)]
}

// trapFacts says what a trap plainly does.
func trapFacts(c *campaign.Campaign, trap *campaign.Event) (facts messages) {
	for _, harm := range []campaign.Amount{trap.Hurt, trap.Wound, trap.HurtAll} {
		facts.add(!harm.Zero(), "fact_damage", rollOf(harm))
	}
	return append(facts, conditionsChanged(c, &trap.Outcome)...)
}

// skillFacts says what a skill does outside a check, and what it costs.
func skillFacts(c *campaign.Campaign, skill *campaign.Skill) (facts messages) {
	facts.add(!skill.Damage.Zero(), "fact_damage", rollOf(skill.Damage))
	if kind, _ := skill.Dazes(); kind != nil {
		facts.add(true, "fact_inflicts", kind.ID)
	}
	if skill.Hostile() {
		facts = append(facts, strikeFacts(c, &skill.Strike, skill.Range)...)
	}
	facts.add(!skill.Heal.Zero(), "fact_heals", rollOf(skill.Heal))
	if skill.Use != nil {
		for _, boost := range skill.Use.Boost.Entries {
			facts.add(!c.Stats.Has(boost.ID) || !c.Stats.Get(boost.ID).Hidden, "fact_boost", rollOf(boost.Amount), boost.ID)
		}
		facts = append(facts, conditionsChanged(c, skill.Use)...)
		facts.add(len(facts) == 0, "fact_in_help", tell.Named(skill.Name))
	}
	if len(skill.Cost) > 0 {
		facts = append(facts, story.SkillCost(c, skill))
	}
	return facts
}
