package store

import (
	"path/filepath"
	"slices"
	"strings"
)

// Mod is one of the mods that a run is played with.
type Mod struct {
	ID string `json:"id"`
	// Path is the absolute path of a folder or zip, and empty for a mod that came inside its campaign.
	Path    string `json:"path,omitempty"`
	Version string `json:"version,omitempty"`
	Digest  string `json:"digest"`
}

// ModIDs is the ids of the mods in order.
func (s Source) ModIDs() []string {
	ids := make([]string, len(s.Mods))
	for i, mod := range s.Mods {
		ids[i] = mod.ID
	}
	return ids
}

func (s Source) equal(other Source) bool {
	return s.ID == other.ID && s.Path == other.Path && slices.Equal(s.Mods, other.Mods)
}

// withMods joins a campaign's slot name to that of its mods.
const withMods = ".with."

// slotName keeps apart built-in campaigns, those from folders, and each list of mods.
func (s Source) slotName() string {
	name := fileName(s.ID)
	if s.Path != "" {
		name = "own." + name
	}
	if len(s.Mods) > 0 {
		name += withMods + fileName(strings.Join(s.ModIDs(), ","))
	}
	return name
}

// SameSlot reports whether two sources share their runs, their legacy and their Hall of Fame.
func (s Source) SameSlot(other Source) bool { return s.slotName() == other.slotName() }

// ModdedSlots lists the places in which a campaign has been played with mods.
func (p *Profile) ModdedSlots(source Source) ([]*Slot, error) {
	source.Mods = nil
	return p.slotsFrom(source.slotName() + withMods)
}

// LatestMods returns the mods of the campaign's unfinished run that was played last.
func (p *Profile) LatestMods(source Source) []Mod {
	// If they cannot be listed, the run without mods says why.
	slots, _ := p.ModdedSlots(source)
	if len(slots) == 0 {
		return nil
	}
	source.Mods = nil
	latest, _ := latestOf(append(slots, p.Slot(source)))
	return latest.Campaign.Mods
}

func (p *Profile) switchesFile() mirrored {
	return mirrored{p.store, "mods", filepath.Join(p.folder, "mods.json")}
}

func decodeSwitches(fields document) (on []string, err error) {
	if fields != nil {
		err = fields.decode("on", &on)
	}
	return on, err
}

// ModsOn names the files of the mods folder that are switched on, in the order of their switching.
func (p *Profile) ModsOn() ([]string, error) {
	fields, err := p.switchesFile().load()
	if err != nil {
		return nil, err
	}
	return decodeSwitches(fields)
}

// SwitchMod switches a mod on, after all the others, or off. Its rivals go off either way.
func (p *Profile) SwitchMod(name string, wanted bool, rivals ...string) error {
	return p.switchesFile().update(func(fields document) ([]byte, error) {
		on, err := decodeSwitches(fields)
		if on = slices.DeleteFunc(append([]string{}, on...), func(other string) bool { return other == name || slices.Contains(rivals, other) }); wanted {
			on = append(on, name)
		}
		return encodeDocument("mods", field{"on", encode(on)}), err
	})
}
