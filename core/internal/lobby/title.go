package lobby

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"gloam/core/internal/library"
	"gloam/core/internal/rules/party"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/store"
	"gloam/core/view"
)

// ShowTitle offers the games. No campaign may be in play.
func (l *Lobby) ShowTitle() {
	m, words := &Menu{pause: view.AtTitle, title: "Gloam"}, l.Host.Seat().Words
	if l.Alone != nil {
		m.title, words = l.Alone.Campaign.Title, l.Alone.Words()
	}
	if l.Home != nil {
		if latest, found := l.Home.Profile(l.Profile).Latest(); found {
			choice := view.Choice{ID: "continue", Label: words.Of("menu_continue"), Detail: words.Of("menu_continue_detail", latest.Title, latest.Turn)}
			m.add(choice, func() error { return l.continueRun(latest.Campaign) })
		}
	}
	home, titles := library.HomeOf(l.Home), map[string]string{}
	if l.Alone != nil {
		home = library.HomeOf(nil)
	}
	mods := home.Mods()
	on := l.modsOn(mods)
	for _, loaded := range l.loadBuiltIn() {
		c := loaded.Campaign
		choice, isDefault := view.Choice{ID: c.ID, Label: c.Title, Detail: c.Blurb}, c.ID == library.Default || l.Alone != nil
		if titles[c.ID] = c.Title; isDefault {
			choice = view.Choice{ID: "new", Label: words.Of("menu_new_run"), Detail: c.Title}
			m.text.Say(view.Ordinary, c.Blurb)
			m.picture = world.Sprite(c, c.Picture)
		}
		source := l.extend(loaded.Source, c.ID, on, &choice)
		m.add(choice, func() error {
			if source.Fixed() || l.Alone != nil {
				return l.Host.Play(loaded, isDefault)
			}
			return l.play(source, isDefault)
		})
	}
	for _, source := range home.Campaigns() {
		header, unread := source.Peek()
		choice := view.Choice{ID: header.ID, Label: header.Title, Detail: header.Blurb}
		if titles[header.ID] = cmp.Or(titles[header.ID], header.Title); unread != nil {
			choice = unreadable(source, words)
		}
		source = l.extend(source, header.ID, on, &choice)
		m.addOwn(choice, func() error { return l.play(source, false) })
	}
	if l.Alone == nil || l.Alone.Campaign.Daily != nil {
		l.addDaily(m)
	}
	if len(mods) > 0 {
		choice := view.Choice{ID: "mods", Label: words.Of("menu_mods"), Detail: words.Of("menu_mods_detail", len(on), len(mods))}
		m.add(choice, func() error { return l.showMods(titles) })
	}
	m.add(view.Choice{ID: party.ChoiceRules, Label: words.Of("how_to_play")}, l.command("rules"))
	if l.Alone == nil || l.Alone.Campaign.Fame {
		m.add(view.Choice{ID: "fame", Label: words.Of("menu_fame")}, l.command("fame"))
	}
	m.add(view.Choice{ID: party.ChoiceCredits, Label: words.Of("credits")}, l.command("credits"))
	m.add(view.Choice{ID: "quit", Label: words.Of("menu_quit")}, l.command("quit"))
	m.entries[0].Default = true
	l.open(m)
}

// loadBuiltIn loads the built-in campaigns side by side. One that fails to load
// is left out; playing it by name says why.
func (l *Lobby) loadBuiltIn() []*library.Campaign {
	if l.Alone != nil {
		return []*library.Campaign{l.Alone}
	}
	sources := library.BuiltIn()
	loaded := make([]*library.Campaign, len(sources))
	var loading sync.WaitGroup
	for i, source := range sources {
		loading.Go(func() { loaded[i], _ = source.LoadFor(l.Home) })
	}
	loading.Wait()
	return slices.DeleteFunc(loaded, func(one *library.Campaign) bool { return one == nil })
}

func (l *Lobby) continueRun(stored store.Source) error {
	source, err := library.Of(stored)
	if errors.Is(err, library.ErrGiven) && l.Given != nil {
		source = library.Given(l.Given)
	} else if err != nil {
		return err
	}
	if source, err = library.HomeOf(l.Home).Restore(source, stored.Mods); err != nil {
		return err
	}
	return l.play(source, false)
}

func (l *Lobby) play(source library.Source, fresh bool) error {
	loaded, err := source.LoadFor(l.Home)
	if err != nil {
		return err
	}
	return l.Host.Play(loaded, fresh)
}

// LastScreen is what can be done once a run is over.
func (l *Lobby) LastScreen() *Menu {
	m, seat := &Menu{}, l.Host.Seat()
	if seat.State.Start.Day != "" {
		return l.afterDaily()
	}
	add := func(command, label string) { m.add(view.Choice{ID: command, Label: label}, l.command(command)) }
	m.add(view.Choice{ID: "new", Label: seat.Words.Of("menu_another_run")}, l.Host.NewRun)
	if seat.Loaded.Campaign.Traits.Len() > 0 && seat.Loaded.Campaign.Fame {
		add("legacy", seat.Words.Of("menu_spend"))
	}
	if seat.Loaded.Campaign.Fame {
		add("fame", seat.Words.Of("menu_fame"))
	}
	if c := seat.Loaded.Campaign; c.Daily != nil && len(c.Mods) == 0 {
		l.addDaily(m)
	}
	add("title", seat.Words.Of("menu_title"))
	add("quit", seat.Words.Of("menu_quit"))
	return m
}
