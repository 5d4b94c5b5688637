package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"gloam/cmd/internal/repl"
	"gloam/core"
	"gloam/core/view"
)

func newReplay() *cobra.Command {
	command := &cobra.Command{
		Use:   "replay FILE",
		Short: "Watch a recorded run, or check that it still plays the same",
		Long: "Plays back a file written by `record`, or at the end of a run.\n" +
			"Space pauses, n steps, + and - change the speed, and q quits.",
		Example: "  gloam replay best.replay\n  gloam replay best.replay --verify",
		Args:    oneArgument,
	}
	var shown display
	shown.addFlags(command)
	var storage core.Storage
	addStorageFlags(command, &storage)
	mods := command.Flags().StringArray("mod", nil, "the `PATH` of one of its mods, if that has moved; repeatable")
	verify := command.Flags().Bool("verify", false, "only check it, and name the first turn that differs")
	campaign := command.Flags().String("campaign", "", "the `PATH` of its campaign, if that has moved")
	command.PreRunE = func(*cobra.Command, []string) error { return shown.check() }
	command.RunE = does(func(command *cobra.Command, args []string) error {
		if *verify {
			collectSeldom()
			return reportVerdict(command, storage.VerifyReplay(args[0], *campaign, *mods...), args[0], shown.JSON)
		}
		replay, err := storage.OpenReplay(args[0], *campaign, *mods...)
		if err != nil {
			return err
		}
		return errors.Join(repl.Watch(replay, shown.Config), replay.Drift())
	})
	return command
}

func reportVerdict(command *cobra.Command, verdict view.Verdict, path string, asJSON bool) (err error) {
	// What went wrong before there was a run to judge names its own file.
	if verdict.Start == nil {
		err = errors.New(verdict.Error)
	} else if !verdict.OK {
		err = fmt.Errorf("%s:1: %s", path, verdict.Error)
	}
	if asJSON {
		return errors.Join(err, printJSON(command, verdict))
	} else if err != nil {
		return err
	}
	out := command.OutOrStdout()
	if verdict.Versions != "" {
		fmt.Fprintln(out, verdict.Versions)
	}
	fmt.Fprintf(out, "It plays as recorded, to turn %d.\n", verdict.Turn)
	if len(verdict.Marks) > 0 {
		fmt.Fprintf(command.ErrOrStderr(), "No hall would rank it, since it is marked: %s.\n", strings.Join(verdict.Marks, ", "))
	}
	return nil
}
