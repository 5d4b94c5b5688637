package phrase

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/tell"
	"gloam/core/internal/text"
)

// stem is the key of a name that has a ~ wherever an ending goes.
const stem = "stem"

// Forms is what a name needs, to be put in a sentence.
type Forms struct {
	Gender string
	// Given has "plural" and "stem", and a whole phrase for any form that the language would get wrong.
	Given map[string]string
}

// CheckForm says what is wrong with a key of Forms.Given, if anything.
func (l *Language) CheckForm(key string) error {
	if known := append([]string{Plural, stem}, l.FormNames()...); !slices.Contains(known, key) {
		return fmt.Errorf("this language has no form %q%s", key, text.Hint(key, known))
	}
	return nil
}

// pattern is a form for one gender. As written, ~ stands for the name and is followed by its stem's ending,
// and # for a count above one. +n joins an n to the whole name, and +n/ns does unless it ends in n or s.
type pattern struct {
	before, ending, suffix, unless, after string
	named                                 bool
}

func readPattern(source string) (p pattern) {
	p.before, p.ending, p.named = strings.Cut(source, "~")
	if end := strings.IndexByte(p.ending, ' '); end >= 0 {
		p.ending, p.after = p.ending[:end], p.ending[end:]
	}
	p.ending, p.suffix, _ = strings.Cut(p.ending, "+")
	p.suffix, p.unless, _ = strings.Cut(p.suffix, "/")
	return p
}

func (p pattern) of(name, tail string, count int) string {
	counted := func(words string) string {
		if count > 1 {
			return strings.ReplaceAll(words, "#", strconv.Itoa(count))
		}
		return strings.ReplaceAll(strings.ReplaceAll(words, "# ", ""), " #", "")
	}
	if !p.named {
		return counted(p.before)
	}
	if name = strings.ReplaceAll(name, "~", p.ending); strings.TrimRight(name, p.unless) == name {
		name += p.suffix
	}
	return counted(p.before) + name + tail + counted(p.after)
}

// formsOfNoun also returns the name. In any language but English, a name that nobody
// declared goes by the longest one that it starts with, and what follows that is the tail.
func (c *Catalogue) formsOfNoun(noun tell.Noun) (name, tail string, forms Forms) {
	if name = noun.Name; noun.Made != nil {
		name = c.Words(*noun.Made)
	}
	if noun.Proper && !noun.You {
		return name, "", Forms{}
	}
	forms, known := c.names[name]
	const longestHead = 100
	for end := min(len(name), longestHead); !known && c.language != nil && end > 0; {
		if end = strings.LastIndexByte(name[:end], ' '); end > 0 {
			if forms, known = c.names[name[:end]]; known {
				return name[:end], name[end:], forms
			}
		}
	}
	return name, "", forms
}

func (c *Catalogue) gender(noun tell.Noun) string {
	name, _, forms := c.formsOfNoun(noun)
	switch {
	case noun.Count > 1, c.language == nil && forms.Gender == "" && !noun.Proper && text.LooksPlural(name):
		return Plural
	case forms.Gender == "" && (noun.Proper || c.language != nil):
		return Proper
	}
	return cmp.Or(forms.Gender, c.language.Genders()[0])
}

// HasGender reports whether a name has been given one.
func (c *Catalogue) HasGender(name string) bool { return c.names[name].Gender != "" }

// HasForm reports whether a noun can be asked for a form.
func (c *Catalogue) HasForm(form string) bool { return slices.Contains(c.language.FormNames(), form) }

// Inflect gives a noun in one of the language's forms. The empty one is "the".
func (c *Catalogue) Inflect(noun tell.Noun, form string) string {
	name, tail, forms := c.formsOfNoun(noun)
	form = cmp.Or(form, "the")
	if whole, given := forms.Given[form]; given && noun.Count <= 1 {
		return whole + tail
	}
	if form == "name" {
		return name + tail
	}
	if c.language == nil {
		return inEnglish(name, forms, noun, form)
	}
	row := c.language.forms[form]
	if name = cmp.Or(forms.Given[stem], name); noun.Count > 1 {
		name = cmp.Or(forms.Given[Plural], name)
	}
	if column := slices.Index(c.language.genders, c.gender(noun)); column >= 0 && row != nil {
		return row[column].of(name, tail, noun.Count)
	}
	return strings.ReplaceAll(name, "~", "") + tail
}

// Placeholder is what stands for a slot where a command's usage is shown: THING.
func (c *Catalogue) Placeholder(slot string) string {
	if c.Has("placeholder." + tell.ID(slot)) {
		return c.Of("placeholder." + tell.ID(slot))
	}
	return strings.ToUpper(slot)
}

// isYou reports whether a noun is the solo walker, unless a script has given them a name.
func (c *Catalogue) isYou(noun tell.Noun) bool { return noun.You && noun.Name == c.Of("walker_name") }

func inEnglish(name string, forms Forms, noun tell.Noun, form string) string {
	if noun.Count > 1 && !noun.Proper {
		name = strings.TrimPrefix(name, "some ")
		if forms.Given[Plural] != "" {
			name = forms.Given[Plural]
		} else if forms.Gender != Plural {
			name = text.Plural(name)
		}
	}
	switch {
	case noun.Proper || forms.Gender == Proper && noun.Count <= 1:
		return name
	case form != "a":
		return text.Definite(name)
	case noun.Count > 1:
		return strconv.Itoa(noun.Count) + " " + name
	case forms.Gender == Plural, forms.Gender == "" && (text.LooksPlural(name) || text.LooksUncounted(name)):
		return text.Some(name)
	}
	return text.Indefinite(name)
}
