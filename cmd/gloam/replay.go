package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"gloam/cmd/internal/repl"
	"gloam/core"
	"gloam/core/view"
)

// verdict is what `replay --verify --json` prints.
type verdict struct {
	OK bool `json:"ok"`
	// Turn is the last one played: the first that differs, if any does.
	Turn     int    `json:"turn"`
	Hash     string `json:"hash"`
	Error    string `json:"error,omitempty"`
	Versions string `json:"versions,omitempty"`
}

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
		replay, err := storage.OpenReplay(args[0], *campaign, *mods...)
		switch {
		case err != nil:
			return err
		case *verify:
			return verifyReplay(command, replay, args[0], shown.JSON)
		}
		return errors.Join(repl.Watch(replay, shown.Config), replay.Drift())
	})
	return command
}

func verifyReplay(command *cobra.Command, replay *core.Replay, path string, asJSON bool) error {
	drift := replay.Verify()
	replay.SetDetail(view.Detail{Hash: true})
	last := replay.View()
	found := verdict{OK: drift == nil, Turn: last.Turn, Hash: last.Hash, Versions: replay.Differences()}
	if drift != nil {
		found.Error, drift = drift.Error(), fmt.Errorf("%s:1: %w", path, drift)
	}
	switch {
	case asJSON:
		return errors.Join(drift, printJSON(command, found))
	case drift == nil && found.Versions != "":
		fmt.Fprintln(command.OutOrStdout(), found.Versions)
		fallthrough
	case drift == nil:
		fmt.Fprintf(command.OutOrStdout(), "It plays as recorded, to turn %d.\n", found.Turn)
	}
	return drift
}
