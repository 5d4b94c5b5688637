package phrase

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"gloam/core/internal/tell"
)

// Declared is a message as it is written.
type Declared struct {
	ID tell.ID
	// Arguments is as in "thing noun, container noun".
	Arguments, Text string
}

// All lists the messages by their ids.
func (c *Catalogue) All() []Declared {
	all, entries := make([]Declared, 0, len(c.entries)), maps.Clone(c.entries)
	maps.Copy(entries, c.reworded)
	for _, e := range entries {
		all = append(all, Declared{e.id, e.signature, unfold(e.text)})
	}
	slices.SortFunc(all, func(a, b Declared) int { return strings.Compare(string(a.ID), string(b.ID)) })
	return all
}

// Language is the grammar that the catalogue's names follow.
func (c *Catalogue) Language() *Language { return c.language }

// In returns a copy that may be reworded, whose names have forms in a language.
func (c *Catalogue) In(language *Language, names map[string]Forms) *Catalogue {
	reworded := map[tell.ID]*entry{}
	maps.Copy(reworded, c.reworded)
	return &Catalogue{entries: c.entries, reworded: reworded, language: language, names: names}
}

// Reword gives a message another text, in the catalogue's language, unless that is at fault.
// It is for a copy that is not yet in use. An id that it lacks is added, with no arguments.
func (c *Catalogue) Reword(id tell.ID, source string) error {
	replacement := &entry{id: id, text: source, language: c.language}
	if old := c.entry(id); old != nil {
		replacement.signature = old.signature
	}
	err := replacement.compile()
	if err == nil {
		c.reworded[id] = replacement
	}
	return err
}

// HasWords reports whether a message has any of its own, besides its arguments and punctuation.
func (c *Catalogue) HasWords(id tell.ID) bool {
	e := c.entry(id)
	return e.compile() == nil && hasWords(e.parts)
}

func hasWords(parts []part) bool {
	return slices.ContainsFunc(parts, func(p part) bool {
		return strings.ContainsFunc(p.literal, unicode.IsLetter) || slices.ContainsFunc(p.branches, hasWords)
	})
}
