package store

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Dailies is where a profile keeps its daily runs at one hall, or at none, apart
// from its own runs and legacies. It may be shared between goroutines.
type Dailies struct {
	store           *Store
	profile, folder string
}

// Dailies returns the profile's place for a hall's address, which may be empty. A hall that takes up https keeps its place.
func (p *Profile) Dailies(address string) *Dailies {
	name := "alone"
	if _, place, found := strings.Cut(address, "://"); found {
		name = "at." + fileName(place)
	}
	return &Dailies{p.store, p.name, filepath.Join(p.folder, "daily", name)}
}

// Folder is where a player can find the dailies, or "" if they are not on a disk.
func (d *Dailies) Folder() string {
	if !d.store.OnDisk() {
		return ""
	}
	return d.folder
}

// Others lists the profile's places for other halls, as far as they can be listed.
func (d *Dailies) Others() (others []*Dailies) {
	parent := filepath.Dir(d.folder)
	names, _ := d.store.list(parent)
	for _, name := range names {
		if strings.HasPrefix(name, "at.") && name != filepath.Base(d.folder) {
			others = append(others, &Dailies{d.store, d.profile, filepath.Join(parent, name)})
		}
	}
	return others
}

// Diary is who the player is at a hall, and where their daily runs stand.
type Diary struct {
	// Name is the one used last. Secrets has one for each name, folded.
	Name    string            `json:"name,omitempty"`
	Secrets map[string]string `json:"secrets,omitempty"`
	// Tries has the latest try of each name at each campaign, and Asking the word of a
	// request for a ticket that has had no answer.
	Tries  map[string]*Try   `json:"tries,omitempty"`
	Asking map[string]string `json:"asking,omitempty"`
}

// Try is one go at a daily run.
type Try struct {
	// ID names its folder.
	ID    string     `json:"id"`
	Start view.Start `json:"start"`
	// Number counts from 1 each day. Ticket is empty unless a hall gave the start.
	Number int       `json:"number"`
	Ticket string    `json:"ticket,omitempty"`
	Closes time.Time `json:"closes"`
	// Ended is true once its run has ended and, with a ticket, been put in the outbox.
	Ended bool `json:"ended,omitempty"`
	// Boast is the lines to paste, of the day's first try.
	Boast []string `json:"boast,omitempty"`
}

func (d *Dailies) diary() mirrored {
	return mirrored{d.store, "diary", filepath.Join(d.folder, "diary.json")}
}

func decodeDiary(fields document) (*Diary, error) {
	diary := &Diary{Secrets: map[string]string{}, Tries: map[string]*Try{}, Asking: map[string]string{}}
	if fields == nil {
		return diary, nil
	}
	return diary, fields.decode("diary", diary)
}

// Diary reads the diary, which may be empty.
func (d *Dailies) Diary() (*Diary, error) {
	fields, err := d.diary().load()
	if err != nil {
		return nil, err
	}
	return decodeDiary(fields)
}

// Update changes the diary as one transaction, even between processes.
func (d *Dailies) Update(change func(*Diary)) error {
	return d.diary().update(func(fields document) ([]byte, error) {
		diary, err := decodeDiary(fields)
		if err != nil {
			return nil, err
		}
		if change(diary); len(diary.Secrets) > 0 && d.store.OnDisk() {
			// Some file systems have no modes, and the secret guards no more than a name.
			_ = os.Chmod(d.folder, 0o700)
		}
		return encodeDocument("diary", field{"diary", encode(diary)}), nil
	})
}

// Slot is where one try is played. No list of saves shows it.
func (d *Dailies) Slot(try *Try, source Source) *Slot {
	return &Slot{
		store: d.store, profile: d.profile, source: source,
		folder: filepath.Join(d.folder, "tries", fileName(try.ID)), finished: filepath.Join(filepath.Dir(d.folder), "finished"),
	}
}

// Tidy leaves of a try that has ended only its chronicle and its replay. What it cannot remove costs only room.
func (d *Dailies) Tidy(try *Try) {
	if slot := d.Slot(try, Source{}); try.Ended && slot.Lock() == nil && slot.Unlock() == nil {
		_ = d.store.removeFolder(slot.folder)
	}
}

// Parcel is a finished run that waits for its hall to acknowledge it.
type Parcel struct {
	Ticket string          `json:"ticket"`
	Title  string          `json:"title"`
	Day    string          `json:"day"`
	Replay json.RawMessage `json:"replay"`
}

func (d *Dailies) outbox() string { return filepath.Join(d.folder, "outbox") }

func (d *Dailies) parcelPath(parcel Parcel) string {
	return filepath.Join(d.outbox(), fileName(parcel.Ticket)+".json")
}

// Post puts a run in the outbox, and syncs it. Doing it again changes nothing.
func (d *Dailies) Post(parcel Parcel) error {
	return d.store.replace(d.parcelPath(parcel), encodeDocument("parcel", field{"parcel", encode(parcel)}), writing{})
}

// Outbox reads the runs that wait. One that is damaged is set aside, with a notice.
func (d *Dailies) Outbox() (parcels []Parcel, err error) {
	names, err := d.store.list(d.outbox())
	for _, name := range names {
		if !strings.HasSuffix(name, ".json") {
			continue
		}
		var parcel Parcel
		path := filepath.Join(d.outbox(), name)
		fields, failure := d.store.readDocument("parcel", path)
		if failure == nil {
			failure = fields.decode("parcel", &parcel)
		}
		switch {
		case failure == nil:
			parcels = append(parcels, parcel)
		case errors.Is(failure, ErrDamaged) && d.store.keepAside(path) == nil && d.store.remove(path) == nil:
			d.store.notify("parcel_damaged", tell.Why(failure), d.store.damagedFolder())
		case !missing(failure):
			err = errors.Join(err, failure)
		}
	}
	return parcels, err
}

// Settle takes a run out of the outbox.
func (d *Dailies) Settle(parcel Parcel) error { return d.store.remove(d.parcelPath(parcel)) }
