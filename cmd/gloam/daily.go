package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"gloam/core"
	"gloam/core/hall"
)

func newDaily() *cobra.Command {
	command := &cobra.Command{
		Use:   "daily [CAMPAIGN]",
		Short: "Play today's run, which is the same for everybody",
		Long: `Plays today's run, which is the same for everybody for the UTC day. It has no undo or loading,
and leaves your own run and legacy alone. With a hall, your first try of the day is ranked there.`,
		Example: "  gloam daily\n  gloam daily puzzles --gui\n  gloam daily --hall http://localhost:8427 --name Ann",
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

func addHallFlags(command *cobra.Command, options *core.Options) {
	command.Flags().StringVar(&options.Hall, "hall", "", "the `URL` of the hall that ranks daily runs (default $GLOAM_HALL)")
	command.Flags().StringVar(&options.Name, "name", "", "your `NAME` at the hall; it is remembered")
}

// settleHall takes the hall from the environment, unless the flag is given: an empty one plays without.
func settleHall(command *cobra.Command, options *core.Options) (err error) {
	if !command.Flags().Changed("hall") {
		options.Hall = os.Getenv("GLOAM_HALL")
	} else if options.Hall != "" {
		_, err = hall.NewClient(options.Hall)
	}
	return err
}

func newFame() *cobra.Command {
	command := &cobra.Command{
		Use: "fame [CAMPAIGN]", Short: "Show the Hall of Fame, or an online hall's tables",
		Example: "  gloam fame\n  gloam fame lamplighters --hall http://localhost:8427 --day all",
	}
	flags := command.Flags()
	address := flags.String("hall", "", "send what waits for the hall at this `URL`, and show its tables")
	day := flags.String("day", "", "the hall's table of this `DAY`, as 2026-12-25, or of all (default today)")
	command.PreRunE = func(*cobra.Command, []string) (err error) {
		if !flags.Changed("hall") && flags.Changed("day") {
			return errors.New("--day needs a --hall")
		} else if flags.Changed("hall") {
			_, err = hall.NewClient(*address)
		}
		return err
	}
	return reporting(command, func(storage core.Storage, campaign string) (core.Report[any], error) {
		if *address == "" {
			return anyReport(storage.Fame(campaign))
		}
		return anyReport(storage.Standings(*address, campaign, *day))
	})
}

func anyReport[T any](report core.Report[T], err error) (core.Report[any], error) {
	return core.Report[any]{Data: report.Data, Lines: report.Lines, Notices: report.Notices}, err
}
