package main

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gloam/core/hall"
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

func addModFlag(command *cobra.Command, mods *[]string) {
	command.Flags().StringArrayVar(mods, "mod", nil, "extend the campaign with the mod at `PATH`; repeatable, in order")
}

// hallAddress is the value of a --hall. An empty one is no hall.
type hallAddress string

func (a *hallAddress) String() string { return string(*a) }

func (a *hallAddress) Type() string { return "URL" }

func (a *hallAddress) Set(address string) (err error) {
	if *a = hallAddress(address); address != "" {
		_, err = hall.NewClient(address)
	}
	return err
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
		if list, isList := flag.Value.(pflag.SliceValue); isList {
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

// quotedForShell uses the quotes that this system's shell takes literally.
func quotedForShell(word string) string {
	if runtime.GOOS == "windows" && regexp.MustCompile(`[^\w./=:\\-]`).MatchString(word) {
		return `"` + word + `"`
	} else if runtime.GOOS != "windows" && regexp.MustCompile(`[^\w./=:-]`).MatchString(word) {
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return word
}
