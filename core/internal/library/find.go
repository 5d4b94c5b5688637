package library

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"gloam/core/internal/phrase"
	"gloam/core/internal/portable"
	"gloam/core/internal/script"
	"gloam/core/internal/store"
	"gloam/core/internal/text"
)

// mostMods bounds the work of a load.
const mostMods = 64

var errTooManyMods = errors.New("a campaign takes at most 64 mods")

// Find is Home.Find without a storage folder.
func Find(name string, mods ...string) (Source, error) { return Home("").Find(name, mods...) }

// Find resolves a campaign and its mods. The campaign is a built-in id, a folder, its
// campaign.lua, a zip, or one of the Home's; an empty name is the default campaign.
// A mod in its place stands for the campaign that it extends, with that mod first.
func (h Home) Find(name string, mods ...string) (Source, error) {
	source, err := h.findCampaign(cmp.Or(name, Default))
	if err == nil && source.BuiltIn == "" {
		source, err = h.extendedBy(source)
	}
	if err != nil {
		return Source{}, err
	}
	return h.Extend(source, mods)
}

func (h Home) findCampaign(name string) (Source, error) {
	var ids []string
	for _, source := range BuiltIn() {
		if ids = append(ids, source.BuiltIn); source.BuiltIn == name {
			return source, nil
		}
	}
	source, err := atPath(name)
	if !errors.Is(err, fs.ErrNotExist) {
		return source, err
	}
	installed := slices.Concat(h.Campaigns(), h.Mods())
	if source, found := named(installed, name); found {
		source.isMod = false
		return source, nil
	}
	hint := text.Hint(name, slices.Concat(ids, namesOf(installed)))
	return Source{}, fmt.Errorf("there is no campaign %q%s: name a folder, a .zip, or %s", name, hint, text.List(ids, "or"))
}

func atPath(name string) (Source, error) {
	if base := filepath.Base(name); portable.SameName(base, script.MainFile) || portable.SameName(base, script.ModFile) {
		name = filepath.Dir(name)
	}
	if _, err := os.Stat(name); err != nil {
		return Source{}, err
	}
	path, err := filepath.Abs(name)
	return Source{Path: path, Shown: filepath.ToSlash(filepath.Clean(name))}, err
}

// extendedBy returns a campaign as it is, and for a mod, the campaign that it extends.
func (h Home) extendedBy(source Source) (Source, error) {
	mod := source
	if mod.isMod = true; !mod.Has(script.ModFile) || source.Has(script.MainFile) {
		return source, nil
	}
	header, err := mod.Peek()
	if err != nil {
		return Source{}, err
	}
	campaigns := slices.Concat(BuiltIn(), h.Campaigns())
	at := slices.IndexFunc(campaigns, func(s Source) bool {
		return s.BuiltIn == header.Extends && s.Path == "" || s.Path != "" && s.hasID(header.Extends)
	})
	if at < 0 {
		return Source{}, fmt.Errorf("%s: this is a mod of the campaign %q; name that campaign's folder or zip, and give this with --mod", header.Pos, header.Extends)
	}
	campaigns[at].Mods = []Source{mod}
	return campaigns[at], nil
}

// Extend adds mods to a campaign. Each is a folder, its mod.lua, a zip, or one of the Home's.
func (h Home) Extend(source Source, mods []string) (Source, error) {
	if len(mods) > mostMods {
		return Source{}, errTooManyMods
	}
	for _, name := range mods {
		mod, err := atPath(name)
		if errors.Is(err, fs.ErrNotExist) {
			var found bool
			if mod, found = named(h.Mods(), name); !found {
				return Source{}, fmt.Errorf("there is no mod %q%s: name a folder or a .zip", name, text.Hint(name, namesOf(h.Mods())))
			}
		} else if err != nil {
			return Source{}, err
		}
		mod.isMod = true
		source.Mods = append(slices.Clip(source.Mods), mod)
	}
	return source, nil
}

// Of finds the campaign that a save or a replay is of, without its mods.
func Of(stored store.Source) (Source, error) {
	if stored.Path == givenPath {
		return Source{}, ErrGiven
	}
	return Home("").findCampaign(cmp.Or(stored.Path, stored.ID))
}

// Restore gives a campaign the mods that a save or a replay has recorded. Each is looked
// for among those that the campaign has, then where it was, and then in the Home.
func (h Home) Restore(source Source, recorded []store.Mod) (Source, error) {
	if len(recorded) > mostMods {
		return Source{}, errTooManyMods
	}
	offered := slices.Clone(source.Mods)
	source.Mods = nil
	for _, wanted := range recorded {
		isWanted := func(mod Source) bool { return mod.hasID(wanted.ID) }
		where, installed := Source{Path: wanted.Path, Shown: filepath.ToSlash(wanted.Path), isMod: true}, h.Mods()
		if at := slices.IndexFunc(offered, isWanted); at >= 0 {
			where = offered[at]
			offered = slices.Delete(offered, at, at+1)
		} else if wanted.Path == "" {
			continue
		} else if header, err := where.Peek(); err != nil && where.Has(script.ModFile) {
			return Source{}, phrase.Errorf("error_mod_broken", wanted.ID, err.Error())
		} else if header.ID != wanted.ID {
			if at = slices.IndexFunc(installed, isWanted); at < 0 {
				return Source{}, phrase.Errorf("error_mod_missing", text.Clean(wanted.ID), text.Clean(where.Shown))
			}
			where = installed[at]
		}
		source.Mods = append(source.Mods, where)
	}
	if len(offered) > 0 {
		return Source{}, fmt.Errorf("%s: the run was not played with this mod", offered[0].Shown)
	}
	return source, nil
}
