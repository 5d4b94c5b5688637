// Package vocabulary is the words that a player types: the built-in commands' patterns, the
// lines that keys stand for, and a few more. They are the files of content/std/vocabulary.
package vocabulary

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"gloam/core/internal/campaign"
	"gloam/core/internal/parse"
	"gloam/core/internal/text"
)

// Words is several ways of typing one thing, folded. The usual one is first.
type Words []string

// Has reports whether a folded word is among them.
func (w Words) Has(word string) bool { return slices.Contains(w, word) }

// Binding is a line with the keys that stand for it.
type Binding struct {
	Keys []string
	Line string
}

// Vocabulary never changes, so goroutines may share it.
type Vocabulary struct {
	*parse.Vocabulary
	// Base is the vocabulary that this one was made from, or nil. Its commands are still understood,
	// since bots, keys and scripts type them, but they are never shown.
	Base *Vocabulary
	// Verbs has the patterns of the standard Lua verbs, where a later vocabulary has replaced them.
	Verbs map[string][]string
	// Entries is all that it is made of, in order.
	Entries []Entry
	// Commands has the ids of the players' commands, in order. The author's are left out.
	Commands []string
	Bindings []Binding

	// words.txt explains these.
	Yes, No, CheckLink, TargetLink, AimLink, Say, Self, Gate, MoveKeys, directionInitials Words
	// These are the parser's. Directions has the usual word for each.
	Article, And, Then, Again, Directions Words

	patterns map[string][]string
	topics   map[string][]string
}

// Standard returns the engine's own vocabulary. It is read for the first line, so starting does not wait for it.
var Standard = sync.OnceValue(func() *Vocabulary {
	v := &Vocabulary{Vocabulary: parse.StandardVocabulary(), Entries: standardEntries()}
	v.index()
	return v
})

// inherited lists the words that are only listened for, and so are kept beside those that replace them.
var inherited = []string{"word.again", "word.oops", "word.then", "word.yes", "word.no", "word.check_link", "word.target_link", "word.aim_link", "word.say"}

// With returns a vocabulary in which some entries have other texts, by their ids. One that
// cannot be used is refused, and stays as it was. Plurals are more rules for word.plural.
func (v *Vocabulary) With(texts map[string]string, plurals []string, refuse func(id string, err error)) *Vocabulary {
	base := *v
	made := &Vocabulary{Vocabulary: &parse.Vocabulary{AsTyped: true}, Base: &base, Entries: slices.Clone(v.Entries)}
	// The small words come first, so the patterns are checked against the new ones.
	for i := range made.Entries {
		entry := &made.Entries[i]
		if replacement, replaced := texts[entry.ID]; replaced {
			if err := made.check(*entry, replacement); err != nil {
				refuse(entry.ID, err)
			} else {
				entry.Text = replacement
			}
		} else if entry.IsCommand() {
			if err := made.check(*entry, entry.Text); err != nil {
				refuse(entry.ID, err)
			}
		}
		if entry.file == "grammar" {
			// It has just been checked, or else was for the base.
			_ = made.Add(entry.head, made.heard(i))
		}
	}
	if err := made.Add("plural", strings.Join(plurals, "|")); err != nil {
		refuse("word.plural", err)
	}
	made.index()
	return made
}

func (v *Vocabulary) check(entry Entry, replacement string) error {
	items := text.Items(replacement, entry.Separator())
	switch {
	case entry.file == "grammar":
		return new(parse.Vocabulary).Add(entry.head, replacement)
	case entry.IsCommand() && replacement == "":
		return errors.New("a command needs a pattern; the campaign's `without` switches one off")
	case entry.IsCommand():
		return v.CheckCommand(items, Standard().Patterns(entry.ID))
	case slices.Contains(items, ""):
		return fmt.Errorf("%q has an empty word", entry.ID)
	}
	return nil
}

// heard is the text of an entry, with what it inherits.
func (v *Vocabulary) heard(index int) string {
	entry := v.Entries[index]
	if v.Base == nil || !slices.Contains(inherited, entry.ID) {
		return entry.Text
	}
	return strings.TrimPrefix(entry.Text+"|"+v.Base.heard(index), "|")
}

// index fills the fields that follow from the entries.
func (v *Vocabulary) index() {
	v.patterns, v.topics = make(map[string][]string, len(v.Entries)), map[string][]string{}
	meanings := map[string]*Words{
		"yes": &v.Yes, "no": &v.No, "check_link": &v.CheckLink, "target_link": &v.TargetLink, "aim_link": &v.AimLink, "say": &v.Say, "self": &v.Self, "gate": &v.Gate,
		"move_keys": &v.MoveKeys, "direction_initials": &v.directionInitials, "article": &v.Article, "and": &v.And, "then": &v.Then, "again": &v.Again,
	}
	for i, entry := range v.Entries {
		switch {
		case entry.IsCommand():
			if v.patterns[entry.ID] = text.Items(entry.Text, ";"); entry.file == "commands" {
				v.Commands = append(v.Commands, entry.ID)
			}
		case entry.file == "topics":
			v.topics[entry.head] = text.Items(entry.Text, "|")
		case entry.file == "keys":
			v.Bindings = append(v.Bindings, Binding{strings.Fields(entry.head), entry.Text})
		case meanings[entry.head] != nil:
			*meanings[entry.head] = wordsOf(v.heard(i))
		case slices.Contains(campaign.Directions(), strings.TrimPrefix(entry.head, "direction.")):
			v.Directions = append(v.Directions, wordsOf(entry.Text)[0])
		}
	}
}

func wordsOf(list string) Words { return text.Items(text.Fold(list), "|") }

// CommandID is the id of a command as a campaign names it, which may have a space for an underscore.
func CommandID(named string) string { return strings.ReplaceAll(named, " ", "_") }

// Patterns lists the ways of typing a built-in command.
func (v *Vocabulary) Patterns(id string) []string { return v.patterns[id] }

// Name is the word that a built-in command goes by, as it is shown.
func (v *Vocabulary) Name(id string) string { return Opening(v.patterns[id][0]) }

// GoesBy reports whether a folded word is a built-in command's name, here or in a base.
func (v *Vocabulary) GoesBy(id, word string) bool {
	return text.Fold(v.Name(id)) == word || v.Base != nil && v.Base.GoesBy(id, word)
}

// Opening is the first word of a pattern, or the first of its alternatives.
func Opening(pattern string) string { return pattern[:strings.IndexAny(pattern+" ", " |")] }

// Named returns which of some commands goes by a folded word, or "".
func (v *Vocabulary) Named(word string, ids ...string) string {
	if index := slices.IndexFunc(ids, func(id string) bool { return v.GoesBy(id, word) }); index >= 0 {
		return ids[index]
	}
	return ""
}

// Begins reports whether any of some commands can begin with a folded word.
func (v *Vocabulary) Begins(word string, ids ...string) bool {
	return slices.ContainsFunc(ids, func(id string) bool { return v.openings(id).Has(word) })
}

// openings lists all that a built-in command can begin with, here or in a base.
func (v *Vocabulary) openings(id string) Words {
	if v.Base == nil {
		return v.FirstWords(v.patterns[id])
	}
	return append(v.FirstWords(v.patterns[id]), v.Base.openings(id)...)
}

// Unlisted is the words that the bases have for one meaning.
func (v *Vocabulary) Unlisted(meaning func(*Vocabulary) Words) (words Words) {
	for base := v.Base; base != nil; base = base.Base {
		words = append(words, meaning(base)...)
	}
	return words
}

// FirstWords lists all that some patterns can begin with.
func (v *Vocabulary) FirstWords(patterns []string) (words Words) {
	for _, pattern := range patterns {
		if first, _, _ := strings.Cut(pattern, " "); first == "{direction}" {
			words = slices.Concat(words, v.Directions, v.directionInitials)
		} else {
			words = append(words, wordsOf(first)...)
		}
	}
	return words
}

// Topic returns the name that `help` knows an idea or a built-in command by, and other words that lead to it.
func (v *Vocabulary) Topic(id string) (name string, others Words) {
	others = v.openings(id)
	for layer := v; layer != nil; layer = layer.Base {
		for _, word := range layer.topics[id] {
			others = append(others, text.Fold(word))
		}
	}
	if listed := v.topics[id]; listed != nil {
		return listed[0], others
	}
	return v.Name(id), others
}

// Bound is the line that a key stands for, or "".
func (v *Vocabulary) Bound(key string) string {
	for _, binding := range v.Bindings {
		if slices.Contains(binding.Keys, key) {
			return binding.Line
		}
	}
	return ""
}
