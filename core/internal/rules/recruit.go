package rules

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
)

// Recruit rolls a character, who is not in the party yet.
func (g *Game) Recruit(who campaign.Recruit) *state.Member {
	if who.Race == "" {
		who.Race = pickWeighted(g, g.races(), func(r *campaign.Race) int { return r.Weight }).ID
	}
	if who.Calling == "" {
		who.Calling = pickWeighted(g, g.callings(), func(c *campaign.Calling) int { return c.Weight }).ID
	}
	race := Need(g, "race", &g.c.Races, who.Race)
	Need(g, "calling", &g.c.Callings, who.Calling)
	for _, id := range who.Skills {
		Need(g, "skill", &g.c.Skills, id)
	}
	for _, id := range slices.Sorted(maps.Keys(who.Stats)) {
		Need(g, "stat", &g.c.Stats, id)
	}
	roller := g.roller()
	m := roller.Roll(who)
	if who.Name == "" {
		who.Name = g.freshName(race)
	}
	g.enrol(m, who.Name)
	if who.Level == 0 && len(g.st.Party) > 0 {
		who.Level = g.st.Party[0].Level - 1
	}
	for m.Level < who.Level {
		roller.LevelUp(m)
	}
	for name, value := range who.Vars {
		SetVar(&m.Vars, name, value)
	}
	if who.Price > 0 {
		m.Price = who.Price
	}
	if who.Rumour != "" {
		m.Rumour = who.Rumour
	}
	if who.Known || g.Reveals("others") {
		folk.RevealAll(g.c, m)
	}
	g.applyAbout(Focus{Member: m}, g.c.OnRoll)
	return m
}

// enrol gives a character an id, a name, and a tag that nobody else has.
func (g *Game) enrol(m *state.Member, name string) {
	m.ID, m.Name = g.newID(30), OneLine(name)
	m.Tag = slug(m.Name)
	_, notNumber := strconv.Atoi(m.Tag)
	if m.Tag == "" || notNumber == nil || g.everyone(func(other *state.Member) bool { return other.Tag == m.Tag }) {
		m.Tag = fmt.Sprintf("%s_%d", m.Tag, m.ID)
	}
	g.index[m.ID] = m
}

// everyone reports whether something holds for any character of this run.
func (g *Game) everyone(holds func(*state.Member) bool) bool {
	return slices.ContainsFunc(g.st.Party, holds) || slices.ContainsFunc(g.st.Gone, holds) ||
		g.st.Setup != nil && slices.ContainsFunc(g.st.Setup.Roster, holds)
}

func (g *Game) freshName(race *campaign.Race) string {
	names := race.Names
	if len(names) == 0 {
		names = []string{text.Capital(race.Name)}
	}
	first := g.st.Dice.Intn(len(names))
	for i := range names {
		name := names[(first+i)%len(names)]
		if !g.everyone(func(m *state.Member) bool { return m.Name == name }) {
			return name
		}
	}
	return fmt.Sprint(names[first], " ", g.st.LastID+1)
}

func (g *Game) races() []*campaign.Race {
	return slices.DeleteFunc(slices.Clone(g.c.Races.All()), func(r *campaign.Race) bool { return r.Weight == 0 || !g.Holds(r.When) })
}

func (g *Game) callings() []*campaign.Calling {
	return slices.DeleteFunc(slices.Clone(g.c.Callings.All()), func(c *campaign.Calling) bool { return c.Weight == 0 || !g.Holds(c.When) })
}

func pickWeighted[T any](g *Game, all []T, weight func(T) int) T {
	if len(all) == 0 {
		g.Fail("no race or no calling can be rolled in this run")
	}
	weights := make([]int, len(all))
	for i, one := range all {
		weights[i] = weight(one)
	}
	return all[g.st.Dice.Weighted(weights)]
}

// Describe says what a character plainly is: "a human scout of 31".
func (g *Game) Describe(m *state.Member) string {
	race, calling := g.c.Races.Get(m.Race), g.c.Callings.Get(m.Calling)
	if race == nil || calling == nil {
		return "yourself"
	}
	return text.Indefinite(fmt.Sprintf("%s %s of %d", race.Name, calling.Name, m.Age))
}

// soloWalker is the one ordinary member of a campaign that has no real party.
func (g *Game) soloWalker() *state.Member {
	m := &state.Member{Level: 1, HP: 10, MaxHP: 10, Stats: map[string]int{}, Vars: maps.Clone(g.c.MemberVars)}
	for _, stat := range g.c.Stats.All() {
		m.Stats[stat.ID] = folk.Ordinary
	}
	g.enrol(m, "you")
	return m
}
