package bot

import (
	"slices"
	"strings"
	"unicode"

	"gloam/core/view"
)

// wits is what the careful player has made of a game that is told in words.
type wits struct {
	// heard holds every word that has been read, in the order first read.
	heard []string
	known map[string]bool
	// topics is what the text has said could be asked about, and names those of the things that have been seen.
	topics, names []string
	// gains counts what gives new things to try: items, and hints. changes also counts what may make an old try work.
	gains, changes int
	// rewards counts the good news that those tries have brought.
	rewards int
	// tries has how often each command was tried in each room, and at which count of changes.
	tries map[string]attempt
	// trying is the latest such command, and left the refs of the items that were put somewhere to good purpose.
	trying string
	left   map[string]bool
	// brushOffs tells which of those commands nothing was made to answer.
	brushOffs brushOffs
	// homes has the one room in which to try a command that needs nothing but what is carried.
	homes map[string]string
	// unpacking takes out what a carried thing was last seen to hold.
	unpacking []string
	// listed is what is left of the commands of the tier in hand, and listedFor all that they depend on.
	listed    []string
	listedFor string
	// rooms is true once a room has been met, and darkness once a dark one has.
	rooms, darkness bool
}

type attempt struct{ times, changes, rewards int }

func newWits() wits {
	return wits{known: map[string]bool{}, tries: map[string]attempt{}, left: map[string]bool{}, homes: map[string]string{}, brushOffs: newBrushOffs()}
}

// isNew reports whether something is met for the first time.
func (w *wits) isNew(what string) bool {
	known := w.known[what]
	w.known[what] = true
	return !known
}

// read takes in a turn of a parser game or a story. The refusal of an experiment only echoes it, and is no hint.
func (m *memory) read(turn *view.Turn) {
	w := &m.wits
	if !turn.Room && turn.Board != "" {
		return
	}
	w.rooms = w.rooms || turn.Room
	if w.trying == m.last {
		w.brushOffs.hear(m.last, turn)
	}
	tried := w.trying == m.last && turn.OK && !turn.Page
	rewarded := tried && slices.Contains(turn.Tones, view.Good)
	if item, isPut := strings.CutPrefix(m.last, "put "); isPut && tried {
		ref, _, _ := strings.Cut(item, " ")
		w.left[ref], tried = rewarded, rewarded
	}
	if tried && len(turn.Text) == 0 && m.note(m.last) {
		w.changes++
	}
	for i, line := range turn.Text {
		if line = withoutNumbers(line); !w.isNew("line " + line) {
			continue
		}
		if turn.Board == "" {
			// Without headings, words are the only sign that a story has moved on.
			m.note(line)
		} else if tried {
			if w.changes++; turn.Tones[i] == view.Good {
				w.rewards, w.gains = w.rewards+1, w.gains+1
			}
		}
		if turn.OK || w.trying != m.last || strings.HasPrefix(m.last, "take ") {
			w.hear(line)
		}
	}
	for _, thing := range slices.Concat(turn.Things, turn.Nested) {
		if w.isNew("name " + thing.Name) {
			w.names = append(w.names, thing.Name)
		}
	}
	for _, item := range turn.Inventory {
		if w.isNew("held " + item.ID) {
			w.gains, w.changes = w.gains+1, w.changes+1
		}
	}
	if turn.Dark && !w.darkness {
		w.darkness, w.gains = true, w.gains+1
	}
}

func (w *wits) hear(line string) {
	line = strings.ToLower(line)
	if before, listed, asks := strings.Cut(line, " about "); asks && strings.Contains(before, "ask") {
		for topic := range strings.FieldsFuncSeq(strings.ReplaceAll(listed, " or ", ","), func(r rune) bool { return strings.ContainsRune(`,.;!?"`, r) }) {
			if topic = strings.TrimSpace(topic); topic != "" && w.isNew("topic "+topic) {
				w.topics, w.gains = append(w.topics, topic), w.gains+1
			}
		}
	}
	for _, word := range strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if w.isNew("word " + word) {
			w.heard = append(w.heard, word)
		}
		if verb := verbHintedBy(word); verb != "" && w.isNew("hint "+verb) {
			w.gains++
		}
	}
}

// verbHintedBy is the usual verb that a word is a form of, or "".
func verbHintedBy(word string) string {
	for _, ending := range []string{"", "s", "ed", "d", "ing"} {
		stem, has := strings.CutSuffix(word, ending)
		for _, verb := range []string{stem, stem + "e", stem[:max(len(stem)-1, 0)]} {
			if has && (verb == stem || len(ending) > 1) && slices.Contains(usualVerbs, verb) {
				return verb
			}
		}
	}
	return ""
}

// recall answers a question that keeps coming back with the words that have been read, the latest first.
func (c *Careful) recall() string {
	const guessesFirst = 3
	w, asked := &c.wits, "asked "+c.turn.Prompt
	if c.spend(asked); c.may(asked, guessesFirst, guessesFirst) {
		return guess(&c.rng, c.turn)
	}
	for _, word := range slices.Backward(w.heard) {
		if w.isNew(asked + word) {
			return "answer " + word
		}
	}
	return guess(&c.rng, c.turn)
}
