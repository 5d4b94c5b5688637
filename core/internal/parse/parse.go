// Package parse turns what a player types into commands. It knows no word of its
// own: a Grammar is built from a Vocabulary and patterns, and a Scope says what is
// around.
//
//	line, err := vocabulary.Expand(typed, memory)
//	for err == nil && line != "" {
//		var command parse.Command
//		if command, line, err = grammar.Next(line, scope, memory); err == nil {
//			err = perform(command)
//		}
//	}
//
// Errors about what was typed carry a message for the player; see tell.Why.
package parse

// Kind is a set of sorts of noun.
type Kind uint16

// The sorts of noun. An Item lies on the ground; a Held one is carried.
const (
	Held Kind = 1 << iota
	Item
	Creature
	Feature
	Member
	Skill
	Place
	// Terrain is a kind of tile in sight.
	Terrain
)

const tangible = Held | Item | Creature | Feature

// Noun is something that the player can name.
type Noun struct {
	Ref, Name string
	// ID names it only when typed whole, and when no name does better.
	ID      string
	Aliases []string
	// Unlisted are folded names that count as the ID does, and are never suggested.
	Unlisted []string
	Kinds    Kind
	// Distance decides between nouns of the same name: the nearest wins.
	Distance int
	// Holds is true if things are kept in or on it. Within is the ref of what it could be taken from.
	Holds  bool
	Within string
	// Count is how many there are in its stack; 0 counts as 1.
	Count int
	// Fixed leaves it out of "all".
	Fixed bool
	// Hostile has it win over others of a like name, for a verb that Strikes.
	Hostile bool
}

// Verb is an action and the ways of asking for it; see CheckPattern.
type Verb struct {
	ID       string
	Patterns []string
	// Counts lets it take a count: "n 5", "5 n" or "go 5 north".
	Counts bool
	// Hidden keeps it out of suggestions and completion.
	Hidden bool
	// Strikes is true if it is usually aimed at an enemy.
	Strikes bool
	// Loose keeps it for a Loose scope. Fetches lets it take there what lies at hand, for what should be held.
	Loose, Fetches bool
	// Empties has it look for its {thing} in its {other} first.
	Empties bool
	// Sifts has "all" mean what it Suits, Fixed or not.
	Sifts bool
}

// Scope is what can be said at this moment.
type Scope struct {
	// Nouns is called only if a slot needs it.
	Nouns func() []Noun
	// Allowed is asked only about verbs whose first word matches, and for
	// suggestions. Nil allows all.
	Allowed func(verb string) bool
	// Suits, if set, says which of several that fit a {thing} make sense for a verb.
	Suits func(verb, ref string) bool
	// IsItemWord, if set, says which words name an item, here or not. Such a word is not taken for the start of another's name.
	IsItemWord func(word string) bool
	// One, if set, says whether a verb takes just one of a stack that is named in the singular, with "a" or without.
	One func(verb, ref string, indefinite bool) bool
	// Names, if set, says whether a folded word is the whole name of some thing, in sight or not.
	Names func(word string) bool
	// Alone is true if the player has no party, so that a name is never taken for a missing member's.
	Alone bool
	// Loose also reads the Loose verbs, and "2 coins", "second note" and "other chest".
	Loose bool
	// probing spares the search for a word to suggest.
	probing bool
}

// Probe is the scope for asking what a line is, when nobody will read why it is nothing.
func Probe() Scope { return Scope{Nouns: func() []Noun { return nil }, probing: true} }

func (s Scope) allows(verb *Verb) bool {
	return (s.Loose || !verb.Loose) && (s.Allowed == nil || s.Allowed(verb.ID))
}

// Command is one understood action.
type Command struct {
	Verb string
	// Count is 1 if none was given.
	Count int
	// Nouns has the refs for each noun slot, by the slot's name.
	Nouns           map[string][]string
	Text, Direction string
	// Numbered is true if the pattern has {number}.
	Number   int
	Numbered bool
	// Amounts has how many of a stack were asked for, by its ref. Fetched is a ref that should be held, and is not.
	Amounts map[string]int
	Fetched string
	// Assumed names the nouns that were not typed, but were the only ones possible.
	Assumed []string
	// Twins has the nouns that were taken for a name which different things share.
	Twins []Twin
	// Word is the first word as typed (a count aside), folded.
	Word string
}
