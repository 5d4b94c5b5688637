package main

import (
	"fmt"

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
	command := &cobra.Command{
		Use:   "check CAMPAIGN",
		Short: "List a campaign's mistakes",
		Long: "Lists all of a campaign's problems, each as file:line: what is wrong.\n" +
			"An error would break play, and makes the exit status 1. The rest are warnings.",
		Example: "  gloam check ./my_campaign\n  gloam check lamplighters --mod ./my_mod",
		Args:    oneArgument,
	}
	command.Flags().BoolVar(&asJSON, "json", false, "write the problems as JSON")
	addModFlag(command, &mods)
	command.RunE = does(func(command *cobra.Command, args []string) error {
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
		summary := fmt.Sprintf("%s: %s, %s", args[0], amountOf(report.Errors, "error"), amountOf(report.Warnings, "warning"))
		return conclude(command, asJSON, report, summary, report.Errors > 0)
	})
	return command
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
