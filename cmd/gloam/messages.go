package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"gloam/core"
)

func newMessages() *cobra.Command {
	var mods []string
	command := &cobra.Command{
		Use:   "messages [CAMPAIGN]",
		Short: "List the engine's messages, and the words that it understands",
		Long: "Lists every message with its id, its arguments and its text, and then the vocabulary, as a campaign has them\n" +
			"or else as they come. The list is laid out like a language's file, and marks what a language leaves untranslated.",
		Example: "  gloam messages | grep 'You take'\n  gloam messages ./my_campaign --json",
		Args:    cobra.MaximumNArgs(1),
	}
	asJSON := command.Flags().Bool("json", false, "write the list as JSON")
	addModFlag(command, &mods)
	command.RunE = does(func(command *cobra.Command, args []string) error {
		list, err := core.ListMessages(strings.Join(args, ""), mods...)
		if err != nil {
			return err
		} else if *asJSON {
			return printJSON(command, list)
		}
		_, err = fmt.Fprintf(command.OutOrStdout(), "[messages]\n%s\n[vocabulary]\n%s", messageLines(list.Messages), messageLines(list.Vocabulary))
		return err
	})
	return command
}

func messageLines(messages []core.Message) string {
	var lines strings.Builder
	for _, message := range messages {
		head := message.ID
		if len(message.Arguments) > 0 {
			head += "(" + strings.Join(message.Arguments, ", ") + ")"
		}
		if message.Untranslated {
			head = "# untranslated\n" + head
		}
		fmt.Fprintln(&lines, strings.TrimSpace(head+": "+message.Text))
	}
	return lines.String()
}
