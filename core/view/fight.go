package view

// Condition is a passing state of a member or a creature.
type Condition struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Turns is how long it has left, or 0 if it lasts until it is cured.
	Turns int `json:"turns"`
	// Doses is set where more than one counts.
	Doses int `json:"doses,omitempty"`
	// Harmful is true if it does its bearer no good.
	Harmful bool `json:"harmful,omitempty"`
}

// Intent is what a creature will do on its next turn, unless the party prevents it. Do is empty where none is shown.
type Intent struct {
	Do Act `json:"do"`
	// Target is the ID of the member whom it is for. With All, it is for every member.
	Target string `json:"target,omitempty"`
	All    bool   `json:"all,omitempty"`
	// Low and High bound the damage to a member who does not guard.
	Low  int `json:"low"`
	High int `json:"high"`
	// DoesMore is true if it does more than damage. Inflicts lists the conditions that it brings.
	DoesMore bool         `json:"does_more,omitempty"`
	Inflicts List[string] `json:"inflicts,omitzero"`
	// Underfoot is true if it falls on cells, and the party's is among them. The cells are in Threats.
	Underfoot bool `json:"underfoot,omitempty"`
	// Text says it in a few words, to follow the creature's name: "spears Gert for 4-7".
	Text string `json:"text"`
}

// Act is a kind of intent.
type Act string

// The acts. More may be added.
const (
	// Strike is a blow from beside the party, which a step does not escape.
	Strike Act = "strike"
	// Shoot needs its range and a line of fire.
	Shoot Act = "shoot"
	// Blast falls on cells.
	Blast Act = "blast"
	// Trick is aimed at nobody.
	Trick Act = "trick"
	Move  Act = "move"
	Wait  Act = "wait"
)

// WindsUp reports whether the creature is about to do more than move.
func (i Intent) WindsUp() bool { return i.Do != "" && i.Do != Move && i.Do != Wait }

// Blow is what a weapon, a skill or a missile does, before stats and armour.
// Its Range is at least 1, and 0 where there is no blow.
type Blow struct {
	Low    int  `json:"low"`
	High   int  `json:"high"`
	Range  int  `json:"range"`
	Radius int  `json:"radius,omitempty"`
	Line   bool `json:"line,omitempty"`
	Pushes int  `json:"pushes,omitempty"`
	// Inflicts lists conditions, and Stops is true if one of them costs the enemy its turn.
	Inflicts List[string] `json:"inflicts,omitzero"`
	Stops    bool         `json:"stops,omitempty"`
	// Leaves is the terrain that it lays, and Ammo the item that it spends.
	Leaves string `json:"leaves,omitempty"`
	Ammo   string `json:"ammo,omitempty"`
}

// Aim is where something is pointed, before it is thrown or used.
type Aim struct {
	Cell
	// Area is the cells that it would fall on. It is empty if it cannot be aimed there.
	Area []Cell `json:"area"`
}
