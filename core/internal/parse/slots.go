package parse

import (
	"fmt"
	"slices"
	"strings"
)

// CheckCommand says what is wrong with some patterns that are to replace a command's own. The
// command looks only for the slots that it has, so each pattern must have the same ones as one of those.
func (v *Vocabulary) CheckCommand(patterns, own []string) error {
	var shapes []string
	for _, source := range own {
		shapes = append(shapes, shapeOf(source))
	}
	for _, source := range patterns {
		if err := v.CheckPattern(source); err != nil {
			return err
		}
		if shape := shapeOf(source); !slices.Contains(shapes, shape) {
			slices.Sort(shapes)
			return fmt.Errorf("pattern %q has %s, but this command takes %s", source, shape, strings.Join(slices.Compact(shapes), ", or "))
		}
	}
	return nil
}

// shapeOf names a pattern's slots, in no order of their own.
func shapeOf(source string) string {
	names := Slots(source)
	if slices.Sort(names); names == nil {
		return "no slot"
	}
	return "{" + strings.Join(names, "} and {") + "}"
}

// Slots names a pattern's slots.
func Slots(source string) (names []string) {
	Spell(source, func(name string) string {
		names = append(names, name)
		return ""
	})
	return names
}

// Spell writes a pattern out, with the first of each word's alternatives, and what fill gives for each slot's name.
func Spell(source string, fill func(slot string) string) string {
	var words []string
	for source != "" {
		var literals, slot string
		var hasSlot bool
		literals, source, hasSlot = strings.Cut(source, "{")
		for word := range strings.FieldsSeq(literals) {
			first, _, _ := strings.Cut(word, "|")
			words = append(words, first)
		}
		if slot, source, _ = strings.Cut(source, "}"); hasSlot {
			words = append(words, fill(strings.TrimSpace(slot[:strings.IndexAny(slot+":", ":+")])))
		}
	}
	return strings.Join(words, " ")
}
