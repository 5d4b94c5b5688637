package campaign

import "gloam/core/internal/state"

// Trait is something bought with legacy points.
type Trait struct {
	Def
	Cost     int    `lua:"cost" range:"0 1000000" doc:"Its price in legacy points."`
	Requires Names  `lua:"requires" ref:"trait" doc:"Traits that must be owned first."`
	Deed     string `lua:"deed" doc:"What must be done to unlock it, in words."`
	Unlocked *Func  `lua:"unlocked" doc:"Asked when a run ends: whether it did the deed. Without this it is for sale from the start."`

	Reveals  string   `lua:"reveals" enum:"leader party others" doc:"Whose stats the player sees: the leader's, the party's, or those of recruits and creatures."`
	Predicts bool     `lua:"predicts" doc:"Choices show their odds."`
	Points   int      `lua:"points" doc:"More points for recruiting."`
	Roster   int      `lua:"roster" range:"0 100" doc:"More recruits to choose from."`
	Rolls    int      `lua:"rolls" doc:"A bonus to each rolled stat."`
	OnStart  *Outcome `lua:"on_start" doc:"When the party is made."`
}

// Option is a setting for a run. Scripts read it in g.options.
type Option struct {
	Def
	Values  Names       `lua:"values" doc:"The words that it may be."`
	Min     int         `lua:"min" doc:"With max, makes it a whole number in this range. Without either or values, it is free text."`
	Max     int         `lua:"max" doc:"Its greatest value."`
	Loose   bool        `lua:"loose" doc:"A number out of range is passed on, for the script to deal with."`
	Default state.Value `lua:"default" doc:"Its value when none is given. Without one it is nil."`
	Ask     bool        `lua:"ask" doc:"The player picks one of its values when a run starts."`
	Trait   string      `lua:"trait" ref:"trait" doc:"Until this trait is owned, it is rolled among its values and cannot be set."`
}

// NeedsTrait reports whether any of some options is one that only an author may set without its trait.
func (c *Campaign) NeedsTrait(options map[string]string) bool {
	for name := range options {
		if option := c.Options.Get(name); option != nil && option.Trait != "" {
			return true
		}
	}
	return false
}

// Numeric reports whether the option is a whole number.
func (o *Option) Numeric() bool { return len(o.Values) == 0 && (o.Min != 0 || o.Max != 0) }

// Migration is an outcome that is applied once to each older save. It may read
// variables that are no longer declared, and must set them to nil.
type Migration struct {
	Def
	Outcome
}

// Test is a scripted stretch of play, in a quick run.
type Test struct {
	Def
	Seed    string     `lua:"seed" doc:"The run's seed. Default 1."`
	Options state.Vars `lua:"options" ref:"option" doc:"Options, as --set gives them."`
	Traits  Names      `lua:"traits" ref:"trait" doc:"Legacy traits that are owned."`
	Legacy  state.Vars `lua:"legacy" doc:"Values for g.legacy.vars."`
	Map     Rows       `lua:"map" doc:"A map of the player's own, as --map gives it."`
	Menus   bool       `lua:"menus" doc:"true plays the intro, menus and recruiting too."`
	Board   string     `lua:"board" ref:"board" doc:"A board to go to first."`
	Before  *Outcome   `lua:"before" doc:"An outcome that sets the scene."`
	At      string     `lua:"at" ref:"step board" doc:"The event, step or board to start at."`
	Rolls   Names      `lua:"rolls" enum:"success partial fail" doc:"Results for the next checks, which also pick the member and skill."`
	Play    Names      `lua:"play" doc:"The lines to type."`
	Expect  Expect     `lua:"expect" doc:"What must hold afterwards."`
}

// Expect is what must hold after a test's lines.
type Expect struct {
	Text      Names          `lua:"text" doc:"Words that must have been shown."`
	NotText   Names          `lua:"not_text" doc:"Words that must not have been."`
	Status    Names          `lua:"status" doc:"Words that must be in the last status lines."`
	Refused   bool           `lua:"refused" doc:"The last line is refused. No other line may be."`
	Vars      state.Vars     `lua:"vars" ref:"var" doc:"Values of variables."`
	Inventory map[string]int `lua:"inventory" ref:"item" doc:"How many of these items are carried."`
	Mode      string         `lua:"mode" enum:"menu explore event puzzle ended" doc:"The mode."`
	Board     string         `lua:"board" ref:"board" doc:"The board."`
	Ending    string         `lua:"ending" ref:"ending" doc:"The ending."`
	Score     *int           `lua:"score" doc:"The points that outcomes' score has given."`
	Holds     *Func          `lua:"holds" doc:"A function of g that must return true."`
}
