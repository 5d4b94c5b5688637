package vocabulary

import (
	"fmt"
	"strings"

	"gloam/content"
	"gloam/core/internal/phrase"
)

// Entry is one line of the vocabulary.
type Entry struct {
	// ID is how a campaign or a language names it: a command's id, or else word.and, direction.north, topic.checks, key.w and the like.
	ID string
	// Text is its patterns or its words, as the files write them.
	Text string

	file, head string
}

// Separator is what stands between the entry's items.
func (e Entry) Separator() string {
	if e.IsCommand() {
		return ";"
	}
	return "|"
}

// IsCommand reports whether the entry is a list of patterns.
func (e Entry) IsCommand() bool { return e.file == "commands" || e.file == "author" }

// standardEntries panics at a faulty file, since they are embedded and every test of play reads them.
func standardEntries() []Entry {
	entries := make([]Entry, 0, 256)
	for _, file := range []string{"grammar", "words", "commands", "author", "topics", "keys"} {
		data, err := content.Files.ReadFile("std/vocabulary/" + file + ".txt")
		if err == nil {
			err = phrase.EachEntry(string(data), func(head, text string) error {
				entries = append(entries, Entry{idOf(file, head), text, file, head})
				return nil
			})
		}
		if err != nil {
			panic(fmt.Errorf("the vocabulary's %s: %w", file, err))
		}
	}
	return entries
}

func idOf(file, head string) string {
	switch {
	case file == "keys":
		return "key." + strings.Fields(head)[0]
	case file == "topics":
		return "topic." + head
	case (file == "grammar" || file == "words") && !strings.Contains(head, "."):
		return "word." + head
	}
	return head
}
