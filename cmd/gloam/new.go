package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"gloam/core"
)

func newNew() *cobra.Command {
	command := &cobra.Command{
		Use:   "new DIR",
		Short: "Make a small campaign or mod to build on, or copy a campaign",
		Long:  "Makes a small, commented campaign or mod in a new or empty folder, with tests and editor set-up.",
		Example: `  gloam new my_campaign
  gloam new my_story --template story
  gloam new my_mod --mod lamplighters
  gloam new my_copy --from lamplighters`,
		Args: oneArgument,
	}
	flags, templates := command.Flags(), core.Templates()
	template := flags.String("template", templates[0], "the `KIND` of game: "+strings.Join(templates, ", "))
	extended := flags.String("mod", "", "make a mod of this `CAMPAIGN`")
	original := flags.String("from", "", "copy the source of this `CAMPAIGN`, which may be built in")
	command.MarkFlagsMutuallyExclusive("template", "mod", "from")
	completeValues(command, "template", templates...)
	for _, flag := range []string{"mod", "from"} {
		cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, func(command *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			return completeCampaign(command, nil, typed)
		}))
	}
	command.RunE = does(func(command *cobra.Command, args []string) (err error) {
		kind, played := "campaign", folderArgument(args[0])
		switch {
		case flags.Changed("mod"):
			kind, played, err = "mod", quotedForShell(*extended)+" --mod "+played, core.NewMod(args[0], *extended)
		case flags.Changed("from"):
			err = core.NewCopy(args[0], *original)
		default:
			err = core.NewFromTemplate(args[0], *template)
		}
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(command.OutOrStdout(), `Made a %s. Edit %s, and:

  gloam play %[3]s --dev --quick
  gloam check %[3]s
  gloam test %[3]s
`, kind, filepath.Join(args[0], kind+".lua"), played)
		return err
	})
	return command
}

// folderArgument writes a folder so that it is taken for neither a built-in campaign nor two arguments.
func folderArgument(folder string) string {
	if folder = filepath.ToSlash(filepath.Clean(folder)); !strings.Contains(folder, "/") && folder != "." {
		folder = "./" + folder
	}
	return quotedForShell(folder)
}
