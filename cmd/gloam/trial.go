package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"gloam/core"
)

// trialReport is what `test --json` writes.
type trialReport struct {
	Passed int               `json:"passed"`
	Failed int               `json:"failed"`
	Tests  []core.TestResult `json:"tests"`
}

func newTrial() *cobra.Command {
	var asJSON bool
	var mods []string
	var options core.TestOptions
	command := &cobra.Command{
		Use:   "test CAMPAIGN",
		Short: "Run a campaign's test blocks and transcripts",
		Long:  "Runs a campaign's test blocks, and the transcripts in its tests folder. A failure makes the exit status 1.",
		Example: `  gloam test ./my_campaign
  gloam test ./my_campaign --match door
  gloam test ./my_campaign --update
  gloam test lamplighters --mod ./my_mod`,
		Args: oneArgument,
	}
	command.Flags().BoolVar(&asJSON, "json", false, "write the results as JSON")
	command.Flags().BoolVar(&options.Update, "update", false, "rewrite the transcripts with what the game says now")
	command.Flags().StringVar(&options.Match, "match", "", "run only the tests whose name holds this `TEXT`")
	addModFlag(command, &mods)
	command.RunE = does(func(command *cobra.Command, args []string) error {
		results, err := core.TestWith(args[0], options, mods...)
		if err != nil {
			return err
		}
		if len(results) == 0 && options.Match != "" {
			return fmt.Errorf("%s has no test whose name holds %q", args[0], options.Match)
		}
		report := trialReport{Tests: results}
		for _, result := range results {
			if len(result.Failures) > 0 {
				report.Failed++
			} else {
				report.Passed++
			}
			if !asJSON {
				showResult(command, result)
			}
		}
		summary := fmt.Sprintf("%s: %s passed", args[0], amountOf(report.Passed, "test"))
		if report.Failed > 0 {
			summary += fmt.Sprintf(", %d failed", report.Failed)
		} else if report.Passed == 0 {
			summary = args[0] + ": there are no tests"
		}
		return conclude(command, asJSON, report, summary, report.Failed > 0)
	})
	return command
}

func showResult(command *cobra.Command, result core.TestResult) {
	output := command.ErrOrStderr()
	for _, warning := range result.Warnings {
		fmt.Fprintln(output, warning)
	}
	if result.Updated {
		fmt.Fprintln(command.OutOrStdout(), result.File+": updated")
		return
	}
	for _, failure := range result.Failures {
		fmt.Fprintf(output, "%s:%d: test %q: %s\n", failure.File, failure.Line, result.Name, failure.Message)
		if failure.Expected != "" || failure.Actual != "" {
			fmt.Fprintf(output, "    expected: %s\n    actual:   %s\n", failure.Expected, failure.Actual)
		}
	}
	for _, line := range result.Played {
		fmt.Fprintln(output, "    | "+line)
	}
}
