package store

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"gloam/core/internal/phrase"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
)

// ErrNoSave means that no save or shelved run has the name.
var ErrNoSave error = phrase.Errorf("error_no_save")

// Save is an entry in the list of a slot's saves.
type Save struct {
	Head
	// Shelved is true for a run that another replaced, and false for a named save.
	Shelved bool `json:"shelved,omitempty"`
	// Problem says why it cannot be loaded.
	Problem string `json:"problem,omitempty"`

	file mirrored
}

func (s *Slot) saveFile(stem string) mirrored {
	return mirrored{s.store, "save", filepath.Join(s.folder, "saves", stem+".json")}
}

// Saves lists the named saves and shelved runs, the latest first.
func (s *Slot) Saves() ([]Save, error) {
	names, err := s.store.list(filepath.Join(s.folder, "saves"))
	if err != nil {
		return nil, err
	}
	var saves []Save
	for _, name := range names {
		if stem, isSave := strings.CutSuffix(name, ".json"); isSave {
			saves = append(saves, s.describe(stem))
		}
	}
	branches, err := s.branches()
	if err != nil {
		return nil, err
	}
	current, pointerErr := s.readPointer()
	if pointerErr != nil {
		if found, err := s.newest(); err == nil {
			current.Branch = found.Head.Branch
		}
	}
	for _, branch := range branches {
		if branch == current.Branch {
			continue
		}
		save := Save{Head: Head{Branch: branch, Campaign: s.source}, Shelved: true}
		if found, err := s.find(branch); err == nil {
			save.Head = found.Head
		} else if errors.Is(err, ErrNoRun) {
			continue
		} else {
			save.Problem = err.Error()
		}
		if save.Name = s.shelvedPrefix() + branch[:6]; !save.Finished {
			saves = append(saves, save)
		}
	}
	slices.SortStableFunc(saves, func(a, b Save) int { return b.Saved.Compare(a.Saved) })
	return saves, nil
}

func (s *Slot) describe(stem string) Save {
	save := Save{Head: Head{Name: stem, Campaign: s.source}, file: s.saveFile(stem)}
	fields, _, err := save.read()
	if err == nil {
		err = fields.decode("run", &save.Head)
	}
	if err != nil {
		save.Problem = err.Error()
	} else if fileName(save.Name) != stem {
		// The file was copied or renamed, and goes by its new name.
		save.Name = stem
	}
	return save
}

func (s Save) read() (document, []string, error) {
	fields, damaged, err := s.file.read()
	if err == nil && fields == nil {
		err = phrase.Errorf("error_no_copy", s.file.path).Wrapping(ErrDamaged)
	}
	return fields, damaged, err
}

// Exists reports whether saving under this name would overwrite a save.
func (s *Slot) Exists(name string) bool {
	_, err := s.store.stat(s.saveFile(fileName(cleanName(name))).path)
	return err == nil
}

const standardShelved = "shelved"

func (s *Slot) shelvedPrefix() string { return cmp.Or(s.ShelvedWord, standardShelved) + "-" }

// lookUp prefers the very name, and else takes the only one that differs from it
// in case or accents.
func (s *Slot) lookUp(name string) (Save, error) {
	if name = cleanName(name); s.Exists(name) {
		return s.describe(fileName(name)), nil
	}
	saves, err := s.Saves()
	if err != nil {
		return Save{}, err
	}
	if branch, isShelved := strings.CutPrefix(name, standardShelved+"-"); isShelved && s.ShelvedWord != "" {
		if at := slices.IndexFunc(saves, func(save Save) bool { return save.Shelved && save.Name == s.shelvedPrefix()+branch }); at >= 0 {
			return saves[at], nil
		}
	}
	var names []string
	var alike []Save
	for _, save := range saves {
		if names = append(names, save.Name); text.Fold(save.Name) == text.Fold(name) {
			alike = append(alike, save)
		}
	}
	if len(alike) != 1 {
		return Save{}, phrase.Errorf("error_no_save_called", escaped(name), escaped(text.Nearest(name, names))).Wrapping(ErrNoSave)
	}
	return alike[0], nil
}

// WriteSave stores a named save, over any of that name.
func (s *Slot) WriteSave(name string, snapshot Snapshot, history *History) error {
	if snapshot.Head.Name = cleanName(name); snapshot.Head.Name == "" {
		return phrase.Errorf("error_save_unnamed")
	}
	if err := s.Lock(); err != nil {
		return err
	}
	file := s.saveFile(fileName(snapshot.Head.Name))
	if _, _, err := file.read(); errors.Is(err, ErrNewer) {
		return err
	}
	data, err := EncodeSave(snapshot, history)
	if err != nil {
		return err
	}
	return file.write(data)
}

// lastPointPath is where a deleted branch leaves its head, so that a save of its
// latest point is still known to be one.
func (s *Slot) lastPointPath(branch string) string { return s.branchFolder(branch) + ".json" }

// Delete removes a named save or a shelved run.
func (s *Slot) Delete(name string) error {
	save, err := s.lookUp(name)
	if err != nil {
		return err
	}
	if !save.Shelved {
		return save.file.remove()
	}
	if s.lock == nil {
		if err := s.Lock(); err != nil {
			return err
		}
		defer s.Unlock()
	}
	if save.Problem == "" {
		// Deleting must work on a full disk.
		_ = s.store.replace(s.lastPointPath(save.Branch), encodeDocument("deleted", field{"run", encode(save.Head)}), writing{hasty: true})
	}
	return s.store.removeFolder(s.branchFolder(save.Branch))
}

// Find reads a named save or a shelved run. A save of any but the latest point
// of its run comes back as a new branch, marked as rewound.
func (s *Slot) Find(name string) (*Found, error) {
	save, err := s.lookUp(name)
	if err != nil {
		return nil, err
	}
	if save.Shelved {
		return s.find(save.Branch)
	}
	fields, damaged, err := save.read()
	if err != nil {
		return nil, err
	}
	var history History
	snapshot, err := decodeSnapshot(fields)
	if err == nil {
		err = fields.decode("history", &history)
	}
	if err == nil && !isID(snapshot.Head.Branch) {
		err = ErrDamaged
	}
	if err != nil {
		return nil, inFile(save.file.path, err)
	}
	if err := save.file.repair(damaged, true); err != nil {
		s.store.notify("save_not_repaired", tell.Why(err))
	}
	head := &snapshot.Head
	head.Name = ""
	branch, err := s.find(head.Branch)
	if err == nil && head.samePoint(branch.Head) {
		return branch, nil
	}
	if !errors.Is(err, ErrNoRun) || !s.wasLastPoint(*head) {
		head.Branch, head.Rewound = NewID(), true
	}
	return &Found{Head: *head, Snapshot: snapshot, Restored: true, journal: history.journal(s, *head)}, nil
}

func (s *Slot) wasLastPoint(head Head) bool {
	var last Head
	fields, err := s.store.readDocument("deleted", s.lastPointPath(head.Branch))
	return err == nil && fields.decode("run", &last) == nil && head.samePoint(last)
}

// EncodeSave returns the file of a named save.
func EncodeSave(snapshot Snapshot, history *History) ([]byte, error) {
	return snapshot.encode("save", field{"history", encode(history)})
}
