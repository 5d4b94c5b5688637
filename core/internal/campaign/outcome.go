package campaign

import "gloam/core/internal/state"

// Outcome is what happens: text, then effects in the order of these fields, then
// at most one exit. Where an outcome is expected, a string is its text alone and
// a function its `run` alone.
//
// "The member" is the one picked for the check or named by the command, and
// otherwise the leader.
type Outcome struct {
	// Path names the outcome in saves and reports: "event door/open/fail".
	Path string
	Pos  Pos
	// Then holds what amendments have added to it.
	Then []*Outcome
	// Bare is true if it was written as a function, so that Run is all there is to it.
	Bare bool
	Text Text `lua:"1" doc:"What the player is told."`

	Give        Counts   `lua:"give" ref:"item" doc:"Items for the party. What is too heavy stays on the floor."`
	Take        Counts   `lua:"take" ref:"item" doc:"Items that the party loses, as far as it has them."`
	Identify    Names    `lua:"identify" ref:"item" doc:"Unknown items that the player comes to know."`
	IdentifyAll bool     `lua:"identify_all" doc:"The player comes to know all that the party carries."`
	Set         Settable `lua:"set" ref:"var" doc:"New values for variables. A value may be a function."`
	Add         Counts   `lua:"add" ref:"var" doc:"Amounts to add to variables."`
	Hurt        Amount   `lua:"hurt" doc:"Damage to the member, past any armour."`
	HurtAll     Amount   `lua:"hurt_all" doc:"Damage to every member."`
	Heal        Amount   `lua:"heal" doc:"Health for the member."`
	HealAll     Amount   `lua:"heal_all" doc:"Health for every member."`
	Wound       Amount   `lua:"wound" doc:"Damage to the member, against which armour counts."`
	Cure        Names    `lua:"cure" ref:"condition" doc:"Conditions that leave the member."`
	Inflict     Names    `lua:"inflict" ref:"condition" doc:"Conditions for the member."`
	Tire        Amount   `lua:"tire" doc:"Fatigue for the member, from 0 to 100; a negative amount refreshes."`
	Restore     Counts   `lua:"restore" ref:"pool" doc:"Amounts for the member's pools; a negative amount drains."`
	Boost       Counts   `lua:"boost" ref:"stat boost" doc:"Passing changes to the member's stats, armour or damage."`
	Lasts       int      `lua:"lasts" range:"1 1000000" doc:"How many turns the boost lasts, by default 30; and the conditions, in place of their own time."`
	Train       Counts   `lua:"train" ref:"stat" doc:"Lasting changes to the member's stats."`
	Learn       Names    `lua:"learn" ref:"skill" doc:"Skills for the member to study. Spirit decides whether they take."`
	Reveal      Names    `lua:"reveal" ref:"stat" doc:"Stats of the member that the player learns exactly."`
	Charm       Amount   `lua:"charm" doc:"Turns for which the member is charmed."`
	XP          Amount   `lua:"xp" doc:"Experience for every member."`
	Join        *Recruit `lua:"join" doc:"Someone joins: true for a stranger, or a table that says who. They become the member."`
	Leave       bool     `lua:"leave" doc:"The member leaves the party, unless they are the last."`
	Die         bool     `lua:"die" doc:"The member dies."`
	Spawn       Counts   `lua:"spawn" ref:"creature item event" doc:"Things that appear somewhere on the board, out of sight if possible."`
	Remove      bool     `lua:"remove" doc:"The creature, item or placed event that this belongs to is gone."`
	Note        Text     `lua:"note" doc:"A line for the run's chronicle."`

	Progress
	Run   *Func   `lua:"run" doc:"Any other effect, in Lua."`
	Cases []*Case `lua:"cases" doc:"More outcomes, of which the first that holds also happens."`

	Go      string `lua:"go" ref:"step" doc:"Exit: \".id\" is a step of this event, \"id\" an event, and \"id.step\" a step of it."`
	Draw    string `lua:"draw" ref:"deck" doc:"Exit: an event drawn from this deck."`
	Fight   *Fight `lua:"fight" doc:"Exit: sets creatures beside the party."`
	Puzzle  *Pose  `lua:"puzzle" doc:"Exit: poses a puzzle."`
	Travel  string `lua:"travel" ref:"board" doc:"Exit: the party goes to a board."`
	Ending  string `lua:"ending" ref:"ending" doc:"Exit: the run ends."`
	Exits   Names  `lua:"exits" ref:"step board puzzle ending creature deck" doc:"Where its run function may lead, for gloam check."`
	Stay    bool   `lua:"stay" doc:"The event stays on its tile, instead of being spent."`
	Proceed bool   `lua:"proceed" doc:"In a thing's answer to a verb: the verb then does what it usually does."`
	Refuse  bool   `lua:"refuse" doc:"The command is refused, with the text as the reason: nothing changes."`
}

// ExitCount is how many exits the outcome declares.
func (o *Outcome) ExitCount() int {
	count := 0
	for _, has := range [...]bool{o.Go != "", o.Draw != "", o.Fight != nil, o.Puzzle != nil, o.Travel != "", o.Ending != ""} {
		if has {
			count++
		}
	}
	return count
}

// Settable is values for variables, sorted by name.
type Settable []Assignment

// Assignment is a value for a variable, or a function that gives it.
type Assignment struct {
	Name  string
	Value state.Value
	Func  *Func
}

// Case is an outcome that happens only sometimes.
type Case struct {
	Outcome
	When   *Func `lua:"when" doc:"Whether it holds."`
	Chance int   `lua:"chance" range:"1 100" doc:"The percentage of times that it holds."`
}

// Fight is the creatures of a `fight` exit, given as for Counts, and its ends.
type Fight struct {
	Foes Counts   `lua:"..." ref:"creature" doc:"The creatures: ids, or amounts by id."`
	Won  *Outcome `lua:"won" doc:"When all of them are defeated."`
	Fled *Outcome `lua:"fled" doc:"When the party gets away from them."`
}

// Pose is a `puzzle` exit. A string is the puzzle's id alone.
type Pose struct {
	ID       string     `lua:"1" ref:"puzzle" doc:"The puzzle."`
	Level    Amount     `lua:"level" doc:"A level of its ladder."`
	Sublevel Amount     `lua:"sublevel" doc:"A sublevel of that level."`
	Params   state.Vars `lua:"params" doc:"Values for its parameters, which are moved into range."`
	Solved   *Outcome   `lua:"solved" doc:"In place of the puzzle's own."`
	Failed   *Outcome   `lua:"failed" doc:"In place of the puzzle's own."`
}

// Recruit says who joins. Whatever is left out is rolled.
type Recruit struct {
	Name    string         `lua:"name" doc:"Their name."`
	Race    string         `lua:"race" ref:"race" doc:"Their race."`
	Calling string         `lua:"calling" ref:"calling" doc:"Their calling."`
	Age     int            `lua:"age" range:"1 10000" doc:"Their age."`
	Level   int            `lua:"level" range:"1 99" doc:"Their level. By default, one below the leader's."`
	Stats   map[string]int `lua:"stats" ref:"stat" doc:"Their stats."`
	Skills  Names          `lua:"skills" ref:"skill" doc:"Skills besides their calling's."`
	Quirks  Names          `lua:"quirks" ref:"quirk" doc:"Their quirks, in place of rolled ones."`
	Known   bool           `lua:"known" doc:"The player knows their stats."`
	Price   int            `lua:"price" range:"1 10000" doc:"Their price on the roster."`
	Rumour  string         `lua:"rumour" doc:"What is said of them."`
	Vars    state.Vars     `lua:"vars" doc:"Their variables."`
}
