// Package campaign holds a campaign's definitions, as plain Go data.
//
// The struct tags are the one table of the Lua API's fields: the loader, the
// reference and the editor stubs are all driven by them.
//
//	lua   the field's name in Lua; "1" and "2" are the leading texts
//	doc   what it means
//	ref   the kinds of definition that its ids must name, separated by spaces
//	enum  the words that it may hold
//	range its least and greatest number
package campaign

import "gloam/core/internal/state"

// Campaign is every definition of one campaign.
type Campaign struct {
	*Settings
	// Digest changes whenever any file that the campaign loaded does.
	Digest string
	// Mods extend it, in this order.
	Mods    []*Mod
	Clashes []Clash

	Boards     Registry[*Board]     `kind:"board" doc:"A map to walk on, or a room."`
	Tiles      Registry[*Tile]      `kind:"tile" doc:"A kind of terrain."`
	Items      Registry[*Item]      `kind:"item" doc:"A thing to carry, or a fixed thing to look at and use."`
	Creatures  Registry[*Creature]  `kind:"creature" doc:"Anything that lives on a board, the boss included."`
	Conditions Registry[*Condition] `kind:"condition" doc:"A passing state of a member or a creature, such as poison."`
	Events     Registry[*Event]     `kind:"event" doc:"A scene with choices, on a tile or drawn from a deck."`
	Puzzles    Registry[*Puzzle]    `kind:"puzzle" doc:"A question that is generated afresh for each round."`
	Verbs      Registry[*Verb]      `kind:"verb" doc:"A command of the campaign's own."`
	Timers     Registry[*Timer]     `kind:"timer" doc:"Something that happens after so many turns."`
	Endings    Registry[*Ending]    `kind:"ending" doc:"A way for a run to finish."`
	Races      Registry[*Race]      `kind:"race" doc:"A people that characters come from."`
	Callings   Registry[*Calling]   `kind:"calling" doc:"A character's trade."`
	Skills     Registry[*Skill]     `kind:"skill" doc:"Something a character can do in a check or a fight."`
	Stats      Registry[*Stat]      `kind:"stat" doc:"A hidden number that every character has."`
	Pools      Registry[*Pool]      `kind:"pool" doc:"A reserve that skills spend."`
	Quirks     Registry[*Quirk]     `kind:"quirk" doc:"A habit, or a special constitution, that some characters have."`
	Traits     Registry[*Trait]     `kind:"trait" doc:"Something bought with legacy points, which changes later runs."`
	Options    Registry[*Option]    `kind:"option" doc:"A setting for a run, given by --set or asked at its start."`
	Sprites    Registry[*Sprite]    `kind:"sprite" doc:"A small picture."`
	Migrations Registry[*Migration] `kind:"migration" doc:"A change that is made once to each save from before it was written."`
	Tests      Registry[*Test]      `kind:"test" doc:"A scripted stretch of play, for gloam test."`

	// Cards lists the events that are in decks, so that a draw need not look at the others.
	Cards []Card
	// KeenestSight is how far any creature sees, so that opening a board need not look at them all.
	KeenestSight int
	// UsefulVerbs lists the verbs that say when they are useful.
	UsefulVerbs []string
	outcomes    map[string]*Outcome
	// FormerPaths gives the path now of those whose path a rename has changed.
	FormerPaths map[string]string
	// References and Templates are gathered only for checking.
	References []Reference
	Templates  []Template

	// doubted holds what play has warned of, and warnings those not yet shown.
	doubted  []doubt
	warnings []Problem
}

// The ways in which a campaign can have a party.
const (
	FullParty = "full"
	SoloParty = "solo"
	NoParty   = "none"
)

// Settings is the `campaign` declaration. Its text is the intro.
type Settings struct {
	Def
	Title   string `lua:"title" doc:"The name on the title screen."`
	Blurb   string `lua:"blurb" doc:"One line for lists of campaigns."`
	API     int    `lua:"api" doc:"The version of the Lua API that the campaign was written for: 1, the default, or 2. See Versions."`
	Version string `lua:"version" doc:"The campaign's own version, recorded in saves and replays."`
	Start   string `lua:"start" ref:"board event" doc:"The board where play begins. An event instead is opened whenever nothing else is. Without boards, it is by default the first event."`
	Menu    string `lua:"menu" ref:"event" doc:"An event to open before play begins, in place of the intro. --quick skips it."`
	Picture string `lua:"picture" ref:"sprite" doc:"A picture for the intro and the title screen."`
	Rules   Text   `lua:"rules" doc:"How to play, in place of the standard page."`
	Credits Text   `lua:"credits" doc:"Shown above the engine's credits."`
	Goal    Text   `lua:"goal" doc:"What the party is after just now."`

	ShuffleLooks bool `lua:"shuffle_looks" doc:"The looks of unknown items are dealt afresh for each run, among those of one type."`

	Language string `lua:"language" doc:"The language of the engine's own words: en, the default; de; or any other that has its file in a languages folder. See Words."`
	Wording  Wording

	Vars        state.Vars        `lua:"vars" doc:"The variables of g.vars, with their defaults."`
	LegacyVars  state.Vars        `lua:"legacy_vars" doc:"The variables of g.legacy.vars, which outlive a run."`
	MemberVars  state.Vars        `lua:"member_vars" doc:"The variables that each character starts with."`
	RenamedVars map[string]string `lua:"renamed_vars" doc:"{ new = \"old\" }: keeps saves working after renaming a variable or a legacy variable."`

	Party      PartyMode         `lua:"party" doc:"\"full\" (the default) recruits a party; \"solo\" is one nameless walker without stats; false is nobody at all."`
	Recruiting Recruiting        `lua:"recruiting" doc:"How a party is made."`
	Walker     *Walker           `lua:"walker" doc:"The health, stats, skills and kit of a solo walker. With it, health and pools are in the status line."`
	Money      string            `lua:"money" ref:"item var" doc:"The variable or the item that traders deal in."`
	Intents    bool              `lua:"intents" doc:"Enemies show what they will do a turn ahead, and then do just that. The party acts first, and no enemy misses."`
	Ranks      bool              `lua:"ranks" doc:"Members stand at the front or the back. Blows from beside the party are for the front; the back strikes at half force, unless its weapon has range."`
	Trials     bool              `lua:"trials" doc:"Anybody can try a check on its own two stats. Only the skills that it names help, and they tire. Only checks, test and reveal teach the ledger, and a trial says in words what it showed."`
	Picks      int               `lua:"picks" range:"0 9" doc:"Each level offers a pick of so many skills and knacks, in place of a skill by chance."`
	Sight      int               `lua:"sight" range:"0 64" doc:"The radius of the party's light at the start. Default 8."`
	Fog        bool              `lua:"fog" doc:"false shows the whole board."`
	Map        bool              `lua:"map" doc:"false switches the map off."`
	View       bool              `lua:"view" doc:"false switches the first-person picture off."`
	Heading    bool              `lua:"heading" doc:"false shows no heading over events, puzzles and endings, but for those that ask for one."`
	Fame       bool              `lua:"fame" doc:"false leaves out the score, the Hall of Fame and the legacy, and an ending is the last word."`
	Keys       bool              `lua:"keys" doc:"true starts in key mode on a terminal."`
	KeyHelp    string            `lua:"key_help" doc:"A one-line reminder of the keys, in place of the standard one."`
	Bindings   map[string]string `lua:"bindings" doc:"Commands for keys in key mode, over the standard ones: { w = \"forward\" }. An empty command unbinds the key."`
	WalksPast  Names             `lua:"walks_past" enum:"item event creature gate" doc:"Kinds of thing whose coming into sight stops no walk. An enemy always does. From api 2, neither does an item that is too heavy, an event that asks nothing or was met before, or a talker's greeting. So only an event beside a gate can bar the way twice."`
	Without    Names             `lua:"without" doc:"Built-in commands to switch off, such as explore."`
	// Glyphs is completed from DefaultGlyphs.
	Glyphs map[string]string `lua:"glyphs" doc:"Overrides default glyphs, by item type or by kind: { food = \"%\" }."`

	Status   *Func             `lua:"status" doc:"Returns a status line, or a list of them. Changes nothing."`
	Weigh    *Func             `lua:"weigh" doc:"Returns the weight with which the event whose id is c.event is drawn, in place of c.weight. Changes nothing."`
	Score    *Func             `lua:"score" doc:"Returns the run's score: when it ends, and for stats, when c.ending is nil."`
	MaxScore int               `lua:"max_score" range:"0 1000000000" doc:"The most that outcomes' score can add up to, for the score command to tell."`
	Rank     string            `lua:"rank" enum:"high low" doc:"Which scores are better. Default high."`
	Records  map[string]Record `lua:"records" doc:"Named records for the Hall of Fame, set by g:record."`
	Points   *Func             `lua:"points" doc:"Returns the legacy points that the run earns when it ends."`
	WipedOut string            `lua:"wiped_out" ref:"ending" doc:"The ending when the last member dies."`
	Retired  string            `lua:"retired" ref:"ending" doc:"The ending when the player gives the run up."`
	Secret   *Secret           `lua:"secret" doc:"A code that makes the game easier, and marks the run."`
	Daily    *Daily            `lua:"daily" doc:"Gives the campaign a daily run, which is the same for everybody. {} is enough."`
	ReadMap  *Func             `lua:"read_map" doc:"Lets the campaign take --map. Gets c.lines and c.name, and returns { rows, warnings, errors }; each problem is { line, text }. Generators get the rows as params.map."`

	OnStart  *Outcome `lua:"on_start" doc:"When the party is made, before the first board."`
	OnArrive *Outcome `lua:"on_arrive" doc:"On arriving on any board. c.first is true on the first visit."`
	OnTurn   *Outcome `lua:"on_turn" doc:"After each game turn. c.action is what the party did."`
	OnFace   *Outcome `lua:"on_face" doc:"When the party turns on the spot, which takes no game turn."`
	OnTick   *Outcome `lua:"on_tick" doc:"When the delay given to g:tick_in has passed."`
	OnCheck  *Outcome `lua:"on_check" doc:"After each check is rolled. Gets c.member, c.skill, c.favours and c.result."`
	OnLevel  *Outcome `lua:"on_level" doc:"For each level that c.member gains in play."`
	OnTalk   *Outcome `lua:"on_talk" doc:"When the player talks to c.member, which takes a turn. Without it, members cannot be talked to."`
	OnHit    *Outcome `lua:"on_hit" doc:"When c.member's blow has hurt a creature, g.self, that lives. Gets c.damage and c.source."`
	OnHurt   *Outcome `lua:"on_hurt" doc:"When the blow of a creature, g.self, has hurt c.member, who lives. Gets c.damage."`
	OnRoll   *Outcome `lua:"on_roll" doc:"When a character has been rolled, as c.member."`
	OnRoster *Outcome `lua:"on_roster" doc:"When the roster has been rolled; g:offer adds to it."`
	OnJoin   *Outcome `lua:"on_join" doc:"When c.member joins the party, at the start too."`
	OnDying  *Outcome `lua:"on_dying" doc:"When c.member falls to 0, of c.cause. c.health is what they had before this action hurt them, or 0 for die. Healing them now saves them."`
	OnDeath  *Outcome `lua:"on_death" doc:"When c.member has died of c.cause."`
	OnKill   *Outcome `lua:"on_kill" doc:"When a creature, g.self, has been defeated."`
	OnEnd    *Outcome `lua:"on_end" doc:"When the run ends, before it is scored. Gets c.ending and c.won."`
	Input    *Func    `lua:"input" doc:"Sees c.line before the parser, and changes nothing. Returns nil to pass, or a command or a list of commands to play instead."`
	Rulebook

	AdjustCheck *Func `lua:"adjust_check" doc:"Runs once a check's dice are thrown, and returns a total in place of c.total, or nil. Also gets c.member, c.skill, c.favours, c.primary, c.secondary, c.dice and c.dc. Odds know nothing of it."`

	Outset Outset
	Goods  Goods
	// Signs is true if any tile has one.
	Signs bool
	// SecretKinds lists the kinds of the quirks that are secrets.
	SecretKinds []string
	// Lots has one for each quirk.
	Lots []Lot
}

// Recruiting says how a party is made.
type Recruiting struct {
	Points int    `lua:"points" range:"0 10000" doc:"Points to spend on companions. Default 10."`
	Roster int    `lua:"roster" range:"0 1000" doc:"How many recruits are offered. Default 6."`
	Lore   Names  `lua:"lore" doc:"The areas in which a character's knowledge may be better or worse."`
	Kit    Counts `lua:"kit" ref:"item" doc:"What every party starts with."`
	Name   *Func  `lua:"name" doc:"Returns the name of a character who has none. Gets c.race, and in c.names its names that nobody in this run has, shuffled. With nil, the first of those."`
}

// Record is a named figure that the Hall of Fame ranks.
type Record struct {
	Name string `lua:"1" doc:"Its heading."`
	Rank string `lua:"rank" enum:"high low" doc:"Which values are better. Default high."`
	Unit string `lua:"unit" doc:"A word shown after the value; \"ms\" shows it as a time."`
}

// Secret is the secret code and what it does.
type Secret struct {
	Outcome
	Code string `lua:"code" doc:"What the player must type."`
}

// DefaultGlyphs is the one table of default glyphs, by item type and by kind.
// A creature's default is its initial.
func DefaultGlyphs() map[string]string {
	return map[string]string{
		"wall": "#", "floor": ".", "gate": "O", "locked_gate": "+", "event": "?", "party": "@",
		"item": "*", "food": "%", "key": "-", "weapon": "/", "armour": "[", "tool": "(", "potion": "!",
	}
}
