package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gloam/cmd/internal/web"
	"gloam/cmd/internal/words"
	"gloam/core"
)

// checkWindow refuses the flags that ask for standard output to carry the game.
func (d *display) checkWindow(wanted bool) error {
	if wanted && (d.JSON || d.Plain) {
		return errors.New("--gui plays in a window, so it cannot go with --json or --plain")
	}
	return nil
}

// reopening words the command that takes a campaign up again: this one, without what would start a new run.
// For a game that was picked since, it leads to the title screen, which offers to continue.
func reopening(command *cobra.Command, args []string, opened string) func(campaign string) string {
	return func(campaign string) string {
		line, same := []string{command.Root().Name()}, campaign == opened
		if same {
			line = slices.Concat(strings.Fields(command.CommandPath()), args)
		}
		command.Flags().Visit(func(flag *pflag.Flag) {
			values := []string{flag.Value.String()}
			if several, isList := flag.Value.(pflag.SliceValue); isList {
				values = several.GetSlice()
			}
			switch {
			case slices.Contains([]string{"new", "seed", "quick", "set", "map"}, flag.Name):
			case !same && !slices.Contains([]string{"gui", "saves", "profile"}, flag.Name):
			case flag.NoOptDefVal == values[0]:
				line = append(line, "--"+flag.Name)
			default:
				for _, value := range values {
					line = append(line, "--"+flag.Name+"="+value)
				}
			}
		})
		for i, word := range line {
			line[i] = quotedForShell(word)
		}
		return strings.Join(line, " ")
	}
}

// playInWindow returns when the player quits or a signal comes, so that the caller can save.
func playInWindow(session *core.Session, historyFile string, reopen func(campaign string) string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// Whoever read the address from a pipe may have closed it since.
	signal.Ignore(syscall.SIGPIPE)
	return web.Run(ctx, session, web.Config{Out: os.Stdout, HistoryFile: historyFile, Reopen: reopen, Open: func(address string) {
		fmt.Fprintln(os.Stderr, words.From(session)("window_opening"))
		web.OpenBrowser(address)
	}})
}
