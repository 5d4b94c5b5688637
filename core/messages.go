package core

import (
	"strings"

	"gloam/core/internal/library"
	"gloam/core/internal/wording"
)

// Messages is all that a campaign's `messages`, its `vocabulary` and a language's file can replace.
type Messages struct {
	Messages   []Message `json:"messages"`
	Vocabulary []Message `json:"vocabulary"`
}

// Message is something that the engine says, or a line of the words that it understands.
type Message struct {
	ID string `json:"id"`
	// Arguments has each one's name and type, as in "thing noun".
	Arguments []string `json:"arguments"`
	Text      string   `json:"text"`
	// Untranslated is true where the campaign's language has left it in English.
	Untranslated bool `json:"untranslated,omitempty"`
}

// ListMessages returns the words of a campaign with its mods. For no name, they are the standard ones.
func ListMessages(name string, mods ...string) (Messages, error) {
	list := library.StandardWords
	if name != "" || len(mods) > 0 {
		source, err := Storage{}.home().Find(name, mods...)
		if err != nil {
			return Messages{}, err
		}
		loaded, err := source.LoadWhole()
		if err != nil {
			return Messages{}, err
		}
		list = loaded.ListWords
	}
	messages, vocabulary := list()
	return Messages{publicMessages(messages), publicMessages(vocabulary)}, nil
}

func publicMessages(entries []wording.Entry) []Message {
	messages := make([]Message, len(entries))
	for i, entry := range entries {
		messages[i] = Message{entry.ID, []string{}, entry.Text, entry.Untranslated}
		if entry.Arguments != "" {
			messages[i].Arguments = strings.Split(entry.Arguments, ", ")
		}
	}
	return messages
}
