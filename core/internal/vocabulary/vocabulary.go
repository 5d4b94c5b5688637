// Package vocabulary is the words that a player types: the built-in commands' patterns, the
// lines that keys stand for, and a few more. They are the files of content/std/vocabulary.
package vocabulary

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"gloam/content"
	"gloam/core/internal/campaign"
	"gloam/core/internal/parse"
	"gloam/core/internal/phrase"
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
	// Commands has the ids of the players' commands, in order. The author's are left out.
	Commands []string
	Bindings []Binding

	// words.txt explains these.
	Yes, No, CheckLink, TargetLink, Say, Self, Gate, directionInitials Words
	// These are the parser's. Directions has the usual word for each.
	Article, Then, Again, Directions Words

	patterns map[string][]string
	topics   map[string]Words
}

// Standard returns the engine's own vocabulary. It is read for the first line, so starting does not wait for it.
var Standard = sync.OnceValue(func() *Vocabulary {
	v := &Vocabulary{Vocabulary: parse.StandardVocabulary(), patterns: map[string][]string{}, topics: map[string]Words{}}
	read("commands", func(id, patterns string) { v.Commands, v.patterns[id] = append(v.Commands, id), split(patterns, ";") })
	read("author", func(id, patterns string) { v.patterns[id] = split(patterns, ";") })
	read("topics", func(id, words string) { v.topics[id] = wordsOf(words) })
	read("keys", func(keys, line string) { v.Bindings = append(v.Bindings, Binding{strings.Fields(keys), line}) })
	meanings := map[string]*Words{
		"yes": &v.Yes, "no": &v.No, "check_link": &v.CheckLink, "target_link": &v.TargetLink, "say": &v.Say, "self": &v.Self, "gate": &v.Gate,
		"direction_initials": &v.directionInitials, "article": &v.Article, "then": &v.Then, "again": &v.Again,
	}
	read("words", func(meaning, words string) { *meanings[meaning] = wordsOf(words) })
	read("grammar", func(meaning, words string) {
		if wanted := meanings[meaning]; wanted != nil {
			*wanted = wordsOf(words)
		} else if slices.Contains(campaign.Directions(), strings.TrimPrefix(meaning, "direction.")) {
			v.Directions = append(v.Directions, wordsOf(words)[0])
		}
	})
	return v
})

// read panics at a faulty file, since they are embedded and every test of play reads them.
func read(name string, visit func(head, text string)) {
	data, err := content.Files.ReadFile("std/vocabulary/" + name + ".txt")
	if err == nil {
		err = phrase.EachEntry(string(data), func(head, text string) error {
			visit(head, text)
			return nil
		})
	}
	if err != nil {
		panic(fmt.Errorf("the vocabulary's %s: %w", name, err))
	}
}

func split(list, separator string) []string {
	items := strings.Split(list, separator)
	for i, item := range items {
		items[i] = strings.TrimSpace(item)
	}
	return items
}

func wordsOf(list string) Words { return split(text.Fold(list), "|") }

// CommandID is the id of a command as a campaign names it, which may have a space for an underscore.
func CommandID(named string) string { return strings.ReplaceAll(named, " ", "_") }

// Patterns lists the ways of typing a built-in command.
func (v *Vocabulary) Patterns(id string) []string { return v.patterns[id] }

// Name is the word that a built-in command goes by.
func (v *Vocabulary) Name(id string) string { return text.Fold(Opening(v.patterns[id][0])) }

// Opening is the first word of a pattern, or the first of its alternatives.
func Opening(pattern string) string { return pattern[:strings.IndexAny(pattern+" ", " |")] }

// Named returns which of some commands goes by a folded word, or "".
func (v *Vocabulary) Named(word string, ids ...string) string {
	if index := slices.IndexFunc(ids, func(id string) bool { return v.Name(id) == word }); index >= 0 {
		return ids[index]
	}
	return ""
}

// Begins reports whether any of some commands can begin with a folded word.
func (v *Vocabulary) Begins(word string, ids ...string) bool {
	return slices.ContainsFunc(ids, func(id string) bool { return v.FirstWords(v.patterns[id]).Has(word) })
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
	others = v.FirstWords(v.patterns[id])
	if listed := v.topics[id]; listed != nil {
		return listed[0], append(others, listed[1:]...)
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
