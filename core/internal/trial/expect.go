package trial

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/lint"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/internal/transcript"
)

// expect compares the run with all that the test expects of it.
func (b *block) expect() {
	expect, game := b.test.Expect, b.session.Game()
	b.expectWords()
	if expect.Refused && b.last.OK {
		b.differs(b.inExpect("refused"), "the last line was not refused", "a refusal", strings.Join(b.last.Text, " "))
	}
	for _, name := range slices.Sorted(maps.Keys(expect.Vars)) {
		if wanted, actual := expect.Vars[name], game.State().Vars[name]; !state.Equal(wanted, actual) {
			b.differs(b.inExpect(name), "the variable "+name+" differs", transcript.Show(wanted), transcript.Show(actual))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(expect.Inventory)) {
		if wanted, actual := expect.Inventory[id], game.Places.Count(id); wanted != actual {
			b.differs(b.inExpect(id), "the count of "+id+" differs", strconv.Itoa(wanted), strconv.Itoa(actual))
		}
	}
	if scored := game.State().Score(); expect.Score != nil && *expect.Score != scored {
		b.differs(b.inExpect("score"), "the score differs", strconv.Itoa(*expect.Score), strconv.Itoa(scored))
	}
	for _, field := range [][3]string{
		{"mode", expect.Mode, string(b.last.Mode)}, {"board", expect.Board, b.last.Board}, {"ending", expect.Ending, b.last.Ending},
	} {
		if name, wanted, actual := field[0], field[1], field[2]; wanted != "" && wanted != actual {
			b.differs(b.inExpect(name), "the "+name+" differs", wanted, cmp.Or(actual, "none"))
		}
	}
	holds := true
	if err := game.Guard(func() { holds = game.Hooks.Holds(expect.Holds) }); err != nil {
		b.fail(expect.Holds.Pos, "holds failed: %v", err)
	} else if !holds {
		b.differs(expect.Holds.Pos, "holds does not hold", "true", "false or nil")
	}
}

func (b *block) expectWords() {
	expect, shown := b.test.Expect, strings.Join(b.shown, " ")
	for _, words := range expect.Text {
		if !contains(shown, words) {
			b.differs(b.inExpect(words), "the text was not shown", words, cmp.Or(strings.Join(b.last.Text, " "), "(no text in the last turn)"))
		}
	}
	for _, words := range expect.NotText {
		if contains(shown, words) {
			line := max(slices.IndexFunc(b.shown, func(line string) bool { return contains(line, words) }), 0)
			b.differs(b.inExpect(words), "the text was shown", "nothing with "+strconv.Quote(words), b.shown[line])
		}
	}
	for _, words := range expect.Status {
		if !contains(strings.Join(b.last.Status, " "), words) {
			b.differs(b.inExpect(words), "the status differs", words, cmp.Or(strings.Join(b.last.Status, " / "), "(no status)"))
		}
	}
}

// contains ignores case, accents and spacing.
func contains(shown, words string) bool {
	return shown != "" && strings.Contains(text.Fold(shown), text.Fold(words))
}

func (b *block) inExpect(written string) campaign.Pos {
	return lint.Near(b.sources, b.near("expect"), written)
}
