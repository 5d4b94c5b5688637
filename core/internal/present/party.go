package present

import (
	"fmt"
	"slices"
	"strconv"

	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/folk"
	"gloam/core/internal/rules/things"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// mostListed is the largest party whose members each get a status line.
const mostListed = 4

var noStats = map[string]view.Range{}

func (p Presenter) fillParty(turn *view.Turn) {
	st := p.g.State()
	turn.Party = make([]view.Member, len(st.Party))
	for i, m := range st.Party {
		turn.Party[i] = p.briefMember(m)
	}
	if p.c.Party != campaign.FullParty {
		return
	}
	listed := turn.Party
	if len(listed) > mostListed {
		listed = listed[:1]
	}
	for i := range listed {
		turn.Status = append(turn.Status, p.statusLine(&listed[i]))
	}
	if others := turn.Party[len(listed):]; len(others) > 0 {
		turn.Status = append(turn.Status, summaryLine(others))
	}
	turn.PartyLines = len(turn.Status)
}

func (p Presenter) fillBelongings(turn *view.Turn) {
	st := p.g.State()
	for i, m := range st.Party {
		turn.Party[i].Skills = p.skillsOf(m)
	}
	turn.Inventory = make([]view.Item, len(st.Inventory))
	for i, e := range st.Inventory {
		turn.Inventory[i] = p.item(e)
	}
}

func (p Presenter) statusLine(m *view.Member) string {
	line := make([]byte, 0, 64)
	fraction := func(name string, now, most int) {
		line = append(append(append(line, ' '), name...), ' ')
		line = strconv.AppendInt(append(strconv.AppendInt(line, int64(now), 10), '/'), int64(most), 10)
	}
	line = append(append(append(line, m.Name...), ", "...), p.c.Races.Get(m.Race).Name...)
	line = strconv.AppendInt(append(line, " L"...), int64(m.Level), 10)
	fraction("HP", m.HP, m.MaxHP)
	for _, pool := range m.Pools {
		fraction(pool.Name, pool.Now, pool.Max)
	}
	for _, condition := range m.Conditions {
		line = append(append(line, ' '), condition...)
	}
	return string(line)
}

func summaryLine(others []view.Member) string {
	now, most, low := 0, 0, 0
	for _, m := range others {
		now, most = now+m.HP, most+m.MaxHP
		if 3*m.HP <= m.MaxHP {
			low++
		}
	}
	line := fmt.Sprintf("and %d more: HP %d/%d", len(others), now, most)
	if low > 0 {
		line += fmt.Sprintf(", %d badly hurt", low)
	}
	return line
}

func (p Presenter) member(m *state.Member) view.Member {
	shown := p.briefMember(m)
	shown.Skills = p.skillsOf(m)
	return shown
}

func (p Presenter) skillsOf(m *state.Member) []view.Skill {
	skills := make([]view.Skill, len(m.Skills))
	for i, known := range m.Skills {
		skill := p.c.Skills.Get(known.ID)
		skills[i] = view.Skill{
			ID: skill.ID, Name: skill.Name, Stats: p.shownStats(skill), Rank: known.Rank, Purpose: skillPurpose(skill),
			Cost: skill.Cost, Ready: folk.Shortfall(m, skill) == "",
		}
		if skill.Hostile() {
			skills[i].Range = skill.Range
		}
	}
	return skills
}

func (p Presenter) briefMember(m *state.Member) view.Member {
	shown := view.Member{
		ID: m.Tag, Name: m.Name, Race: m.Race, Calling: m.Calling, Age: m.Age, Level: m.Level, HP: m.HP, MaxHP: m.MaxHP,
		Stats: m.Known, Pools: make([]view.Pool, len(m.Pools)), Rumour: m.Rumour, Skills: []view.Skill{},
	}
	if shown.Stats == nil {
		shown.Stats = noStats
	}
	for i, pool := range m.Pools {
		shown.Pools[i] = view.Pool{ID: pool.ID, Name: p.c.Pools.Get(pool.ID).Name, Now: pool.Now, Max: pool.Max}
	}
	if _, weariness := folk.Weariness(m); weariness != "" {
		shown.Conditions = append(shown.Conditions, weariness)
	}
	shown.Conditions = append(shown.Conditions, condition.OfMember(m).Named()...)
	return shown
}

func (p Presenter) shownStats(skill *campaign.Skill) []string {
	hidden := func(id string) bool { return p.c.Stats.Get(id).Hidden }
	if slices.ContainsFunc(skill.Stats, hidden) {
		return slices.DeleteFunc(slices.Clone(skill.Stats), hidden)
	}
	return skill.Stats
}

func skillPurpose(skill *campaign.Skill) view.Purpose {
	switch {
	case !skill.Damage.Zero():
		return view.ForAttack
	case skill.Hostile():
		return view.ForControl
	case !skill.Heal.Zero():
		return view.ForHealing
	case skill.Use != nil:
		return outcomePurpose(skill.Use)
	}
	return view.ForChecks
}

func outcomePurpose(use *campaign.Outcome) view.Purpose {
	boosts := func(stat string) bool {
		return slices.ContainsFunc(use.Boost.Entries, func(boost campaign.Count) bool { return boost.ID == stat })
	}
	switch {
	case !use.Heal.Zero() || !use.HealAll.Zero():
		return view.ForHealing
	case boosts("armour"):
		return view.ForDefence
	case boosts("damage"):
		return view.ForAttack
	case !use.Boost.Empty():
		return view.ForChecks
	}
	return view.ForOther
}

func (p Presenter) kindOfItem(def *campaign.Item) view.Item {
	shown := view.Item{
		ID: def.ID, Name: def.Name, Type: def.Type, Count: 1, Weight: def.Weight,
		Slot: def.Slot(), Power: things.Power(def), Purpose: view.ForOther,
	}
	switch {
	case def.Quest:
		shown.Purpose = view.ForQuest
	case def.Type == "weapon":
		shown.Purpose = view.ForAttack
	case def.Armour > 0:
		shown.Purpose = view.ForDefence
	case def.Type == "key":
		shown.Purpose = view.ForGates
	case !def.Heal.Zero():
		shown.Purpose = view.ForHealing
	case def.Use != nil:
		shown.Purpose = outcomePurpose(def.Use)
	case def.Bonus != nil:
		shown.Purpose = view.ForChecks
	}
	return shown
}

func (p Presenter) item(e *state.Entity) view.Item {
	def := p.c.Items.Get(e.Def)
	shown := p.kindOfItem(def)
	shown.Name, shown.Count, shown.Ref = p.g.Noun(e).Name, e.Count, state.Ref(e.ID)
	if holder, _ := p.g.Find(e.Holder).(*state.Member); holder != nil {
		shown.EquippedBy = holder.Tag
	}
	if def.Useful != nil {
		shown.Useful = state.Truthy(p.g.Hooks.AskAbout(world.Focus{Self: state.Handle(e.ID)}, def.Useful))
	} else if worst := p.g.MostHurt(); worst != nil && shown.Purpose == view.ForHealing {
		shown.Useful = folk.HalfHurt(worst)
	}
	return shown
}
