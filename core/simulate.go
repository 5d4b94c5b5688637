package core

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"gloam/core/internal/sim"
	"gloam/core/internal/store"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Simulation says what bots are to play.
type Simulation struct {
	// Campaign is a built-in id, a folder or a zip. Empty is the default campaign.
	Campaign string
	// Mods extend it, in order.
	Mods []string
	// Runs is how many runs to play (by default 100), or with Careers, the most in
	// one career (by default 50).
	Runs int
	// Careers plays so many careers: run after run until a win, carrying legacy.
	Careers int
	// Seed is any 64-bit number or any word. The default is 1.
	Seed string
	// Policy is "careful" (the default), "plain", "blind" or "random".
	Policy string
	// Legacy is "none" (the default), "full" for every trait, "hidden" for all but those that reveal stats,
	// or "daily" for the daily run's legacy and options.
	Legacy string
	// First is a command to type once the party has set out.
	First string
	// Set holds values for the campaign's options.
	Set map[string]string
	// Solve is the percentage of the careful bot's puzzle answers that are right, and of the tells that it reads aright.
	// It has no default: with 0, none is.
	Solve int
	// Replays is the folder for the replays of runs that go wrong. By default it is
	// sim in the folder that Saves names, as for Storage.
	Replays, Saves string
	// Progress, if set, is told how many runs or careers are done.
	Progress func(done, total int)
	// Trace, if set, is written every command and its answer.
	Trace io.Writer
}

// Findings is what a simulation found, as `gloam sim --json` writes it.
type Findings = sim.Report

// Check returns an error if a setting is out of its range.
func (s Simulation) Check() error {
	const mostRuns = 10_000_000
	switch {
	case !slices.Contains([]string{"", sim.Careful, sim.Plain, sim.Blind, sim.Random}, s.Policy):
		return fmt.Errorf("the policy must be careful, plain, blind or random, not %q", s.Policy)
	case !slices.Contains([]string{"", sim.NoLegacy, sim.FullLegacy, sim.HiddenLegacy, sim.DailyLegacy}, s.Legacy):
		return fmt.Errorf("the legacy must be none or full, or hidden or daily, not %q", s.Legacy)
	case s.Legacy == sim.DailyLegacy && (s.Careers > 0 || len(s.Set)+len(s.Mods) > 0):
		return errors.New("a daily run has no career, and takes no options or mods")
	case min(s.Runs, s.Careers) < 0 || max(s.Runs, s.Careers) > mostRuns:
		return fmt.Errorf("the number of runs or careers must be from 1 to %d", mostRuns)
	case s.Solve < 0 || s.Solve > 100:
		return fmt.Errorf("the rate of solving puzzles must be from 0 to 100, not %d", s.Solve)
	}
	return nil
}

// Simulate has bots play on all cores. The same settings give the same findings.
// It stores nothing but replays, and script errors are findings, not its error.
func Simulate(s Simulation) (report Report[*Findings], err error) {
	const usualRuns, usualCareer = 100, 50
	if err := s.Check(); err != nil {
		return report, err
	}
	config := sim.Config{
		Runs: cmp.Or(s.Runs, usualRuns), Careers: s.Careers, Seed: cmp.Or(text.Clean(s.Seed), "1"), First: s.First, Solve: s.Solve,
		Policy: cmp.Or(s.Policy, sim.Careful), Legacy: cmp.Or(s.Legacy, sim.NoLegacy), Options: cleanSettings(s.Set),
		Replays: s.Replays, Progress: s.Progress,
	}
	if s.Careers > 0 {
		config.Runs = cmp.Or(s.Runs, usualCareer)
	}
	if s.Trace != nil {
		config.Watch = func(seed string, input *view.Input, turn *view.Turn) { sim.Trace(s.Trace, seed, input, turn) }
	}
	if s.Replays == "" {
		folder, err := store.Locate(s.Saves)
		if err != nil {
			return report, err
		}
		config.Replays = filepath.Join(folder, "sim")
	}
	if config.Source, err = (Storage{Saves: s.Saves}).home().Find(s.Campaign, s.Mods...); err != nil {
		return report, err
	}
	if report.Data, err = sim.Run(config); err == nil {
		report.Lines = sim.Lines(report.Data)
	}
	return report, err
}
