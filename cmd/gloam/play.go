package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"gloam/cmd/internal/repl"
	"gloam/core"
)

func newPlay() *cobra.Command {
	command := &cobra.Command{
		Use:   "play [CAMPAIGN]",
		Short: "Resume a campaign's unfinished run, or start one",
		Long:  "Resumes a campaign's unfinished run, or starts one. CAMPAIGN is a built-in id, a folder or a .zip.",
		Example: `  gloam play
  gloam play --new --seed moth --quick
  gloam play ./my_campaign --dev
  gloam play lamplighters --mod ./my_mod
  echo explore | gloam play --json`,
		Args: cobra.MaximumNArgs(1),
	}
	addPlaying(command, core.Options{})
	return command
}

// display is the flags that say how a game is shown.
type display struct {
	repl.Config
	size string
}

func (d *display) addFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.BoolVar(&d.ASCII, "ascii", false, "draw pictures in 7-bit characters")
	flags.BoolVar(&d.Plain, "plain", false, "words only, for screen readers")
	flags.BoolVar(&d.JSON, "json", false, "write a line of JSON for each turn")
	flags.StringVar(&d.size, "size", "", "the screen's size as `WxH`, instead of what is detected")
	flags.StringVar(&d.Color, "color", "auto", "use colour: auto, always or never")
	completeValues(command, "color", "auto", "always", "never")
}

func (d *display) check() error {
	const largest = 1000
	if d.Color != "auto" && d.Color != "always" && d.Color != "never" {
		return fmt.Errorf("--color must be auto, always or never, not %q", d.Color)
	}
	if d.size == "" {
		return nil
	}
	_, err := fmt.Sscanf(strings.ToLower(d.size)+"\n", "%dx%d\n", &d.Width, &d.Height)
	if err != nil || min(d.Width, d.Height) < 1 || max(d.Width, d.Height) > largest {
		return fmt.Errorf("--size must be like 80x24, with each from 1 to %d, not %q", largest, d.size)
	}
	return nil
}

func addStorageFlags(command *cobra.Command, storage *core.Storage) {
	command.Flags().StringVar(&storage.Saves, "saves", "", "the `DIR` where everything is stored")
	command.Flags().StringVar(&storage.Profile, "profile", "", "the `NAME` of the player, who has runs and a legacy of their own")
}

// addPlaying makes a command play, from the title screen, a campaign or its daily run.
func addPlaying(command *cobra.Command, options core.Options) {
	var shown display
	var settings []string
	var window bool
	flags := command.Flags()
	flags.BoolVar(&options.New, "new", false, "start a run; an unfinished one is shelved")
	flags.StringVar(&options.Seed, "seed", "", "start a run from this number or word")
	flags.BoolVar(&options.Quick, "quick", false, "skip a new run's intro, menus and recruiting")
	flags.StringArrayVar(&settings, "set", nil, "start a run with an option as `NAME=VALUE`; repeatable")
	flags.StringVar(&options.MapFile, "map", "", "start a run on the map in `FILE`, if the campaign takes one")
	addModFlag(command, &options.Mods)
	flags.BoolVar(&options.NoMods, "no-mods", false, "play the campaign by itself, even if its latest run has mods")
	command.MarkFlagsMutuallyExclusive("mod", "no-mods")
	flags.BoolVar(&options.Dev, "dev", false, "turn on the author's commands")
	flags.BoolVar(&shown.Keys, "keys", false, "start in key mode")
	flags.BoolVar(&window, "gui", false, "play in a browser window")
	shown.addFlags(command)
	addStorageFlags(command, &options.Storage)
	flags.Var((*hallAddress)(&options.Hall), "hall", "the `URL` of the hall that ranks daily runs (default $GLOAM_HALL)")
	flags.StringVar(&options.Name, "name", "", "your `NAME` at the hall; it is remembered")
	command.PreRunE = func(*cobra.Command, []string) (err error) {
		if !flags.Changed("hall") {
			options.Hall = os.Getenv("GLOAM_HALL")
		}
		options.Set, err = parseSettings(settings)
		return errors.Join(err, shown.check(), shown.checkWindow(window))
	}
	command.RunE = does(func(_ *cobra.Command, args []string) (err error) {
		if len(args) > 0 {
			options.Campaign, options.Title = args[0], false
		}
		session, err := core.Open(options)
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, session.Close()) }()
		// Without a history file the prompt still works, and saving says what is wrong.
		shown.HistoryFile, _ = options.HistoryFile()
		if window {
			return playInWindow(session, shown.HistoryFile, reopening(command, args, session.View().Campaign))
		}
		return repl.Run(session, shown.Config)
	})
}

func parseSettings(settings []string) (map[string]string, error) {
	options := map[string]string{}
	for _, setting := range settings {
		name, value, valid := strings.Cut(setting, "=")
		if !valid || name == "" {
			return nil, fmt.Errorf("--set takes NAME=VALUE, not %q", setting)
		}
		options[name] = value
	}
	return options, nil
}
