package wording

import (
	"slices"
	"strings"

	"gloam/core/internal/campaign"
)

// Entry is a message, or a line of the vocabulary, as a game has it.
type Entry struct {
	ID string
	// Arguments is a message's, as in "thing noun, container noun".
	Arguments, Text string
	// Untranslated is true of words that the game's language has left in English.
	Untranslated bool
}

// List returns every message by its id, and then the vocabulary in its own order.
func (w *Wording) List(standard *campaign.Campaign) (messages, vocabulary []Entry) {
	catalogue, d := w.Catalogue(), definitionsOf(standard)
	if w == nil {
		w = new(Wording)
	}
	for _, message := range catalogue.All() {
		id := string(message.ID)
		messages = append(messages, Entry{id, message.Arguments, message.Text, w.translated && !w.said[id] && catalogue.HasWords(message.ID)})
	}
	for id, original := range d.texts {
		words, replaced := w.texts[id]
		if !replaced {
			words = original.words
		}
		arguments := d.arguments(id)
		for i := range arguments {
			arguments[i] += " noun"
		}
		messages = append(messages, Entry{id, strings.Join(arguments, ", "), words, w.translated && !w.said[id]})
	}
	slices.SortFunc(messages, func(a, b Entry) int { return strings.Compare(a.ID, b.ID) })
	for _, entry := range w.Vocabulary().Entries {
		vocabulary = append(vocabulary, Entry{ID: entry.ID, Text: entry.Text, Untranslated: w.translated && !w.typed[entry.ID]})
	}
	for _, verb := range d.Verbs.All() {
		patterns := w.verbs[verb.ID]
		if patterns == nil {
			patterns = verb.Patterns
		}
		vocabulary = append(vocabulary, Entry{ID: verb.ID, Text: strings.Join(patterns, "; "), Untranslated: w.translated && !w.typed[verb.ID]})
	}
	return messages, vocabulary
}
