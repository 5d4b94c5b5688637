package campaign

import (
	"gloam/core/internal/grid"
	"gloam/core/internal/state"
)

// Item is a thing to carry, or a fixed thing.
type Item struct {
	Def
	Look
	Aliases Names  `lua:"aliases" doc:"Other names that the player may use."`
	Type    string `lua:"type" doc:"food, key, weapon, armour, charm, tool and potion have rules of their own; any other word is a plain item."`
	Weight  int    `lua:"weight" range:"0 1000000" doc:"Default 1; 3 for a weapon and 5 for armour. A member carries about 10 plus strength."`
	Damage  Amount `lua:"damage" doc:"A weapon's damage, or what any other item does when it is thrown. Bare hands do 1d2."`
	Strike
	Ammo   string `lua:"ammo" ref:"item" doc:"The item that each of a weapon's blows spends. It can be picked up again, unless it is consumed."`
	Immune Names  `lua:"immune" ref:"condition" doc:"Conditions that it keeps off whoever has it equipped."`
	Aim    int    `lua:"aim" doc:"A weapon's bonus to hit."`
	Armour int    `lua:"armour" doc:"The most that it takes off each blow, when equipped."`
	// Bonus counts for whoever has the item equipped, or for anyone if it is not worn.
	Bonus map[string]int `lua:"bonus" ref:"stat" doc:"Bonuses to checks that test these stats. Armour and charms must be worn."`
	Heal  Amount         `lua:"heal" doc:"Health that eating or using it gives."`

	Use      *Outcome `lua:"use" doc:"When it is used, or for food, found. c.target is the creature or thing that it is used on."`
	Consumed bool     `lua:"consumed" doc:"Using it uses it up. Always so for food and potions."`
	Useful   *Func    `lua:"useful" doc:"Whether using it now would plainly help. Hints and bots go by this."`
	Quest    bool     `lua:"quest" doc:"Marks it as needed for the goal."`
	Found    *Outcome `lua:"found" doc:"When the party first gets it."`

	Price   int       `lua:"price" range:"0 1000000" doc:"What traders ask for it, in the campaign's money. They do not buy what has none."`
	Detail  string    `lua:"detail" doc:"A few words beside its price, in place of its figures."`
	Unknown *Disguise `lua:"unknown" doc:"How it seems until one of its kind is used, equipped, thrown or identified."`
	// Disguised is true of the stand-in that the player is shown meanwhile.
	Disguised bool

	Fixed     bool   `lua:"fixed" doc:"It cannot be taken."`
	Scenery   bool   `lua:"scenery" doc:"It is fixed, and left out of a room's list of things."`
	Container bool   `lua:"container" doc:"Things can be put in it."`
	Closed    bool   `lua:"closed" doc:"It starts closed, and can be opened and closed."`
	Key       string `lua:"key" ref:"item" doc:"It starts closed and locked, and this item opens it."`
	Contents  Counts `lua:"contents" ref:"item" doc:"What it holds at first."`
	Physics
	Topics map[string]*Topic `lua:"topics" doc:"What can be looked up in it."`

	On   map[string]*Outcome `lua:"on" ref:"verb" doc:"Its answers to verbs, built-in ones too, in place of what they would do."`
	Vars state.Vars          `lua:"vars" doc:"The variables that each copy starts with."`
}

// Slot is where the item is worn or held, or "" if it cannot be equipped.
func (i *Item) Slot() string {
	if i.Type == "weapon" || i.Type == "armour" || i.Type == "charm" {
		return i.Type
	}
	return ""
}

// Creature is anything that lives on a board.
type Creature struct {
	Def
	Look
	Conduct
	Aliases Names          `lua:"aliases" doc:"Other names that the player may use."`
	Type    string         `lua:"type" doc:"Any word, such as beast. A boss cannot be stunned for long or charmed."`
	HP      Amount         `lua:"hp" doc:"Its health. Default 5."`
	Stats   map[string]int `lua:"stats" ref:"stat" doc:"Its usual stats. Each copy's vary a little; one that is left out is about 10."`
	Shape   Rows           `lua:"shape" doc:"Its glyphs, if it covers several cells. The whole rectangle is its body."`
	Sight   int            `lua:"sight" range:"0 64" doc:"How far off it notices the party. Default 7."`
	Hostile *bool          `lua:"hostile" doc:"By default it is hostile if it does damage and doesn't talk. One that is neither hostile nor able to do damage cannot be attacked."`
	Strikes string         `lua:"strikes" doc:"The verb for its blows. Default \"hits\"."`
	Charms  int            `lua:"charms" range:"0 40" doc:"Its blows charm whoever fails a willpower roll against this."`
	Crosses Names          `lua:"crosses" ref:"tile event" doc:"Solid or avoided tiles that it can cross, unless they are opaque; and traps that it does not set off."`

	Immune   Names  `lua:"immune" ref:"condition" doc:"Conditions that never take hold of it."`
	Heavy    bool   `lua:"heavy" doc:"It cannot be pushed. Nor can a boss, or one that covers several cells."`
	Resists  int    `lua:"resists" range:"0 100" doc:"The percentage of damage that it ignores, unless from a weakness."`
	Weakness Names  `lua:"weakness" ref:"item skill" doc:"Weapons and skills that it cannot resist."`
	XP       Amount `lua:"xp" doc:"Experience for defeating it. By default it follows from health and damage."`
	Drops    Counts `lua:"drops" ref:"item" doc:"What it leaves behind."`

	Greet    Text                `lua:"greet" doc:"What the party hears on first meeting it."`
	Talk     *Outcome            `lua:"talk" doc:"When it is talked to, or first walked into while peaceful."`
	Hit      *Outcome            `lua:"hit" doc:"When its blow lands on the member."`
	Struck   *Outcome            `lua:"struck" doc:"When the member's blow lands on it, and it lives. Gets c.damage."`
	Defeated *Outcome            `lua:"defeated" doc:"When it is defeated."`
	Phases   []*Phase            `lua:"phases" doc:"How it changes as its health falls, in order."`
	On       map[string]*Outcome `lua:"on" ref:"verb" doc:"Its answers to verbs, built-in ones too, in place of what they would do."`
	Vars     state.Vars          `lua:"vars" doc:"The variables that each copy starts with."`

	Person
	Trader
	Topics map[string]*Topic `lua:"topics" doc:"What it can be asked and told about."`

	// Body is the size of Shape, or one cell, and ShapeGlyphs its glyphs by cell.
	Body        grid.Size
	ShapeGlyphs []string
}

// Conduct is how a creature moves and fights.
type Conduct struct {
	Moves string `lua:"moves" enum:"still wander chase guard patrol ambush skirmish flee" doc:"still (the default) stays put; wander drifts; chase hunts the party once it notices; guard chases near its post; patrol follows walls; ambush waits until the party is close; skirmish strikes and backs off; flee keeps away."`
	Speed int    `lua:"speed" range:"1 400" doc:"Moves in 100 turns. Default 100."`
	Attack
	Ammo   int      `lua:"ammo" range:"1 1000000" doc:"How many shots it has. After those it must come up close."`
	Tricks []*Trick `lua:"tricks" doc:"What else it can do. The first that is ready and in range takes the place of its usual blow."`
	Armour int      `lua:"armour" doc:"The most that it takes off each blow."`
	Act    *Func    `lua:"act" doc:"Runs on each of its moves. Returning true takes the place of its usual move or blow. With intents, an enemy's runs once a turn, as it makes up its mind."`
}

// Fights reports whether it has any way of doing harm.
func (c *Conduct) Fights() bool { return c.Harms() || len(c.Tricks) > 0 }

// Phase is a stage of a creature's fight. Its outcome happens as it begins, and
// what it leaves out stays as before.
type Phase struct {
	Outcome
	Conduct
	Below int `lua:"below" range:"1 100" doc:"It begins when health is at or below this percentage."`
}
