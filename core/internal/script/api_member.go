package script

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
)

func memberFields() []*Member {
	return []*Member{
		field("id", "string", "A word for them, unique within the run.", func(c call) any { return c.member.Tag }),
		field("kind", "\"member\"", "Tells a member from a thing.", func(call) any { return "member" }),
		field("name", "string", "Their name.", func(c call) any { return c.member.Name }).
			setBy(func(c call, value lua.LValue) { c.member.Name = text.OneLine(c.asText(value)) }),
		field("race", "string", "Their race's id.", func(c call) any { return c.member.Race }),
		field("calling", "string", "Their calling's id.", func(c call) any { return c.member.Calling }),
		field("age", "integer", "Their age.", func(c call) any { return c.member.Age }),
		field("level", "integer", "Their level.", func(c call) any { return c.member.Level }),
		field("hp", "integer", "Their health. Assigning it says nothing, and never kills.", func(c call) any { return c.member.HP }).
			setBy(func(c call, value lua.LValue) { c.member.HP = min(max(c.asInt(value), 1), c.member.MaxHP) }),
		field("max_hp", "integer", "Their full health.", func(c call) any { return c.member.MaxHP }).
			setBy(func(c call, value lua.LValue) {
				c.member.MaxHP = max(c.asInt(value), 1)
				c.member.HP = min(c.member.HP, c.member.MaxHP)
			}),
		field("fatigue", "integer", "From 0 to 100: tired from 40, weary from 70.", func(c call) any { return c.member.Fatigue }).
			setBy(func(c call, value lua.LValue) { c.member.Fatigue = min(max(c.asInt(value), 0), folk.MaxFatigue) }),
		field("charmed", "integer", "Turns left under another's will.", func(c call) any { return condition.OfMember(c.member).Turns(condition.Charmed.ID) }).
			setBy(func(c call, value lua.LValue) { condition.OfMember(c.member).Put(condition.Charmed, c.asInt(value)) }),
		field("price", "integer", "Their price on the roster.", func(c call) any { return c.member.Price }).
			setBy(func(c call, value lua.LValue) { c.member.Price = max(c.asInt(value), 0) }),
		field("rumour", "string", "What is said of them.", func(c call) any { return c.member.Rumour }).
			setBy(func(c call, value lua.LValue) { c.member.Rumour = text.OneLine(c.asText(value)) }),
		field("in_party", "boolean", "Whether they are with the party now.", func(c call) any { return c.g.InParty(c.member) }),
		field("fate", "\"dead\"|\"left\"|nil", "What became of them, if they are gone.", func(c call) any { return textOrNil(c.member.Fate) }),
		field("cause", "string|nil", "What they died of.", func(c call) any { return textOrNil(c.member.Cause) }),
		field("skills", "string[]", "Their skills' ids.", func(c call) any { return skillIDs(c.member) }),
		field("quirks", "string[]", "Their quirks' ids.", func(c call) any { return state.ListOf(c.member.Quirks) }),
		field("vars", "table<string, any>", "Their own variables.", func(c call) any { return c.r.ownVars(&c.member.Vars) }),
	}
}

func skillIDs(m *state.Member) *state.Table {
	ids := make([]string, len(m.Skills))
	for i, skill := range m.Skills {
		ids[i] = skill.ID
	}
	return state.ListOf(ids)
}

func memberMethods() []*Member {
	return []*Member{
		query("stat", "id: string", "integer", "A stat as it counts just now. Don't show it: the player may not know it.", func(c call) any {
			return folk.Stat(c.member, world.NeedID(c.g.World, "stat", &c.g.Campaign().Stats, c.text(1)))
		}),
		query("known", "stat: string", "{ low: integer, high: integer }|nil", "What the player knows of a stat.", func(c call) any {
			if known, begun := c.member.Known[world.NeedID(c.g.World, "stat", &c.g.Campaign().Stats, c.text(1))]; begun {
				return state.Vars{"low": known.Low, "high": known.High}
			}
			return nil
		}),
		query("pool", "id: string", "{ now: integer, max: integer }|nil", "One of their pools; nil without a capacity for it.", func(c call) any {
			if pool := c.member.Pool(world.NeedID(c.g.World, "pool", &c.g.Campaign().Pools, c.text(1))); pool != nil {
				return state.Vars{"now": pool.Now, "max": pool.Max}
			}
			return nil
		}),
		query("rank", "skill: string", "integer|nil", "Their rank in a skill, from 0; nil if they lack it.", func(c call) any {
			if skill := c.member.Skill(world.NeedID(c.g.World, "skill", &c.g.Campaign().Skills, c.text(1))); skill != nil {
				return skill.Rank
			}
			return nil
		}),
		query("has", "id: string", "boolean", "Whether they have this skill, quirk, race or calling.",
			func(c call) any { return c.memberHas(c.member, c.text(1)) }),
		query("equipped", "slot: \"weapon\"|\"armour\"|\"charm\"", "Thing|nil", "What they have in a slot.",
			func(c call) any { return c.g.Places.Equipped(c.member, c.text(1)) }),
		query("record", "", "Recruit", "Plain data that g:offer or g:join can make them from again, in a later run.", func(c call) any {
			m, stats := c.member, maps.Clone(c.member.Stats)
			// The quirks bring their changes again.
			for _, quirk := range m.Quirks {
				for id, change := range c.g.Campaign().Quirks.Get(quirk).Stats {
					if stats[id] > 0 {
						stats[id] = min(max(stats[id]-change, 1), folk.MaxStat)
					}
				}
			}
			return state.Vars{
				"name": m.Name, "race": m.Race, "calling": m.Calling, "age": m.Age, "level": m.Level,
				"stats": numbersOf(stats), "skills": skillIDs(m), "quirks": state.ListOf(m.Quirks),
			}
		}),
		command("hurt", "amount: integer|string, cause?: string", "Takes health, and says so. It may kill.",
			func(c call) { c.g.Fights.Hurt(c.member, c.amount(1), text.OneLine(c.textOr(2, c.g.Cause()))) }),
		command("heal", "amount: integer|string", "Gives health, and says so.", func(c call) { c.g.Party.Heal(c.member, c.amount(1)) }),
		command("apply", "outcome: Outcome", "Makes an outcome happen, with them as the member.", func(c call) {
			var outcome campaign.Outcome
			c.decode(c.arg(1), &outcome)
			c.apply(&outcome, c.member)
		}),
		change("test", "primary: string, secondary: string, dc: integer", "\"success\"|\"partial\"|\"fail\"",
			"A check of bare stats, on the spot. The player learns of the stats.", func(c call) any {
				return c.g.Party.Test(c.member, c.text(1), c.text(2), c.int(3), c.g.Cause())
			}),
		command("teach", "skill: string", "Gives them a skill, without a word or a roll.", func(c call) { c.g.Party.Teach(c.member, c.text(1)) }),
		command("add_quirk", "id: string", "Gives them a quirk, unknown to the player.", func(c call) { c.g.Party.AddQuirk(c.member, c.text(1)) }),
		command("notice", "quirk: string", "Tells the player of a quirk, if they have it and it is news.", func(c call) { c.g.Party.Notice(c.member, c.text(1)) }),
		command("lead", "", "Makes them the leader.", func(c call) { c.g.Party.SetLeader(c.member) }),
		command("equip", "item: Thing", "Has them wield or wear a carried item.", func(c call) {
			item := c.bound(1).thing
			if item == nil || !c.g.Places.IsCarried(item) || c.g.Campaign().Items.Get(item.Def).Slot() == "" {
				c.want("a carried weapon, armour or charm", c.arg(1))
			}
			c.g.Things.Equip(item, c.member)
		}),
	}
}

func (c call) memberHas(m *state.Member, id string) bool {
	defs := c.g.Campaign()
	if !defs.Skills.Has(id) && !defs.Races.Has(id) && !defs.Callings.Has(id) {
		world.NeedID(c.g.World, "skill, quirk, race or calling", &defs.Quirks, id)
	}
	return m.Race == id || m.Calling == id || m.Skill(id) != nil || slices.Contains(m.Quirks, id)
}
