package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"gloam/core"
)

func newDaily() *cobra.Command {
	command := &cobra.Command{
		Use:   "daily [CAMPAIGN]",
		Short: "Play today's run, which is the same for everybody",
		Long: `Plays today's run, which is the same for everybody for the UTC day. It has no undo or loading,
and leaves your own run and legacy alone. With a hall, your first try of the day is ranked there.`,
		Example: "  gloam daily\n  gloam daily puzzles --gui\n  gloam daily --hall http://127.0.0.1:8427 --name Ann",
		Args:    cobra.MaximumNArgs(1),
	}
	addPlaying(command, core.Options{Daily: true})
	flags, check := command.Flags(), command.PreRunE
	flags.Lookup("new").Usage = "leave an unfinished try for good, and begin another"
	own := []string{"seed", "set", "map", "mod", "dev"}
	for _, name := range append(own, "no-mods") {
		flags.Lookup(name).Hidden = true
	}
	command.PreRunE = func(command *cobra.Command, args []string) error {
		for _, name := range own {
			if flags.Changed(name) {
				return fmt.Errorf("the daily run is the same for everybody, so it takes no --%s", name)
			}
		}
		return check(command, args)
	}
	return command
}
