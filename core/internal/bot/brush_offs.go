package bot

import (
	"slices"
	"strings"
	"unicode"

	"gloam/core/view"
)

// brushOffs learns the refusal that a verb gives for most things. A thing that gets it has no
// part in the verb, so trying again later, elsewhere or with a tool is idle.
type brushOffs struct {
	// got has the gist of each refusal, and is empty for what was not refused.
	got map[trial]string
	// things counts the things that a verb was tried on, and alike those of them that got one gist.
	things map[string]int
	alike  map[[2]string]int
}

// trial is a verb, and the ref of the thing whose answer counts.
type trial struct{ verb, ref string }

func newBrushOffs() brushOffs {
	return brushOffs{got: map[trial]string{}, things: map[string]int{}, alike: map[[2]string]int{}}
}

// trialOf reports false for a command whose refusal says little about the next try.
func trialOf(line string) (trial, bool) {
	verb, rest, _ := strings.Cut(line, " ")
	refs := slices.DeleteFunc(strings.Fields(rest), func(word string) bool { return word[0] != '#' })
	switch {
	case len(refs) == 0:
		return trial{}, false
	case verb == "put" || verb == "tie":
		return trial{verb, refs[len(refs)-1]}, true
	}
	return trial{verb, refs[0]}, slices.Contains(usualVerbs, verb) || verb == "look" || verb == "switch"
}

func (b brushOffs) hear(line string, turn *view.Turn) {
	tried, counts := trialOf(line)
	if _, heard := b.got[tried]; heard || !counts {
		return
	}
	b.things[tried.verb]++
	if b.got[tried] = ""; !turn.OK && len(turn.Text) > 0 {
		b.got[tried] = gist(line, turn)
		b.alike[[2]string{tried.verb, b.got[tried]}]++
	}
}

func (b brushOffs) isIdle(line string) bool {
	tried, counts := trialOf(line)
	alike := b.alike[[2]string{tried.verb, b.got[tried]}]
	return counts && alike > 1 && 3*alike > b.things[tried.verb]
}

// gist is a refusal without the names of the command's things, or the words that agree with them.
func gist(line string, turn *view.Turn) string {
	names, refs := "the is are it they has have", strings.Fields(line)
	for _, thing := range slices.Concat(turn.Things, turn.Nested) {
		if slices.Contains(refs, thing.Ref) {
			names += " " + thing.Name
		}
	}
	for _, item := range turn.Inventory {
		if slices.Contains(refs, item.Ref) {
			names += " " + item.Name
		}
	}
	left := stems(names)
	return ":" + strings.Join(slices.DeleteFunc(stems(turn.Text[len(turn.Text)-1]), func(word string) bool { return slices.Contains(left, word) }), " ")
}

func stems(text string) []string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	for i, word := range words {
		words[i] = strings.TrimRight(word, "es")
	}
	return words
}
