package folk

import (
	"maps"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/state"
)

// Amounts works out the amounts in definitions, which may call scripts.
type Amounts interface {
	Amount(campaign.Amount) int
	Counts(campaign.Counts) []Count
}

// Count is an id with its amount worked out.
type Count struct {
	ID string
	N  int
}

// Roller makes characters and lets them grow.
type Roller struct {
	Campaign *campaign.Campaign
	Dice     *dice.Stream
	Amounts  Amounts
	// Bonus is added to each rolled stat.
	Bonus int
}

// Roll makes a character of the first level, without an id or a name. The
// recruit's race and calling must be given.
func (r Roller) Roll(recruit campaign.Recruit) *state.Member {
	race, calling := r.Campaign.Races.Get(recruit.Race), r.Campaign.Callings.Get(recruit.Calling)
	m := &state.Member{
		Race: race.ID, Calling: calling.ID, Age: recruit.Age, Level: 1,
		Stats: map[string]int{}, Lore: map[string]int{}, Vars: maps.Clone(r.Campaign.MemberVars),
	}
	if m.Age == 0 {
		m.Age = r.Dice.Range(race.Young, max(race.Young, race.Old))
	}
	for _, stat := range r.Campaign.Stats.All() {
		m.Stats[stat.ID] = r.rollStat(stat, race, m.Age)
	}
	for _, pool := range r.Campaign.Pools.All() {
		if r.Dice.Chance(pool.Chance) {
			widen(m, pool.ID, r.Amounts.Amount(pool.Capacity))
		}
	}
	r.rollLore(m)
	r.Endow(m, race.Background)
	r.Endow(m, calling.Background)
	maps.Copy(m.Stats, recruit.Stats)
	r.rollQuirks(m, recruit.Quirks)
	for _, skill := range recruit.Skills {
		r.Teach(m, r.Campaign.Skills.Get(skill))
	}
	if skill := r.nextSkill(m); skill != nil {
		r.Teach(m, skill)
	}
	m.MaxHP = max(m.MaxHP+3+m.Stats[Vitality]/2+r.Dice.Range(0, 3), 1)
	m.HP = m.MaxHP
	m.Price = max(m.Price+r.price(m), 1)
	m.Rumour = r.rumour(m)
	return m
}

func (r Roller) rollStat(stat *campaign.Stat, race *campaign.Race, age int) int {
	if !r.Dice.Chance(stat.Chance) {
		return 0
	}
	value := r.Amounts.Amount(stat.Roll)
	if stat.Rare {
		value = min(value, r.Amounts.Amount(stat.Roll))
	}
	// life runs from 0 at the race's youngest to 100 at its oldest.
	life := 100 * (age - race.Young) / max(race.Old-race.Young, 1)
	switch stat.Age {
	case "falls":
		value -= max(life-40, 0) / 12
	case "grows":
		value -= max(30-life, 0) / 7
	}
	return min(max(value+r.Bonus, 1), MaxStat)
}

func (r Roller) rollLore(m *state.Member) {
	if areas := r.Campaign.Recruiting.Lore; len(areas) > 0 {
		m.Lore[areas[r.Dice.Intn(len(areas))]] += r.Dice.Range(2, 4)
		m.Lore[areas[r.Dice.Intn(len(areas))]] -= r.Dice.Range(2, 4)
	}
}

func (r Roller) rollQuirks(m *state.Member, given []string) {
	constitution := m.Stats[Constitution]
	for _, lot := range r.Campaign.Lots {
		has := slices.Contains(given, lot.Quirk)
		if given == nil {
			bounds := lot.Constitution
			can := len(bounds) != 2 || bounds[0] <= constitution && constitution <= bounds[1]
			has = can && r.Dice.Chance(lot.Chance)
		}
		if has {
			m.Quirks = append(m.Quirks, lot.Quirk)
			r.Endow(m, r.Campaign.Quirks.Get(lot.Quirk).Background)
			constitution = m.Stats[Constitution]
		}
	}
}

// Endow gives a member what a race, calling or quirk brings.
func (r Roller) Endow(m *state.Member, background campaign.Background) {
	for stat, change := range background.Stats {
		if value := m.Stats[stat]; value > 0 || change > 0 {
			Train(m, stat, max(change, 1-value))
		}
	}
	for area, change := range background.Lore {
		if m.Lore == nil {
			m.Lore = map[string]int{}
		}
		m.Lore[area] += change
	}
	for _, capacity := range r.Amounts.Counts(background.Pools) {
		widen(m, capacity.ID, capacity.N)
	}
	for _, skill := range background.Skills {
		r.Teach(m, r.Campaign.Skills.Get(skill))
	}
	m.MaxHP += background.HP
	m.Price += background.Price
}

func widen(m *state.Member, id string, capacity int) {
	if pool := m.Pool(id); pool != nil {
		pool.Max = max(pool.Max+capacity, 0)
		pool.Now = min(max(pool.Now+capacity, 0), pool.Max)
	} else if capacity > 0 {
		m.Pools = append(m.Pools, state.Pool{ID: id, Now: capacity, Max: capacity})
	}
}

// price follows worth only loosely: bargains and frauds are both on the roster.
func (r Roller) price(m *state.Member) int {
	worth := 0
	for _, stat := range r.Campaign.Stats.All() {
		if Shown(stat, m) {
			worth += m.Stats[stat.ID] - Ordinary - r.Bonus
		}
	}
	return min(max(4+(worth+r.Dice.Range(-10, 10))/9, 2), 7)
}

// rumour speaks of the most striking stat, and one time in four is mere talk.
func (r Roller) rumour(m *state.Member) string {
	var spoken []*campaign.Stat
	for _, stat := range r.Campaign.Stats.All() {
		if Shown(stat, m) && len(stat.High) > 0 && len(stat.Low) > 0 {
			spoken = append(spoken, stat)
		}
	}
	if len(spoken) == 0 {
		return ""
	}
	oddness := func(stat *campaign.Stat) int { return max(m.Stats[stat.ID]-Ordinary, Ordinary-1-m.Stats[stat.ID]) }
	stat := slices.MaxFunc(spoken, func(a, b *campaign.Stat) int { return oddness(a) - oddness(b) })
	high := m.Stats[stat.ID] > Ordinary
	if r.Dice.Chance(25) {
		stat, high = spoken[r.Dice.Intn(len(spoken))], r.Dice.Chance(60)
	}
	if high {
		return stat.High[r.Dice.Intn(len(stat.High))]
	}
	return stat.Low[r.Dice.Intn(len(stat.Low))]
}
