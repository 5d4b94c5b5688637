package core

import (
	"cmp"
	"errors"
	"time"

	"gloam/core/hall"
	"gloam/core/internal/daily"
	"gloam/core/internal/phrase"
	"gloam/core/internal/tell"
)

// checkDaily refuses what would make a daily run the player's own.
func (o Options) checkDaily() error {
	if o.Daily && (o.Seed != "" || len(o.Set) > 0 || o.MapFile != "" || len(o.Mods) > 0 || o.Dev) {
		return phrase.Errorf("daily_is_the_same")
	}
	return nil
}

// Standings sends what waits in the profile's outbox for the hall at an address, and reports that
// hall's table of a campaign, or with "" of each of its games. The day is as 2026-12-25, "all", or "" for today.
// A table has its first entries, and then the neighbours of the name that was used there last.
func (s Storage) Standings(address, campaign, day string) (report Report[[]hall.Board], err error) {
	const top, patience = 20, 10 * time.Second
	home, err := s.open()
	if err != nil {
		return report, err
	}
	// An empty address must be refused, and not taken for no hall.
	desk, err := daily.Open(home.Profile(s.Profile), cmp.Or(address, " "), "", Version)
	if err != nil {
		return report, err
	}
	defer desk.Close()
	if loaded, err := load(campaign, home); err == nil && campaign != "" {
		campaign = loaded.Campaign.ID
	}
	words, unsent := phrase.Standard(), desk.Send(patience)
	var news tell.Events
	for _, delivery := range desk.Deliveries() {
		news = append(news, delivery.Tell(words)...)
	}
	for _, line := range words.Paragraphs(news) {
		report.Notices = append(report.Notices, line.Text)
	}
	if unsent != nil {
		report.Notices = append(report.Notices, words.Of("run_waits_in_outbox", tell.Why(unsent)))
	}
	report.Notices = append(report.Notices, noticesOf(home)...)
	if report.Data, err = desk.Boards(campaign, day, top, patience); err != nil {
		return report, errors.New(words.Of("hall_gives_no_table", tell.Why(err)))
	}
	report.add(desk.Page(words, report.Data))
	return report, nil
}
