package trial

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"gloam/core/internal/campaign"
	"gloam/core/internal/text"
	"gloam/core/internal/transcript"
)

// runTranscripts plays only those of the last layer, since any mod above a transcript may change its words.
func (r *runner) runTranscripts() error {
	if len(r.loaded.Source.Mods) == 0 && len(r.loaded.Campaign.Mods) > 0 {
		return nil
	}
	source := r.loaded.Source.Top()
	files, err := source.Open()
	if err != nil {
		return err
	}
	defer files.Close()
	// A campaign need not have the folder.
	entries, _ := files.ReadDir(transcript.Folder)
	folder := source.Folder()
	for _, entry := range entries {
		name := path.Join(transcript.Folder, entry.Name())
		if entry.IsDir() || !strings.EqualFold(path.Ext(name), transcript.Extension) || !r.wants(name) {
			continue
		}
		result := Result{Name: name, Pos: campaign.Pos{File: path.Join(folder, name), Line: 1}}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return fmt.Errorf("%s: %w", result.Pos, err)
		}
		recorded, err := transcript.Parse(result.Pos.File, data)
		if problem, located := errors.AsType[campaign.Problem](err); located {
			result.fail(problem.Pos, "%s", problem.Message)
		} else if r.replay(recorded, &result) && !bytes.Equal(recorded.Encode(), data) {
			if err := recorded.Write(folder, name); err != nil {
				return err
			}
			result.Updated = true
		}
		r.add(result)
	}
	return nil
}

// replay stops at the first answer that differs. With Update it takes the new
// answers instead, and reports whether there are any to write.
func (r *runner) replay(recorded *transcript.Transcript, result *Result) (changed bool) {
	s, err := r.begin(recorded.Start)
	if err != nil {
		result.fail(result.Pos, "the run cannot begin: %v", err)
		return false
	}
	defer s.Close()
	for i := range recorded.Steps {
		step, what := &recorded.Steps[i], "the opening"
		if i > 0 {
			what = `"` + step.String() + `"`
		}
		answer := recorded.Play(s, i)
		if fault := s.Fault(); fault != nil {
			result.fail(campaign.Pos{File: result.Pos.File, Line: step.Line}, "a script failed at %s: %v", what, fault)
			return false
		}
		switch {
		case slices.EqualFunc(step.Answer, answer, func(a, b transcript.Said) bool { return readAlike(a.Text, b.Text) }):
		case r.Update:
			step.Answer, changed = answer, true
		default:
			line, expected, actual := firstDifference(step, answer)
			result.differs(campaign.Pos{File: result.Pos.File, Line: line}, "the answer to "+what+" differs; if it is right now, use --update", expected, actual)
			return false
		}
	}
	return changed
}

// readAlike passes over differences that a report could not show: how accents are encoded, no-break spaces and colour codes.
func readAlike(a, b string) bool {
	plain := func(line string) string { return norm.NFC.String(strings.ReplaceAll(text.Clean(line), "\u00a0", " ")) }
	return a == b || plain(a) == plain(b)
}

func firstDifference(step *transcript.Step, answer []transcript.Said) (line int, expected, actual string) {
	const nothing = "(nothing more)"
	line = step.Line
	for i := 0; ; i++ {
		expected, actual = nothing, nothing
		if i < len(step.Answer) {
			line, expected = step.Answer[i].Line, step.Answer[i].Text
		}
		if i < len(answer) {
			actual = answer[i].Text
		}
		if !readAlike(expected, actual) || i >= max(len(answer), len(step.Answer)) {
			return line, expected, actual
		}
	}
}
