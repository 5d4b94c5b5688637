package main

import "github.com/spf13/cobra"

func addModFlag(command *cobra.Command, mods *[]string) {
	command.Flags().StringArrayVar(mods, "mod", nil, "extend the campaign with the mod at `PATH`; repeatable, in order")
}
