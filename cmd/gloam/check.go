package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gloam/core"
)

// checkReport is what `check --json` writes.
type checkReport struct {
	Errors   int            `json:"errors"`
	Warnings int            `json:"warnings"`
	Problems []core.Problem `json:"problems"`
}

func newCheck() *cobra.Command {
	var asJSON bool
	var mods []string
	var mapFile string
	command := &cobra.Command{
		Use:   "check CAMPAIGN",
		Short: "List a campaign's mistakes",
		Long: "Lists all of a campaign's problems, each as file:line: what is wrong.\n" +
			"An error would break play, and makes the exit status 1. The rest are warnings.",
		Example: "  gloam check ./my_campaign\n  gloam check lamplighters --mod ./my_mod\n  gloam check ./my_campaign --map map.svg",
		Args: func(command *cobra.Command, args []string) error {
			if args, mapFile = splitMapFile(args, mapFile); asJSON && mapFile == standardOutput {
				return errors.New("--json has standard output, so --map needs a file: --map map.svg")
			}
			return oneArgument(command, args)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "write the problems as JSON")
	command.Flags().StringVar(&mapFile, "map", "", "draw the rooms, or the story's branches, to a `FILE.svg` or else to standard output")
	command.Flags().Lookup("map").NoOptDefVal = standardOutput
	addModFlag(command, &mods)
	command.RunE = does(func(command *cobra.Command, args []string) error {
		if len(args) > 1 {
			args, _ = splitMapFile(args, standardOutput)
		}
		problems, err := core.CheckWith(args[0], mods...)
		if err != nil {
			return err
		}
		report := checkReport{Problems: problems}
		for _, problem := range problems {
			if problem.Warning {
				report.Warnings++
			} else {
				report.Errors++
			}
			if !asJSON {
				fmt.Fprintln(command.ErrOrStderr(), problem)
			}
		}
		if err := drawMap(command, mapFile, args[0], mods); err != nil {
			return err
		}
		summary := fmt.Sprintf("%s: %s, %s", args[0], amountOf(report.Errors, "error"), amountOf(report.Warnings, "warning"))
		return conclude(command, asJSON, report, summary, report.Errors > 0)
	})
	return command
}

const standardOutput = "-"

// splitMapFile finds the file of `--map FILE.svg`, which a flag whose value may be left out leaves among the arguments.
func splitMapFile(args []string, given string) (rest []string, file string) {
	at := slices.IndexFunc(args, func(arg string) bool { return strings.EqualFold(filepath.Ext(arg), ".svg") })
	if given != standardOutput || at < 0 || len(args) == 1 {
		return args, given
	}
	return slices.Delete(slices.Clone(args), at, at+1), args[at]
}

// drawMap leaves standard output to the map, if that is where it goes.
func drawMap(command *cobra.Command, file, campaign string, mods []string) error {
	if file == "" {
		return nil
	}
	svg, err := core.DrawMap(campaign, mods...)
	switch {
	case err != nil:
		return err
	case file == standardOutput:
		_, err = command.OutOrStdout().Write(svg)
		command.SetOut(command.ErrOrStderr())
		return err
	case !strings.EqualFold(filepath.Ext(file), ".svg"):
		return fmt.Errorf("%s: a map's file must end in .svg", file)
	}
	return os.WriteFile(file, svg, 0o644)
}

// conclude ends a check or a test. The summary of a failure goes to standard error.
func conclude(command *cobra.Command, asJSON bool, report any, summary string, failed bool) (err error) {
	if asJSON {
		err = printJSON(command, report)
	} else if !failed {
		_, err = fmt.Fprintln(command.OutOrStdout(), summary)
	}
	if err == nil && failed {
		fmt.Fprintln(command.ErrOrStderr(), summary)
		return errReported
	}
	return err
}

func amountOf(count int, noun string) string {
	switch count {
	case 0:
		return "no " + noun + "s"
	case 1:
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
