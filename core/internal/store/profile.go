package store

import (
	"path/filepath"
	"slices"
	"strings"
)

// DefaultProfile is the profile of a player who names none.
const DefaultProfile = "default"

// Profile is one player's part of a store.
type Profile struct {
	store        *Store
	name, folder string
}

// Profile returns the profile with this name, which may be any text.
func (s *Store) Profile(name string) *Profile {
	if name = cleanName(name); name == "" {
		name = DefaultProfile
	}
	return &Profile{store: s, name: name, folder: filepath.Join(s.root, "profiles", fileName(name))}
}

func cleanName(name string) string { return strings.ToValidUTF8(strings.TrimSpace(name), "\uFFFD") }

// Name is the profile's name.
func (p *Profile) Name() string { return p.name }

// HistoryFile makes the profile's folder, and returns the path for the history
// of typed lines.
func (p *Profile) HistoryFile() (string, error) {
	return filepath.Join(p.folder, "history.txt"), p.store.files.MkdirAll(p.folder)
}

// Slot returns the profile's place for a campaign. Built-in campaigns and those
// from folders never share one, whatever their ids; nor do runs with different mods.
func (p *Profile) Slot(source Source) *Slot {
	return &Slot{store: p.store, profile: p.name, source: source, folder: filepath.Join(p.folder, "campaigns", source.slotName())}
}

// Slots returns the place of each campaign that the profile has played.
func (p *Profile) Slots() ([]*Slot, error) { return p.slotsFrom("") }

func (p *Profile) slotsFrom(prefix string) ([]*Slot, error) {
	folder := filepath.Join(p.folder, "campaigns")
	names, err := p.store.list(folder)
	var slots []*Slot
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, prefix) }) {
		slot := &Slot{store: p.store, profile: p.name, source: Source{ID: name}, folder: filepath.Join(folder, name)}
		if pointer, err := slot.readPointer(); err == nil {
			slot.source = pointer.Campaign
		} else if found, err := slot.Current(); err == nil {
			slot.source = found.Head.Campaign
		} else if strings.HasPrefix(name, ".") {
			continue
		}
		slots = append(slots, slot)
	}
	return slots, err
}

// Latest returns the unfinished run that was played last, of any campaign. Runs
// that cannot be read are passed over; resuming them says why.
func (p *Profile) Latest() (head Head, found bool) {
	slots, _ := p.Slots()
	return latestOf(slots)
}

func latestOf(slots []*Slot) (head Head, found bool) {
	var heads []Head
	for _, slot := range slots {
		if current, err := slot.Current(); err == nil && !current.Head.Finished {
			current.Head.Campaign = slot.source
			heads = append(heads, current.Head)
		}
	}
	if len(heads) == 0 {
		return Head{}, false
	}
	return slices.MaxFunc(heads, func(a, b Head) int { return a.Saved.Compare(b.Saved) }), true
}
