package core

import (
	"errors"
	"fmt"
	"strings"

	"gloam/core/internal/library"
	"gloam/core/internal/store"
)

// home is where the player keeps campaigns and mods. Without a storage folder, paths and built-in ids still work.
func (s Storage) home() library.Home {
	kept, _ := s.open()
	return library.HomeOf(kept)
}

// load loads the campaign to play. Unless mods are named or a run is to start, it has those of its latest run.
func (o Options) load(home *store.Store, resuming bool) (loaded *library.Campaign, err error) {
	folder, source := library.HomeOf(home), library.Given(o.Files)
	if o.Files == nil {
		source, err = folder.Find(o.Campaign, o.Mods...)
	} else {
		source, err = folder.Extend(source, o.Mods)
	}
	if err != nil {
		return nil, err
	} else if !resuming || o.NoMods || len(source.Mods) > 0 {
		return source.LoadFor(home)
	}
	stored := store.Source{ID: source.BuiltIn}
	if source.BuiltIn == "" {
		if loaded, err = source.LoadFor(home); err != nil {
			return nil, err
		}
		stored = loaded.Stored()
	}
	stored.Mods = home.Profile(o.Profile).LatestMods(stored)
	if source, err = folder.Restore(source, stored.Mods); err == nil && (loaded == nil || len(source.Mods) > 0) {
		loaded, err = source.LoadFor(home)
	}
	if err != nil && len(stored.Mods) > 0 {
		return nil, errors.Join(err, fmt.Errorf("the run with %s is left as it was saved; --no-mods plays the campaign by itself", strings.Join(stored.ModIDs(), ",")))
	}
	return loaded, err
}
