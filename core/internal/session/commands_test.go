package session

import (
	"slices"
	"testing"

	"gloam/core/internal/phrase"
	"gloam/core/internal/tell"
	"gloam/core/internal/vocabulary"
)

func TestTheTableTheVocabularyAndTheCatalogueAgree(t *testing.T) {
	v, words := vocabulary.Standard(), phrase.Standard()
	var forPlayers []string
	for _, c := range builtIn() {
		if !c.has(needDev) {
			forPlayers = append(forPlayers, c.id)
		}
		if len(v.Patterns(c.id)) == 0 {
			t.Errorf("%s has no patterns", c.id)
		}
		if usage, help := words.Has(tell.ID("usage."+c.id)), words.Has(tell.ID("help."+c.id)); usage != help || c.group != "" && !usage {
			t.Errorf("%s needs both usage.%[1]s and help.%[1]s", c.id)
		}
	}
	for _, id := range v.Commands {
		if !slices.Contains(forPlayers, id) {
			t.Errorf("%s is in the vocabulary, but has no row in the table", id)
		}
	}
}
