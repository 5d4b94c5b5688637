package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"gloam/cmd/gloam-hall/internal/book"
	"gloam/cmd/gloam-hall/internal/names"
)

// withExisting opens a database, but makes no file where a name was mistyped.
func withExisting(ctx context.Context, database string, do func(*book.Book) error) error {
	if _, err := os.Stat(database); err != nil && book.IsFile(database) {
		return fmt.Errorf("there is no hall's database at %s: %w", database, errors.Unwrap(err))
	}
	return withBook(ctx, database, do)
}

func withBook(ctx context.Context, database string, do func(*book.Book) error) error {
	opened, err := book.Open(ctx, database)
	if err != nil {
		return err
	}
	return errors.Join(do(opened), opened.Close())
}

func newRemoveName() *cobra.Command {
	command := &cobra.Command{Use: "remove-name NAME", Short: "Remove a player and their runs, and bar the name", Args: cobra.ExactArgs(1)}
	return onDatabase(command, func(command *cobra.Command, database string, args []string) error {
		name, err := names.Parse(args[0])
		if err != nil {
			return err
		}
		return withExisting(command.Context(), database, func(b *book.Book) error {
			runs, err := b.RemoveName(command.Context(), name)
			if errors.Is(err, book.ErrNotFound) {
				return fmt.Errorf("nobody has the name %q", name.Shown)
			} else if err == nil {
				fmt.Fprintf(command.OutOrStdout(), "Removed %q. Runs removed: %d.\n", name.Shown, runs)
			}
			return err
		})
	})
}

func newRemoveRun() *cobra.Command {
	command := &cobra.Command{Use: "remove-run ID", Short: "Remove a run, by the id in its page's address", Args: cobra.ExactArgs(1)}
	return onDatabase(command, func(command *cobra.Command, database string, args []string) error {
		return withExisting(command.Context(), database, func(b *book.Book) error {
			err := b.RemoveRun(command.Context(), args[0])
			if errors.Is(err, book.ErrNotFound) {
				return fmt.Errorf("there is no run %q", args[0])
			} else if err == nil {
				fmt.Fprintf(command.OutOrStdout(), "Removed the run %s.\n", args[0])
			}
			return err
		})
	})
}

func newBackup() *cobra.Command {
	command := &cobra.Command{Use: "backup FILE", Short: "Copy the database into a new SQLite file, even while the hall is open", Args: cobra.ExactArgs(1)}
	return onDatabase(command, func(command *cobra.Command, database string, args []string) error {
		ctx, file := command.Context(), args[0]
		if _, err := os.Lstat(file); err == nil {
			return fmt.Errorf("%s is there already, and a backup overwrites nothing", file)
		}
		// The file gets its name only once it is whole.
		folder, err := os.MkdirTemp(filepath.Dir(file), ".backup-")
		if err != nil {
			return fmt.Errorf("%s cannot be written: %w", file, errors.Unwrap(err))
		}
		defer os.RemoveAll(folder)
		partial := filepath.Join(folder, "partial.db")
		err = withExisting(ctx, database, func(from *book.Book) error {
			return withBook(ctx, partial, func(to *book.Book) error { return from.CopyTo(ctx, to) })
		})
		if err == nil {
			err = os.Rename(partial, file)
		}
		if err == nil {
			fmt.Fprintf(command.OutOrStdout(), "Wrote %s.\n", file)
		}
		return err
	})
}

func newRestore() *cobra.Command {
	command := &cobra.Command{Use: "restore FILE", Short: "Copy a backup into a database that has no players yet", Args: cobra.ExactArgs(1)}
	return onDatabase(command, func(command *cobra.Command, database string, args []string) error {
		ctx := command.Context()
		err := withExisting(ctx, args[0], func(from *book.Book) error {
			return withBook(ctx, database, func(to *book.Book) error { return from.CopyTo(ctx, to) })
		})
		if err == nil {
			fmt.Fprintf(command.OutOrStdout(), "Restored %s.\n", args[0])
		}
		return err
	})
}
