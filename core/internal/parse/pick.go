package parse

import (
	"slices"
	"strings"

	"gloam/core/internal/text"
)

// Option is one entry of a menu.
type Option struct{ Key, ID, Label string }

// Pick finds the option that the leading words of line name: by its key, its id
// (with underscores or spaces), or words or prefixes of its label that fit no
// other. The longest run of words wins, and rest is what follows it. On failure
// the index is -1, and the *Error is Unknown if the words fit no option at all.
func Pick(line string, options []Option) (index int, rest string, err error) {
	var s sentence
	s.scan(line)
	found, rest, _ := s.pick(options)
	if len(found) == 1 {
		return found[0], rest, nil
	}
	if len(found) == 0 {
		return -1, "", &Error{Message: s.explainPick(options), Unknown: true}
	}
	var described []string
	for _, i := range found {
		description := quoted(options[i].Label)
		if key := options[i].Key; key != "" {
			description += " (" + text.Clean(key) + ")"
		}
		described = append(described, description)
	}
	return -1, "", &Error{Message: "Which do you mean: " + text.List(described, "or") + "?"}
}

// PickExact is Pick for lines that start with a key, an id or a whole label.
func PickExact(line string, options []Option) (index int, rest string, ok bool) {
	var s sentence
	s.scan(line)
	if found, rest, exact := s.pick(options); exact {
		return found[0], rest, true
	}
	return -1, "", false
}

func (s *sentence) pick(options []Option) (found []int, rest string, exact bool) {
	if s.count == 0 {
		return nil, "", false
	}
	first := s.words[0].text
	keyed := slices.IndexFunc(options, func(o Option) bool { return text.Fold(o.Key) == first })
	if keyed >= 0 && (s.count == 1 || (isNumeric(first) && isNumeric(s.words[1].text))) {
		return []int{keyed}, s.after(1), true
	}
	if s.count == 1 && isNumeric(first) && !isDigit(first[0]) {
		return nil, "", false // without its sign, it might pass for an id
	}
	// A label may itself hold a full stop or "then".
	if s.rest != "" || s.overflow {
		if whole := exactOptions(nameKey(s.line), options); len(whole) == 1 {
			return whole, "", true
		}
	}
	count, named := s.count, []int(nil)
	for ; count > 0; count-- {
		if named = exactOptions(s.key(0, count), options); len(named) > 0 {
			break
		}
	}
	if keyed >= 0 && count <= 1 {
		count, named = 1, []int{keyed}
	}
	// More words of a label outweigh fewer that happen to be an id. A number
	// by itself is only ever a key.
	for to := s.count; to > count && !(isNumeric(first) && (to == 1 || keyed >= 0)); to-- {
		key := s.key(0, to)
		if count > 0 && key == s.key(0, count) {
			continue
		}
		found, _ = bestFits(len(options), func(i int) fit {
			f, _ := fitName(key, options[i].Label, []string{options[i].ID})
			return f
		})
		if len(named) == 1 && slices.Contains(found, named[0]) {
			return named, s.after(to), true
		}
		if len(found) > 0 {
			return found, s.after(to), false
		}
	}
	if count == 0 {
		return nil, "", false
	}
	return named, s.after(count), len(named) == 1
}

// exactOptions finds the options whose id, or else whose whole label, is key.
func exactOptions(key string, options []Option) []int {
	found, _ := bestFits(len(options), func(i int) fit {
		switch key {
		case "":
		case nameKey(options[i].ID):
			return exactly
		case nameKey(options[i].Label):
			return byAlias
		}
		return noFit
	})
	return found
}

// after is the line that follows the given number of words.
func (s *sentence) after(count int) string {
	return strings.TrimSpace(nextCommand(s.line[s.words[count-1].end:]))
}

func (s *sentence) explainPick(options []Option) string {
	if len(options) == 0 {
		return "There is nothing to choose."
	}
	advice := " Type a few words of one."
	if first, last := text.Clean(options[0].Key), text.Clean(options[len(options)-1].Key); len(options) == 1 && first != "" {
		advice = " Type " + first + "."
	} else if first != "" && last != "" {
		advice = " Type " + first + " to " + last + ", or a few words of one."
	}
	if s.count == 0 {
		return "Pick one of the choices." + advice
	}
	var names []string
	for _, option := range options {
		names = append(names, option.Label, option.ID)
	}
	if wrong, suggestion := misspelling(s.key(0, s.count), names); suggestion != "" && !isNumeric(wrong) {
		return quoted(wrong) + " is not one of the choices." + didYouMean(suggestion)
	}
	return quoted(strings.TrimSpace(s.typed())) + " is not one of the choices." + advice
}
