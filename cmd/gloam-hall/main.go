// Gloam-hall is an online Hall of Fame for Gloam's daily runs, which plays each run again before it believes it.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"gloam/core"
)

const usualDatabase = "gloam-hall.db"

func main() { os.Exit(run()) }

// run exits with 2 if it was asked wrongly, and with 1 if what was asked failed.
func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A second signal ends the process at once.
	context.AfterFunc(ctx, stop)
	command, err := newRoot().ExecuteContextC(ctx)
	if _, failed := errors.AsType[failure](err); failed {
		fmt.Fprintln(os.Stderr, err)
		return 1
	} else if err != nil {
		fmt.Fprintf(os.Stderr, "%v\nRun '%s --help' for usage.\n", err, command.CommandPath())
		return 2
	}
	return 0
}

type failure struct{ error }

// work is what a command does, on the database that it was given.
type work func(command *cobra.Command, database string, args []string) error

func onDatabase(command *cobra.Command, do work) *cobra.Command {
	database := command.Flags().String("database", "", "an SQLite `FILE`, or postgres://... (default $GLOAM_HALL_DATABASE, or else "+usualDatabase+")")
	command.RunE = func(command *cobra.Command, args []string) error {
		if err := do(command, cmp.Or(*database, os.Getenv("GLOAM_HALL_DATABASE"), usualDatabase), args); err != nil {
			return failure{err}
		}
		return nil
	}
	return command
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use: "gloam-hall", Short: "An online Hall of Fame for Gloam's daily runs", Version: core.Version,
		SilenceUsage: true, SilenceErrors: true,
	}
	root.AddCommand(newServe(), newRemoveName(), newRemoveRun(), newBackup(), newRestore())
	return root
}
