package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"gloam/core"
)

func newNew() *cobra.Command {
	var template string
	command := &cobra.Command{
		Use:     "new DIR",
		Short:   "Make a small campaign to build on",
		Long:    "Makes a small, commented campaign in a new or empty folder, with tests and editor set-up.",
		Example: "  gloam new my_campaign\n  gloam new my_story --template story",
		Args:    oneArgument,
		RunE: does(func(command *cobra.Command, args []string) error {
			if err := core.NewFromTemplate(args[0], template); err != nil {
				return err
			}
			_, err := fmt.Fprintf(command.OutOrStdout(), `Made a campaign. Edit %s, and:

  gloam play %[2]s --dev --quick
  gloam check %[2]s
  gloam test %[2]s
`, filepath.Join(args[0], "campaign.lua"), folderArgument(args[0]))
			return err
		}),
	}
	templates := core.Templates()
	command.Flags().StringVar(&template, "template", templates[0], "the `KIND` of game: "+strings.Join(templates, ", "))
	completeValues(command, "template", templates...)
	return command
}

// folderArgument writes a folder so that it is taken for neither a built-in campaign nor two arguments.
func folderArgument(folder string) string {
	if folder = filepath.ToSlash(filepath.Clean(folder)); !strings.Contains(folder, "/") && folder != "." {
		folder = "./" + folder
	}
	if strings.ContainsAny(folder, " '&();") {
		return `"` + folder + `"`
	}
	return folder
}
