package present

import (
	"cmp"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/folk"
	"gloam/core/internal/rules/fight"
	"gloam/core/internal/rules/things"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// mostListed is the largest party whose members each get a status line. With ranks it is mostRanked, as who is hurt says who should stand where.
const mostListed, mostRanked = 4, 6

// listsAll reports whether each member of a party of some size has a status line.
func (p Presenter) listsAll(size int) bool {
	return p.c.Party == campaign.FullParty && (size <= mostListed || p.c.Ranks && size <= mostRanked)
}

var noStats = map[string]view.Range{}

func (p Presenter) fillParty(turn *view.Turn, detail view.Detail) {
	st := p.g.State()
	turn.Party = make([]view.Member, len(st.Party))
	for i, m := range st.Party {
		turn.Party[i] = p.briefMember(m)
	}
	turn.Menaced = p.g.HasParty() && p.g.Sight.Menace(world.CalmDistance) != nil
	if detail.Names {
		turn.Names, turn.Secrets = p.names(turn.Party), p.secrets()
	}
	if p.Terse {
		return
	} else if p.c.Party != campaign.FullParty {
		if p.c.Walker != nil && len(turn.Party) > 0 {
			p.fillWalker(turn, &turn.Party[0])
		}
		return
	}
	listed := turn.Party
	if !p.listsAll(len(listed)) {
		listed = listed[:1]
	}
	// This leaves room for the others' line, and one of the campaign's.
	turn.Status = slices.Grow(turn.Status, len(listed)+2)
	for i := range listed {
		turn.Status = append(turn.Status, p.statusLine(i, &listed[i]))
	}
	if others := turn.Party[len(listed):]; len(others) > 0 {
		turn.Status = append(turn.Status, p.summaryLine(others))
	}
	turn.PartyLines = len(turn.Status)
}

func (p Presenter) fillBelongings(turn *view.Turn) {
	st := p.g.State()
	for i, m := range st.Party {
		turn.Party[i].Skills = p.kept.member(i).skills.of(m, p)
		p.fillPerson(&turn.Party[i], m, p.kept.member(i))
	}
	turn.Inventory = make([]view.Item, len(st.Inventory))
	for i, e := range st.Inventory {
		turn.Inventory[i] = p.item(e)
	}
}

// skillList is a member's skills as shown, and all that they depend on.
type skillList struct {
	shown  []view.Skill
	health int
	pools  []state.Pool
	skills []state.Skill
}

func (l *skillList) of(m *state.Member, p Presenter) []view.Skill {
	// Health and pools change far more often than what they can pay for.
	repriced := func(shown view.Skill) bool {
		return len(shown.Cost) > 0 && shown.Ready != (folk.Shortfall(m, p.c.Skills.Get(shown.ID)) == "")
	}
	spent := l.health != m.HP || !slices.Equal(l.pools, m.Pools)
	if l.shown == nil || !slices.Equal(l.skills, m.Skills) || spent && slices.ContainsFunc(l.shown, repriced) {
		l.shown, l.skills = p.skillsOf(m), append(l.skills[:0], m.Skills...)
	}
	l.health, l.pools = m.HP, append(l.pools[:0], m.Pools...)
	return l.shown
}

// memberLine is a status line, and the member as they were when it was written.
type memberLine struct {
	text string
	of   view.Member
}

func (l *memberLine) holdsFor(m *view.Member) bool {
	return l.text != "" && l.of.HP == m.HP && l.of.MaxHP == m.MaxHP && l.of.Level == m.Level && l.of.Name == m.Name && l.of.Race == m.Race && l.of.Position == m.Position &&
		slices.Equal(l.of.Pools, m.Pools) && slices.Equal(l.of.Conditions, m.Conditions) && l.of.ConditionDetails == m.ConditionDetails
}

// statusLine notes in the member where the line has their name and health. Most turns
// change nobody, so the last line for that place in the party is used again if it can be.
func (p Presenter) statusLine(place int, m *view.Member) string {
	line := &p.kept.member(place).line
	if !line.holdsFor(m) {
		pools := poolStatus(m)
		who, race := p.g.Who(p.g.State().Party[place]), tell.Named(p.c.Races.Get(m.Race).Name)
		conditions := conditionWords(p.c, m.Conditions[:len(m.Conditions)-m.ConditionDetails.Len()])
		for c := range m.ConditionDetails.All() {
			if word := conditionWord(p.c, c.ID); p.c.Intents || p.declares(c.ID) {
				conditions = append(conditions, tell.Of("condition_left", word, c.Doses, c.Turns))
			} else {
				conditions = append(conditions, word)
			}
		}
		var at [5][2]int
		*line = memberLine{p.g.Catalogue().Locate(at[:], "member_status", who, race, m.Level, m.HP, m.MaxHP, pools, conditions, m.Position == fight.Back), *m}
		name, health, most := at[0], at[3], at[4]
		line.of.NameAt, line.of.HealthAt = name, [2]int{health[0], max(health[1], most[1])}
	}
	m.NameAt, m.HealthAt = line.of.NameAt, line.of.HealthAt
	return line.text
}

func poolStatus(m *view.Member) []tell.Message {
	pools := make([]tell.Message, len(m.Pools))
	for i, pool := range m.Pools {
		pools[i] = tell.Of("pool_status", pool.Name, pool.Now, pool.Max)
	}
	return pools
}

// fillWalker gives a declared walker a status line. Their conditions are told with the surroundings, as any lone walker's are.
func (p Presenter) fillWalker(turn *view.Turn, m *view.Member) {
	var at [2][2]int
	turn.Status, turn.PartyLines = append(turn.Status, p.g.Catalogue().Locate(at[:], "walker_status", m.HP, m.MaxHP, poolStatus(m))), 1
	m.HealthAt = [2]int{at[0][0], max(at[0][1], at[1][1])}
}

func (p Presenter) summaryLine(others []view.Member) string {
	health, most, hurt := 0, 0, 0
	for _, m := range others {
		if health, most = health+m.HP, most+m.MaxHP; m.BadlyHurt {
			hurt++
		}
	}
	return p.g.Words(tell.Of("others_status", len(others), health, most, hurt))
}

// names has only what the party shows, since a campaign's other races and stats may be secrets.
func (p Presenter) names(party []view.Member) map[string]map[string]string {
	races, callings, stats, short := map[string]string{}, map[string]string{}, map[string]string{}, map[string]string{}
	for _, m := range party {
		if race := p.c.Races.Get(m.Race); race != nil {
			races[m.Race] = race.Name
		}
		if calling := p.c.Callings.Get(m.Calling); calling != nil {
			callings[m.Calling] = calling.Name
		}
		for id := range m.Stats {
			if stat := p.c.Stats.Get(id); stat != nil {
				stats[id], short[id] = stat.Name, stat.Short
			}
		}
	}
	return map[string]map[string]string{"race": races, "calling": callings, "stat": stats, "short_stat": short}
}

func (p Presenter) member(m *state.Member) view.Member {
	shown := p.briefMember(m)
	shown.Skills = p.skillsOf(m)
	p.fillPerson(&shown, m, new(keptMember))
	return shown
}

func (p Presenter) skillsOf(m *state.Member) []view.Skill {
	skills := make([]view.Skill, len(m.Skills))
	for i, known := range m.Skills {
		skills[i] = p.skill(m, p.c.Skills.Get(known.ID))
	}
	return skills
}

// skill shows one that a member has, or might learn.
func (p Presenter) skill(m *state.Member, skill *campaign.Skill) view.Skill {
	shown := view.Skill{
		ID: skill.ID, Name: skill.Name, Stats: p.shownStats(skill), Purpose: skillPurpose(skill), Cost: skill.Cost, Ready: folk.Shortfall(m, skill) == "",
	}
	if known := m.Skill(skill.ID); known != nil {
		shown.Rank, shown.Tiredness = known.Rank, folk.Tiredness(known)
	}
	if skill.Hostile() {
		shown.Range, shown.Blow = skill.Range, p.skillBlow(skill)
	} else if skill.Use != nil {
		shown.Cures = view.ListOf(skill.Use.Cure...)
	}
	return shown
}

func (p Presenter) briefMember(m *state.Member) view.Member {
	shown := view.Member{
		ID: m.Tag, Name: m.Name, Race: m.Race, Calling: m.Calling, Age: m.Age, Level: m.Level, HP: m.HP, MaxHP: m.MaxHP,
		Stats: m.Known, Pools: make([]view.Pool, len(m.Pools)), Rumour: m.Rumour, Skills: []view.Skill{},
		BadlyHurt: folk.BadlyHurt(m), Unwilling: condition.OfMember(m).Has(condition.Overrules),
	}
	if shown.Stats == nil {
		shown.Stats = noStats
	}
	for i, pool := range m.Pools {
		def := p.c.Pools.Get(pool.ID)
		shown.Pools[i] = view.Pool{ID: pool.ID, Name: def.Name, Now: pool.Now, Max: pool.Max, Scarce: def.Scarce}
	}
	if penalty, degree := folk.Weariness(m); degree != "" {
		shown.Weariness, shown.Conditions = penalty, []string{degree}
	}
	shown.Overwork = folk.Overwork(m)
	shown.ConditionDetails, shown.Position = p.conditions(condition.OfMember(m)), fight.Position(p.g.World, m)
	for held := range shown.ConditionDetails.All() {
		shown.Conditions = append(shown.Conditions, held.ID)
	}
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
		Slot: def.Slot(), Power: things.Power(def), Purpose: view.ForOther, Unknown: def.Disguised,
	}
	if def.Type == "weapon" && !shown.Unknown {
		shown.Blow = p.blowOf(def.Damage, &def.Strike, def.Reach())
		shown.Blow.Ammo = def.Ammo
	} else if def.IsMissile() {
		shown.Blow = p.blowOf(def.Damage, &def.Strike, def.ThrowingRange())
	}
	if def.Use != nil {
		shown.Cures = view.ListOf(def.Use.Cure...)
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
	case def.IsMissile():
		shown.Purpose = view.ForAttack
	case def.Bonus != nil:
		shown.Purpose = view.ForChecks
	}
	return shown
}

func (p Presenter) item(e *state.Entity) view.Item {
	def := p.g.Kinds.Of(e)
	shown := remembered(&p.kept.items, def, p.kindOfItem)
	shown.Name, shown.Count, shown.Ref = cmp.Or(e.Name, def.Name), e.Count, state.Ref(e.ID)
	if holder, _ := p.g.Find(e.Holder).(*state.Member); holder != nil {
		shown.EquippedBy = holder.Tag
	}
	if def.Useful != nil {
		shown.Useful = state.Truthy(p.g.Hooks.AskAbout(world.Focus{Self: state.Handle(e.ID)}, def.Useful))
	} else if shown.Purpose == view.ForHealing {
		worst := p.g.MostHurt()
		shown.Useful = worst != nil && folk.HalfHurt(worst)
	}
	return shown
}
