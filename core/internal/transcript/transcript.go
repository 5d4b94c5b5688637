// Package transcript reads, plays and writes recorded games: the files in a
// campaign's tests folder.
//
//	# A comment.
//	@seed 1
//
//	What the game says first.
//
//	> take lamp
//	You take the lamp.
package transcript

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Folder and Extension say where a campaign keeps its transcripts.
const (
	Folder    = "tests"
	Extension = ".txt"
)

// Transcript is how a run starts, and what was typed and said in it.
type Transcript struct {
	Start state.Start
	// Steps begins with the opening, which has no input.
	Steps []Step
}

// Step is an input, or an action that no line is known for, with the game's answer.
type Step struct {
	Comments []string
	Input    view.Input
	Action   *state.Action
	Line     int
	Answer   []Said
}

// Said is a line of an answer, and where it stands in the file.
type Said struct {
	Text string
	Line int
}

// Parse reads a transcript. Its error is a campaign.Problem.
func Parse(name string, data []byte) (*Transcript, error) {
	t := &Transcript{Start: state.Start{Seed: "1", Quick: true}, Steps: []Step{{Line: 1}}}
	var comments []string
	for i, line := range strings.Split(text.Decode(data), "\n") {
		line = strings.TrimRight(line, " \t")
		steps, last := len(t.Steps), &t.Steps[len(t.Steps)-1]
		switch {
		case line == "":
		case line[0] == '#' && steps == 1 && len(last.Answer) == 0:
			last.Comments = append(last.Comments, line)
		case line[0] == '#':
			comments = append(comments, line)
		case line[0] == '>':
			t.Steps = append(t.Steps, Step{Input: view.Input{Line: strings.TrimPrefix(line[1:], " ")}})
		case line[0] == '@':
			if err := t.readSetting(line[1:]); err != nil {
				return nil, campaign.Problem{Pos: campaign.Pos{File: name, Line: i + 1}, Message: text.Clean(err.Error())}
			}
		default:
			last.Answer = append(last.Answer, Said{strings.TrimPrefix(line, `\`), i + 1})
		}
		if len(t.Steps) > steps {
			t.Steps[steps].Line, t.Steps[steps].Comments, comments = i+1, comments, nil
		}
	}
	last := &t.Steps[len(t.Steps)-1]
	last.Comments = append(last.Comments, comments...)
	return t, nil
}

func (t *Transcript) readSetting(line string) error {
	word, value, _ := strings.Cut(line, " ")
	start := &t.Start
	switch settings := strings.Fields("seed set trait legacy map menus dev key do"); {
	case !slices.Contains(settings, word):
		return fmt.Errorf("there is no @%s%s; a line of the game's that starts with @ is written \\@", word, text.Hint(word, settings))
	case value == "" && word != "menus" && word != "dev" && word != "map":
		return fmt.Errorf("@%s needs a value", word)
	case word == "key":
		t.Steps = append(t.Steps, Step{Input: view.Input{Key: value}})
	case word == "do":
		t.Steps = append(t.Steps, Step{Action: &state.Action{}})
		return readJSON(word, value, t.Steps[len(t.Steps)-1].Action)
	case len(t.Steps) > 1:
		return fmt.Errorf("@%s must come before the first command", word)
	case word == "seed":
		start.Seed = text.Clean(value)
	case word == "set":
		name, given, valid := strings.Cut(text.Clean(value), "=")
		if !valid {
			return fmt.Errorf("@set takes NAME=VALUE, not %q", value)
		}
		if start.Options == nil {
			start.Options = map[string]string{}
		}
		start.Options[name] = given
	case word == "trait":
		start.Legacy.Traits = append(start.Legacy.Traits, value)
	case word == "legacy":
		return readJSON(word, value, &start.Legacy)
	case word == "map":
		if start.Map == nil {
			start.Map = &state.OwnMap{Name: "map"}
		}
		start.Map.Text += strings.ToValidUTF8(value, "?") + "\n"
	case word == "menus":
		start.Quick = false
	default:
		start.Dev = true
	}
	return nil
}

func readJSON(word, value string, target any) error {
	if err := json.Unmarshal([]byte(value), target); err != nil {
		return fmt.Errorf("@%s takes a JSON object: %w", word, err)
	}
	return nil
}

// Encode returns the file.
func (t *Transcript) Encode() []byte {
	var lines []string
	for i, step := range t.Steps {
		if i > 0 && lines[len(lines)-1] != "" {
			lines = append(lines, "")
		}
		if lines = append(lines, step.Comments...); i == 0 {
			lines = append(append(lines, t.settings()...), "")
		} else {
			lines = append(lines, step.String())
		}
		for _, said := range step.Answer {
			if strings.ContainsAny(said.Text[:min(len(said.Text), 1)], `#>@\`) {
				said.Text = `\` + said.Text
			}
			lines = append(lines, said.Text)
		}
	}
	return []byte(strings.Join(lines, "\n") + "\n")
}

func (t *Transcript) settings() []string {
	start := t.Start
	lines := []string{"@seed " + start.Seed}
	for _, name := range slices.Sorted(maps.Keys(start.Options)) {
		lines = append(lines, "@set "+name+"="+start.Options[name])
	}
	for _, trait := range start.Legacy.Traits {
		lines = append(lines, "@trait "+trait)
	}
	if rest := start.Legacy; len(rest.Vars) > 0 || rest.Runs > 0 || rest.Wins > 0 {
		rest.Traits = nil
		lines = append(lines, "@legacy "+writeJSON(rest))
	}
	if start.Map != nil {
		for row := range strings.Lines(start.Map.Text) {
			lines = append(lines, strings.TrimRight("@map "+row, " \n"))
		}
	}
	if !start.Quick {
		lines = append(lines, "@menus")
	}
	if start.Dev {
		lines = append(lines, "@dev")
	}
	return lines
}

func writeJSON(value any) string {
	// Actions and legacies are what saves hold, so encoding cannot fail.
	data, _ := json.Marshal(value)
	return string(data)
}

// String is the step's own line in the file.
func (s Step) String() string {
	switch {
	case s.Action != nil:
		return "@do " + writeJSON(s.Action)
	case s.Input.Key != "":
		return "@key " + s.Input.Key
	}
	return strings.TrimRight("> "+s.Input.Line, " ")
}
