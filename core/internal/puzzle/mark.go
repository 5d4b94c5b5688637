package puzzle

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"gloam/core/internal/phrase"
	"gloam/core/internal/text"
)

const (
	correctScore = 10
	// largest is the last whole number that a Lua number holds exactly.
	largest = 1 << 53
	// emptyAnswer is how a player says an empty target, such as an empty list.
	emptyAnswer = "none"
)

// Result is a marked answer. Score is 10 if it is correct, plus Mark.
type Result struct {
	Correct     bool
	Mark, Score int
}

// Read explains why input has the wrong form, or returns nil if it can be marked.
func (r Round) Read(input string) error {
	_, err := r.Mark(input, nil)
	return err
}

// Mark marks input against the best of the targets. A judge's goalMet, if not
// nil, replaces the comparison with Goal. The error is that of Read.
func (r Round) Mark(input string, goalMet *bool) (result Result, err error) {
	switch {
	case r.hasOptions():
		result, err = r.markOption(input)
	case r.isNumber():
		result, err = r.markNumber(input, goalMet)
	default:
		result, err = r.markText(input)
	}
	result.Score = result.Mark
	if result.Correct {
		result.Score += correctScore
	}
	return result, err
}

func (r Round) markOption(input string) (Result, error) {
	label := strings.Trim(fold(input), `()[].!"' `)
	for i, option := range r.Options {
		if strings.EqualFold(label, Label(i)) {
			if slices.Contains(r.Targets, option) {
				return Result{Correct: true}, nil
			}
			return Result{Mark: -1}, nil
		}
	}
	return Result{}, phrase.Errorf("not_an_option", r.Form())
}

func (r Round) number(input string) (int, error) {
	// Out of range, ParseInt gives the nearest value along with its error.
	n, err := strconv.ParseInt(strings.TrimRight(fold(input), ".! "), 10, 64)
	switch {
	case err != nil && n == 0:
		return 0, phrase.Errorf("not_a_whole_number")
	case n < 0 && r.Type != "int":
		return 0, phrase.Errorf("negative_number", r.Form())
	case n > largest || n < -largest:
		return 0, phrase.Errorf("too_many_digits")
	}
	return int(n), nil
}

func (r Round) markNumber(input string, goalMet *bool) (result Result, err error) {
	answer, err := r.number(input)
	if err != nil {
		return result, err
	}
	for _, written := range r.Targets {
		switch target, err := r.number(written); {
		case err != nil: // Prepare refuses such a target
		case r.Type == "natural_max" && answer <= target:
			result = Result{Correct: true, Mark: max(result.Mark, target-answer)}
		case answer == target, r.Type == "natural_min" && answer > target:
			result.Correct = true
		}
	}
	met := r.Goal != nil && answer <= *r.Goal
	if r.Type == "natural_min" {
		result.Mark, met = answer, r.Goal != nil && answer >= *r.Goal
	}
	if goalMet != nil {
		met = *goalMet
	}
	if met {
		result.Mark *= 2
	}
	return result, nil
}

func (r Round) markText(input string) (result Result, err error) {
	blank := r.isEmpty(input)
	if (blank || fold(input) == emptyAnswer) && slices.ContainsFunc(r.Targets, r.isEmpty) {
		return Result{Correct: true}, nil
	}
	if blank {
		return result, phrase.Errorf("blank_answer", r.Form())
	}
	for _, written := range r.Targets {
		for _, longDash := range longDashes {
			answer, target := r.elements(input, longDash), r.elements(written, longDash)
			equal := slices.Equal(answer, target)
			result.Correct = result.Correct || equal
			if r.IsBag() && equal {
				result.Mark = len(answer)
			} else if r.Type == "" || strings.HasPrefix(r.Type, "partial") {
				result.Mark = max(result.Mark, partialMark(answer, target, written))
			}
		}
	}
	return result, nil
}

// partialMark counts the characters before the first mistake. A whole target is worth
// as many as its author wrote, however the answer spells them.
func partialMark(answer, target []string, written string) int {
	whole := utf8.RuneCountInString(norm.NFC.String(strings.TrimSpace(written)))
	if shared := sharedPrefix(answer, target); shared < len(target) {
		return min(shared, whole-1)
	}
	return whole
}

// elements gives what is compared: a bag's items in order, or else characters.
func (r Round) elements(s, longDash string) []string {
	s = respell(s, longDash)
	if r.ignoresCase() {
		s = strings.ReplaceAll(strings.ToLower(strings.ToUpper(s)), "ß", "ss")
	}
	if !r.IsBag() {
		return strings.Split(s, "")
	}
	items := strings.FieldsFunc(s, func(c rune) bool { return c == ',' || c == ' ' })
	slices.Sort(items)
	return items
}

func (r Round) isEmpty(s string) bool { return len(r.elements(s, "-")) == 0 }

// fold is for labels, numbers and "none", where capitals never matter.
func fold(s string) string { return text.Fold(respell(s, "-")) }

func sharedPrefix(a, b []string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
