package party

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
)

// Recruit rolls a character, who is not in the party yet.
func (p *Party) Recruit(who campaign.Recruit) *state.Member {
	w, defs := p.w, p.w.Campaign()
	if who.Race == "" {
		who.Race = pickWeighted(w, p.races(), func(r *campaign.Race) int { return r.Weight }).ID
	}
	if who.Calling == "" {
		who.Calling = pickWeighted(w, p.callings(), func(c *campaign.Calling) int { return c.Weight }).ID
	}
	race := world.Need(w, "race", &defs.Races, who.Race)
	world.Need(w, "calling", &defs.Callings, who.Calling)
	for _, id := range who.Skills {
		world.Need(w, "skill", &defs.Skills, id)
	}
	for _, id := range slices.Sorted(maps.Keys(who.Stats)) {
		world.Need(w, "stat", &defs.Stats, id)
	}
	roller := p.roller()
	m := roller.Roll(who)
	if who.Name == "" {
		who.Name = p.freshName(race)
	}
	p.enrol(m, who.Name)
	if party := w.State().Party; who.Level == 0 && len(party) > 0 {
		who.Level = party[0].Level - 1
	}
	for m.Level < who.Level {
		roller.LevelUp(m)
		roller.ChanceUpon(m)
	}
	p.DealSecrets(m)
	for name, value := range who.Vars {
		m.Vars.Set(name, value)
	}
	m.Price, m.Rumour = cmp.Or(who.Price, m.Price), cmp.Or(who.Rumour, m.Rumour)
	if who.Known || w.Reveals("others") {
		folk.RevealAll(defs, m)
	}
	w.ApplyAbout(world.Focus{Member: m}, defs.OnRoll)
	return m
}

// enrol gives a character an id, a name, and a tag that nobody else has.
func (p *Party) enrol(m *state.Member, name string) {
	const countsAsThings = 30
	m.ID, m.Name = p.w.Enrol(m, countsAsThings), text.OneLine(name)
	m.Tag = text.Slug(m.Name)
	_, notNumber := strconv.Atoi(m.Tag)
	if m.Tag == "" || notNumber == nil || p.anyone(func(other *state.Member) bool { return other.Tag == m.Tag }) {
		m.Tag = fmt.Sprintf("%s_%d", m.Tag, m.ID)
	}
}

// anyone reports whether something holds for any character of this run.
func (p *Party) anyone(holds func(*state.Member) bool) (found bool) {
	p.w.State().EachMember(func(m *state.Member) { found = found || holds(m) })
	return found
}

func (p *Party) freshName(race *campaign.Race) string {
	names := race.Names
	if len(names) == 0 {
		names = []string{p.w.Words(tell.Of("capital", tell.Text(race.Name)))}
	}
	w, first := p.w, p.w.State().Dice.Intn(len(names))
	free := slices.DeleteFunc(slices.Concat(names[first:], names[:first]), func(name string) bool {
		return p.anyone(func(m *state.Member) bool { return m.Name == name })
	})
	if naming := w.Campaign().Recruiting.Name; naming != nil {
		w.State().Dice.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
		var given state.Value
		w.Within(world.Focus{}.With("race", race.ID).With("names", state.ListOf(free)), func() { given = w.Hooks.Call(naming) })
		if name, _ := given.(string); text.OneLine(name) != "" {
			return name
		} else if given != nil {
			w.FailAt(naming.Pos, "this function must return a name or nil, not %s", w.Hooks.Quote(given))
		}
	}
	if len(free) > 0 {
		return free[0]
	}
	return fmt.Sprint(names[first], " ", p.w.State().LastID+1)
}

func (p *Party) races() []*campaign.Race {
	return slices.DeleteFunc(slices.Clone(p.w.Campaign().Races.All()), func(r *campaign.Race) bool { return r.Weight == 0 || !p.w.Hooks.Holds(r.When) })
}

func (p *Party) callings() []*campaign.Calling {
	return slices.DeleteFunc(slices.Clone(p.w.Campaign().Callings.All()), func(c *campaign.Calling) bool { return c.Weight == 0 || !p.w.Hooks.Holds(c.When) })
}

func pickWeighted[T any](w *world.World, all []T, weight func(T) int) T {
	if len(all) == 0 {
		w.Fail("no race or no calling can be rolled in this run")
	}
	weights := make([]int, len(all))
	for i, one := range all {
		weights[i] = weight(one)
	}
	return all[w.State().Dice.Weighted(weights)]
}

// Describe says what a character plainly is: "a human scout of 31".
func (p *Party) Describe(m *state.Member) tell.Message {
	race, calling := p.w.Campaign().Races.Get(m.Race), p.w.Campaign().Callings.Get(m.Calling)
	if race == nil || calling == nil {
		return tell.Of("walker_described")
	}
	return tell.Of("member_described", tell.Named(race.Name), calling.Name, m.Age)
}

// soloWalker is the one ordinary member of a campaign that has no real party.
func (p *Party) soloWalker() *state.Member {
	defs := p.w.Campaign()
	m := &state.Member{Level: 1, HP: 10, MaxHP: 10, Stats: map[string]int{}, Vars: maps.Clone(defs.MemberVars)}
	for _, stat := range defs.Stats.All() {
		m.Stats[stat.ID] = folk.Ordinary
	}
	if walker := defs.Walker; walker != nil {
		m.HP, m.MaxHP = walker.HP, walker.HP
		maps.Copy(m.Stats, walker.Stats)
		p.roller().Endow(m, campaign.Background{Skills: walker.Skills, Pools: walker.Pools})
		folk.RevealAll(defs, m)
	}
	p.enrol(m, p.w.Words(tell.Of("walker_name")))
	return m
}
