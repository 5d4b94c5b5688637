package store

import (
	"path/filepath"
	"time"

	"gloam/core/internal/state"
)

// Legacy is what a profile's finished runs of one campaign have left. Package
// run has its arithmetic. The zero value is a new player's.
type Legacy struct {
	// Points are those not yet spent.
	Points int `json:"points"`
	// Traits are owned. Deeds names the traits whose deed has been done.
	Traits []string   `json:"traits,omitempty"`
	Deeds  []string   `json:"deeds,omitempty"`
	Vars   state.Vars `json:"vars,omitempty"`
	Runs   int        `json:"runs"`
	Wins   int        `json:"wins"`
	// Past has the oldest run first. Only Slot.Legacy(true) gives all of them.
	Past []PastRun `json:"past,omitempty"`
}

// PastRun is a paid run at its best finish.
type PastRun struct {
	Run    string    `json:"id"`
	Date   time.Time `json:"date"`
	Seed   string    `json:"seed"`
	Leader string    `json:"leader,omitempty"`
	Turn   int       `json:"turn"`
	Ending string    `json:"ending"`
	Cause  string    `json:"cause"`
	Won    bool      `json:"won,omitempty"`
	Score  int       `json:"score"`
	// Points is all that the run has been paid.
	Points int `json:"points"`
	// Latest is its latest payment, which a crash may make the game ask for again.
	Latest Payment `json:"latest"`
}

// Payment is what one finish of a run added to a legacy.
type Payment struct {
	// Finish tells one finish of a run from another.
	Finish string   `json:"finish"`
	Points int      `json:"points"`
	Deeds  []string `json:"deeds,omitempty"`
	// Again is true if the run had been finished before.
	Again bool `json:"again,omitempty"`
}

func (s *Slot) legacyFile() mirrored {
	return mirrored{s.store, "legacy", filepath.Join(s.folder, "legacy.json")}
}

// storedLegacy is what legacy.json holds: a legacy with its latest runs, and the
// index of the pages that hold the rest.
type storedLegacy struct {
	Legacy
	pages pageIndex
}

func (s *Slot) decodeLegacy(fields document, withPast bool) (*storedLegacy, error) {
	stored := &storedLegacy{}
	if fields == nil {
		return stored, nil
	}
	err := fields.decode("legacy", &stored.Legacy)
	if err == nil && withPast {
		stored.pages, err = fields["pages"], fields.decode("past", &stored.Past)
	}
	if err == nil && withPast && stored.pages == nil && stored.Runs > len(stored.Past) {
		stored.pages, err = s.findPages()
	}
	return stored, err
}

// Legacy reads the slot's legacy. Without its past runs, which a new run does not
// need, that does not slow as they mount up.
func (s *Slot) Legacy(withPast bool) (*Legacy, error) {
	fields, err := s.legacyFile().load()
	if err != nil {
		return nil, err
	}
	stored, err := s.decodeLegacy(fields, withPast)
	if err == nil && withPast {
		stored.Past, err = s.wholePast(stored)
	}
	return &stored.Legacy, err
}

// UpdateLegacy changes the legacy as one transaction, even between processes.
// If change returns an error, nothing is written.
func (s *Slot) UpdateLegacy(change func(*Legacy) error) error {
	return s.updateLegacy(func(stored *storedLegacy) error { return change(&stored.Legacy) })
}

// UpdateLegacyFor is UpdateLegacy for paying a run: Past holds it if it was ever paid.
func (s *Slot) UpdateLegacyFor(run string, change func(*Legacy) error) error {
	return s.updateLegacy(func(stored *storedLegacy) error {
		if err := s.recall(stored, run); err != nil {
			return err
		}
		return change(&stored.Legacy)
	})
}

func (s *Slot) updateLegacy(change func(*storedLegacy) error) error {
	return s.legacyFile().update(func(fields document) ([]byte, error) {
		stored, err := s.decodeLegacy(fields, true)
		if err == nil {
			err = change(stored)
		}
		if err == nil && len(stored.Past) >= pageSize {
			err = s.turnPage(stored)
		}
		if err != nil {
			return nil, err
		}
		present := stored.Legacy
		present.Past = nil
		return encodeDocument("legacy", field{"legacy", encode(present)}, field{"past", encode(stored.Past)}, field{"pages", stored.pages}), nil
	})
}
