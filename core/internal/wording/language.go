package wording

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/phrase"
	"gloam/core/internal/text"
)

// sections are the parts of a language's file, each under its name in square brackets.
var sections = []string{"grammar", "forms", "names", "vocabulary", "messages"}

// languageFile is a file like content/std/languages/de.txt.
type languageFile struct {
	language             *phrase.Language
	names                []campaign.Declined
	messages, vocabulary []campaign.Rewording
}

func (m *maker) readLanguage(name, source string) (file languageFile) {
	entries := m.readSections(name, source)
	var genders []string
	for _, entry := range entries["grammar"] {
		if entry.ID == "genders" {
			genders = strings.Fields(strings.ReplaceAll(entry.Texts[0], "|", " "))
		}
	}
	file = languageFile{language: phrase.NewLanguage(genders), messages: entries["messages"], vocabulary: entries["vocabulary"]}
	read := func(section string, take func(at campaign.Pos, id, words string) error) {
		for _, entry := range entries[section] {
			if err := take(entry.Pos, entry.ID, entry.Texts[0]); err != nil {
				m.fail(entry.Pos, "%v", err)
			}
		}
	}
	read("grammar", func(_ campaign.Pos, id, rules string) error {
		if id == "numbers" {
			return file.language.SetNumbers(rules)
		} else if id != "genders" {
			return fmt.Errorf("[grammar] has genders and numbers, and no %q", id)
		}
		return nil
	})
	read("forms", func(_ campaign.Pos, id, row string) error { return file.language.AddForm(id, row) })
	read("names", file.addName)
	for _, form := range []string{"the", "a"} {
		if !slices.ContainsFunc(entries["forms"], func(entry campaign.Rewording) bool { return entry.ID == form }) {
			m.fail(campaign.Pos{File: name, Line: 1}, "a language needs the form %q under [forms]; without articles or genders, it is `%[1]s: # ~ | ~`", form)
		}
	}
	return file
}

// addName reads "Wand: f; plural = Wände".
func (f *languageFile) addName(at campaign.Pos, name, grammar string) error {
	parts := strings.Split(grammar, ";")
	declined := campaign.Declined{Pos: at, Name: name, Gender: strings.TrimSpace(parts[0]), Forms: map[string]string{}}
	for _, part := range parts[1:] {
		form, words, given := strings.Cut(part, "=")
		if declined.Forms[strings.TrimSpace(form)] = strings.TrimSpace(words); !given {
			return errors.New("a name is written as `NAME: GENDER; FORM = WORDS; FORM = WORDS`")
		}
	}
	f.names = append(f.names, declined)
	return nil
}

func (m *maker) readSections(name, source string) map[string][]campaign.Rewording {
	entries, section := map[string][]campaign.Rewording{}, ""
	first := map[[2]string]int{}
	// Each mistake is kept as a problem, so the walk never fails.
	_ = phrase.EachLine(text.Compose(source), func(number int, line string) error {
		at := campaign.Pos{File: name, Line: number}
		line = strings.TrimSpace(text.Clean(line))
		head, words, hasColon := strings.Cut(line, ":")
		// A message's arguments may be left as `gloam messages` lists them.
		id, _, _ := strings.Cut(head, "(")
		switch id = strings.TrimSpace(id); {
		case strings.HasPrefix(line, "[") && strings.HasSuffix(line, "]"):
			if section = line[1 : len(line)-1]; !slices.Contains(sections, section) {
				m.fail(at, "there is no section [%s]%s: there are %s", section, text.Hint(section, sections), text.List(sections, "and"))
			}
		case line == "" || line[0] == '#':
		case section == "":
			m.fail(at, "this line stands before any section, such as [messages]")
		case !hasColon:
			m.fail(at, "this line has no colon after its id; to continue the line before, indent it")
		case first[[2]string{section, id}] != 0:
			m.fail(at, "%q is given twice; the first is on line %d", id, first[[2]string{section, id}])
		default:
			first[[2]string{section, id}] = number
			entries[section] = append(entries[section], campaign.Rewording{Pos: at, ID: id, Texts: []string{strings.TrimSpace(words)}})
		}
		return nil
	})
	return entries
}
