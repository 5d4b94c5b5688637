package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"gloam/core"
	"gloam/core/view"
)

func printJSON(command *cobra.Command, data any) error {
	encoder := json.NewEncoder(command.OutOrStdout())
	encoder.SetEscapeHTML(false)
	return encoder.Encode(data)
}

// reporting makes a command print a report of stored data, for one campaign or all.
func reporting[T any](command *cobra.Command, report func(storage core.Storage, campaign string) (core.Report[T], error)) *cobra.Command {
	var storage core.Storage
	addStorageFlags(command, &storage)
	asJSON := command.Flags().Bool("json", false, "report as JSON")
	if command.Args == nil {
		command.Args = cobra.MaximumNArgs(1)
	}
	command.RunE = does(func(command *cobra.Command, args []string) error {
		made, err := report(storage, strings.Join(args, ""))
		for _, notice := range made.Notices {
			fmt.Fprintln(command.ErrOrStderr(), notice)
		}
		switch {
		case made.Lines == nil:
		case *asJSON:
			err = errors.Join(err, printJSON(command, made.Data))
		default:
			fmt.Fprintln(command.OutOrStdout(), strings.Join(made.Lines, "\n"))
		}
		return err
	})
	return command
}

// completeCampaign offers the built-in ids, and failing those, files.
func completeCampaign(_ *cobra.Command, args []string, typed string) (ids []cobra.Completion, _ cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	campaigns, _ := core.Campaigns()
	for _, campaign := range campaigns {
		if strings.HasPrefix(campaign.ID, typed) {
			ids = append(ids, cobra.CompletionWithDesc(campaign.ID, campaign.Title))
		}
	}
	return ids, cobra.ShellCompDirectiveDefault
}

func newCampaigns() *cobra.Command {
	command := &cobra.Command{
		Use: "campaigns", Short: "List the built-in and the installed campaigns, and their options",
		Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
	}
	return reporting(command, func(storage core.Storage, _ string) (report core.Report[[]view.Campaign], err error) {
		report.Data, err = storage.Campaigns()
		for _, campaign := range report.Data {
			report.Lines = append(report.Lines, fmt.Sprintf("%-13s %s", campaign.ID, campaign.Title), fmt.Sprintf("%13s %s", "", campaign.Blurb))
			for _, option := range campaign.Options {
				report.Lines = append(report.Lines, fmt.Sprintf("%13s   --set %s=%s", "", option.ID, valuesOf(option)))
			}
		}
		return report, err
	})
}

func valuesOf(option view.Option) string {
	switch {
	case len(option.Values) > 0:
		return strings.Join(option.Values, "|")
	case option.Min != 0 || option.Max != 0:
		return fmt.Sprintf("%d..%d", option.Min, option.Max)
	}
	return "TEXT"
}

func newSaves() *cobra.Command {
	command := &cobra.Command{
		Use: "saves [CAMPAIGN]", Short: "List unfinished runs, named saves and shelved runs",
		Example: "  gloam saves\n  gloam saves lamplighters --delete 'day 1/2'",
	}
	doomed := command.Flags().String("delete", "", "first delete the save with this `NAME`")
	command.PreRunE = func(*cobra.Command, []string) error {
		if command.Flags().Changed("delete") && *doomed == "" {
			return errors.New("--delete needs the name of a save")
		}
		return nil
	}
	return reporting(command, func(storage core.Storage, campaign string) (report core.Report[[]view.Save], err error) {
		if *doomed != "" {
			if err := storage.Delete(campaign, *doomed); err != nil {
				return report, err
			}
		}
		return storage.List(campaign)
	})
}

func newLegacy() *cobra.Command {
	return reporting(&cobra.Command{Use: "legacy [CAMPAIGN]", Short: "Show legacy points, traits and past runs"}, core.Storage.Legacy)
}

func newFame() *cobra.Command {
	command := &cobra.Command{
		Use: "fame [CAMPAIGN]", Short: "Show the Hall of Fame, or an online hall's tables",
		Example: "  gloam fame\n  gloam fame lamplighters --hall http://127.0.0.1:8427 --day all",
	}
	var address hallAddress
	flags := command.Flags()
	flags.Var(&address, "hall", "send what waits for the hall at this `URL`, and show its tables")
	day := flags.String("day", "", "the hall's table of this `DAY`, as 2026-12-25, or of all (default today)")
	command.PreRunE = func(*cobra.Command, []string) error {
		if address == "" && flags.Changed("day") {
			return errors.New("--day needs a --hall")
		}
		return nil
	}
	return reporting(command, func(storage core.Storage, campaign string) (core.Report[any], error) {
		if address == "" {
			return anyReport(storage.Fame(campaign))
		}
		return anyReport(storage.Standings(string(address), campaign, *day))
	})
}

func anyReport[T any](report core.Report[T], err error) (core.Report[any], error) {
	return core.Report[any]{Data: report.Data, Lines: report.Lines, Notices: report.Notices}, err
}
