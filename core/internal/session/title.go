package session

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"gloam/core/internal/campaign"
	"gloam/core/internal/library"
	"gloam/core/internal/parse"
	"gloam/core/internal/rules/party"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/run"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// showTitle leaves the run in play, and offers the games.
func (s *Session) showTitle() {
	// Options and a map belong to the game that they were given for.
	if s.c != nil {
		s.config.Start.Options, s.config.Start.Map = nil, nil
	}
	s.report(s.leave())
	m := &menu{pause: view.AtTitle, title: "Gloam"}
	if home := s.config.Home; home != nil {
		if latest, found := home.Profile(s.config.Profile).Latest(); found {
			detail := fmt.Sprintf("%s, turn %d", latest.Title, latest.Turn)
			m.add(view.Choice{ID: "continue", Label: "Continue", Detail: detail}, func() { s.continueRun(latest.Campaign) })
		}
	}
	for _, loaded := range s.loadBuiltIn() {
		c, choice := loaded.Campaign, view.Choice{ID: loaded.Campaign.ID, Label: loaded.Campaign.Title, Detail: loaded.Campaign.Blurb}
		isDefault := c.ID == library.Default
		if isDefault {
			choice.ID, choice.Label, choice.Detail = "new", "New run", c.Title
			m.text.Say(view.Ordinary, c.Blurb)
			m.picture = world.Sprite(c, c.Picture)
		}
		m.add(choice, func() { s.play(loaded, isDefault) })
	}
	m.add(view.Choice{ID: party.ChoiceRules, Label: "How to play"}, func() { s.showRules(parse.Command{}) })
	m.add(view.Choice{ID: "fame", Label: "Hall of Fame"}, func() { s.showFame(parse.Command{}) })
	m.add(view.Choice{ID: party.ChoiceCredits, Label: "Credits"}, func() { s.showCredits(parse.Command{}) })
	m.add(view.Choice{ID: "quit", Label: "Quit"}, func() { s.quit(parse.Command{}) })
	m.entries[0].Default = true
	s.open(m)
}

// loadBuiltIn loads the built-in campaigns side by side. One that fails to load
// is left out; playing it by name says why.
func (s *Session) loadBuiltIn() (all []*library.Campaign) {
	sources := library.BuiltIn()
	loaded := make([]*library.Campaign, len(sources))
	var loading sync.WaitGroup
	for i, source := range sources {
		loading.Go(func() { loaded[i], _ = source.LoadFor(s.config.Home) })
	}
	loading.Wait()
	for _, one := range loaded {
		if one != nil {
			all = append(all, one)
		}
	}
	return all
}

func (s *Session) continueRun(stored store.Source) {
	source, err := library.Of(stored)
	if errors.Is(err, library.ErrGiven) && s.config.Given != nil {
		source, err = library.Given(s.config.Given), nil
	}
	var loaded *library.Campaign
	if err == nil {
		loaded, err = source.LoadFor(s.config.Home)
	}
	if s.report(err); err == nil {
		s.play(loaded, false)
	}
}

// play goes from the title screen to a campaign, or stays there if it can't.
func (s *Session) play(loaded *library.Campaign, fresh bool) {
	err := s.sitDown(loaded)
	if err == nil {
		err = s.resumeOrBegin(fresh)
	}
	if err != nil {
		s.fail(err)
		s.report(s.leave())
	}
}

// lastScreen is what can be done once a run is over.
func (s *Session) lastScreen() *menu {
	m := &menu{}
	m.add(view.Choice{ID: "new", Label: "A new run"}, func() { s.report(s.shopThenBegin()) })
	if s.c.Traits.Len() > 0 {
		m.add(view.Choice{ID: "legacy", Label: "Spend legacy points"}, func() { s.showLegacy(parse.Command{}) })
	}
	m.add(view.Choice{ID: "fame", Label: "Hall of Fame"}, func() { s.showFame(parse.Command{}) })
	m.add(view.Choice{ID: "title", Label: "Title screen"}, s.showTitle)
	m.add(view.Choice{ID: "quit", Label: "Quit"}, func() { s.quit(parse.Command{}) })
	return m
}

func (s *Session) showRules(parse.Command) {
	var page tell.Events
	if s.playing() && !s.c.Rules.Empty() {
		s.guard(func() { page.Say(view.Ordinary, s.game.Hooks.Text(s.c.Rules)) })
	} else if s.c != nil && s.c.Party != campaign.FullParty {
		page.Say(view.Ordinary, library.StandardText("rules_solo"))
	} else {
		page.Say(view.Ordinary, library.StandardText("rules"))
	}
	s.showPage(page)
}

func (s *Session) showCredits(parse.Command) {
	var page tell.Events
	if s.playing() {
		s.guard(func() { page.Say(view.Ordinary, s.game.Hooks.Text(s.c.Credits)) })
	}
	page.Say(view.Ordinary, library.StandardText("credits"))
	s.showPage(page)
}

// showFame shows the campaign's Hall of Fame, or on the title screen all of them.
func (s *Session) showFame(parse.Command) {
	if !s.needStore() {
		return
	}
	halls, err := s.config.Home.Halls()
	s.report(err)
	s.showPage(FamePage(slices.DeleteFunc(halls, func(hall *store.Hall) bool {
		return s.slot != nil && (hall.Campaign.ID != s.c.ID || (hall.Campaign.Path == "") != (s.loaded.Source.Path == ""))
	})))
}

// FamePage lays out Halls of Fame.
func FamePage(halls []*store.Hall) (page tell.Events) {
	for _, hall := range halls {
		page = append(page, run.HallLines(hall)...)
	}
	if page == nil {
		page.Say(view.Ordinary, "The Hall of Fame is empty. Finish a run, and it won't be.")
	}
	return page
}

func (s *Session) needStore() bool {
	if s.config.Home == nil {
		s.refuse(text.Capital(run.ErrNoStore.Error()) + ".")
	}
	return s.config.Home != nil
}

func (s *Session) quit(parse.Command) {
	s.reply.request, s.reply.halted = view.Quit, true
	if s.playing() && s.slot != nil && s.state().End == nil && !s.run.Unsaved() {
		s.say(view.Hint, "The run is saved.")
	}
}
