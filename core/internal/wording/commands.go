package wording

import (
	"maps"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/parse"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/internal/vocabulary"
)

// replaceWords lays some entries over the vocabulary so far.
func (m *maker) replaceWords(entries []campaign.Rewording, plurals []string) {
	if len(entries)+len(plurals) == 0 {
		return
	}
	base, separators := m.Vocabulary(), map[string]string{}
	for _, entry := range base.Entries {
		separators[entry.ID] = entry.Separator()
	}
	texts, places := map[string]string{}, map[string]campaign.Pos{}
	var verbs []campaign.Rewording
	for _, entry := range entries {
		switch separator := separators[entry.ID]; {
		case separator != "":
			texts[entry.ID], places[entry.ID] = text.OneLine(strings.TrimSpace(strings.Join(entry.Texts, separator))), entry.Pos
		case m.definitions().Verbs.Has(entry.ID):
			verbs = append(verbs, entry)
		case len(m.problems) < mostProblems:
			ids := slices.Sorted(maps.Keys(separators))
			for _, verb := range m.standard.Verbs.All() {
				ids = append(ids, verb.ID)
			}
			m.fail(entry.Pos, "the vocabulary has no %q%s; `gloam messages` lists its ids", entry.ID, text.Hint(entry.ID, ids))
		}
		m.typed[entry.ID] = true
	}
	// A new small word may spoil a pattern that nobody touched, which then has no place of its own.
	refuse := func(id string, err error) {
		at, placed := places[id]
		if !placed && len(entries) > 0 {
			at = entries[0].Pos
		}
		m.fail(at, "the vocabulary's %q: %v", id, err)
	}
	m.vocabulary = base.With(texts, plurals, refuse)
	if len(entries) == 0 {
		// More plurals replace nothing, so there is nothing new to fall back on.
		m.vocabulary.Base, m.vocabulary.AsTyped = base.Base, base.AsTyped
		return
	}
	m.replaceVerbs(verbs, places, refuse)
}

func (m *maker) replaceVerbs(entries []campaign.Rewording, places map[string]campaign.Pos, refuse func(string, error)) {
	former := map[string][]string{}
	for _, verb := range m.definitions().Verbs.All() {
		if former[verb.ID] = m.verbs[verb.ID]; former[verb.ID] == nil {
			former[verb.ID] = verb.Patterns
		}
	}
	m.vocabulary.Base.Verbs = former
	maps.Copy(m.verbs, former)
	for _, entry := range entries {
		m.verbs[entry.ID], places[entry.ID] = text.Items(text.OneLine(strings.Join(entry.Texts, ";")), ";"), entry.Pos
	}
	for _, verb := range m.standard.Verbs.All() {
		if err := m.vocabulary.CheckCommand(m.verbs[verb.ID], verb.Patterns); err != nil {
			refuse(verb.ID, err)
			m.verbs[verb.ID] = former[verb.ID]
		}
	}
}

// slotsInAll names the slots that every one of some patterns has.
func slotsInAll(patterns []string) []string {
	if len(patterns) == 0 {
		return nil
	}
	return slices.DeleteFunc(parse.Slots(patterns[0]), func(slot string) bool {
		return slices.ContainsFunc(patterns, func(pattern string) bool { return !slices.Contains(parse.Slots(pattern), slot) })
	})
}

// followCommands has the messages name the commands whose words the last layer has replaced by
// their new ones: in each usage, and wherever one stands between backticks.
func (m *maker) followCommands() {
	old, now := m.vocabulary.Base, m.vocabulary
	changed := slices.DeleteFunc(slices.Clone(now.Commands), func(id string) bool { return slices.Equal(old.Patterns(id), now.Patterns(id)) })
	if len(changed) == 0 && slices.Equal(old.Directions, now.Directions) {
		return
	}
	// The texts have compiled before, and gain only plain words.
	for _, message := range m.catalogue.All() {
		if respelt := respellQuoted(message.Text, old, now); respelt != message.Text {
			_ = m.catalogue.Reword(message.ID, respelt)
		}
	}
	for _, id := range changed {
		if usage := tell.ID("usage." + id); m.catalogue.Has(usage) && id != "move" {
			_ = m.catalogue.Reword(usage, parse.Spell(now.Patterns(id)[0], m.catalogue.Placeholder))
		}
	}
	for id, standard := range m.definitions().texts {
		words, replaced := m.texts[id]
		if !replaced {
			words = standard.words
		}
		m.texts[id] = respellQuoted(words, old, now)
	}
	for i, binding := range now.Bindings {
		if binding.Line == old.Bindings[i].Line {
			now.Bindings[i].Line = respell(binding.Line, old, now)
		}
	}
}

func respellQuoted(source string, old, now *vocabulary.Vocabulary) string {
	pieces := strings.Split(source, "`")
	for i := 1; i < len(pieces); i += 2 {
		pieces[i] = respell(pieces[i], old, now)
	}
	return strings.Join(pieces, "`")
}

// slotMark stands for a slot in a pattern that has been spelt.
const slotMark = "\x00"

// respell puts a command that one vocabulary spells into the words of another. It is the
// command whose pattern starts with most of it, and what follows those words is kept.
func respell(line string, old, now *vocabulary.Vocabulary) string {
	if way := slices.Index(old.Directions, text.Fold(line)); way >= 0 && old.Directions[way] != now.Directions[way] {
		return now.Directions[way]
	}
	var command, opening, rest string
	var slots []string
	for _, id := range old.Commands {
		for _, pattern := range old.Patterns(id) {
			words, _, open := strings.Cut(parse.Spell(pattern, func(string) string { return slotMark }), " "+slotMark)
			after, fits := strings.CutPrefix(line+" ", words+" ")
			if fits && (len(words) > len(opening) || len(words) == len(opening) && slots == nil && open && after != "") {
				command, opening, rest, slots = id, words, strings.TrimSpace(after), parse.Slots(pattern)
			}
		}
	}
	if command == "" || slices.Equal(old.Patterns(command), now.Patterns(command)) {
		return line
	}
	patterns := now.Patterns(command)
	alike := max(slices.IndexFunc(patterns, func(pattern string) bool { return len(parse.Slots(pattern)) == len(slots) }), 0)
	before, after, _ := strings.Cut(parse.Spell(patterns[alike], func(string) string { return slotMark }), slotMark)
	if rest == "" || strings.Contains(after, slotMark) {
		after = ""
	}
	return strings.TrimSpace(strings.TrimSpace(before) + " " + rest + after)
}
