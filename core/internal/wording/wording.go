// Package wording makes the words of one game: the standard ones, under those of its
// language's file, under what its `messages` and `vocabulary` replace.
package wording

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/parse"
	"gloam/core/internal/phrase"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/internal/vocabulary"
)

// Wording never changes, so goroutines may share it. The nil one is the standard words.
type Wording struct {
	catalogue *phrase.Catalogue
	// vocabulary is nil if it is the standard one, which a start does not wait for.
	vocabulary *vocabulary.Vocabulary
	// texts and verbs have what the standard definitions are given, by id.
	texts map[string]string
	verbs map[string][]string
	// said and typed hold the ids that the language or the campaign has words for.
	said, typed map[string]bool
	translated  bool
}

// Catalogue is what the game says.
func (w *Wording) Catalogue() *phrase.Catalogue {
	if w == nil {
		return phrase.Standard()
	}
	return w.catalogue
}

// Vocabulary is what its player types.
func (w *Wording) Vocabulary() *vocabulary.Vocabulary {
	if w == nil || w.vocabulary == nil {
		return vocabulary.Standard()
	}
	return w.vocabulary
}

// maker makes a Wording, a layer at a time.
type maker struct {
	*Wording
	campaign *campaign.Campaign
	// standard is nil until it is needed.
	standard *definitions
	load     func() *campaign.Campaign
	problems []campaign.Problem
}

// Of works out a campaign's words, and puts them into its standard definitions. Load gives
// those as no campaign has changed them. What is at fault keeps the words that it had.
func Of(c *campaign.Campaign, load func() *campaign.Campaign) (*Wording, []campaign.Problem) {
	own := &c.Wording
	if own.LanguageFile == "" && len(own.Messages)+len(own.Vocabulary)+len(own.Declined) == 0 {
		return nil, nil
	}
	m := &maker{campaign: c, load: load, Wording: &Wording{
		texts: map[string]string{}, verbs: map[string][]string{}, said: map[string]bool{}, typed: map[string]bool{}, translated: own.LanguageFile != "",
	}}
	var file languageFile
	if m.translated {
		file = m.readLanguage(own.LanguageFile, own.LanguageText)
	}
	m.catalogue = phrase.Standard().In(file.language, m.names(file.language, file.names, own.Declined))
	m.rewordAll(file.messages)
	m.replaceWords(file.vocabulary, nil)
	if m.replaceWords(own.Vocabulary, typedPlurals(own.Declined)); len(own.Vocabulary) > 0 {
		m.followCommands()
	}
	m.rewordAll(own.Messages)
	if m.standard != nil {
		m.standard.apply(c, m.texts, m.verbs)
	}
	return m.Wording, m.problems
}

func (m *maker) definitions() *definitions {
	if m.standard == nil {
		m.standard = definitionsOf(m.load())
	}
	return m.standard
}

// mostProblems bounds the work of suggesting spellings for a flood of mistakes.
const mostProblems = 1000

func (m *maker) fail(at campaign.Pos, format string, args ...any) {
	if len(m.problems) < mostProblems {
		// No author can mend the engine's own file, so a slip in it costs one line and not the game.
		ours := m.campaign.Wording.StandardLanguage && at.File == m.campaign.Wording.LanguageFile
		m.problems = append(m.problems, campaign.Problem{Pos: at, Message: text.Clean(fmt.Sprintf(format, args...)), Warning: ours})
	}
}

func (m *maker) rewordAll(messages []campaign.Rewording) {
	for _, message := range messages {
		if len(m.problems) >= mostProblems {
			return
		}
		if err := m.reword(message.ID, tidy(message.Texts[0])); err != nil {
			m.fail(message.Pos, "%v", err)
		} else {
			m.said[message.ID] = true
		}
	}
}

func (m *maker) reword(id, source string) (err error) {
	switch {
	case m.catalogue.Has(tell.ID(id)):
		err = m.catalogue.Reword(tell.ID(id), source)
	case m.definitions().texts[id] != nil:
		if err = m.standard.check(id, source, m.catalogue); err == nil {
			m.texts[id] = source
		}
	case m.isOwnWord(id):
		err = m.catalogue.Reword(tell.ID(id), source)
	default:
		return fmt.Errorf("there is no message %q%s; `gloam messages` lists them", id, text.Hint(id, m.messageIDs()))
	}
	if err != nil {
		return fmt.Errorf("the message %q: %w", id, err)
	}
	return nil
}

// isOwnWord reports whether an id is for a word that the campaign has added to one of the engine's families.
func (m *maker) isOwnWord(id string) bool {
	switch family, word, _ := strings.Cut(id, "."); family {
	case "item_type":
		return slices.ContainsFunc(m.campaign.Items.All(), func(item *campaign.Item) bool { return item.Type == word })
	case "placeholder":
		return slices.ContainsFunc(m.campaign.Verbs.All(), func(verb *campaign.Verb) bool {
			return slices.Contains(parse.Slots(strings.Join(verb.Patterns, " ")), word)
		})
	}
	return false
}

func (m *maker) messageIDs() []string {
	ids := slices.Sorted(maps.Keys(m.standard.texts))
	for _, message := range phrase.Standard().All() {
		ids = append(ids, string(message.ID))
	}
	return ids
}

// tidy makes a text safe to show. A line break is a space, and an empty line starts a paragraph.
func tidy(source string) string {
	if source = strings.TrimSpace(text.Clean(source)); !strings.Contains(source, "\n") {
		return source
	}
	var joined strings.Builder
	gap := ""
	for line := range strings.Lines(source) {
		if line = strings.TrimSpace(line); line == "" {
			gap = `\n`
			continue
		}
		joined.WriteString(gap + line)
		gap = " "
	}
	return joined.String()
}
