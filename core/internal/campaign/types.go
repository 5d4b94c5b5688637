package campaign

import (
	"fmt"

	"gloam/core/internal/dice"
	"gloam/core/view"
)

// Pos is a place in a campaign's files.
type Pos struct {
	File string
	Line int
}

func (p Pos) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// Problem is a mistake in a campaign. An error would break play; a warning not.
type Problem struct {
	Pos
	Message string
	Warning bool
}

func (p Problem) Error() string {
	if p.Warning {
		return p.Pos.String() + ": warning: " + p.Message
	}
	return p.Pos.String() + ": " + p.Message
}

// Reference is a place where one definition names another.
type Reference struct {
	Pos
	// Kinds is what the id may name: kinds of definition, or "var" or "deck".
	Kinds []string
	ID    string
	// From is the definition that holds it, as "kind id", and Field its field.
	From, Field string
	// Path is that of the outcome, or other part, in which it stands.
	Path string
}

// Template is a literal text, whose placeholders can be checked.
type Template struct {
	Pos
	Text string
	From string
	// Field is the one that holds it. That of a condition written as text is "when".
	Field string
}

// Def is what every declaration has.
type Def struct {
	ID  string
	Pos Pos
	// Standard is true for what comes from scripts/std, and Amended for what `amend` has changed.
	Standard, Amended bool
	Text              Text              `lua:"1" doc:"Its description."`
	Name              string            `lua:"name" doc:"What the player calls it. By default its id, with spaces for underscores."`
	Gender            string            `lua:"gender" doc:"Its name's gender, for articles and for messages that choose by it: one of the language's, such as m, f or n; plural; or proper, for no article."`
	Forms             map[string]string `lua:"forms" doc:"Its name's plural; its stem, with a ~ for each ending; or a whole phrase for any form of the language: { plural = \"cacti\", a = \"some water\" }."`
	Like              string            `lua:"like" doc:"Copies another definition of this kind; the other fields override it."`
	Was               Names             `lua:"was" doc:"Its earlier ids, which keeps saves working after a rename."`
}

// Base returns the part that every declaration has.
func (d *Def) Base() *Def { return d }

// Func is a function of a script. Only the scripts' runtime can call it.
type Func struct {
	Pos  Pos
	Code any
	// Sets names the variable that its result is stored in, if there is one.
	Sets string
	// Lists is true of a choice's each, whose values come back to Lua as copies.
	Lists bool
	// Earlier is the function that this one amends, which is called first.
	Earlier *Func
	Joining Joining
	// Written, in place of Code, is a condition written as text, and Event the one whose steps it may name.
	Written, Event string
}

// Text is a string with placeholders, or a function that returns one.
type Text struct {
	Plain string
	Func  *Func
	// Place tells apart texts that may vary, so that each keeps its own count: "event hub/ask#2".
	Place string
}

// Empty reports whether no text was given.
func (t Text) Empty() bool { return t.Plain == "" && t.Func == nil }

// Amount is a number, dice such as "2d4+1", or a function that returns either.
type Amount struct {
	Roll dice.Roll
	Func *Func
}

// Zero reports whether the amount is absent, or a plain 0.
func (a Amount) Zero() bool { return a == Amount{} }

// Fixed returns the amount that is always n.
func Fixed(n int) Amount { return Amount{Roll: dice.Roll{Bonus: n}} }

// Counts is an id, a list of ids, a table of amounts by id, or a function that
// returns one of those.
type Counts struct {
	Entries []Count
	Func    *Func
	// More holds the functions that amendments have added to Func.
	More []*Func
}

// Count is one entry of Counts.
type Count struct {
	ID     string
	Amount Amount
}

// Empty reports whether nothing was given.
func (c Counts) Empty() bool { return len(c.Entries) == 0 && c.Func == nil }

// Names is a word or a list of words.
type Names []string

// Rows is a drawing: one string of several lines, or a list of rows.
type Rows []string

// Glyph is one character, one column wide.
type Glyph string

// PartyMode is FullParty, SoloParty or NoParty.
type PartyMode string

// Color is a colour's name or "#rrggbb". Given is false when it was left out.
type Color struct {
	Value view.Color
	Given bool
}

// Or returns the colour, or the fallback if none was given.
func (c Color) Or(fallback view.Color) view.Color {
	if c.Given {
		return c.Value
	}
	return fallback
}

// Look is how something shows on the map and in the first-person picture.
type Look struct {
	Glyph  Glyph  `lua:"glyph" doc:"Its character on the map."`
	Color  Color  `lua:"color" doc:"Its colour."`
	Sprite string `lua:"sprite" ref:"sprite" doc:"Its picture. By default the sprite with its id, or else its type's."`
}
