package weave

import (
	"bytes"
	"hash/fnv"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gloam/core/internal/dice"
)

// Run is what a text asks of the run that it is told in.
type Run interface {
	Facts
	// Telling says which telling this is of the part with a key, from 0.
	Telling(key string) int
	// Dice is a stream that depends only on the run's seed and on the labels.
	Dice(labels ...string) dice.Stream
	// Typed reports whether a part may be the player's own words, which stay as they are.
	Typed(source string) bool
}

// Tell picks among a template's alternatives. A part that has a mistake stays as it is.
func Tell(template string, run Run) string {
	t := teller{run: run, twins: map[string]int{}}
	if t.tell(Parse(template)); t.gap {
		t.told = bytes.TrimRight(t.told, " ")
	}
	return string(t.told)
}

type teller struct {
	run  Run
	told []byte
	// gap is true after a part that came to nothing.
	gap bool
	// twins counts the parts that are written alike, so that each has a key of its own.
	twins map[string]int
}

func (t *teller) tell(text Text) {
	for _, part := range text {
		switch picked, varies := t.pick(part); {
		case !varies:
			t.write(part.Source)
		case picked >= len(part.Alternatives) || len(part.Alternatives[picked]) == 0:
			t.gap = true
		default:
			t.tell(part.Alternatives[picked])
		}
	}
}

// write closes a gap, so that it leaves no double space, no space before a stop, and no blank line.
func (t *teller) write(words string) {
	if t.gap {
		before := bytes.TrimRight(t.told, " ")
		next, _ := utf8.DecodeRuneInString(words)
		switch rest := strings.TrimLeft(words, " "); {
		case len(before) > 0 && before[len(before)-1] != '\n':
			if !unicode.IsLetter(next) && !unicode.IsDigit(next) && next != '{' {
				t.told = before
			}
		case strings.HasPrefix(rest, "\n"):
			t.told, words = before, rest[1:]
		default:
			words = rest
		}
	}
	t.told, t.gap = append(t.told, words...), false
}

// pick is the alternative to tell, which may lie past the last.
func (t *teller) pick(part Part) (picked int, varies bool) {
	if part.Kind == Plain || part.Mistake != nil || t.run.Typed(part.Source) {
		return 0, false
	}
	if part.Kind == If {
		holds, err := part.Condition.Holds(t.run)
		if !holds {
			picked = 1
		}
		return picked, err == nil
	}
	key, count := t.keyOf(part), len(part.Alternatives)
	switch telling := t.run.Telling(key); part.Kind {
	case Sequence:
		return min(telling, count-1), true
	case Cycle:
		return telling % count, true
	case Shuffle:
		return t.deal(key, telling/count, count)[telling%count], true
	default:
		return telling, true
	}
}

// keyOf goes by a part's own words, so that an edit of the text around it keeps its count.
func (t *teller) keyOf(part Part) string {
	digest := fnv.New32a()
	digest.Write([]byte(part.Source))
	t.twins[part.Source]++
	return strconv.FormatUint(uint64(digest.Sum32())+uint64(t.twins[part.Source]), 36)
}

// deal is the order of one round of a shuffle. With three or more, none starts as the last ended.
func (t *teller) deal(key string, round, count int) []int {
	shuffled := func(round int) []int {
		order := make([]int, count)
		for i := range order {
			order[i] = i
		}
		stream := t.run.Dice(key, strconv.Itoa(round))
		stream.Shuffle(count, func(i, j int) { order[i], order[j] = order[j], order[i] })
		return order
	}
	order := shuffled(round)
	if round > 0 && count > 2 && order[0] == shuffled(round - 1)[count-1] {
		order[0], order[1] = order[1], order[0]
	}
	return order
}
