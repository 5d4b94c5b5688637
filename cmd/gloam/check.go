package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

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
	}
	command.Flags().BoolVar(&asJSON, "json", false, "write the problems as JSON")
	command.Flags().StringVar(&mapFile, "map", "", "draw the rooms, or the story's branches, to a `FILE.svg` or else to standard output")
	command.Flags().Lookup("map").NoOptDefVal = standardOutput
	addModFlag(command, &mods)
	check := does(func(command *cobra.Command, args []string) error {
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
	command.RunE = func(command *cobra.Command, args []string) error {
		// A flag whose value may be left out leaves the file of `--map FILE.svg` among the arguments.
		if at := slices.IndexFunc(args, isSVG); mapFile == standardOutput && at >= 0 && len(args) > 1 {
			mapFile, args = args[at], slices.Concat(args[:at], args[at+1:])
		}
		switch {
		case mapFile == standardOutput && asJSON:
			return errors.New("--json has standard output, so --map needs a file: --map map.svg")
		case mapFile == standardOutput && len(args) == 2, mapFile != "" && mapFile != standardOutput && !isSVG(mapFile):
			return errors.New("the file of --map must end in .svg, as check writes a drawing to it; to try a map of your own, use gloam play CAMPAIGN --map FILE")
		}
		if err := oneArgument(command, args); err != nil {
			return err
		}
		return check(command, args)
	}
	return command
}

const standardOutput = "-"

func isSVG(file string) bool { return endsIn(file, ".svg") }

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
