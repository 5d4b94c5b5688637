package main

import (
	"fmt"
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
