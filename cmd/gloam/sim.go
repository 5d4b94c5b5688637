package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"gloam/core"
)

func newSim() *cobra.Command {
	command := &cobra.Command{
		Use:   "sim [CAMPAIGN]",
		Short: "Have bots play a campaign, and report on it",
		Long: `Bots play many runs on all cores. The report gives wins, how far runs got, causes of death,
and what was never reached. The exit status is 1 if a script failed or a run was stuck.`,
		Example: `  gloam sim ./my_campaign
  gloam sim lamplighters --runs 1000 --legacy full
  gloam sim lamplighters --careers 50 --json
  gloam sim ./my_campaign --runs 1 --trace`,
		Args: cobra.MaximumNArgs(1),
	}
	var simulation core.Simulation
	var settings []string
	flags := command.Flags()
	flags.IntVar(&simulation.Runs, "runs", 0, "play `N` runs (default 100); with --careers, at most N in each (default 50)")
	flags.IntVar(&simulation.Careers, "careers", 0, "play `N` careers: run after run until a win, carrying legacy")
	flags.StringVar(&simulation.Seed, "seed", "1", "the number or word that every run's seed follows from")
	flags.StringVar(&simulation.Policy, "policy", "careful", "the bot: careful, plain, blind or random")
	flags.StringVar(&simulation.Legacy, "legacy", "none", "the traits owned at the start: none, full, hidden for all but those that reveal stats, or daily to play the daily run")
	flags.StringVar(&simulation.First, "first", "", "a `COMMAND` to type at the start of each run")
	flags.StringArrayVar(&settings, "set", nil, "an option as `NAME=VALUE`; repeatable")
	flags.IntVar(&simulation.Solve, "solve", 70, "the `PERCENT` of the careful bot's puzzle answers that are right, and of the tells that it reads aright")
	flags.StringVar(&simulation.Replays, "replays", "", "the `DIR` for replays of runs that go wrong (default sim, among the saves)")
	flags.StringVar(&simulation.Saves, "saves", "", "the `DIR` where everything is stored")
	flags.String("profile", "", "makes no difference: bots use nobody's legacy")
	addModFlag(command, &simulation.Mods)
	trace := flags.Bool("trace", false, "write every command and its answer to standard error")
	asJSON := flags.Bool("json", false, "report as JSON")
	completeValues(command, "policy", "careful", "plain", "blind", "random")
	completeValues(command, "legacy", "none", "full", "hidden", "daily")
	command.PreRunE = func(*cobra.Command, []string) (err error) {
		if flags.Changed("runs") && simulation.Runs == 0 || flags.Changed("careers") && simulation.Careers == 0 {
			return errors.New("the number of runs or careers must be at least 1")
		}
		simulation.Set, err = parseSettings(settings)
		return errors.Join(err, simulation.Check())
	}
	command.RunE = does(func(command *cobra.Command, args []string) error {
		simulation.Campaign = strings.Join(args, "")
		if *trace {
			simulation.Trace = command.ErrOrStderr()
		}
		collectSeldom()
		report, err := simulateWithBar(simulation)
		if err != nil {
			return err
		}
		if *asJSON {
			err = printJSON(command, report.Data)
		} else {
			_, err = fmt.Fprintln(command.OutOrStdout(), strings.Join(report.Lines, "\n"))
		}
		if found := report.Data; found.Errors > 0 || found.Stuck > 0 {
			return fmt.Errorf("of %d runs, %d had errors and %d were stuck", found.Runs, found.Errors, found.Stuck)
		}
		return err
	})
	return command
}

// collectSeldom is for runs that nobody watches. They make much garbage and keep little, so a few more megabytes save a good deal of time.
func collectSeldom() { debug.SetGCPercent(800) }

// simulateWithBar draws a progress bar meanwhile, if standard error is a terminal that is free for it.
func simulateWithBar(simulation core.Simulation) (core.Report[*core.Findings], error) {
	if simulation.Trace == nil && term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("TERM") != "dumb" {
		bar := progressBar{out: os.Stderr, began: time.Now()}
		defer bar.erase()
		simulation.Progress = func(done, total int) { bar.show(done, total, time.Now()) }
	}
	return core.Simulate(simulation)
}
