package core

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"gloam/core/internal/library"
	"gloam/core/internal/lobby"
	"gloam/core/internal/phrase"
	"gloam/core/internal/run"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Storage says where runs are kept, and whose they are.
type Storage struct {
	// Saves is the folder. If empty it is $GLOAM_SAVES, else saves in a checkout
	// of Gloam, else one in the user's data folder.
	Saves string
	// Profile is the player's name. It may be empty.
	Profile string
	// Store, if set, keeps everything in place of a folder. Saves must then be empty.
	Store Store
}

// Store is storage of the caller's own, for where there is no disk. It holds files
// under names such as "profiles/default/campaigns/ID/legacy.json". It is called from
// several goroutines, and each call must happen wholly or not at all.
//
// Sessions that are given the same pointer or map are kept apart as processes are
// on a disk. Any others that reach the same data are the caller's to keep apart.
type Store interface {
	// Names lists all the files, in any order.
	Names() ([]string, error)
	// Read returns a file, or an error that is fs.ErrNotExist. Gloam does not change the bytes.
	Read(name string) ([]byte, error)
	// Write makes a file its first keep bytes followed by data, which it may hold on to.
	// keep is never past the file's end, and is 0 for a new file.
	Write(name string, keep int64, data []byte) error
	// Remove removes a file, if there is one.
	Remove(name string) error
}

func (s Storage) open() (*store.Store, error) {
	if s.Store != nil {
		if s.Saves != "" {
			return nil, errors.New("runs are kept in the folder Saves or in a Store, so give only one")
		}
		return store.OpenKeyed(s.Store), nil
	}
	folder, err := store.Locate(s.Saves)
	if err != nil {
		return nil, err
	}
	return store.Open(folder, store.Disk{}), nil
}

// HistoryFile is where a prompt may keep the profile's typed lines. With a
// Store there is no such place.
func (s Storage) HistoryFile() (string, error) {
	if s.Store != nil {
		return "", errors.New("a Store has no folder for the history of typed lines")
	}
	home, err := s.open()
	if err != nil {
		return "", err
	}
	return home.Profile(s.Profile).HistoryFile()
}

// Report is stored data, and the same laid out for reading.
type Report[T any] struct {
	Data  T
	Lines []string
	// Notices tell of damage that was found and worked around.
	Notices []string
}

func (r *Report[T]) add(page tell.Events) {
	for _, line := range page {
		r.Lines = append(r.Lines, line.Text)
	}
}

// slots is one campaign's slot and then those with mods, or without a name all that the profile has played.
func (s Storage) slots(home *store.Store, campaign string) ([]*store.Slot, error) {
	if campaign == "" {
		return home.Profile(s.Profile).Slots()
	}
	loaded, err := s.loadPlayed(home, campaign)
	if err != nil {
		// The saves of a campaign that has moved or no longer loads are still there.
		played, _ := home.Profile(s.Profile).Slots()
		if played = slices.DeleteFunc(played, func(slot *store.Slot) bool { return slot.Source().ID != campaign }); len(played) > 0 {
			return played, nil
		}
		return nil, err
	}
	own := home.Profile(s.Profile).Slot(loaded.Stored())
	if len(loaded.Campaign.Mods) > 0 {
		return []*store.Slot{own}, nil
	}
	modded, err := home.Profile(s.Profile).ModdedSlots(own.Source())
	return append([]*store.Slot{own}, modded...), err
}

// loadPlayed also knows a campaign from a folder by its id, once it has been played.
func (s Storage) loadPlayed(home *store.Store, campaign string) (*library.Campaign, error) {
	if _, err := library.HomeOf(home).Find(campaign); err != nil {
		slots, _ := home.Profile(s.Profile).Slots()
		for _, slot := range slots {
			if current, err := slot.Current(); err == nil && slot.Source().ID == campaign {
				source, err := library.Of(current.Head.Campaign)
				if err != nil {
					return nil, err
				}
				return source.LoadFor(home)
			}
		}
	}
	return load(campaign, home)
}

// List lists the unfinished runs, named saves and shelved runs of a campaign, or
// with "" of every campaign.
func (s Storage) List(campaign string) (report Report[[]view.Save], err error) {
	home, err := s.open()
	if err != nil {
		return report, err
	}
	slots, err := s.slots(home, campaign)
	report.Data = []view.Save{}
	for _, slot := range slots {
		saves, failure := slot.Saves()
		current, missing := slot.Current()
		if missing == nil && !current.Head.Finished {
			saves = append([]store.Save{{Head: current.Head}}, saves...)
			saves[0].Name = ""
		} else if !errors.Is(missing, store.ErrNoRun) {
			failure = errors.Join(failure, missing)
		}
		if err = errors.Join(err, failure); len(saves) > 0 {
			report.Lines = append(report.Lines, cmp.Or(saves[0].Title, slot.Source().ID))
			report.add(lobby.SavesPage(phrase.Standard(), saves))
		}
		for _, save := range saves {
			report.Data = append(report.Data, viewOfSave(slot, save))
		}
	}
	if len(report.Data) == 0 && err == nil {
		report.Lines = []string{"There are no saves in " + cmp.Or(home.Root(), "the store") + "."}
	}
	report.Notices = noticesOf(home)
	return report, err
}

func viewOfSave(slot *store.Slot, save store.Save) view.Save {
	kind := "named"
	if save.Shelved {
		kind = "shelved"
	} else if save.Name == "" {
		kind = "current"
	}
	return view.Save{
		Campaign: slot.Source().ID, Mods: view.ListOf(slot.Source().ModIDs()...), Kind: kind, Name: save.Name, Turn: save.Turn, Leader: save.Leader, Seed: save.Seed, Place: save.Place,
		Rewound: save.Rewound, Saved: save.Saved.Truncate(time.Second), Problem: save.Problem,
	}
}

// Delete removes a named save or a shelved run: of a campaign, or with "" of the
// only one that has it.
func (s Storage) Delete(campaign, name string) error {
	home, err := s.open()
	if err != nil {
		return err
	}
	slots, err := s.slots(home, campaign)
	if err != nil {
		return err
	}
	slots = slices.DeleteFunc(slots, func(slot *store.Slot) bool {
		saves, _ := slot.Saves()
		return !slices.ContainsFunc(saves, func(save store.Save) bool { return save.Name == name })
	})
	switch len(slots) {
	case 0:
		return fmt.Errorf("there is no save called \"%s\"", name)
	case 1:
		return slots[0].Delete(name)
	}
	return fmt.Errorf("%d campaigns have a save called \"%s\": name one of them", len(slots), name)
}

// Legacy reports the profile's points, traits and past runs in a campaign, or with
// "" in the default one.
func (s Storage) Legacy(campaign string) (report Report[view.Legacy], err error) {
	home, err := s.open()
	if err != nil {
		return report, err
	}
	loaded, err := s.loadPlayed(home, campaign)
	if err != nil {
		return report, err
	}
	legacy, err := home.Profile(s.Profile).Slot(loaded.Stored()).Legacy(true)
	if report.Notices = noticesOf(home); err != nil {
		return report, err
	}
	offers := run.Offers(legacy, loaded.Campaign)
	report.add(lobby.LegacyPage(loaded.Words(), legacy, offers))
	report.Data = view.Legacy{
		Campaign: loaded.Campaign.ID, Points: legacy.Points, Runs: legacy.Runs, Wins: legacy.Wins, Traits: []view.Trait{}, Past: []view.PastRun{},
	}
	for _, offer := range offers {
		trait := offer.Trait
		report.Data.Traits = append(report.Data.Traits, view.Trait{
			ID: trait.ID, Name: trait.Name, Text: text.OneLine(trait.Text.Plain), Cost: trait.Cost, Owned: offer.Owned, Obstacle: loaded.Words().Words(offer.Obstacle),
		})
	}
	for _, past := range legacy.Past {
		report.Data.Past = append(report.Data.Past, view.PastRun{
			Date: past.Date.Truncate(time.Second), Seed: past.Seed, Leader: past.Leader, Turn: past.Turn, Ending: past.Ending,
			Cause: past.Cause, Won: past.Won, Score: past.Score, Points: past.Points,
		})
	}
	return report, nil
}

// Fame reports the Hall of Fame of a campaign, or with "" of every campaign.
func (s Storage) Fame(campaign string) (report Report[[]view.Ranking], err error) {
	home, err := s.open()
	if err != nil {
		return report, err
	}
	halls, err := s.halls(home, campaign)
	report.Data = []view.Ranking{}
	for _, hall := range halls {
		for _, table := range hall.Tables {
			ranking := view.Ranking{
				Campaign: hall.Campaign.ID, Mods: view.ListOf(hall.Campaign.ModIDs()...), Record: table.Record, Name: table.Name, Unit: table.Unit, Entries: []view.Ranked{},
			}
			for _, entry := range table.Entries {
				ranking.Entries = append(ranking.Entries, view.Ranked{
					Value: entry.Value, Profile: entry.Profile, Leader: entry.Leader, Cause: entry.Cause, Won: entry.Won,
					Seed: entry.Seed, Turn: entry.Turn, Date: entry.Date.Truncate(time.Second),
				})
			}
			report.Data = append(report.Data, ranking)
		}
	}
	report.add(lobby.FamePage(phrase.Standard(), halls))
	report.Notices = noticesOf(home)
	return report, err
}

func (s Storage) halls(home *store.Store, campaign string) ([]*store.Hall, error) {
	if campaign == "" {
		return home.Halls()
	}
	slots, err := s.slots(home, campaign)
	if err != nil {
		return nil, err
	}
	hall, err := slots[0].Hall()
	if err != nil {
		return nil, err
	}
	return []*store.Hall{hall}, nil
}

func noticesOf(home *store.Store) (notices []string) {
	for _, notice := range home.Notices() {
		notices = append(notices, phrase.Standard().Words(notice))
	}
	return notices
}
