package campaign

// Flag is true, false, or a function that says which.
type Flag struct {
	Always bool
	Func   *Func
}

// Rulebook is the hooks that see every action, on the campaign or on one board.
type Rulebook struct {
	Before *Func    `lua:"before" doc:"Sees each action first, as c.verb, c.thing, c.other and c.direction. Returning true takes the action's place."`
	After  *Outcome `lua:"after" doc:"After each action that has happened, with the same context as before."`
}

// Physics is how an item takes part in the world of a parser game.
type Physics struct {
	Supporter bool   `lua:"supporter" doc:"Things can be put on it. Unless it is also a container, its contents start on it."`
	OnTop     Counts `lua:"on_top" ref:"item" doc:"What is on it at first, which makes it a supporter."`
	Under     Counts `lua:"under" ref:"item" doc:"What lies hidden under it, until the player looks there or takes it."`
	Parts     Counts `lua:"parts" ref:"item" doc:"Items that are part of it: they go where it goes, and cannot be taken off."`
	Enterable bool   `lua:"enterable" doc:"The player can get, sit and lie on it if it is a supporter, and otherwise in it."`
	Shared    bool   `lua:"shared" doc:"It is scenery, and one thing however many rooms have it in their contents."`
	Door      bool   `lua:"door" doc:"It is fixed, starts closed, and bars the links and gates that name it, or else the cell that it stands on."`
	Locked    *bool  `lua:"locked" doc:"Whether it starts locked. By default, if it has a key."`

	Transparent bool `lua:"transparent" doc:"It is a container whose contents are seen, and give light, while it is closed."`
	Capacity    int  `lua:"capacity" range:"1 1000000" doc:"The most things that the player can put in it, and the most on it. By default any number."`

	Wearable   bool `lua:"wearable" doc:"It can be worn, together with any other clothes."`
	Worn       bool `lua:"worn" doc:"The leader starts the run wearing it."`
	Switchable bool `lua:"switchable" doc:"It can be switched on and off."`
	SwitchedOn bool `lua:"switched_on" doc:"It is switchable, and starts on."`
	Light      bool `lua:"light" doc:"It lights a dark place; if it is switchable, only while it is on."`
	Edible     bool `lua:"edible" doc:"It can be eaten, which is its use. That uses it up, unless it is fixed."`
	Drinkable  bool `lua:"drinkable" doc:"It can be drunk, in the same way."`

	InPlace Text `lua:"in_place" doc:"What a room says of it, instead of listing it, until it has been taken."`
}

// Person is what a creature does besides fighting.
type Person struct {
	Carries Counts `lua:"carries" ref:"item" doc:"What it carries at first."`
	Wears   Counts `lua:"wears" ref:"item" doc:"What it wears at first."`
	Accepts Flag   `lua:"accepts" doc:"Whether it takes what it is given, which is c.held."`
	Obeys   Flag   `lua:"obeys" doc:"Whether it does as it is told. Gets the order as c.verb, c.thing, c.other and c.direction."`
	Follows bool   `lua:"follows" doc:"It goes where the party goes, once they have met."`
	Route   Names  `lua:"route" amend:"replaces" ref:"board" doc:"Rooms that it walks to in turn and for ever, a link for each move. Repeating one makes it linger."`
}

// Topic is something to ask a creature about, or to look up in an item.
type Topic struct {
	Outcome
	Name   string `lua:"name" doc:"What it is listed as. By default its key, with spaces for underscores."`
	Words  Names  `lua:"words" doc:"Other words and phrases that mean it."`
	When   *Func  `lua:"when" doc:"Whether it can be raised just now."`
	Once   bool   `lua:"once" doc:"It is used up once it is answered."`
	Secret bool   `lua:"secret" doc:"It cannot be raised until an outcome's topics has taught it."`
	Hidden bool   `lua:"hidden" doc:"It is answered, but never listed."`
}

// Progress is the effects of an outcome on the score, the topics and the timers.
type Progress struct {
	Award      *Award `lua:"score" doc:"Points and their reason: { 2, \"finding the key\" }. Each reason scores once in a run."`
	Teach      Names  `lua:"topics" ref:"topic" doc:"Secret topics that the player learns of."`
	StartTimer Names  `lua:"start_timer" ref:"timer" doc:"Timers to start, or to start afresh."`
	StopTimer  Names  `lua:"stop_timer" ref:"timer" doc:"Timers to stop."`
}

// Award is points for the score.
type Award struct {
	Points int    `lua:"1" doc:"How many points. They may be negative."`
	Reason string `lua:"2" doc:"What they are for, as it reads after \"2 points for\"."`
}

// Timer is an outcome that happens some turns after it is started.
type Timer struct {
	Def
	Outcome
	Turns   Amount `lua:"turns" doc:"The turns until it goes off, counting the one that starts it. At least 1."`
	Repeats bool   `lua:"repeats" doc:"It starts again each time that it goes off."`
	Running bool   `lua:"running" doc:"It starts with the run."`
}

// Outset is what a run needs of the world at its start, so that it need not look at every definition.
type Outset struct {
	// Worn lists the items that the leader wears, and Walked the rooms in which a route begins.
	Worn, Walked []string
	// Homes has the room in which a thing starts, if g:find may make that room for it.
	Homes map[string]string
	// Topics has the name of each topic, by its key.
	Topics map[string]string
	// Doors is true if any item is a door, and Scores if any declared outcome has a score.
	Doors, Scores bool
}
