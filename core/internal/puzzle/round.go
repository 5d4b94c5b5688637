// Package puzzle checks the rounds that scripts generate, and marks answers.
package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gloam/core/internal/dice"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
)

// Types lists the kinds of answer.
var Types = []string{
	"string", "string_nocase", "partial", "partial_nocase", "mcq", "image_mcq",
	"int", "natural_min", "natural_max", "bag", "bag_nocase",
}

const maxOptions = 100

// Round is one question's answer key.
type Round struct {
	Type string `json:"type"`
	// Targets are the right answers; any one will do. For the multiple-choice
	// types they are the texts of options.
	Targets []string `json:"targets"`
	// Options are in the order shown, and labelled by Label.
	Options []string `json:"options,omitempty"`
	// Goal doubles the mark of a natural number that reaches it.
	Goal *int `json:"goal,omitempty"`
}

// Prepare checks what a script returned, and makes its options distinct and
// shuffled. No type means "partial". The errors are for the script's author.
func (r *Round) Prepare(rng *dice.Stream) error {
	if r.Type == "" {
		r.Type = "partial"
	}
	if !slices.Contains(Types, r.Type) {
		return fmt.Errorf("unknown answer type %q%s", r.Type, text.Hint(r.Type, Types))
	}
	if len(r.Targets) == 0 {
		return errors.New("the round has no targets: list at least one right answer")
	}
	if r.hasOptions() {
		return r.prepareOptions(rng)
	}
	r.Options = nil
	for _, target := range r.Targets {
		if r.isNumber() {
			if _, err := r.number(target); err != nil {
				return fmt.Errorf("target %.40q does not suit %s: %w", target, r.Type, err)
			}
		} else if typed := strings.TrimSpace(target); strings.ContainsAny(typed, "\r\n") {
			return fmt.Errorf("target %.40q cannot be typed on one line", target)
		}
	}
	return nil
}

func (r *Round) prepareOptions(rng *dice.Stream) error {
	if len(r.Options) < 2 || len(r.Options) > maxOptions {
		return fmt.Errorf("%s takes 2 to %d options, and the round has %d", r.Type, maxOptions, len(r.Options))
	}
	var options []string
	for _, option := range r.Options {
		if !slices.Contains(options, option) {
			options = append(options, option)
		}
	}
	for _, target := range r.Targets {
		if !slices.Contains(options, target) {
			return fmt.Errorf("target %.40q is not the text of an option%s", target, text.Hint(target, options))
		}
	}
	rng.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
	r.Options = options
	return nil
}

// Label names option i: A to Z, then AA, AB and so on.
func Label(i int) string {
	if i < 0 {
		return ""
	}
	return Label(i/26-1) + string(rune('A'+i%26))
}

// Solution returns a right input for a prepared round.
func (r Round) Solution() string {
	switch {
	case len(r.Targets) == 0:
		return ""
	case r.hasOptions():
		return Label(slices.Index(r.Options, r.Targets[0]))
	case r.isEmpty(r.Targets[0]):
		return emptyAnswer
	}
	return strings.TrimSpace(r.Targets[0])
}

// IsBag reports whether an answer is items in any order.
func (r Round) IsBag() bool { return strings.HasPrefix(r.Type, "bag") }

func (r Round) hasOptions() bool  { return r.Type == "mcq" || r.Type == "image_mcq" }
func (r Round) isNumber() bool    { return r.Type == "int" || strings.HasPrefix(r.Type, "natural_") }
func (r Round) ignoresCase() bool { return strings.HasSuffix(r.Type, "_nocase") }

func (r Round) hasLetters() bool {
	return strings.ContainsFunc(strings.Join(r.Targets, ""), unicode.IsLetter)
}

// Form says what an answer should look like.
func (r Round) Form() tell.Message {
	switch {
	case r.hasOptions():
		labels := make([]string, len(r.Options))
		for i := range labels {
			labels[i] = Label(i)
		}
		return tell.Of("form_letter", labels, labels[len(labels)-1])
	case r.isNumber():
		return tell.Of("form_number", r.Type == "int")
	case r.IsBag():
		return tell.Of("form_bag", r.Type == "bag" && r.hasLetters())
	}
	return tell.Of("form_text", r.ignoresCase())
}
