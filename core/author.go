package core

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/library"
	"gloam/core/internal/scaffold"
	"gloam/core/internal/script"
	"gloam/core/internal/text"
	"gloam/core/internal/trial"
)

// Problem is a mistake in a campaign. One with errors is not played; a warning
// is a likely mistake that play survives.
type Problem struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
	Warning bool   `json:"warning"`
}

// String is "file:line: message".
func (p Problem) String() string {
	return campaign.Problem{Pos: campaign.Pos{File: p.File, Line: p.Line}, Message: p.Message, Warning: p.Warning}.Error()
}

// Check lists all the problems of a built-in campaign, a folder or a zip, in the
// order of their files and lines. The error is for one that cannot be opened.
func Check(name string) ([]Problem, error) { return CheckWith(name) }

// CheckWith is Check for a campaign with mods, which are folders or zips, in order.
func CheckWith(name string, mods ...string) ([]Problem, error) {
	source, err := Storage{}.home().Find(name, mods...)
	if err != nil {
		return nil, err
	}
	_, found, err := source.Check()
	return publicProblems(found), err
}

func publicProblems(found []campaign.Problem) []Problem {
	problems := make([]Problem, len(found))
	for i, problem := range found {
		problems[i] = Problem{text.Clean(problem.File), problem.Line, problem.Message, problem.Warning}
	}
	return problems
}

// TestOptions says which of a campaign's tests to run, and how.
type TestOptions struct {
	// Match, if set, runs only the tests whose name holds it.
	Match string
	// Update rewrites each transcript with what the game says now.
	Update bool
}

// TestResult is how a test block or a transcript went. It has passed if it has no failures.
type TestResult struct {
	Name     string        `json:"name"`
	File     string        `json:"file"`
	Line     int           `json:"line"`
	Failures []TestFailure `json:"failures"`
	// Played is the last lines typed and shown in a test block that failed.
	Played []string `json:"played,omitempty"`
	// Updated is true if the transcript was rewritten.
	Updated bool `json:"updated,omitempty"`
	// Warnings holds those that no earlier test gave rise to. They fail nothing.
	Warnings []Problem `json:"warnings,omitempty"`
}

// TestFailure is one thing that was not as a test expects.
type TestFailure struct {
	File     string `json:"file"`
	Line     int    `json:"line"`
	Message  string `json:"message"`
	Expected string `json:"expected,omitempty"`
	Actual   string `json:"actual,omitempty"`
}

// Test runs a campaign's test blocks and transcripts. It saves no run. The error
// is for a campaign that cannot be played, or a transcript that cannot be written.
func Test(name string, options TestOptions) ([]TestResult, error) { return TestWith(name, options) }

// TestWith is Test for a campaign with mods. It leaves out a built-in campaign's own tests,
// and all transcripts but the last mod's.
func TestWith(name string, options TestOptions, mods ...string) ([]TestResult, error) {
	source, err := Storage{}.home().Find(name, mods...)
	if err != nil {
		return nil, err
	}
	loaded, err := source.LoadWhole()
	if err != nil {
		return nil, err
	}
	report, err := trial.Run(loaded, trial.Options(options))
	results := make([]TestResult, len(report.Results))
	for i, result := range report.Results {
		results[i] = TestResult{text.Clean(result.Name), text.Clean(result.Pos.File), result.Pos.Line, []TestFailure{}, result.Played, result.Updated, nil}
		results[i].Warnings = append(results[i].Warnings, publicProblems(result.Warnings)...)
		for _, f := range result.Failures {
			results[i].Failures = append(results[i].Failures, TestFailure{text.Clean(f.Pos.File), f.Pos.Line, f.Message, f.Expected, f.Actual})
		}
	}
	return results, err
}

// NewCampaign makes a small campaign to build on, in a folder that is empty or not there yet.
func NewCampaign(folder string) error { return NewFromTemplate(folder, Templates()[0]) }

// NewFromTemplate is NewCampaign for any one of Templates.
func NewFromTemplate(folder, template string) error { return scaffold.Create(folder, template) }

// NewMod makes a small mod of a campaign, with a test, in a folder that is empty or not there yet.
func NewMod(folder, campaign string) error {
	source, err := Storage{}.home().Find(campaign)
	if err != nil {
		return err
	}
	loaded, err := source.Load()
	if err != nil {
		return err
	}
	return scaffold.CreateMod(folder, loaded.Campaign)
}

// NewCopy copies a campaign's source, built in or not, to a folder that is empty or not there yet.
func NewCopy(folder, campaign string) error {
	source, err := Storage{}.home().Find(campaign)
	if err != nil {
		return err
	}
	files, err := source.Bundle()
	if err != nil {
		return err
	}
	return scaffold.Copy(folder, files)
}

// Templates lists the kinds of game that a new campaign can start as, the default first.
func Templates() []string { return scaffold.Templates() }

// RunLua runs a file in the Lua that campaigns get, and writes what it prints
// without terminal escapes. `require` reaches the file's folder and no farther.
func RunLua(file string, output io.Writer) error {
	file, err := ordinaryFile(file)
	if err != nil {
		return err
	}
	files, err := library.OpenFolder(filepath.Dir(file))
	if err != nil {
		return err
	}
	defer files.Close()
	var unwritten error
	err = script.RunFile(files, filepath.ToSlash(filepath.Dir(file)), filepath.Base(file), func(line string) {
		if unwritten == nil {
			_, unwritten = fmt.Fprintln(output, cleanButForTabs(line))
		}
	})
	if err != nil {
		return errors.New(cleanButForTabs(err.Error()))
	}
	return unwritten
}

// ordinaryFile follows a link that the user named, since none is followed out of a folder later.
func ordinaryFile(file string) (string, error) {
	info, err := os.Stat(file)
	if fault, hasPath := errors.AsType[*fs.PathError](err); hasPath {
		return "", fmt.Errorf("%s: %w", file, fault.Err)
	} else if !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s: it is not an ordinary file", file)
	}
	if link, err := os.Lstat(file); err == nil && link.Mode()&fs.ModeSymlink != 0 {
		return filepath.EvalSymlinks(file)
	}
	return file, nil
}

func cleanButForTabs(printed string) string {
	parts := strings.Split(printed, "\t")
	for i, part := range parts {
		parts[i] = text.Clean(part)
	}
	return strings.Join(parts, "\t")
}
