package lint

import (
	"fmt"
	"maps"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/wording"
)

// checkWording finds what will not read well. What cannot be read at all was found in loading.
func (c *checker) checkWording() {
	c.checkNamesakes()
	if c.Wording.LanguageFile == "" {
		return
	}
	messages, vocabulary := c.program.ListWords()
	c.checkTranslated(messages, "messages")
	c.checkTranslated(vocabulary, "entries of the vocabulary")
	c.checkGenders()
}

func (c *checker) checkTranslated(entries []wording.Entry, what string) {
	const mostNamed = 12
	var ids []string
	for _, entry := range entries {
		if entry.Untranslated {
			ids = append(ids, entry.ID)
		}
	}
	if named := strings.Join(ids[:min(len(ids), mostNamed)], ", "); len(ids) > 0 {
		if len(ids) > mostNamed {
			named += fmt.Sprintf(" and %d more, which `gloam messages` marks", len(ids)-mostNamed)
		}
		c.warn(c.near(c.Pos, "language"), "the language %q leaves %d of the %s untranslated: %s", c.Language, len(ids), what, named)
	}
}

// checkGenders finds the names that messages will want to decline, and cannot.
func (c *checker) checkGenders() {
	words := c.program.Wording.Catalogue()
	// Every language has plural and proper.
	genders := words.Language().Genders()
	if len(genders) == 2 {
		return
	}
	for _, kind := range []string{"item", "creature", "tile", "board"} {
		for _, def := range c.shelves[kind].Defs() {
			if !def.Standard && !words.HasGender(def.Name) {
				c.warn(def.Pos, "the %s %q has no gender, so it gets no article; give it one of %s", kind, def.ID, strings.Join(genders, ", "))
			}
		}
	}
}

// checkNamesakes finds two definitions with one name and two grammars, since forms are found by name.
func (c *checker) checkNamesakes() {
	last := map[string]campaign.Declined{}
	for _, name := range c.Wording.Declined {
		if other, seen := last[name.Name]; seen && (other.Gender != name.Gender || !maps.Equal(other.Forms, name.Forms)) {
			c.warn(name.Pos, "%q has another gender or other forms at %s; these count for both", name.Name, other.Pos)
		}
		last[name.Name] = name
	}
}

// formsOf lists the placeholders for each form of a name.
func (c *checker) formsOf(name string) (placeholders []string) {
	for _, form := range c.program.Wording.Catalogue().Language().FormNames() {
		placeholders = append(placeholders, name+"."+form)
	}
	return placeholders
}
