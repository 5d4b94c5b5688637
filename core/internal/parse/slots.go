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
	var names []string
	for _, slot := range strings.Split(source, "{")[1:] {
		names = append(names, "{"+SlotName(slot)+"}")
	}
	if slices.Sort(names); names == nil {
		return "no slot"
	}
	return strings.Join(names, " and ")
}

// SlotName is the name in what follows a slot's opening brace.
func SlotName(slot string) string { return strings.TrimSpace(slot[:strings.IndexAny(slot+"}", ":+}")]) }
