package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
)

// oneArgument wants the one argument that the command's usage line names, and says which it is.
func oneArgument(command *cobra.Command, args []string) error {
	_, name, _ := strings.Cut(command.Use, " ")
	switch len(args) {
	case 0:
		return fmt.Errorf("%s needs a %s", command.CommandPath(), name)
	case 1:
		return nil
	}
	return fmt.Errorf("%s takes one %s, not %d", command.CommandPath(), name, len(args))
}

// completeValues has the shell offer a flag's values, instead of files.
func completeValues(command *cobra.Command, flag string, values ...cobra.Completion) {
	// It fails only for a flag that is not declared, or is registered twice.
	cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

// pathList is the value of a repeatable flag.
type pathList interface {
	GetSlice() []string
	Replace([]string) error
}

// expandHome reads a leading ~ as the home folder wherever a path is given. A shell leaves
// it as it is in quotes, and after the = of a flag.
func expandHome(command *cobra.Command, args []string) (err error) {
	expand := func(path string, set func(string) error) {
		if rest, found := strings.CutPrefix(path, "~"); found && (rest == "" || os.IsPathSeparator(rest[0])) {
			home, noHome := os.UserHomeDir()
			err = errors.Join(err, noHome, set(home+rest))
		}
	}
	for i, arg := range args {
		expand(arg, func(path string) error { args[i] = path; return nil })
	}
	for _, name := range []string{"saves", "map", "campaign", "replays", "mod", "from"} {
		flag := command.Flags().Lookup(name)
		if flag == nil {
			continue
		}
		if list, isList := flag.Value.(pathList); isList {
			paths := list.GetSlice()
			for i, path := range paths {
				expand(path, func(path string) error { paths[i] = path; return list.Replace(paths) })
			}
		} else {
			expand(flag.Value.String(), flag.Value.Set)
		}
	}
	for _, name := range []string{"GLOAM_SAVES", "GLOAM_CACHE"} {
		expand(os.Getenv(name), func(path string) error { return os.Setenv(name, path) })
	}
	return err
}
