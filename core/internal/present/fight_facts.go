package present

import (
	"maps"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

func conditionNames(c *campaign.Campaign, ids []string) (names []tell.Message) {
	for _, id := range ids {
		if def := c.Conditions.Get(id); def.Standard {
			names = append(names, tell.Of("condition", id))
		} else {
			names = append(names, tell.Text(def.Name))
		}
	}
	return names
}

func tileNoun(c *campaign.Campaign, id string) tell.Noun {
	if tile := c.Tiles.Get(id); tile != nil {
		return tell.Named(tile.Name)
	}
	return tell.Noun{}
}

// strikeFacts says how far a blow reaches, and what it does besides damage.
func strikeFacts(c *campaign.Campaign, strike *campaign.Strike, reach int) (facts messages) {
	facts.add(reach > 1, "fact_range", reach)
	facts.add(strike.Radius > 0, "fact_radius", strike.Radius)
	facts.add(strike.Line, "fact_line")
	facts.add(strike.Pierces, "fact_pierces")
	facts.add(strike.Inflicts != nil, "fact_brings", conditionNames(c, strike.Inflicts))
	facts.add(strike.Pushes != 0, "fact_pushes", max(strike.Pushes, -strike.Pushes), strike.Pushes < 0)
	facts.add(strike.Leaves != "", "fact_leaves", tileNoun(c, strike.Leaves))
	return facts
}

// reachFacts is strikeFacts for a weapon, or for something that is thrown.
func reachFacts(c *campaign.Campaign, item *campaign.Item) (facts messages) {
	if item.Type == "weapon" {
		facts = strikeFacts(c, &item.Strike, item.Reach())
	} else if item.Range > 0 || item.Covers() || item.Affects() {
		facts = strikeFacts(c, &item.Strike, item.ThrowingRange())
	}
	if ammo := c.Items.Get(item.Ammo); ammo != nil {
		facts.add(true, "fact_ammo", tell.Named(ammo.Name))
	}
	return facts
}

// useFacts says what using or throwing an item does.
func useFacts(c *campaign.Campaign, item *campaign.Item) (facts messages) {
	facts.add(!item.Damage.Zero(), "fact_damage", rollOf(item.Damage))
	facts.add(!item.Heal.Zero(), "fact_heals", rollOf(item.Heal))
	return slices.Concat(facts, reachFacts(c, item), conditionsChanged(c, item.Use))
}

func conditionsChanged(c *campaign.Campaign, outcome *campaign.Outcome) (facts messages) {
	if outcome != nil {
		facts.add(outcome.Cure != nil, "fact_cures", conditionNames(c, outcome.Cure))
		facts.add(outcome.Inflict != nil, "fact_brings", conditionNames(c, outcome.Inflict))
	}
	return facts
}

// turnFacts says what a condition or a tile does after each turn.
func turnFacts(c *campaign.Campaign, each *campaign.Outcome) (facts messages) {
	if each == nil {
		return nil
	}
	facts.add(!each.Hurt.Zero(), "fact_hurts_each_turn", rollOf(each.Hurt))
	facts.add(!each.Wound.Zero(), "fact_hurts_each_turn", rollOf(each.Wound))
	facts.add(!each.Heal.Zero(), "fact_heals_each_turn", rollOf(each.Heal))
	return append(facts, conditionsChanged(c, each)...)
}

// Condition says what a condition does, and for how long.
func Condition(c *campaign.Campaign, def *campaign.Condition) tell.Message {
	facts := turnFacts(c, def.OnTurn)
	for _, id := range slices.Sorted(maps.Keys(def.Stats)) {
		facts.add(!c.Stats.Get(id).Hidden, "fact_bonus", def.Stats[id], c.Stats.Get(id).Name)
	}
	facts.add(def.Armour != 0, "fact_change", def.Armour, "armour")
	facts.add(def.Damage != 0, "fact_change", def.Damage, "damage")
	facts.add(def.Speed != 0, "fact_speed", def.Speed)
	facts.add(def.Idle, "fact_idle")
	facts.add(def.Rooted, "fact_rooted")
	facts.add(def.Exposed, "fact_exposed")
	facts.add(def.Turncoat, "fact_turncoat")
	facts.add(def.Fragile, "fact_fragile")
	facts.add(def.Cures != nil, "fact_cures", conditionNames(c, def.Cures))
	facts.add(def.Stacks > 1, "fact_stacks", def.Stacks)
	facts.add(true, "fact_lasts", rollOf(def.Lasts), def.Lasts.Zero())
	return tell.Of("condition_facts", def.Text.Plain, []tell.Message(facts))
}

// explainConditions has a line for each of some conditions, once.
func explainConditions(c *campaign.Campaign, page *tell.Events, lists ...[]string) {
	ids := slices.Concat(lists...)
	for i, id := range ids {
		if !slices.Contains(ids[:i], id) {
			page.Tell(view.Hint, "condition_explained", conditionNames(c, ids[i:i+1])[0], Condition(c, c.Conditions.Get(id)))
		}
	}
}

func inflictedBy(outcome *campaign.Outcome) []string {
	if outcome == nil {
		return nil
	}
	return outcome.Inflict
}

// ExamineCondition describes a condition.
func (p Presenter) ExamineCondition(id string) (page tell.Events) {
	explainConditions(p.c, &page, []string{id})
	return page
}

// examineGround tells what terrain does to whoever stands on it, and what becomes of it.
func examineGround(c *campaign.Campaign, page *tell.Events, tile *campaign.Tile) {
	facts := turnFacts(c, tile.OnTurn)
	facts.add(tile.Cover, "fact_cover")
	facts.add(tile.Swallows, "fact_swallows")
	for _, id := range tile.Spreads {
		facts.add(true, "fact_spreads", tileNoun(c, id))
	}
	for _, id := range slices.Sorted(maps.Keys(tile.Reacts)) {
		facts.add(true, "fact_reacts", conditionNames(c, []string{id})[0], tileNoun(c, tile.Reacts[id].Tile))
	}
	facts.add(!tile.Lasts.Zero(), "fact_lasts", rollOf(tile.Lasts), false)
	if facts != nil {
		page.Tell(view.Hint, "item_examined", facts)
	}
	explainConditions(c, page, inflictedBy(tile.OnTurn))
}

func attackFacts(c *campaign.Campaign, attack *campaign.Attack) messages {
	facts := strikeFacts(c, &attack.Strike, attack.Reach())
	facts.add(attack.Targets != "", "fact_targets", attack.Targets)
	return facts
}

// examineFighter tells how a creature fights, as far as the party has seen.
func (p Presenter) examineFighter(page *tell.Events, e *state.Entity, felt bool) {
	g, def, conduct := p.g, p.g.Creature(e), p.g.Conduct(e)
	var facts messages
	var explained []string
	if felt || e.Signal != nil && e.Signal.Act == state.ActBlow {
		facts, explained = attackFacts(p.c, &conduct.Attack), conduct.Inflicts
		facts.add(conduct.Ammo > 0, "fact_shots", max(conduct.Ammo-e.Spent[""].Times, 0))
	}
	facts.add(def.Immune != nil, "fact_immune", conditionNames(p.c, def.Immune))
	facts.add(def.Heavy, "fact_heavy")
	if facts != nil {
		page.Tell(view.Hint, "item_examined", facts)
	}
	for _, trick := range conduct.Tricks {
		if p.knowsTrick(e, trick.Name) {
			var facts messages
			facts.add(!trick.Damage.Zero(), "fact_damage", rollOf(trick.Damage))
			facts = append(facts, attackFacts(p.c, &trick.Attack)...)
			facts.add(trick.Every > 1, "fact_every", trick.Every)
			facts.add(trick.Times > 0, "fact_times", trick.Times)
			page.Tell(view.Learnt, "trick_known", g.Noun(e), trick.Name, trick.Aimed(), facts)
			explained = slices.Concat(explained, trick.Inflicts)
		}
	}
	if shown := p.thing(e, g.Sight.Sees(e)); shown.MaxHP > 0 || slices.ContainsFunc(slices.Collect(shown.Conditions.All()), func(c view.Condition) bool { return p.declares(c.ID) }) {
		page.Add(view.Ordinary, fighters{p}.line(&shown))
		for held := range shown.Conditions.All() {
			explained = append(slices.Clip(explained), held.ID)
		}
	}
	explainConditions(p.c, page, explained)
}
