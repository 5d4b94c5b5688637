// Package state is everything that a save holds: ids and plain data, with no
// code and no position in a file, so that a save can outlive an edit of its
// campaign. The JSON names here are the stored format.
package state

import (
	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
	"gloam/core/internal/puzzle"
	"gloam/core/view"
)

// Start is all that a run depends on besides its campaign and its actions.
// It never changes.
type Start struct {
	// Seed is a number or a word, as the player gave it.
	Seed    string            `json:"seed"`
	Quick   bool              `json:"quick,omitempty"`
	Dev     bool              `json:"dev,omitempty"`
	Options map[string]string `json:"options,omitempty"`
	Map     *OwnMap           `json:"map,omitempty"`
	Legacy  Legacy            `json:"legacy"`
	// Day is set in a daily run.
	Day string `json:"day,omitempty"`
}

// OwnMap is a map file of the player's, decoded to valid UTF-8.
type OwnMap struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Legacy is what earlier runs hand to this one.
type Legacy struct {
	Traits []string `json:"traits,omitempty"`
	Vars   Vars     `json:"vars,omitempty"`
	Runs   int      `json:"runs,omitempty"`
	Wins   int      `json:"wins,omitempty"`
}

// State is a run at a pause between actions.
type State struct {
	Start Start `json:"start"`
	Turn  int   `json:"turn"`
	// Elapsed is unpaused play in milliseconds. TickAt, if not 0, is the value
	// of Elapsed at which the campaign's on_tick is due.
	Elapsed int64       `json:"elapsed,omitempty"`
	TickAt  int64       `json:"tick_at,omitempty"`
	Dice    dice.Stream `json:"dice"`
	// LastID is the latest id given to a member or an entity.
	LastID int `json:"last_id"`

	Options    Vars `json:"options,omitempty"`
	Vars       Vars `json:"vars,omitempty"`
	LegacyVars Vars `json:"legacy_vars,omitempty"`

	// Party has the leader first. Gone holds those who died or left.
	Party     []*Member `json:"party,omitempty"`
	Gone      []*Member `json:"gone,omitempty"`
	Inventory []*Entity `json:"inventory,omitempty"`

	Board  string            `json:"board,omitempty"`
	Pos    grid.Point        `json:"pos"`
	Facing grid.Direction    `json:"facing"`
	Boards map[string]*Board `json:"boards,omitempty"`
	// Builds counts how often each board was thrown away to be made afresh.
	Builds  map[string]int `json:"builds,omitempty"`
	Display Display        `json:"display"`

	Pause view.Pause `json:"pause,omitempty"`
	Setup *Setup     `json:"setup,omitempty"`
	// Open is the event under way, and Queue those waiting for it to end.
	Open  *Open  `json:"open,omitempty"`
	Queue []Open `json:"queue,omitempty"`
	// Posed is the puzzle being answered, or the last one stepped away from.
	Posed  *Posed  `json:"posed,omitempty"`
	Fights []Fight `json:"fights,omitempty"`
	// Opened counts how often each event has begun.
	Opened map[string]int `json:"opened,omitempty"`
	// Seen counts the visits to events, steps and choices, by their paths. After a "#"
	// comes a value of a multiplied choice, or a part of a text that varies.
	Seen map[string]int `json:"seen,omitempty"`
	// Tried counts how often each check was rolled, by its choice's path.
	Tried map[string]int `json:"tried,omitempty"`
	// Fought counts the blows taken from each kind of creature.
	Fought map[string]int `json:"fought,omitempty"`
	// Tricks holds the creatures' tricks that the party has seen made ready or done, by TrickKey.
	Tricks map[string]bool `json:"tricks,omitempty"`
	// Twins has, by id, the numbers that tell enemies of one name apart.
	Twins map[int]int `json:"twins,omitempty"`

	// Identified lists the unknown items that have become known, and Traded the changes to traders' stock.
	Identified []string      `json:"identified,omitempty"`
	Traded     []StockChange `json:"traded,omitempty"`

	Fiction

	Tally      Tally          `json:"tally"`
	Records    map[string]int `json:"records,omitempty"`
	Migrations []string       `json:"migrations,omitempty"`
	// Secret and Dev mark a run that used the secret code or the author's commands.
	Secret bool `json:"secret,omitempty"`
	Dev    bool `json:"dev,omitempty"`
	// Rewound is true from the first action after an undo, or after loading an earlier point.
	Rewound bool `json:"rewound,omitempty"`
	// Untimed is true from the first action whose time no real clock measured.
	Untimed bool `json:"untimed,omitempty"`
	// Rigged holds results that a test forces on the next checks.
	Rigged []string `json:"rigged,omitempty"`
	End    *End     `json:"end,omitempty"`

	// Before is the run just before the open event began, to fall back on if an
	// edit removes the step. It never changes.
	Before *State `json:"before,omitempty"`
}

// MaxElapsed is where the play clock stops: the largest number that a script can hand back to the rules.
const MaxElapsed = 1_000_000_000

// TickDue reports whether on_tick is due after so many more milliseconds.
func (s *State) TickDue(more int64) bool {
	return s.TickAt != 0 && s.Elapsed+more >= min(s.TickAt, MaxElapsed)
}

// Timed reports whether a real clock has measured all of play. Older journals do not
// say, but nobody plays a run in under a tenth of a second.
func (s *State) Timed() bool { return !s.Untimed && s.Elapsed >= 100 }

// EachMember visits every character of the run: in the party, gone, or on the roster.
func (s *State) EachMember(visit func(*Member)) {
	lists := [3][]*Member{s.Party, s.Gone}
	if s.Setup != nil {
		lists[2] = s.Setup.Roster
	}
	for _, list := range lists {
		for _, m := range list {
			visit(m)
		}
	}
}

// Display is what scripts have switched on and off.
type Display struct {
	Map   bool `json:"map"`
	View  bool `json:"view"`
	Fog   bool `json:"fog"`
	Clock bool `json:"clock,omitempty"`
	Odds  bool `json:"odds,omitempty"`
	// Sight is the radius of the party's light.
	Sight int `json:"sight"`
}

// Setup is the making of a party, before play begins.
type Setup struct {
	// Ready is true when the party is to be made without asking.
	Ready bool `json:"ready,omitempty"`
	// Asking lists the options still to be asked for, the open one first.
	Asking []string `json:"asking,omitempty"`
	// Board is where the menu sent the party, in place of the campaign's start.
	Board  string    `json:"board,omitempty"`
	Hired  []int     `json:"hired,omitempty"`
	Name   string    `json:"name,omitempty"`
	Race   string    `json:"race,omitempty"`
	Roster []*Member `json:"roster,omitempty"`
	Points int       `json:"points,omitempty"`
}

// Open is where play stands in an event.
type Open struct {
	Event string `json:"event"`
	// Step is empty for the event's own first step.
	Step string `json:"step,omitempty"`
	// Choice is the one whose check waits for a member and a skill.
	Choice string `json:"choice,omitempty"`
	// Self is the entity that the event belongs to, and Member the one acting.
	Self   int `json:"self,omitempty"`
	Member int `json:"member,omitempty"`
	// Context is what its hooks get in c. It never changes.
	Context Vars `json:"context,omitempty"`
	// Trying is the member picked for that check, while the skill is not.
	Trying int `json:"trying,omitempty"`
	// Begun is true once a choice was made, so that there is no stepping out.
	Begun bool `json:"begun,omitempty"`
	// Stay is what the latest outcome said.
	Stay bool `json:"stay,omitempty"`
	// Selling is true while a trader's menu is at the page for that.
	Selling bool `json:"selling,omitempty"`
	// Sold has, by its place on that page, each item of which the last has been sold. The others so keep their numbers.
	Sold map[int]string `json:"sold,omitempty"`
}

// StockChange is how many more of an item a trader has than it is declared with.
type StockChange struct {
	Trader int    `json:"trader"`
	Item   string `json:"item"`
	Count  int    `json:"count"`
}

// Posed is a round of a puzzle. What it points to never changes.
type Posed struct {
	Puzzle string `json:"puzzle"`
	// Self and Member are whom it was posed for.
	Self   int `json:"self,omitempty"`
	Member int `json:"member,omitempty"`
	// By is the path of the outcome that posed it, if that has endings of its own.
	By   string `json:"by,omitempty"`
	Text string `json:"text"`
	Hint string `json:"hint,omitempty"`
	// Solution is an answer that a judge accepts, where a target is not one.
	Solution string         `json:"solution,omitempty"`
	Round    puzzle.Round   `json:"round"`
	Tries    int            `json:"tries"`
	Picture  *view.Sprite   `json:"picture,omitempty"`
	Images   []*view.Sprite `json:"images,omitempty"`
	// Data holds "params" and "custom".
	Data Vars `json:"data,omitempty"`
}

// Fight is a fight whose end has an outcome. It never changes.
type Fight struct {
	// By is the path of the outcome that began it.
	By    string `json:"by"`
	Event string `json:"event,omitempty"`
	Board string `json:"board"`
	Foes  []int  `json:"foes"`
}

// Tally is what `stats` counts.
type Tally struct {
	Fights    int `json:"fights"`
	Kills     int `json:"kills"`
	Boards    int `json:"boards"`
	Items     int `json:"items"`
	Checks    int `json:"checks"`
	Successes int `json:"successes"`
	Partials  int `json:"partials"`
	Events    int `json:"events"`
	Puzzles   int `json:"puzzles"`
	Deaths    int `json:"deaths"`
}

// End is how a run finished, and what it is worth. It never changes.
type End struct {
	Ending string `json:"ending"`
	Won    bool   `json:"won"`
	// Cause is what killed the last member, or else the ending's name.
	Cause   string         `json:"cause"`
	Score   int            `json:"score"`
	Points  int            `json:"points"`
	Records map[string]int `json:"records,omitempty"`
	// Deeds lists the traits that this run unlocked.
	Deeds []string `json:"deeds,omitempty"`
	// LegacyVars holds the legacy variables that the run changed.
	LegacyVars Vars `json:"legacy_vars,omitempty"`
}

// TrickKey names one trick of a kind of creature.
func TrickKey(creature, trick string) string { return creature + "/" + trick }
