// Package trial runs a campaign's tests: its `test` blocks and its transcripts.
//
//	report, err := trial.Run(loaded, trial.Options{})
package trial

import (
	"fmt"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/library"
	"gloam/core/internal/session"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
)

// Options says which tests to run, and how.
type Options struct {
	// Match, if set, runs only the tests whose name holds it.
	Match string
	// Update rewrites each transcript with what the game says now.
	Update bool
}

// Report is how a campaign's tests went.
type Report struct {
	Results []Result
	// Reached holds the path of each outcome that happened, as rules.Game.Reached gives them.
	Reached map[string]bool
}

// Result is how one test went. It has passed if it has no failures.
type Result struct {
	Name     string
	Pos      campaign.Pos
	Failures []Failure
	// Played is the last of a failed test's play, as a transcript has it.
	Played  []string
	Updated bool
	// Warnings holds those that no earlier test gave rise to.
	Warnings []campaign.Problem
}

// Failure is one thing that was not as a test expects.
type Failure struct {
	Pos              campaign.Pos
	Message          string
	Expected, Actual string
}

type runner struct {
	Options
	loaded *library.Campaign
	report Report
}

// Run plays every test from a fresh run. Nothing is saved.
func Run(loaded *library.Campaign, options Options) (Report, error) {
	r := &runner{options, loaded, Report{Reached: map[string]bool{}}}
	for _, test := range loaded.Campaign.Tests.All() {
		if r.wants(test.ID) {
			r.add(r.runBlock(test))
		}
	}
	err := r.runTranscripts()
	return r.report, err
}

func (r *runner) add(result Result) {
	result.Warnings = r.loaded.Campaign.TakeWarnings()
	r.report.Results = append(r.report.Results, result)
}

func (r *runner) wants(name string) bool {
	return strings.Contains(text.Fold(name), text.Fold(r.Match))
}

// begin starts a run whose outcomes are counted.
func (r *runner) begin(start state.Start) (*session.Session, error) {
	c := r.loaded.Campaign
	start.Dev = start.Dev || c.NeedsTrait(start.Options)
	reached := func(path string) { r.report.Reached[path] = true }
	return session.Open(session.Config{Campaign: r.loaded, New: true, Start: start, TrustTicks: true, Reached: reached})
}

func (r *Result) fail(at campaign.Pos, format string, args ...any) {
	r.Failures = append(r.Failures, Failure{Pos: at, Message: text.Clean(fmt.Sprintf(format, args...))})
}

func (r *Result) differs(at campaign.Pos, what, expected, actual string) {
	r.Failures = append(r.Failures, Failure{at, text.Clean(what), text.Clean(expected), text.Clean(actual)})
}
