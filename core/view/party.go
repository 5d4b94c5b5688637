package view

// Member is one of the party, or a recruit. The leader comes first.
type Member struct {
	// ID names the member in commands and choices.
	ID      string `json:"id"`
	Name    string `json:"name"`
	Race    string `json:"race"`
	Calling string `json:"calling"`
	Age     int    `json:"age"`
	Level   int    `json:"level"`
	HP      int    `json:"hp"`
	MaxHP   int    `json:"max_hp"`
	// Stats holds the stats that the player knows something of.
	Stats  map[string]Range `json:"stats"`
	Pools  []Pool           `json:"pools"`
	Skills []Skill          `json:"skills"`
	// Conditions are ids such as "tired" and "charmed", the same in every language.
	Conditions []string `json:"conditions,omitempty"`
	// ConditionDetails has those of them that pass, with their names and turns.
	ConditionDetails List[Condition] `json:"condition_details,omitzero"`
	// Position is "front" or "back", in a campaign that has ranks.
	Position string `json:"position,omitempty"`
	// Incoming bounds the damage that the enemies' intents will do to the member, with any guard that has been ordered.
	Incoming *Range `json:"incoming,omitempty"`
	// Order is what the member has been told to do in the round that is being planned, in words.
	Order string `json:"order,omitempty"`
	// BadlyHurt is true once so little health is left that the rules spare the member.
	BadlyHurt bool `json:"badly_hurt,omitempty"`
	// Weariness is what fatigue takes off each of the member's rolls.
	Weariness int `json:"weariness,omitempty"`
	// Overwork is what having made most of the latest trials takes off the member's next.
	Overwork int `json:"overwork,omitempty"`
	// Unwilling is true while a condition keeps the member from checks and skills.
	Unwilling bool   `json:"unwilling,omitempty"`
	Rumour    string `json:"rumour,omitempty"`
	// Claim is what the rumour says of a stat, in a campaign with trials.
	Claim Claim `json:"claim,omitzero"`
	// About is the campaign's own words on who they are.
	About string `json:"about,omitempty"`
	// Evidence is what trials have shown of them, and Tells what has hinted at their unknown secrets, the oldest first.
	Evidence []string `json:"evidence,omitzero"`
	Tells    []string `json:"tells,omitempty"`
	// Quirks are those that the player knows of, secrets aside, in a campaign with picks or secrets.
	Quirks []Quirk `json:"quirks,omitempty"`
	// Secrets has an entry for each kind of secret.
	Secrets []Guess `json:"secrets,omitempty"`
	// NameAt and HealthAt say where the member's status line has their name and
	// their health, as line[At[0]:At[1]]. They are zero without a line of their own.
	NameAt, HealthAt [2]int `json:"-"`
}

// Range bounds a stat, or some damage. It is always true.
type Range struct {
	Low  int `json:"low"`
	High int `json:"high"`
}

// Pool is a reserve that skills spend.
type Pool struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Now  int    `json:"now"`
	Max  int    `json:"max"`
	// Scarce is true if time and rest do not refill it.
	Scarce bool `json:"scarce,omitempty"`
}

// Purpose is what an item or skill is for, at a glance.
type Purpose string

// The purposes.
const (
	ForAttack  Purpose = "attack"
	ForDefence Purpose = "defence"
	ForHealing Purpose = "healing"
	// ForControl stuns or charms an enemy.
	ForControl Purpose = "control"
	ForChecks  Purpose = "checks"
	ForGates   Purpose = "gates"
	ForQuest   Purpose = "quest"
	ForOther   Purpose = "other"
)

// Skill is a skill that a member has.
type Skill struct {
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	Stats   []string `json:"stats"`
	Rank    int      `json:"rank"`
	Purpose Purpose  `json:"purpose"`
	// Range is how many cells it reaches in a fight.
	Range int            `json:"range,omitempty"`
	Cost  map[string]int `json:"cost,omitempty"`
	// Blow is set for a skill that is aimed at an enemy.
	Blow Blow `json:"blow,omitzero"`
	// Cures lists the conditions that it ends.
	Cures List[string] `json:"cures,omitzero"`
	// Tiredness is what it takes off a check, for having been leaned on.
	Tiredness int `json:"tiredness,omitempty"`
	// Ready is false when the member cannot pay for it.
	Ready bool `json:"ready"`
}

// Item is a stack of things that the party carries.
type Item struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Type  string `json:"type"`
	Count int    `json:"count"`
	// Ref names this very stack in a command: "drop #12".
	Ref     string  `json:"ref,omitempty"`
	Weight  int     `json:"weight"`
	Purpose Purpose `json:"purpose"`
	// Slot is where it is worn or held, if it can be equipped.
	Slot string `json:"slot,omitempty"`
	// Power ranks it among items of its slot or purpose.
	Power int `json:"power,omitempty"`
	// Blow is set for a weapon, and for what is made to be thrown.
	Blow Blow `json:"blow,omitzero"`
	// Cures lists the conditions that using it ends.
	Cures List[string] `json:"cures,omitzero"`
	// EquippedBy is a member's ID.
	EquippedBy string `json:"equipped_by,omitempty"`
	// Unknown is true until its kind is identified. All else, the ID too, then follows from its looks.
	Unknown bool `json:"unknown,omitempty"`
	// Useful is true when using it now would plainly help.
	Useful bool `json:"useful,omitempty"`
}
