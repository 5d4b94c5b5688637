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
	// Past has the oldest run first.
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

func decodeLegacy(fields document, withPast bool) (*Legacy, error) {
	legacy := &Legacy{}
	if fields == nil {
		return legacy, nil
	}
	err := fields.decode("legacy", legacy)
	if err == nil && withPast {
		err = fields.decode("past", &legacy.Past)
	}
	return legacy, err
}

// Legacy reads the slot's legacy. Without its past runs, which a new run does not
// need, that does not slow as they mount up.
func (s *Slot) Legacy(withPast bool) (*Legacy, error) {
	fields, err := s.legacyFile().load()
	if err != nil {
		return nil, err
	}
	return decodeLegacy(fields, withPast)
}

// UpdateLegacy changes the legacy as one transaction, even between processes.
// If change returns an error, nothing is written.
func (s *Slot) UpdateLegacy(change func(*Legacy) error) error {
	return s.legacyFile().update(func(fields document) ([]byte, error) {
		legacy, err := decodeLegacy(fields, true)
		if err != nil {
			return nil, err
		}
		if err := change(legacy); err != nil {
			return nil, err
		}
		present := *legacy
		present.Past = nil
		return encodeDocument("legacy", field{"legacy", encode(present)}, field{"past", encode(legacy.Past)}), nil
	})
}
