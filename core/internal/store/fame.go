package store

import (
	"path/filepath"
	"strings"
	"time"
)

// Hall is a campaign's Hall of Fame, which all profiles share.
type Hall struct {
	Campaign Source `json:"campaign"`
	Title    string `json:"title"`
	// Tables has the score's first, and then each record's.
	Tables []Table `json:"tables"`
}

// Table ranks runs by the score or by one record.
type Table struct {
	// Record is the record's id, and empty for the score.
	Record string `json:"record,omitempty"`
	Name   string `json:"name"`
	Unit   string `json:"unit,omitempty"`
	// Entries has the best first.
	Entries []Entry `json:"entries"`
}

// Entry is a run in a table.
type Entry struct {
	Value   int       `json:"value"`
	Run     string    `json:"id"`
	Profile string    `json:"profile"`
	Leader  string    `json:"leader,omitempty"`
	Cause   string    `json:"cause"`
	Won     bool      `json:"won,omitempty"`
	Seed    string    `json:"seed"`
	Turn    int       `json:"turn"`
	Date    time.Time `json:"date"`
}

func (s *Store) hallFile(stem string) mirrored {
	return mirrored{s, "fame", filepath.Join(s.root, "fame", stem+".json")}
}

func decodeHall(fields document, source Source) (*Hall, error) {
	hall := &Hall{Campaign: source, Tables: []Table{}}
	if fields == nil {
		return hall, nil
	}
	return hall, fields.decode("hall", hall)
}

func (s *Store) hall(stem string, source Source) (*Hall, error) {
	fields, err := s.hallFile(stem).load()
	if err != nil {
		return nil, err
	}
	return decodeHall(fields, source)
}

// Hall reads the Hall of Fame of the slot's campaign, which may be empty.
func (s *Slot) Hall() (*Hall, error) { return s.store.hall(filepath.Base(s.folder), s.source) }

// Halls reads every Hall of Fame that has an entry.
func (s *Store) Halls() ([]*Hall, error) {
	names, err := s.list(filepath.Join(s.root, "fame"))
	var halls []*Hall
	for _, name := range names {
		if stem, isHall := strings.CutSuffix(name, ".json"); isHall {
			hall, err := s.hall(stem, Source{})
			if err != nil {
				return nil, err
			}
			if len(hall.Tables) > 0 {
				halls = append(halls, hall)
			}
		}
	}
	return halls, err
}

// UpdateHall changes the Hall of Fame as one transaction, even between processes.
// It is written only if change returns true.
func (s *Slot) UpdateHall(change func(*Hall) bool) error {
	return s.store.hallFile(filepath.Base(s.folder)).update(func(fields document) ([]byte, error) {
		hall, err := decodeHall(fields, s.source)
		if err != nil || !change(hall) {
			return nil, err
		}
		return encodeDocument("fame", field{"hall", encode(hall)}), nil
	})
}
