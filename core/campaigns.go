package core

import (
	"cmp"
	"errors"

	"gloam/core/internal/campaign"
	"gloam/core/internal/library"
	"gloam/core/internal/present"
	"gloam/core/internal/store"
	"gloam/core/view"
)

// Campaigns describes the built-in campaigns, the default first.
func Campaigns() ([]view.Campaign, error) { return describe(library.BuiltIn()) }

// Campaigns describes the built-in campaigns, and then those in the storage folder's
// campaigns folder. Despite an error it has those that could be loaded.
func (s Storage) Campaigns() ([]view.Campaign, error) {
	home, err := s.open()
	if err != nil {
		return nil, err
	}
	return describe(append(library.BuiltIn(), library.HomeOf(home).Campaigns()...))
}

func describe(sources []library.Source) (all []view.Campaign, err error) {
	for _, source := range sources {
		loaded, failure := source.Load()
		if err = errors.Join(err, failure); failure == nil {
			all = append(all, viewOfCampaign(loaded.Campaign))
		}
	}
	return all, err
}

func viewOfCampaign(c *campaign.Campaign) view.Campaign {
	about := view.Campaign{ID: c.ID, Title: c.Title, Blurb: c.Blurb, Version: c.Version, Options: present.Options(c)}
	if c.Daily != nil && c.Daily.Race {
		about.DailyRanking = "race"
	} else if c.Daily != nil {
		about.DailyRanking = cmp.Or(c.Rank, "high")
	}
	return about
}

func load(name string, home *store.Store) (*library.Campaign, error) {
	source, err := library.HomeOf(home).Find(name)
	if err != nil {
		return nil, err
	}
	return source.LoadFor(home)
}
