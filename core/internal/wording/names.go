package wording

import (
	"maps"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/phrase"
	"gloam/core/internal/text"
)

// names gathers the forms of the language's own names, and over them the campaign's.
func (m *maker) names(language *phrase.Language, standard, own []campaign.Declined) map[string]phrase.Forms {
	names := make(map[string]phrase.Forms, len(standard)+len(own))
	for _, name := range slices.Concat(standard, own) {
		if genders := language.Genders(); name.Gender != "" && !slices.Contains(genders, name.Gender) {
			m.fail(name.Pos, "the gender of %q must be %s, not %q", name.Name, text.List(genders, "or"), name.Gender)
			continue
		}
		forms := phrase.Forms{Gender: name.Gender, Given: make(map[string]string, len(name.Forms))}
		for _, key := range slices.Sorted(maps.Keys(name.Forms)) {
			if err := language.CheckForm(key); err != nil {
				m.fail(name.Pos, "the forms of %q: %v", name.Name, err)
			}
			forms.Given[key] = text.OneLine(name.Forms[key])
		}
		names[name.Name] = forms
	}
	return names
}

// typedPlurals lets the parser know the plurals that a campaign spells out, where they change one word.
func typedPlurals(names []campaign.Declined) (rules []string) {
	for _, name := range names {
		single, plural := strings.Fields(text.Fold(name.Name)), strings.Fields(text.Fold(name.Forms[phrase.Plural]))
		for i := range min(len(single), len(plural)) {
			if rule := single[i] + ">" + plural[i]; single[i] != plural[i] && !strings.ContainsAny(single[i]+plural[i], "~|>") {
				rules = append(rules, rule)
			}
		}
	}
	slices.Sort(rules)
	return slices.Compact(rules)
}
