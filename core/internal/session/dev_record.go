package session

import (
	"fmt"
	"path"
	"reflect"
	"strings"
	"unicode"

	"gloam/core/internal/parse"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/internal/text"
	"gloam/core/internal/transcript"
	"gloam/core/view"
)

// recorder keeps what was typed in this sitting, since a journal holds only actions.
type recorder struct {
	// typed is by the number of the journal's line.
	typed map[int]typedLine
	// quiet holds the inputs since the last one that acted, such as `look`.
	quiet []view.Input
}

// typedLine is the inputs that led to a line of the journal.
type typedLine struct {
	inputs []view.Input
	steps  []store.Step
}

// journalLines is nil if the run's history cannot be had; `test` then says why.
func (s *author) journalLines() [][]store.Step {
	if s.slot == nil || !s.playing() {
		return nil
	}
	replay, err := s.run.Replay()
	if err != nil {
		return nil
	}
	return replay.Lines
}

// keepInput returns what to call once the input has been played.
func (s *author) keepInput(input view.Input) func() {
	before, inMenu := len(s.journalLines()), s.inMenu()
	return func() {
		r, lines := &s.recorder, s.journalLines()
		first, _, _ := strings.Cut(text.Fold(input.Line), " ")
		aside := s.vocabulary().Begins(first, "save", "load", "saves", "delete", "record", "undo", "legacy", "fame", "new", "quit", "exit", "keys", "test", "reload", "vars")
		switch {
		case inMenu || s.inMenu() || len(lines) < before || len(lines) > before+1:
			r.quiet = nil
		case aside || input.Choice+input.Command != "" || input.Line == frontEndTick || text.Clean(input.Line) != input.Line:
			// These would not play the same in a test. If they acted, their actions stand for them.
		case len(lines) > before:
			if r.typed == nil {
				r.typed = map[int]typedLine{}
			}
			r.typed[before], r.quiet = typedLine{append(r.quiet, input), lines[before]}, nil
		case first != "rolls":
			r.quiet = append(r.quiet, input)
		}
	}
}

// saveTest writes the run so far as a transcript, with the answers that it gets now.
func (s *author) saveTest(c parse.Command) {
	name := strings.Join(strings.FieldsFunc(strings.TrimSuffix(c.Text, transcript.Extension), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-'
	}), "_")
	source := s.loaded.Source.Top()
	folder := source.Folder()
	file := path.Join(transcript.Folder, name+transcript.Extension)
	if !needStore(s.commands) {
		return
	}
	if source.Given != nil || !s.config.Home.OnDisk() {
		s.refuse("A test is written to its campaign's folder, and this game is not played from a disk.")
		return
	}
	if name == "" {
		s.refuse("A test needs a name, in letters and digits.")
		return
	}
	if source.Has(file) {
		s.refuse(fmt.Sprintf("There is already a %s. Pick another name, or delete that file.", path.Join(folder, file)))
		return
	}
	recorded, same, err := s.transcribe()
	if err == nil {
		err = recorded.Write(folder, file)
	}
	if s.report(err); err != nil {
		return
	}
	s.say(view.Good, fmt.Sprintf("The game so far is in %s. `gloam test` plays it again.", path.Join(folder, file)))
	if !same {
		s.say(view.Danger, "Played from the start under the campaign as it is now, it ends up somewhere else, so read it before you keep it.")
	}
}

// transcribe plays the run again in a session of its own, and reports whether it came to the same point.
func (s *author) transcribe() (recorded *transcript.Transcript, same bool, err error) {
	replay, err := s.run.Replay()
	if err != nil {
		return nil, false, err
	}
	recorded = &transcript.Transcript{Start: replay.Start, Steps: []transcript.Step{{}}}
	recorded.Start.Dev = s.c.NeedsTrait(replay.Start.Options)
	add := func(inputs []view.Input) {
		for _, input := range inputs {
			recorded.Steps = append(recorded.Steps, transcript.Step{Input: view.Input{Line: input.Line, Key: input.Key}})
		}
	}
	for number, steps := range replay.Lines {
		typed := s.typed[number]
		known := reflect.DeepEqual(typed.steps, steps)
		if known {
			add(typed.inputs)
		}
		for _, step := range steps {
			if recorded.Start.Dev = recorded.Start.Dev || step.Action.Do == state.Dev; !known {
				// In a test, tick stands for a real clock.
				step.Untimed = false
				recorded.Steps = append(recorded.Steps, transcript.Step{Action: &step.Action})
			}
		}
	}
	add(s.quiet)
	again, err := Open(Config{Campaign: s.loaded, New: true, Start: recorded.Start})
	if err != nil {
		return nil, false, err
	}
	for i := range recorded.Steps {
		recorded.Steps[i].Answer = recorded.Play(again, i)
	}
	return recorded, again.Game().State().Check() == s.state().Check(), again.Close()
}
