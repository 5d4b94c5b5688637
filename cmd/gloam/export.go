package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gloam/cmd/internal/web"
	"gloam/core"
)

func newExport() *cobra.Command {
	command := &cobra.Command{
		Use:   "export [CAMPAIGN] FILE",
		Short: "Make one file that others can play",
		Long: "Checks a campaign, and writes it as FILE.html, a page that plays by itself in any browser,\n" +
			"or as FILE.zip, which Gloam plays. Without a campaign, the page has all the built-in games.\n" +
			"A mod in the campaign's place is zipped by itself.",
		Example: "  gloam export my_campaign game.html\n  gloam export my_campaign game.zip\n  gloam export my_mod my_mod.zip",
		Args:    cobra.RangeArgs(1, 2),
	}
	var storage core.Storage
	var mods []string
	var address hallAddress
	addModFlag(command, &mods)
	command.Flags().StringVar(&storage.Saves, "saves", "", "the `DIR` whose campaigns and mods may be named by id")
	command.Flags().Var(&address, "hall", "the `URL` of the hall that ranks a page's daily runs")
	command.PreRunE = func(_ *cobra.Command, args []string) error {
		switch file := args[len(args)-1]; {
		case !isZip(file) && !endsIn(file, ".html") && !endsIn(file, ".htm"):
			return fmt.Errorf("name the file to write last, ending in .html or .zip, not %q", file)
		case len(args) == 1 && (isZip(file) || len(mods) > 0):
			return errors.New("name a campaign and then the file to write, as in: gloam export my_campaign game.zip")
		case isZip(file) && address != "":
			return errors.New("--hall is for a page; a zip's player names a hall when playing")
		}
		return nil
	}
	command.RunE = does(func(command *cobra.Command, args []string) (err error) {
		var packed core.Packed
		file := args[len(args)-1]
		if err := checkTarget(file, slices.Concat(args[:len(args)-1], mods)); err != nil {
			return err
		}
		if len(args) == 2 {
			if packed, err = storage.Pack(args[0], mods...); err != nil {
				return err
			}
		}
		data := packed.Zip
		if !isZip(file) {
			data, err = exportPage(command, packed, string(address))
		} else if packed.Mod != nil {
			data = packed.Mod
		}
		if err == nil {
			err = replaceFile(file, data)
		}
		if err == nil {
			fmt.Fprintf(command.OutOrStdout(), "Wrote %s (%d KB).\n", file, (len(data)+999)/1000)
		}
		return err
	})
	return command
}

func endsIn(file, extension string) bool { return strings.EqualFold(filepath.Ext(file), extension) }

func isZip(file string) bool { return endsIn(file, ".zip") }

// checkTarget refuses a file that cannot be written, or is being read, before the slow part.
func checkTarget(file string, sources []string) error {
	if folder, err := os.Stat(filepath.Dir(file)); err != nil || !folder.IsDir() {
		return fmt.Errorf("%s: there is no folder %s to write it in", file, filepath.Dir(file))
	}
	target, err := os.Stat(file)
	if err != nil {
		return nil
	} else if !target.Mode().IsRegular() {
		return fmt.Errorf("%s: it exists, and is not a file", file)
	}
	for _, source := range sources {
		if info, err := os.Stat(source); err == nil && os.SameFile(info, target) {
			return fmt.Errorf("%s: that is what is being exported; choose another name", file)
		}
	}
	return nil
}

func exportPage(command *cobra.Command, packed core.Packed, hall string) ([]byte, error) {
	program, err := os.Executable()
	if err == nil {
		program, err = filepath.EvalSymlinks(program)
	}
	if err != nil {
		return nil, err
	}
	engine, err := web.FindEngine(filepath.Dir(program), func() {
		fmt.Fprintln(command.ErrOrStderr(), "Building the engine's WebAssembly. The first time, that takes a minute.")
	})
	if err != nil {
		return nil, err
	}
	return engine.Export(packed, hall)
}

// replaceFile leaves an earlier file whole if it fails.
func replaceFile(file string, data []byte) error {
	if target, err := filepath.EvalSymlinks(file); err == nil {
		file = target
	}
	draft := fmt.Sprintf("%s.%d.tmp", file, os.Getpid())
	err := os.WriteFile(draft, data, 0o644)
	if err == nil {
		err = os.Rename(draft, file)
	}
	if err != nil {
		_ = os.Remove(draft)
		return fmt.Errorf("%s could not be written: %w", file, errors.Unwrap(err))
	}
	return nil
}
