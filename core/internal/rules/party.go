package rules

import (
	"fmt"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// crowd is the size beyond which a party's doings are summed up, not listed.
const crowd = 5

// InParty reports whether a member is with the party now.
func (g *Game) InParty(m *state.Member) bool { return m != nil && slices.Contains(g.st.Party, m) }

// Join adds a member to the party.
func (g *Game) Join(m *state.Member) {
	if !g.HasParty() {
		g.Fail("nobody can join in a campaign without a party")
	}
	g.st.Party = append(g.st.Party, m)
	if g.st.Setup == nil {
		g.sayf(view.Good, "%s, %s, joins the party.", m.Name, g.Describe(m))
		g.Note(m.Name + " joined the party.")
		g.welcome(m)
	}
}

func (g *Game) welcome(m *state.Member) {
	g.applyRevealingTraits()
	if calling := g.c.Callings.Get(m.Calling); calling != nil {
		g.issue(calling.Kit, m)
	}
	g.applyAbout(Focus{Member: m}, g.c.OnJoin)
}

// Leave takes a member out of the party, unless they are the last.
func (g *Game) Leave(m *state.Member) {
	if !g.InParty(m) || len(g.st.Party) == 1 {
		return
	}
	g.sayf(view.Bad, "%s leaves the party.", m.Name)
	g.Note(m.Name + " left the party.")
	g.depart(m, "left", g.Cause())
}

func (g *Game) depart(m *state.Member, fate, cause string) {
	st := g.st
	led := st.Party[0] == m
	st.Party = slices.DeleteFunc(slices.Clone(st.Party), func(other *state.Member) bool { return other == m })
	m.Fate, m.Cause = fate, cause
	st.Gone = append(st.Gone, m)
	for _, item := range st.Inventory {
		if item.Holder == m.ID {
			item.Holder = 0
		}
	}
	if led && len(st.Party) > 0 {
		g.sayf(view.Ordinary, "%s takes the lead.", st.Party[0].Name)
	}
	g.result.Novel = true
}

func (g *Game) passLead(m *state.Member) {
	if g.st.Party[0] == m {
		g.decline("%s already leads.", m.Name)
	}
	g.SetLeader(m)
	g.sayf(view.Ordinary, "%s takes the lead, and with it most of the blows.", m.Name)
}

// SetLeader moves a member to the front of the party.
func (g *Game) SetLeader(m *state.Member) {
	if at := slices.Index(g.st.Party, m); at > 0 {
		copy(g.st.Party[1:at+1], g.st.Party[:at])
		g.st.Party[0] = m
	}
}

// Hurt takes health from a member, and says so.
func (g *Game) Hurt(m *state.Member, damage int, cause string) {
	if damage > 0 && g.InParty(m) {
		g.sayf(view.Bad, "%s %d health.", g.does(m, "lose"), damage)
		g.wound(m, damage, cause)
	}
}

// hurtAll takes the same health from every member.
func (g *Game) hurtAll(damage int, cause string) {
	if len(g.st.Party) == 1 {
		g.Hurt(g.st.Party[0], damage, cause)
	} else if damage > 0 {
		g.sayf(view.Bad, "Everyone loses %d health.", damage)
		for _, m := range slices.Clone(g.st.Party) {
			g.wound(m, damage, cause)
		}
	}
}

func (g *Game) wound(m *state.Member, damage int, cause string) {
	if !g.InParty(m) {
		return
	}
	g.result.Danger = true
	if g.unharmed == nil {
		g.unharmed = map[*state.Member]int{}
	}
	g.unharmed[m] = max(g.unharmed[m], m.HP)
	if m.HP = max(m.HP-damage, 0); m.HP == 0 {
		g.fall(m, g.unharmed[m], cause)
	}
}

// fall is the death of a member who had some health and now has none, unless a hook saves them.
func (g *Game) fall(m *state.Member, health int, cause string) {
	focus := Focus{Member: m}.with("cause", cause)
	if g.applyAbout(focus.with("health", float64(health)), g.c.OnDying); m.HP > 0 || !g.InParty(m) {
		return
	}
	g.sayf(view.Danger, "%s.", g.does(m, "die"))
	g.Note(fmt.Sprintf("%s died: %s.", m.Name, cause))
	g.st.Tally.Deaths++
	g.depart(m, "dead", cause)
	g.applyAbout(focus, g.c.OnDeath)
	if len(g.st.Party) == 0 {
		g.Finish(g.c.WipedOut)
	}
}

// Heal gives a member health, and says so.
func (g *Game) Heal(m *state.Member, amount int) {
	if gain := min(amount, m.MaxHP-m.HP); gain > 0 && g.InParty(m) {
		m.HP += gain
		g.sayf(view.Good, "%s %d health.", g.does(m, "regain"), gain)
	}
}

func (g *Game) healAll(amount int) {
	if amount <= 0 || g.MostHurt() == nil {
		return
	}
	for _, m := range g.st.Party {
		m.HP = min(m.HP+amount, m.MaxHP)
	}
	g.sayf(view.Good, "The wounded regain up to %d health.", amount)
}

// MostHurt is the member with the least share of their health, or nil if all are whole.
func (g *Game) MostHurt() (worst *state.Member) {
	for _, m := range g.st.Party {
		if m.HP < m.MaxHP && (worst == nil || m.HP*worst.MaxHP < worst.HP*m.MaxHP) {
			worst = m
		}
	}
	return worst
}

// tire changes a member's fatigue, and says when it starts to tell.
func (g *Game) tire(m *state.Member, change int) {
	if g.c.Party != campaign.FullParty {
		return
	}
	before, _ := folk.Weariness(m)
	m.Fatigue = min(max(m.Fatigue+change, 0), folk.MaxFatigue)
	if after, word := folk.Weariness(m); after > before && (len(g.st.Party) <= crowd || m == g.st.Party[0]) {
		g.sayf(view.Bad, "%s is %s.", m.Name, word)
	}
}

// Restore changes what is left in one of a member's pools.
func (g *Game) Restore(m *state.Member, id string, change int) {
	name := Need(g, "pool", &g.c.Pools, id).Name
	if pool := m.Pool(id); pool != nil {
		if change = min(max(change, -pool.Now), pool.Max-pool.Now); change != 0 {
			pool.Now += change
			g.sayf(toneOf(change), "%s: %s %+d.", m.Name, name, change)
		}
	}
}

func (g *Game) boost(m *state.Member, change folk.Count, turns int) {
	const usualTurns = 30
	if turns == 0 {
		turns = usualTurns
	}
	name, hidden := change.ID, false
	if name != "armour" && name != "damage" {
		stat := Need(g, "stat", &g.c.Stats, change.ID)
		name, hidden = stat.Name, stat.Hidden
	}
	// The same boost again renews it, and doesn't add to it.
	m.Boosts = slices.DeleteFunc(m.Boosts, func(b state.Boost) bool { return b.Stat == change.ID && b.Amount == change.N })
	m.Boosts = append(m.Boosts, state.Boost{Stat: change.ID, Amount: change.N, Turns: turns})
	if !hidden {
		g.sayf(toneOf(change.N), "%s: %s %+d for %d turns.", m.Name, name, change.N, turns)
	}
}

func (g *Game) charm(m *state.Member, turns int) {
	if turns > 0 && m.Charmed == 0 {
		g.sayf(view.Danger, "%s is charmed.", m.Name)
		g.result.Novel = true
	}
	m.Charmed = max(m.Charmed, turns)
}

func (g *Game) roller() folk.Roller {
	roller := folk.Roller{Campaign: g.c, Dice: &g.st.Dice, Amounts: g}
	for _, trait := range g.traits() {
		roller.Bonus += trait.Rolls
	}
	return roller
}

// gainXP gives every member experience, and the levels that it brings.
func (g *Game) gainXP(amount int) {
	if amount <= 0 || g.c.Party != campaign.FullParty {
		return
	}
	for _, m := range g.st.Party {
		m.XP += amount
		g.levelUp(m)
	}
}

func (g *Game) levelUp(m *state.Member) {
	before, news := m.Level, ""
	var learnt []string
	for m.Level < folk.MaxLevel && m.XP >= folk.XPFor(m.Level+1) {
		if skill := g.roller().LevelUp(m); skill != nil {
			learnt = append(learnt, skill.Name)
			news = " and learns " + text.List(learnt, "and")
			g.learnOf(m, folk.Spirit, skill.ID)
		}
		g.learnOf(m, folk.Vitality, fmt.Sprint("level ", m.Level))
		g.result.Novel = true
	}
	if m.Level > before && (len(g.st.Party) <= crowd || m == g.st.Party[0]) {
		g.blow(view.Good, "%s reaches level %d%s.", m.Name, m.Level, news)
	}
}

// study lets a member try to learn a skill, or get better at one that they have.
func (g *Game) study(m *state.Member, skill *campaign.Skill) {
	const usesInLesson = 8
	switch {
	case m.Skill(skill.ID) != nil:
		g.sayf(view.Ordinary, "%s knows %s already, and gets some practice.", m.Name, skill.Name)
		g.practise(m, skill, usesInLesson)
		return
	case !folk.HasPoolsFor(m, skill):
		g.sayf(view.Bad, "%s has no %s for %s.", m.Name, g.c.Pools.Get(folk.Shortfall(m, skill)).Name, skill.Name)
		return
	case g.roller().Grasps(m):
		g.roller().Teach(m, skill)
		g.sayf(view.Good, "%s learns %s.", m.Name, skill.Name)
	default:
		g.sayf(view.Bad, "%s can't get the hang of %s.", m.Name, skill.Name)
	}
	g.learnOf(m, folk.Spirit, skill.ID)
}

// Teach gives a member a skill without fail.
func (g *Game) Teach(m *state.Member, id string) {
	g.roller().Teach(m, Need(g, "skill", &g.c.Skills, id))
}

// AddQuirk gives a member a quirk, with all that it brings.
func (g *Game) AddQuirk(m *state.Member, id string) {
	if quirk := Need(g, "quirk", &g.c.Quirks, id); !slices.Contains(m.Quirks, id) {
		m.Quirks = append(m.Quirks, id)
		g.roller().Endow(m, quirk.Background)
		m.MaxHP = max(m.MaxHP, 1)
		m.HP = min(m.HP, m.MaxHP)
	}
}

func (g *Game) practise(m *state.Member, skill *campaign.Skill, uses int) {
	if known := m.Skill(skill.ID); folk.Practise(m, known, uses) {
		g.sayf(view.Good, "%s's %s rises to rank %d.", m.Name, skill.Name, known.Rank)
		g.learnOf(m, folk.Spirit, fmt.Sprint(skill.ID, " rank ", known.Rank))
	}
}
