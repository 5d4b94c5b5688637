package trial

import (
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/lint"
	"gloam/core/internal/rules"
	"gloam/core/internal/script"
	"gloam/core/internal/session"
	"gloam/core/internal/state"
	"gloam/core/internal/transcript"
	"gloam/core/view"
)

// block is a `test` declaration being played.
type block struct {
	Result
	test    *campaign.Test
	sources []script.Source
	session *session.Session
	last    view.Turn
	// shown is all that the game has said.
	shown []string
}

func (r *runner) runBlock(test *campaign.Test) Result {
	const linesShown = 16
	b := &block{Result: Result{Name: test.ID, Pos: test.Pos}, test: test, sources: r.loaded.Sources}
	var err error
	if b.session, err = r.begin(startOf(test)); err != nil {
		b.fail(test.Pos, "the run cannot begin: %v", err)
		return b.Result
	}
	defer b.session.Close()
	if b.heard(b.session.View(), test.Pos, "the opening") && b.prepare() && b.play() {
		b.expect()
	}
	if b.Played = b.Played[max(len(b.Played)-linesShown, 0):]; len(b.Failures) == 0 {
		b.Played = nil
	}
	return b.Result
}

func startOf(test *campaign.Test) state.Start {
	start := state.Start{Seed: test.Seed, Quick: !test.Menus, Legacy: state.Legacy{Traits: test.Traits, Vars: test.Legacy}}
	for name, value := range test.Options {
		if start.Options == nil {
			start.Options = map[string]string{}
		}
		if word, isText := value.(string); isText {
			start.Options[name] = word
		} else {
			start.Options[name] = transcript.Show(value)
		}
	}
	if test.Map != nil {
		start.Map = &state.OwnMap{Name: "map", Text: strings.Join(test.Map, "\n")}
	}
	return start
}

// near is the line of something written in the test.
func (b *block) near(written string) campaign.Pos { return lint.Near(b.sources, b.test.Pos, written) }

// heard keeps a turn, and reports whether the scripts got through it.
func (b *block) heard(turn view.Turn, at campaign.Pos, what string) bool {
	words := transcript.Words(turn)
	b.last, b.shown, b.Played = turn, append(b.shown, words...), append(b.Played, words...)
	fault := b.session.Fault()
	if fault != nil {
		b.fail(at, "a script failed at %s: %v", what, fault)
	}
	return fault == nil
}

// prepare sets the scene, and reports whether it could.
func (b *block) prepare() bool {
	test, before := b.test, ""
	if test.Before != nil {
		before = test.ID
	}
	for _, step := range []struct{ field, what, text string }{
		{"rolls", rules.DevRig, strings.Join(test.Rolls, " ")},
		{"board", rules.DevJump, test.Board},
		{"before", rules.DevPrepare, before},
		{"at", rules.DevJump, test.At},
	} {
		if step.text == "" {
			continue
		}
		turn, at := b.session.Act(state.Action{Do: state.Dev, What: step.what, Text: step.text}), b.near(step.field+" =")
		if !b.heard(turn, at, "`"+step.field+"`") {
			return false
		}
		if !turn.OK {
			b.fail(at, "`%s` was refused: %s", step.field, strings.Join(turn.Text, " "))
			return false
		}
	}
	return true
}

// play types the lines, and reports whether each was taken as expected.
func (b *block) play() bool {
	at := b.near("play")
	for i, line := range b.test.Play {
		at, b.Played = lint.Near(b.sources, at, `"`+line+`"`), append(b.Played, "> "+line)
		turn := b.session.Do(view.Input{Line: line})
		if !b.heard(turn, at, `"`+line+`"`) {
			return false
		}
		if mustFail := b.test.Expect.Refused && i == len(b.test.Play)-1; !turn.OK && !mustFail {
			b.differs(at, `"`+line+`" was refused`, "it is played", strings.Join(turn.Text, " "))
			return false
		}
	}
	return true
}
