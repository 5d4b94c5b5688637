package main

import (
	"bufio"
	"errors"

	"github.com/spf13/cobra"

	"gloam/core"
)

func newLua() *cobra.Command {
	return &cobra.Command{
		Use:     "lua FILE",
		Short:   "Run a file in the Lua that campaigns get",
		Long:    "Runs a file in the sandbox that campaigns run in, with the same limits, and prints what it prints.",
		Example: "  gloam lua scratch.lua",
		Args:    oneArgument,
		RunE: does(func(command *cobra.Command, args []string) error {
			output := bufio.NewWriter(command.OutOrStdout())
			return errors.Join(core.RunLua(args[0], output), output.Flush())
		}),
	}
}
