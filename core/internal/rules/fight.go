package rules

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/folk"
	"gloam/core/internal/grid"
	"gloam/core/internal/level"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// toHit is what 2d10 must reach against an ordinary defender.
const toHit = 9

// leaderShare is the percentage of blows that are aimed at the leader.
const leaderShare = 60

func (g *Game) attack(e *state.Entity) {
	g.deed = state.Attack
	if g.answers(e, "attack", about(e)) {
		return
	}
	switch {
	case e.Creature == nil, !e.Hostile && g.conduct(e).Damage.Zero():
		g.decline("Violence won't help with %s.", g.The(e))
	case !g.Near(e, 1):
		g.decline("%s is out of reach.", text.Capital(g.The(e)))
	}
	g.round(e, nil)
}

// round is one round of a fight: the party and the enemy act in order of
// dexterity and dice. busy has already used a skill.
func (g *Game) round(e *state.Entity, busy *state.Member) {
	type turn struct {
		member     *state.Member
		initiative int
	}
	g.st.Facing = g.Toward(e)
	g.engage(e)
	order := []turn{{nil, e.Stats[folk.Dexterity] + g.st.Dice.Range(1, 10)}}
	for _, m := range g.st.Party {
		if m != busy {
			order = append(order, turn{m, folk.Stat(m, folk.Dexterity) + folk.Form(m) + g.st.Dice.Range(1, 10)})
		}
	}
	slices.SortStableFunc(order, func(a, b turn) int { return b.initiative - a.initiative })
	var sum volley
	for _, next := range order {
		switch {
		case e.Removed || g.over():
		case next.member == nil:
			g.creatureTurn(e)
		case g.InParty(next.member) && g.level.Gap(g.st.Pos, e) <= 1:
			g.strike(next.member, e, &sum)
		}
	}
	g.tellVolley(&sum, e)
	g.acted = e
}

// Toward is the way to an entity beside the party, or else the way that it faces.
func (g *Game) Toward(e *state.Entity) grid.Direction {
	nearest := level.Nearest(g.st.Pos, e.Pos, g.level.Body(e))
	for _, direction := range grid.Directions {
		if !g.level.IsRoom() && g.st.Pos.Step(direction) == nearest {
			return direction
		}
	}
	return g.st.Facing
}

// engage makes a creature an enemy in a fight.
func (g *Game) engage(e *state.Entity) {
	if !e.Engaged {
		g.st.Tally.Fights++
	}
	e.Engaged, e.Hostile, e.Seen, e.Alert = true, true, true, alertTurns
}

// volley sums up a large party's blows.
type volley struct{ blows, hits, damage int }

func (g *Game) tellVolley(sum *volley, e *state.Entity) {
	if sum.blows > 0 {
		g.blow(view.Ordinary, "The party lands %d of %d blows on %s, for %d.", sum.hits, sum.blows, g.The(e), sum.damage)
	}
	*sum = volley{}
}

// strike is one member's blow.
func (g *Game) strike(m *state.Member, e *state.Entity, sum *volley) {
	if m.Charmed > 0 {
		g.strikeCharmed(m)
		return
	}
	weapon := campaign.Item{Damage: campaign.Amount{Roll: dice.Roll{Count: 1, Sides: 2}}}
	if held := g.Equipped(m, "weapon"); held != nil {
		weapon = *g.c.Items.Get(held.Def)
	}
	g.tire(m, max(2-folk.Edge(folk.Stat(m, folk.Endurance), 4), 1))
	aim := folk.Edge(folk.Stat(m, folk.Dexterity), 2) + weapon.Aim + m.Level/2 + folk.Form(m)
	listed := len(g.st.Party) <= crowd
	if e.Stunned == 0 && g.twoDice()+aim < toHit+folk.Edge(e.Stats[folk.Dexterity], 2) {
		if g.learnOf(m, folk.Dexterity, e.Def); listed {
			g.blow(view.Ordinary, "%s.", g.does(m, "miss"))
		} else {
			sum.blows++
		}
		return
	}
	g.learnOf(m, folk.Strength, e.Def)
	force := 0
	g.within(Focus{Self: state.Handle(e.ID), Member: m}, func() { force = g.Amount(weapon.Damage) })
	force += folk.Edge(folk.Stat(m, folk.Strength), 3) + folk.Boost(m, "damage")
	damage := g.getsThrough(e, force, weapon.ID)
	switch {
	case !listed:
		if *sum = (volley{sum.blows + 1, sum.hits + 1, sum.damage + damage}); damage >= e.HP {
			g.tellVolley(sum, e)
		}
	case damage == 0:
		g.blow(view.Ordinary, "%s %s to no effect.", g.does(m, "hit"), g.The(e))
	default:
		g.blow(view.Ordinary, "%s %s for %d.", g.does(m, "hit"), g.The(e), damage)
	}
	g.Damage(e, damage, m)
}

// strikeCharmed is a charmed member's round: mostly idle, sometimes worse.
func (g *Game) strikeCharmed(m *state.Member) {
	friend := g.st.Party[g.st.Dice.Intn(len(g.st.Party))]
	if friend == m || !g.st.Dice.Chance(40) {
		g.blow(view.Bad, "%s stands entranced.", m.Name)
		return
	}
	damage := g.st.Dice.Range(1, 2)
	g.blow(view.Bad, "%s, charmed, hits %s for %d.", m.Name, friend.Name, damage)
	g.wound(friend, damage, "a charmed friend")
}

// getsThrough is what is left of a blow after a creature's armour and resistance.
func (g *Game) getsThrough(e *state.Entity, force int, source string) int {
	def := g.c.Creatures.Get(e.Def)
	armour := g.conduct(e).Armour + folk.NaturalArmour(e.Stats[folk.Constitution])
	damage := max(force-g.st.Dice.Range(0, max(armour, 0)), 1)
	if def.Resists == 0 || slices.Contains(def.Weakness, source) {
		return damage
	}
	// Rounding by dice keeps small blows from counting for all or nothing.
	return (damage*(100-def.Resists) + g.st.Dice.Intn(100)) / 100
}

// Damage takes health from a creature. by may be nil.
func (g *Game) Damage(e *state.Entity, damage int, by *state.Member) {
	if e.Removed {
		return
	}
	def := g.c.Creatures.Get(e.Def)
	focus := Focus{Self: state.Handle(e.ID), Member: by}
	if e.HP = max(e.HP-damage, 0); e.HP == 0 {
		g.defeat(e, def, focus)
		return
	}
	if by != nil {
		e.Charmed = 0
		g.applyAbout(focus.with("damage", float64(damage)), def.Struck)
	}
	for !e.Removed && e.Phase < len(def.Phases) && 100*e.HP <= def.Phases[e.Phase].Below*e.MaxHP {
		e.Phase++
		g.result.Novel = true
		g.applyAbout(focus, &def.Phases[e.Phase-1].Outcome)
	}
}

func (g *Game) defeat(e *state.Entity, def *campaign.Creature, focus Focus) {
	onBoard := g.level != nil && slices.Contains(g.level.Entities, e)
	if onBoard && g.Sees(e) && (def.Defeated == nil || def.Defeated.Text.Empty()) {
		g.blow(view.Good, "%s falls.", g.The(e))
	}
	g.Remove(e)
	g.st.Tally.Kills++
	g.result.Novel = true
	if def.Type == "boss" {
		g.Note("Defeated " + g.The(e) + ".")
	}
	xp := max(e.MaxHP/3+g.Mean(def.Damage)/10, 1)
	g.within(focus, func() {
		if !def.XP.Zero() {
			xp = g.Amount(def.XP)
		}
		for _, drop := range g.Counts(def.Drops) {
			for _, item := range g.newItems(drop.ID, drop.N) {
				g.dropLoot(item, e, onBoard)
			}
		}
	})
	g.applyAbout(focus, def.Defeated)
	g.applyAbout(focus, g.c.OnKill)
	if !g.over() {
		g.gainXP(xp)
	}
}

// dropLoot leaves an item where its owner fell, or at the party's feet if it
// could not be reached there.
func (g *Game) dropLoot(item, owner *state.Entity, onBoard bool) {
	if !onBoard {
		g.Remove(item)
		return
	}
	item.Pos = level.Nearest(g.st.Pos, owner.Pos, g.level.Body(owner))
	if tile := g.level.Tile(item.Pos); tile == nil || tile.Solid {
		item.Pos = g.st.Pos
	}
	if g.level.Add(item); g.level.IsRoom() {
		g.sayf(view.Ordinary, "It leaves %s.", g.Some(item))
	}
}

// assail is a creature's blow at the party.
func (g *Game) assail(e *state.Entity, conduct campaign.Conduct) {
	def, m := g.c.Creatures.Get(e.Def), g.victim()
	g.engage(e)
	g.result.Danger = true
	dodge := folk.Edge(folk.Stat(m, folk.Dexterity), 2) + folk.Form(m)
	if g.twoDice()+folk.Edge(e.Stats[folk.Dexterity], 2) < toHit+dodge {
		g.blow(view.Ordinary, "%s misses %s.", g.The(e), m.Name)
		g.learnOf(m, folk.Dexterity, e.Def)
		return
	}
	increment(&g.st.Fought, e.Def)
	g.within(Focus{Self: state.Handle(e.ID), Member: m}, func() {
		damage := g.softened(m, g.Amount(conduct.Damage)+folk.Edge(e.Stats[folk.Strength], 3))
		g.blow(view.Bad, "%s %s %s for %d.", g.The(e), def.Strikes, m.Name, damage)
		g.learnOf(m, folk.Constitution, e.Def)
		if g.wound(m, damage, text.Indefinite(g.Name(e))); !g.InParty(m) {
			return
		}
		if def.Charms > 0 && m.Charmed == 0 && g.Test(m, folk.Willpower, folk.Willpower, def.Charms, e.Def) != Success {
			g.charm(m, g.st.Dice.Range(3, 5))
		}
		if def.Hit != nil {
			g.Apply(def.Hit)
		}
	})
}

// WorstBlow is the most that a creature's usual blow does, once one has been felt.
func (g *Game) WorstBlow(e *state.Entity) int {
	if g.st.Fought[e.Def] == 0 {
		return 0
	}
	return g.conduct(e).Damage.Roll.Max()
}

// HalfHurt reports whether a member is down to half their health.
func HalfHurt(m *state.Member) bool { return 2*m.HP <= m.MaxHP }

// BadlyHurt reports whether a member is down to a third of their health.
func BadlyHurt(m *state.Member) bool { return 3*m.HP <= m.MaxHP }

// victim picks whom a blow is aimed at. A companion who is badly hurt keeps to
// the back, unless the leader is as well.
func (g *Game) victim() *state.Member {
	party := g.st.Party
	if len(party) == 1 || g.st.Dice.Chance(leaderShare) {
		return party[0]
	}
	companion := party[g.st.Dice.Range(1, len(party)-1)]
	if BadlyHurt(companion) && !BadlyHurt(party[0]) {
		return party[0]
	}
	return companion
}

// softened is what is left of a blow after a member's armour.
func (g *Game) softened(m *state.Member, force int) int {
	armour := folk.NaturalArmour(folk.Stat(m, folk.Constitution)) + folk.Boost(m, "armour")
	for _, quirk := range m.Quirks {
		armour += g.c.Quirks.Get(quirk).Armour
	}
	for _, e := range g.st.Inventory {
		if e.Holder == m.ID {
			armour += g.c.Items.Get(e.Def).Armour
		}
	}
	return max(force-g.st.Dice.Range(min(armour, 0), max(armour, 0)), 1)
}
