package phrase

import (
	"maps"
	"slices"
	"strings"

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
	all := make([]Declared, 0, len(c.entries))
	for _, e := range c.entries {
		all = append(all, Declared{e.id, e.signature, e.text})
	}
	slices.SortFunc(all, func(a, b Declared) int { return strings.Compare(string(a.ID), string(b.ID)) })
	return all
}

// Language is the grammar that the catalogue's names follow.
func (c *Catalogue) Language() *Language { return c.language }

// In returns a copy that may be reworded, whose names have forms in a language.
func (c *Catalogue) In(language *Language, names map[string]Forms) *Catalogue {
	return &Catalogue{entries: maps.Clone(c.entries), language: language, names: names}
}

// Reword gives a message another text, in the catalogue's language, unless that is at fault.
// It is for a copy that is not yet in use. An id of a family that the engine lacks is added.
func (c *Catalogue) Reword(id tell.ID, source string) error {
	replacement := &entry{id: id, text: source, language: c.language}
	if old := c.entries[id]; old != nil {
		replacement.signature = old.signature
	}
	err := replacement.compile()
	if err == nil {
		c.entries[id] = replacement
	}
	return err
}

// IsOfFamily reports whether an id is FAMILY.WORD, for a family that some argument is of.
func (c *Catalogue) IsOfFamily(id tell.ID) bool {
	family, word, _ := strings.Cut(string(id), ".")
	for _, e := range c.entries {
		for declared := range strings.SplitSeq(e.signature, ",") {
			if _, kind, _ := strings.Cut(strings.TrimSpace(declared), " "); word != "" && strings.Trim(kind, "[]") == family && !slices.Contains(plainKinds, family) {
				return true
			}
		}
	}
	return false
}

// plainKinds are the kinds of argument that are no family.
var plainKinds = []string{"noun", "message", "number", "flag", "text"}
