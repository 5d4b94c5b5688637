package lobby

import (
	"gloam/core/internal/library"
	"gloam/core/internal/phrase"
	"gloam/core/view"
)

// dailyKey is a letter, so that the entries beside it keep their numbers.
const dailyKey = "d"

func (l *Lobby) addDaily(m *Menu) {
	words := l.Host.Seat().Words
	m.entries = append(m.entries, entry{view.Choice{Key: dailyKey, ID: "daily", Label: words.Of("menu_daily"), Detail: words.Of("menu_daily_detail")}, l.command("daily")})
	m.lettered++
}

// ShowDailies offers the games that have a daily run. No campaign may be in play.
func (l *Lobby) ShowDailies() {
	words := l.Host.Seat().Words
	m := &Menu{pause: view.AtDaily, title: words.Of("menu_daily"), prompt: words.Of("daily_prompt"), back: l.ShowTitle}
	m.text.Tell(view.Ordinary, "daily_explained", l.Hall)
	games, others := l.loadBuiltIn(), library.HomeOf(l.Home).Campaigns()
	if l.Given != nil && l.Alone == nil {
		others = append(others, library.Given(l.Given))
	}
	for _, source := range others {
		// One that fails to load says why when it is played.
		if loaded, err := source.Load(); err == nil {
			games = append(games, loaded)
		}
	}
	for _, loaded := range games {
		if c := loaded.Campaign; c.Daily != nil {
			m.addOwn(view.Choice{ID: c.ID, Label: c.Title, Detail: c.Blurb, Default: len(m.entries) == 0}, func() error { return l.Host.PlayDaily(loaded) })
		}
	}
	m.add(view.Choice{ID: "back", Label: words.Of("menu_back")}, l.Back)
	l.open(m)
}

// AskName asks what the player is to be called at the hall.
func (l *Lobby) AskName(words *phrase.Catalogue, answer func(name string) error) {
	m := &Menu{pause: view.AtName, title: words.Of("menu_daily"), prompt: words.Of("daily_name_prompt"), Answer: answer, back: l.ShowTitle}
	m.text.Say(view.Ordinary, words.Of("daily_asks_name", l.Hall))
	l.open(m)
}

// afterDaily is the last screen of a daily run.
func (l *Lobby) afterDaily() *Menu {
	m, words := &Menu{}, l.Host.Seat().Words
	m.add(view.Choice{ID: "new", Label: words.Of("menu_daily_again")}, l.Host.NewRun)
	if l.Hall != "" {
		m.add(view.Choice{ID: "fame", Label: words.Of("menu_daily_table")}, l.command("fame"))
	}
	m.add(view.Choice{ID: "title", Label: words.Of("menu_title")}, l.command("title"))
	m.add(view.Choice{ID: "quit", Label: words.Of("menu_quit")}, l.command("quit"))
	return m
}
