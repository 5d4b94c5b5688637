// Package view is everything a front end or a bot may see of a run: plain data
// that holds no hidden stat and no unseen cell. A Turn is also the object that
// `gloam play --json` writes for each line of input.
//
// Treat a Turn as read-only: turns share the slices that did not change.
package view

// Mode says what kind of input the game is waiting for.
type Mode string

// The modes. Fights happen in Explore.
const (
	Menu    Mode = "menu"
	Explore Mode = "explore"
	Event   Mode = "event"
	Puzzle  Mode = "puzzle"
	Ended   Mode = "ended"
)

// Pause names the question that is open, more finely than Mode. It is empty
// while the player is free to act.
type Pause string

// The pauses. More may be added; Choices and Prompt always suffice to answer.
const (
	AtTitle   Pause = "title"
	AtLegacy  Pause = "legacy"
	AtDaily   Pause = "daily"
	AtConfirm Pause = "confirm"
	AtIntro   Pause = "intro"
	AtOption  Pause = "option"
	AtName    Pause = "name"
	AtRace    Pause = "race"
	AtCalling Pause = "calling"
	AtRecruit Pause = "recruit"
	AtChoice  Pause = "choice"
	AtMember  Pause = "member"
	AtSkill   Pause = "skill"
	AtText    Pause = "text"
	AtPuzzle  Pause = "puzzle"
	// AtPick asks what a member gains with a level.
	AtPick Pause = "pick"
	// AtOrder asks what a member does in the next round, and AtTarget to whom. Mode stays Explore.
	AtOrder  Pause = "order"
	AtTarget Pause = "target"
)

// Tone is how a line of text should feel. The words never depend on it.
type Tone string

// The tones.
const (
	Ordinary Tone = ""
	Heading  Tone = "heading"
	Good     Tone = "good"
	Bad      Tone = "bad"
	Danger   Tone = "danger"
	Speech   Tone = "speech"
	Learnt   Tone = "learnt"
	Hint     Tone = "hint"
	Refusal  Tone = "refusal"
	// Verbatim lines are tables and drawings: keep their spacing.
	Verbatim Tone = "verbatim"
)

// Request is something that only the front end can do.
type Request string

// The requests.
const (
	Quit    Request = "quit"
	KeyMode Request = "keys"
	// WholeMap asks for the map to be given all the room, for this turn.
	WholeMap Request = "map"
)

// Turn is the game's answer to one line of input.
type Turn struct {
	// OK is false if the line was not understood, was refused, or a script
	// failed. That action changed nothing, and the rest of the line was dropped.
	OK    bool  `json:"ok"`
	Turn  int   `json:"turn"`
	Mode  Mode  `json:"mode"`
	Pause Pause `json:"pause,omitempty"`
	// Campaign is the id of the campaign in play, or empty on the title screen.
	Campaign string `json:"campaign"`
	// Title heads the screen: the name of the board, event or menu.
	// It is empty in a scene that has no heading.
	Title string `json:"title"`
	// TitleAt is how many entries of Text come before the Title: the reply to a choice in the last scene, or what happened on the way here.
	TitleAt int `json:"title_at,omitempty"`
	// Text is what just happened, a paragraph or a line each, without newlines
	// or control characters. Tones has one entry for each.
	Text  []string `json:"text"`
	Tones []Tone   `json:"tones"`
	// Reminder is the open step's or puzzle's text, when Text doesn't hold it.
	Reminder      []string `json:"reminder,omitempty"`
	ReminderTones []Tone   `json:"reminder_tones,omitempty"`
	// Page marks Text as something to read (help, the inventory), so that the
	// pictures should give way.
	Page bool `json:"page,omitempty"`
	// Status is the status lines. The first PartyLines of them are short lines
	// about the party, which may be set side by side.
	Status     []string `json:"status"`
	PartyLines int      `json:"party_lines,omitempty"`

	// Prompt is the open question in a few words.
	Prompt  string   `json:"prompt,omitempty"`
	Choices []Choice `json:"choices"`
	// Typing is true when the answer is free text, so single keys won't do.
	Typing bool `json:"typing,omitempty"`
	// Check is the check for which a member or skill is being picked.
	Check *Check `json:"check,omitempty"`
	// Picture illustrates the open step or puzzle.
	Picture *Sprite `json:"picture,omitempty"`

	Board string `json:"board"`
	// Room is true on a board without a grid, as in a classic text adventure.
	Room bool `json:"room,omitempty"`
	// Description is what `look` would say of that room. See Detail.
	Description      []string `json:"description,omitempty"`
	DescriptionTones []Tone   `json:"description_tones,omitempty"`
	// Pos is nil without a party or a board.
	Pos *Pos `json:"pos"`
	// Map is the whole board as the party knows it. See Detail.
	Map   []string `json:"map"`
	Chart *Chart   `json:"chart,omitempty"`
	Scene *Scene   `json:"scene"`
	// Around describes the surroundings in words.
	Around []string `json:"around,omitempty"`
	// Abridged is true if Around has only what is new, and the rest of the turn may be told so too. See Detail.
	Abridged bool `json:"-"`
	// Things are the creatures and items in sight, nearest first.
	Things []Thing `json:"things"`
	// Nested are the items in sight that those things hold.
	Nested []Thing `json:"nested,omitempty"`
	// Dark is true where there is no light to see by.
	Dark bool `json:"dark,omitempty"`
	// Places are the known gates, ways out of a room and events, and the items
	// that are only remembered.
	Places []Thing `json:"places,omitempty"`
	// Threats are the cells that a signalled attack will hit.
	Threats []Cell `json:"threats"`
	// Menaced is true while an enemy is too near for the party to rest.
	Menaced bool `json:"menaced,omitempty"`
	// Fight is true while intents, ranks, conditions or orders call for a row for each member and enemy.
	Fight bool `json:"fight,omitempty"`
	// Aim is set while a cell can be picked as a target.
	Aim *Aim `json:"aim,omitempty"`
	// Signs are those in sight, the nearest first.
	Signs []Sign `json:"signs,omitempty"`
	// Hazard names the terrain that the party stands on, if that hurts it.
	Hazard string `json:"hazard,omitempty"`
	// Useful lists the campaign's own commands that would plainly help just now.
	Useful []string `json:"useful,omitempty"`
	// Explored is true once `explore` has found nothing left on this board.
	Explored bool `json:"explored,omitempty"`
	// Goal is what the party is after.
	Goal string `json:"goal,omitempty"`

	Party     []Member `json:"party"`
	Inventory []Item   `json:"inventory"`
	// Names has the words for the ids in Party: under "race", "calling", "stat"
	// and "short_stat", each id's name. See Detail.
	Names map[string]map[string]string `json:"names,omitempty"`
	// Secrets lists all that a member's secrets might be. It comes with Names.
	Secrets []Quirk `json:"secrets,omitempty"`
	// Round is set on the line that answers a puzzle.
	Round *Round `json:"round,omitempty"`
	// Ending is the ending's id, once the run is over.
	Ending string `json:"ending,omitempty"`
	Won    bool   `json:"won,omitempty"`
	// Marks keep a run out of the Hall of Fame: "rewound", "secret" and "dev".
	Marks []string `json:"marks,omitempty"`
	// Daily is set in a daily run.
	Daily *Daily `json:"daily,omitempty"`
	// Hash digests the run's state, the play clock aside. See Detail.
	Hash string `json:"hash"`

	// Buttons are the commands of the campaign in play. See Detail.
	Buttons []Button `json:"buttons,omitempty"`

	Show  Show   `json:"show"`
	Clock *Clock `json:"clock,omitempty"`
	// TickAfter, if not 0, asks the front end to send the line "tick", with the
	// time elapsed, once that many milliseconds pass without input.
	TickAfter int64   `json:"tick_after,omitempty"`
	Request   Request `json:"request,omitempty"`
}

// Show says which pictures this turn has. With View alone, the first-person
// picture fills the screen and is animated.
type Show struct {
	Map  bool `json:"map"`
	View bool `json:"view"`
	// Keys is true in a campaign that is best played in key mode.
	Keys bool `json:"keys,omitempty"`
	// KeyHelp is a one-line reminder of the keys.
	KeyHelp string `json:"key_help,omitempty"`
}

// Clock is a play clock for the front end to draw, and to advance if Running.
type Clock struct {
	Milliseconds int64 `json:"milliseconds"`
	Running      bool  `json:"running"`
}

// Round is the result of answering a puzzle.
type Round struct {
	Correct bool `json:"correct"`
	Mark    int  `json:"mark"`
	Score   int  `json:"score"`
}

// Detail says which of a Turn's costlier fields a front end wants filled.
type Detail struct {
	Map, Scene, Around, Hash bool
	// Brief leaves Inventory, Useful, Signs, and the party's Skills and dossiers empty.
	// With Around, it asks for Abridged turns, which a campaign of api 2 gives on a grid and in its menus.
	Brief bool
	// NoGoal leaves Goal empty, which spares running the campaign's function for it.
	NoGoal bool
	// ChartWidth and ChartHeight are the most cells that Chart should hold.
	// With 0 there is no Chart.
	ChartWidth, ChartHeight int
	// Names asks for the Turn's Names.
	Names bool
	// Buttons asks for the Turn's Buttons. Tab moves between those, so the list of keys leaves it out.
	Buttons bool
	// Description asks for the Turn's Description.
	Description bool
}
