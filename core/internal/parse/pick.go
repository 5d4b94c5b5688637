package parse

import (
	"slices"
	"strings"

	"gloam/core/internal/tell"
	"gloam/core/internal/text"
)

// Option is one entry of a menu.
type Option struct{ Key, ID, Label string }

// Pick finds the option that the leading words of line name: by its key, its id
// (with underscores or spaces), or words or prefixes of its label that fit no
// other. The longest run of words wins, and rest is what follows it. On failure
// the index is -1, and the *Error is Unknown if the words fit no option at all.
func (v *Vocabulary) Pick(line string, options []Option) (index int, rest string, err error) {
	s := sentence{Vocabulary: v}
	s.scan(line)
	found, rest, _ := s.pick(options)
	if len(found) == 1 {
		return found[0], rest, nil
	}
	if len(found) == 0 {
		return -1, "", s.explainPick(options)
	}
	var described []tell.Message
	for _, i := range found {
		described = append(described, tell.Of("choice_with_key", shown(options[i].Label), text.Clean(options[i].Key)))
	}
	return -1, "", mistake("ask_which_choice", described)
}

// PickExact is Pick for lines that start with a key, an id or a whole label.
func (v *Vocabulary) PickExact(line string, options []Option) (index int, rest string, ok bool) {
	s := sentence{Vocabulary: v}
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
		if whole := s.exactOptions(s.nameKey(s.line), options); len(whole) == 1 {
			return whole, "", true
		}
	}
	count, named := s.count, []int(nil)
	for ; count > 0; count-- {
		if named = s.exactOptions(s.key(0, count), options); len(named) > 0 {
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
			f, _ := s.fitKeys(key, s.nameKeys(options[i].Label, []string{options[i].ID}))
			return f
		})
		if len(named) == 1 && slices.Contains(found, named[0]) {
			return named, s.after(to), true
		}
		if len(found) > 0 {
			return found, s.after(to), false
		}
	}
	if counted := slices.IndexFunc(options, func(o Option) bool { return o.Key == s.numeral(first) }); count == 0 && s.count == 1 && counted >= 0 {
		return []int{counted}, s.after(1), false
	} else if count == 0 {
		return nil, "", false
	}
	return named, s.after(count), len(named) == 1
}

// exactOptions finds the options whose id, or else whose whole label, is key.
func (v *Vocabulary) exactOptions(key string, options []Option) []int {
	found, _ := bestFits(len(options), func(i int) fit {
		switch key {
		case "":
		case v.nameKey(options[i].ID):
			return exactly
		case v.nameKey(options[i].Label):
			return byAlias
		}
		return noFit
	})
	return found
}

// after is the line that follows the given number of words.
func (s *sentence) after(count int) string {
	return strings.TrimSpace(s.nextCommand(s.line[s.words[count-1].end:]))
}

func (s *sentence) explainPick(options []Option) *Error {
	if len(options) == 0 {
		return unknown("nothing_to_choose")
	}
	advice := tell.Of("type_words")
	if first, last := text.Clean(options[0].Key), text.Clean(options[len(options)-1].Key); len(options) == 1 && first != "" {
		advice = tell.Of("type_key", first)
	} else if first != "" && last != "" {
		advice = tell.Of("type_key_or_words", first, last)
	}
	if s.count == 0 {
		return unknown("no_choice_typed", advice)
	}
	var names []string
	for _, option := range options {
		// An id may be a word of another language.
		if names = append(names, option.Label); !s.AsTyped {
			names = append(names, option.ID)
		}
	}
	if wrong, suggestion := s.misspelling(s.key(0, s.count), names); suggestion != "" && !isNumeric(wrong) {
		return unknown("not_a_choice", shown(s.asWritten(wrong, s.line)), tell.Message{}).suggesting(suggestion)
	}
	return unknown("not_a_choice", shown(strings.TrimSpace(s.typed())), advice)
}
