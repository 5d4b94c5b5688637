package state

import "gloam/core/view"

// Member is a character: in the party, on the roster, or gone.
type Member struct {
	ID int `json:"id"`
	// Tag is a word for the member in commands, unique within the run.
	Tag     string `json:"tag"`
	Name    string `json:"name"`
	Race    string `json:"race"`
	Calling string `json:"calling"`
	Age     int    `json:"age"`
	Level   int    `json:"level"`
	XP      int    `json:"xp,omitempty"`
	HP      int    `json:"hp"`
	MaxHP   int    `json:"max_hp"`
	Fatigue int    `json:"fatigue,omitempty"`
	// Back is true in the back rank.
	Back bool `json:"back,omitempty"`
	// Mending gathers endurance while resting, until it is worth a hit point.
	Mending int `json:"mending,omitempty"`
	// Charmed and Conditions are for package condition alone.
	Charmed int `json:"charmed,omitempty"`

	Stats map[string]int `json:"stats"`
	// Lore is the bonus or deficit to knowledge in named areas.
	Lore map[string]int `json:"lore,omitempty"`
	// Known is the ledger, and Lessons the trials that have narrowed each stat.
	Known   map[string]view.Range `json:"known,omitempty"`
	Lessons []string              `json:"lessons,omitempty"`

	Pools  []Pool   `json:"pools,omitempty"`
	Skills []Skill  `json:"skills,omitempty"`
	Quirks []string `json:"quirks,omitempty"`
	// Shown lists the quirks that the player has noticed.
	Shown      []string    `json:"shown,omitempty"`
	Conditions []Condition `json:"boosts,omitempty"`

	// Evidence is what trials have shown of them, and Tells what has hinted at their secrets.
	Evidence []string `json:"evidence,omitempty"`
	Tells    []Tell   `json:"tells,omitempty"`
	// TrialLead rises with each trial that they make and falls with each of another's, within the bounds that folk sets.
	TrialLead int `json:"trial_lead,omitempty"`
	// Guesses are the quirks that the player has pencilled in, one of a kind at most.
	Guesses []string `json:"guesses,omitempty"`
	About   string   `json:"about,omitempty"`
	// Picks counts the levels whose pick is still to be made, and Offered is what the open one offers.
	Picks   int    `json:"picks,omitempty"`
	Offered []Pick `json:"offered,omitempty"`

	Price  int    `json:"price,omitempty"`
	Rumour string `json:"rumour,omitempty"`
	Vars   Vars   `json:"vars,omitempty"`
	// Fate is "dead" or "left" once gone; Cause says of what.
	Fate  string `json:"fate,omitempty"`
	Cause string `json:"cause,omitempty"`
}

// Tell is something seen of a member, and the quirk that it came of.
type Tell struct {
	Quirk string `json:"quirk"`
	Text  string `json:"text"`
}

// Pick is a quirk to gain, or else a skill to learn or to gain a rank in.
type Pick struct {
	Quirk string `json:"quirk,omitempty"`
	Skill string `json:"skill,omitempty"`
}

// Skill is a skill that a member has learnt.
type Skill struct {
	ID       string `json:"id"`
	Rank     int    `json:"rank,omitempty"`
	Practice int    `json:"practice,omitempty"`
	// Strain counts the checks that must pass without it before it is fresh again.
	Strain int `json:"strain,omitempty"`
}

// Pool is a reserve that a member has the capacity for.
type Pool struct {
	ID  string `json:"id"`
	Now int    `json:"now"`
	Max int    `json:"max"`
}

// Condition is a passing state, and what it adds to a stat, or to "armour" or "damage".
type Condition struct {
	Kind   string `json:"kind,omitempty"`
	Stat   string `json:"stat"`
	Amount int    `json:"amount"`
	Turns  int    `json:"turns"`
	// Effects, Changes and MoreDoses are those of a declared one. Changes never changes.
	Effects   uint8          `json:"effects,omitempty"`
	Changes   map[string]int `json:"changes,omitempty"`
	MoreDoses int            `json:"more_doses,omitempty"`
}

// Pool returns the member's pool, or nil without a capacity for it.
func (m *Member) Pool(id string) *Pool {
	for i := range m.Pools {
		if m.Pools[i].ID == id {
			return &m.Pools[i]
		}
	}
	return nil
}

// Skill returns the member's skill, or nil if it was never learnt.
func (m *Member) Skill(id string) *Skill {
	for i := range m.Skills {
		if m.Skills[i].ID == id {
			return &m.Skills[i]
		}
	}
	return nil
}
