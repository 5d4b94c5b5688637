package core

import (
	"archive/zip"
	"bytes"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"gloam/core/internal/library"
	"gloam/core/view"
)

// SaveFile returns the run in play as the file of a named save.
func (s *Session) SaveFile() ([]byte, error) { return s.inner.SaveFile() }

// ReplayFile returns the run so far as `record` writes it.
func (s *Session) ReplayFile() ([]byte, error) { return s.inner.ReplayFile() }

// OpenSave takes up the run in the file of a named save, and shelves an unfinished one.
func (s *Session) OpenSave(file []byte) view.Turn { return s.inner.OpenSave(file) }

// OpenReplay stands at the first turn of a replay's file. Its campaign must be the one in play, or on the title screen.
func (s *Session) OpenReplay(file []byte) (*Replay, error) {
	inner, err := s.inner.Watch(file)
	if err != nil {
		return nil, err
	}
	return &Replay{inner}, nil
}

// Packed is a campaign that has been checked, in one file.
type Packed struct {
	view.Campaign
	// BuiltIn is true for a campaign that every Gloam has, without mods.
	BuiltIn bool
	// Zip has its files, with its mods inside.
	Zip []byte
	// Mod is a zip of the mod alone, if one was named in its campaign's place, with no others.
	Mod []byte
}

// Pack checks a campaign with its mods, and zips it. The same files always give the same bytes.
func (s Storage) Pack(campaign string, mods ...string) (Packed, error) {
	source, err := s.home().Find(campaign, mods...)
	if err != nil {
		return Packed{}, err
	}
	loaded, err := source.LoadWhole()
	if err != nil {
		return Packed{}, err
	}
	files, err := source.Bundle()
	if err != nil {
		return Packed{}, err
	}
	c, lean := loaded.Campaign, maps.Clone(files)
	packed := Packed{Campaign: view.Campaign{ID: c.ID, Title: c.Title, Blurb: c.Blurb, Version: c.Version}, BuiltIn: source.BuiltIn != "" && len(source.Mods) == 0}
	// Earlier exports and hidden files are left behind, unless the campaign turns out to read them.
	maps.DeleteFunc(lean, func(name string, _ []byte) bool {
		return strings.HasPrefix(path.Base(name), ".") || slices.Contains([]string{".html", ".htm", ".zip"}, strings.ToLower(path.Ext(name)))
	})
	if packed.Zip, err = zipThatLoads(lean); err != nil && len(lean) < len(files) {
		lean = files
		packed.Zip, err = zipThatLoads(lean)
	}
	if err == nil && len(mods) == 0 && len(source.Mods) == 1 {
		packed.Mod, err = zipOf(library.BundledMod(lean, len(c.Mods)-1))
	}
	return packed, err
}

func zipOf(files map[string][]byte) ([]byte, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		// The first of January 1980 is the earliest date that a zip can have.
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(1980, 1, 1, 12, 0, 0, 0, time.UTC)})
		if err == nil {
			_, err = entry.Write(files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return data.Bytes(), err
}

func zipThatLoads(files map[string][]byte) ([]byte, error) {
	data, err := zipOf(files)
	if err != nil {
		return nil, err
	}
	again, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err == nil {
		_, err = library.Given(again).Load()
	}
	return data, err
}
