package help

import (
	"maps"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/phrase"
	"gloam/core/internal/tell"
)

// KeyLine is the one line that key mode shows of its keys.
func KeyLine(c *campaign.Campaign, words *phrase.Catalogue) string {
	if c.KeyHelp != "" {
		return c.KeyHelp
	}
	return words.Of("key_line", c.Party == campaign.FullParty)
}

// Keys lists the keys that the campaign has a use for, in two columns.
func (b *Book) Keys(withTab bool) (page tell.Events) {
	var order []string
	keysOf, taken := map[string][]string{}, map[string]bool{"tab": !withTab}
	add := func(meaning string, keys ...string) {
		for _, key := range keys {
			if !taken[key] && meaning != "" {
				if keysOf[meaning] = append(keysOf[meaning], key); len(keysOf[meaning]) == 1 {
					order = append(order, meaning)
				}
			}
			taken[key] = true
		}
	}
	if b.c != nil {
		for _, verb := range b.c.Verbs.All() {
			add(verb.Name, verb.Keys...)
		}
		for _, key := range slices.Sorted(maps.Keys(b.c.Bindings)) {
			add(b.c.Bindings[key], key)
		}
	}
	asks := b.c == nil || b.c.Events.Len()+b.c.Puzzles.Len() > 0
	for _, standard := range b.vocabulary.Bindings {
		if b.Find(standard.Line) != nil && (asks || standard.Line != b.vocabulary.Name("cancel")) {
			add(standard.Line, standard.Keys...)
		}
	}
	if b.c != nil && b.c.TakesOrders() {
		add(b.words.Of("key_orders"), "1-9")
	} else if asks {
		add(b.words.Of("key_picks"), "1-9")
	}
	add(b.words.Of("key_types"), ":")
	add(b.words.Of("key_leaves"), "Esc")
	rows := make([][]string, (len(order)+1)/2)
	for i, meaning := range order {
		rows[i%len(rows)] = append(rows[i%len(rows)], b.words.Of("key_names", keysOf[meaning]), meaning+"   ")
	}
	page.Table(rows)
	return page
}
