package campaign

import (
	"errors"
	"fmt"
	"slices"

	"gloam/core/view"
)

// The versions of the Lua API that this engine speaks. A campaign that names none is written for the first.
const (
	FirstAPI = 1
	API      = 2
)

// Change is one way in which a version of the API differs from those before it.
type Change int

// The rows of Changes.
const (
	StoredMetatable Change = iota
	StoredTwice
	ListAsTarget
	OrdersTogether
	FindsUnmade
	UnlockOnly
	BrokenText
	SingularIsOne
	ParserManners
	PlainHandling
	TrueReasons
	StoryManners
	NamedKiller
	UnlearntSkills
	WalkingSense
	Abridgement
	Exploring
	SteadyShop
	WalkHeadings
	OnePenny
)

// Changes is the one table of what `api` changes: defaults, and warnings that become errors.
var Changes = [...]struct {
	Since                 int
	Subject, Before, From string
}{
	StoredMetatable: {2, "storing a table that has a metatable", "a warning; the metatable is dropped", "an error"},
	StoredTwice:     {2, "storing one table in two places", "a warning; each place gets a copy", "an error"},
	OrdersTogether:  {2, "several members' skills on one line, with commas", "a round each", "one round"},
	ListAsTarget:    {2, "a list as one target of a puzzle that is no bag", `a warning; it reads as "a, b and c"`, "an error"},
	FindsUnmade:     {2, "`g:find` of what starts in a room that is not made yet", "nil, but for a door or a switch", "the thing"},
	UnlockOnly:      {2, "`unlock` on a container", "it opens it too", "it only unlocks it"},
	BrokenText:      {2, "a mistake in a text's `if`, `sequence`, `cycle`, `shuffle` or `once`", "a warning; it is shown as it stands", "an error of `gloam check`"},
	SingularIsOne:   {2, "`drop a coin`, and in a room `drop coin`; also `take`, `put` and `give`", "the whole stack", "one"},
	ParserManners:   {2, "two things of one name; `violin` for a violin case; touching a creature; `help` among rooms; `back` in a room; `unequip all`", "the nearest, unsaid; the case; a thing's reply; the dungeon's commands; refused; all that is carried", "it says which; only the violin; a reply of its own; those of a parser game; the room before; what is in use"},
	PlainHandling:   {2, "`take keys` from a carried bag; putting a thing where it is; `exit` in a room with a way `out`; `bye` in company", "refused; done again; quits; quits", "takes them; refused; goes out; a farewell"},
	TrueReasons:     {2, "among rooms, a word of the room's text, and a command that is switched off; a stranger's name in a solo game; a name with `some`", `"You see no"; "just now"; "No one in the party"; "some coal won't"`, `"You need not"; "no use for"; "You see no"; "the coal won't"`},
	StoryManners:    {2, "a campaign without boards", "it has turns, and the help of any game", "it is a story: it counts no turns, has its own help, and `gloam check` warns where it stops without an ending"},
	NamedKiller:     {2, "`c.killer` in `on_kill`", "nil", "the member whose blow it was, if any"},
	UnlearntSkills:  {2, "typing a skill that nobody has", `"not a command"`, "it says that nobody has it"},
	WalkingSense:    {2, "`flee`; `go to` a creature that is out of sight", "a step away from the nearest enemy; no such place", "away from them all, and past dead ends; where it was last seen"},
	Abridgement:     {2, "`--plain` on a grid", "the surroundings in full on every turn", "what is new; `look` gives all"},
	Exploring:       {2, "`explore` after `board:reveal`; `go to` a sign that can be bumped, or one like that underfoot; a walk while rooted; a place that is not found yet; `walks_past`", "nothing is left; it stops beside it; refused; refused; no such place; only sights are passed", "it visits what has not been in sight; it walks into it; the next one; it waits, if all is calm; it says to look further; so is whatever needs no decision"},
	SteadyShop:      {2, "the legacy shop, after a purchase", "it is numbered afresh", "every line keeps its number"},
	WalkHeadings:    {2, "what happens on a walk to a new board or scene", "it is told under the new heading", "it is told before it, as `title_at` says"},
	OnePenny:        {2, "one of a variable called `pence`", `"1 pence"`, `"1 penny"`},
}

// Has reports whether the campaign is written for an API with the change.
func (c *Campaign) Has(change Change) bool { return c.API >= Changes[change].Since }

// Doubt is for something in play that the change forbids. It returns an error if the
// campaign has the change, and otherwise keeps a warning, one for each line and change.
func (c *Campaign) Doubt(change Change, at Pos, message string) error {
	if c.Has(change) {
		return errors.New(message)
	}
	if key := (doubt{change, at}); !slices.Contains(c.doubted, key) {
		message = fmt.Sprintf("%s (an error under api = %d)", message, Changes[change].Since)
		c.doubted, c.warnings = append(c.doubted, key), append(c.warnings, Problem{Pos: at, Message: message, Warning: true})
	}
	return nil
}

type doubt struct {
	change Change
	at     Pos
}

// Warn keeps a warning.
func (c *Campaign) Warn(warning Problem) { c.warnings = append(c.warnings, warning) }

// TakeWarnings returns what Warn and Doubt have kept since it was last asked.
func (c *Campaign) TakeWarnings() (warnings []Problem) {
	warnings, c.warnings = c.warnings, nil
	return warnings
}

// HasWarnings reports whether TakeWarnings would return any.
func (c *Campaign) HasWarnings() bool { return len(c.warnings) > 0 }

// ForgetWarnings drops them, and lets each line be warned of again.
func (c *Campaign) ForgetWarnings() { c.doubted, c.warnings = nil, nil }

// Overlooks reports whether walks go on past whatever a kind of thing does that needs no decision.
func (c *Campaign) Overlooks(kind view.Kind) bool {
	return c.Has(Exploring) && slices.Contains(c.WalksPast, string(kind))
}
