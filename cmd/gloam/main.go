// Gloam is a text adventure with campaigns in Lua.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	_ "gloam/cmd/internal/pages" // for a quicker start
	"gloam/core"
)

// The exit statuses besides 0.
const (
	exitFailed = 1
	exitMisuse = 2
)

// failure is an error from doing what was asked, as against asking wrongly.
type failure struct{ error }

// errReported is a failure whose cause has been printed already.
var errReported = errors.New("failed")

// does marks a command's errors as failures. Any other is cobra's, and a misuse.
func does(work func(*cobra.Command, []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		err := expandHome(command, args)
		if err == nil {
			err = work(command, args)
		}
		if err != nil {
			return failure{err}
		}
		return nil
	}
}

func main() {
	// A turn keeps little of what it allocates, so a few more megabytes save a third of its time.
	debug.SetGCPercent(200)
	os.Exit(run())
}

func run() int {
	command, err := rootFor(os.Args[1:]).ExecuteC()
	failed, isFailure := errors.AsType[failure](err)
	switch {
	case err == nil:
		return 0
	case !isFailure:
		fmt.Fprintf(os.Stderr, "%v\nRun '%s --help' for usage.\n", err, command.CommandPath())
		return exitMisuse
	case failed.error != errReported:
		fmt.Fprintln(os.Stderr, failed.error)
	}
	return exitFailed
}

// pathOrNothing lets a zip or a folder stand where a command would. Any other word is a misspelt command.
func pathOrNothing(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, err := os.Stat(args[0]); err == nil || isZip(args[0]) || strings.ContainsAny(args[0], `/\`) {
		return cobra.ExactArgs(1)(root, args)
	}
	unknown := fmt.Sprintf("unknown command %q for %q", args[0], root.CommandPath())
	if likely := root.SuggestionsFor(args[0]); len(likely) > 0 {
		unknown += "\n\nDid you mean this?\n\t" + strings.Join(likely, "\n\t") + "\n"
	}
	return errors.New(unknown)
}

// rootFor spares a game's start the declaring of all the other commands.
func rootFor(args []string) *cobra.Command {
	if len(args) == 0 || args[0] != "play" {
		return newRoot()
	}
	root := bareRoot()
	root.CompletionOptions.DisableDefaultCmd = true
	root.AddCommand(newPlay())
	return root
}

func bareRoot() *cobra.Command {
	// Started by a double click on Windows, it should play, not complain.
	cobra.MousetrapHelpText = ""
	return &cobra.Command{
		Use:   "gloam [FILE.zip | FOLDER]",
		Short: "A text adventure with campaigns in Lua",
		Long:  "Gloam is a text adventure with campaigns in Lua. Alone, it shows the title screen.",
		Example: `  gloam                         the title screen
  gloam play --quick --seed 7   straight into a run
  gloam play --gui              the same game in a browser window
  gloam game.zip                a campaign in a zip or a folder
  gloam new my_campaign         start writing a campaign`,
		Version:       core.Version,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
}

func newRoot() *cobra.Command {
	root := bareRoot()
	root.Args, root.SuggestionsMinimumDistance = pathOrNothing, 2
	addPlaying(root, core.Options{Title: true})
	root.AddCommand(newPlay(), newDaily(), newCampaigns(), newSaves(), newLegacy(), newFame(), newReplay(),
		newNew(), newCheck(), newMessages(), newTrial(), newSim(), newLua(), newExport())
	for _, command := range root.Commands() {
		if strings.Contains(command.Use, "CAMPAIGN") {
			command.ValidArgsFunction = completeCampaign
		}
	}
	root.InitDefaultCompletionCmd()
	if completion, _, err := root.Find([]string{"completion"}); err == nil {
		// Otherwise a misspelt shell gets the help, which would end up in a completion file.
		completion.RunE = func(*cobra.Command, []string) error { return errors.New("name a shell: bash, zsh, fish or powershell") }
	}
	return root
}
