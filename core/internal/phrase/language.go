package phrase

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"gloam/core/internal/text"
)

// Every language has these besides its own genders: a name that is plural, and one that takes no article.
const (
	Plural = "plural"
	Proper = "proper"
)

// Language is the grammar that messages need. The nil one is English, whose rules are in package text.
type Language struct {
	// genders ends with Plural and Proper.
	genders []string
	// forms has a pattern for each gender.
	forms map[string][]pattern
	// numbers has the rule of each branch of a choice by number, but for the last.
	numbers []numberRule
}

const longestForm = 400

var englishGenders = []string{"n", "m", "f", Plural, Proper}

// NewLanguage returns a language with some genders and no forms, which tells one from any other number.
func NewLanguage(genders []string) *Language {
	return &Language{genders: slices.Concat(genders, []string{Plural, Proper}), forms: map[string][]pattern{}, numbers: []numberRule{onlyOne}}
}

// Genders lists what a name's gender may be.
func (l *Language) Genders() []string {
	if l == nil {
		return englishGenders
	}
	return l.genders
}

// FormNames lists what may follow a noun's dot.
func (l *Language) FormNames() []string {
	if l == nil {
		return formsOf["noun"][0]
	}
	return append(slices.Sorted(maps.Keys(l.forms)), formsOf["noun"][0]...)
}

// AddForm takes a form's patterns, as in "der ~e | die ~e | das ~e | die ~en | ~".
func (l *Language) AddForm(name, row string) error {
	cells := strings.Split(row, "|")
	if reserved := slices.Concat(formsOf["noun"][1], slices.Collect(maps.Keys(separators)), []string{"name", Plural, stem}); slices.Contains(reserved, name) {
		return fmt.Errorf("a form cannot be called %q", name)
	} else if len(cells) != len(l.genders) {
		return fmt.Errorf("the form %q needs %d patterns, for %s, and has %d", name, len(l.genders), text.List(l.genders, "and"), len(cells))
	}
	if len(row) > longestForm {
		return fmt.Errorf("the form %q is past the limit of %d bytes", name, longestForm)
	}
	l.forms[name] = nil
	for _, cell := range cells {
		l.forms[name] = append(l.forms[name], readPattern(strings.TrimSpace(cell)))
	}
	return nil
}

// SetNumbers takes the rules of a choice by number, as in "n = 1 | n % 10 = 2..4 and n % 100 != 12..14".
func (l *Language) SetNumbers(rules string) error {
	l.numbers = nil
	for source := range strings.FieldsFuncSeq(rules, func(r rune) bool { return r == '|' }) {
		rule, err := readNumberRule(source)
		if err != nil {
			return err
		}
		l.numbers = append(l.numbers, rule)
	}
	return nil
}

func (l *Language) numberForms() int {
	if l == nil {
		return 2
	}
	return len(l.numbers) + 1
}

func (l *Language) numberForm(n int) int {
	switch {
	case l == nil && n == 1:
		return 0
	case l == nil:
		return 1
	}
	if form := slices.IndexFunc(l.numbers, func(rule numberRule) bool { return rule.holds(max(n, -n)) }); form >= 0 {
		return form
	}
	return len(l.numbers)
}
