package core

import (
	"errors"

	"gloam/core/internal/library"
	"gloam/core/internal/present"
	"gloam/core/internal/store"
	"gloam/core/view"
)

// Campaigns describes the built-in campaigns, the default first.
func Campaigns() (all []view.Campaign, err error) {
	for _, source := range library.BuiltIn() {
		loaded, failure := source.Load()
		if err = errors.Join(err, failure); failure == nil {
			c := loaded.Campaign
			all = append(all, view.Campaign{ID: c.ID, Title: c.Title, Blurb: c.Blurb, Version: c.Version, Options: present.Options(c)})
		}
	}
	return all, err
}

func load(name string, home *store.Store) (*library.Campaign, error) {
	source, err := library.Find(name)
	if err != nil {
		return nil, err
	}
	return source.LoadFor(home)
}
