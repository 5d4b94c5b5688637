package library

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gloam/core/internal/script"
	"gloam/core/internal/store"
)

// Home is a storage folder, where a player keeps campaigns and mods. The empty Home has none.
type Home string

// The folders of a Home.
const (
	CampaignsFolder = "campaigns"
	ModsFolder      = "mods"
)

// HomeOf is a store's folder, if it is on a disk.
func HomeOf(kept *store.Store) Home {
	if kept == nil || !kept.OnDisk() {
		return ""
	}
	return Home(kept.Root())
}

// Campaigns lists the folders and zips of the campaigns folder, by name.
func (h Home) Campaigns() []Source { return h.list(CampaignsFolder) }

// Mods lists those of the mods folder.
func (h Home) Mods() []Source { return h.list(ModsFolder) }

func (h Home) list(folder string) (sources []Source) {
	if h == "" {
		return nil
	}
	// A player need not have the folder.
	entries, _ := os.ReadDir(filepath.Join(string(h), folder))
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(string(h), folder, entry.Name())
		info, err := os.Stat(path)
		if err == nil && !strings.HasPrefix(name, ".") && name != "__MACOSX" && (info.IsDir() || strings.EqualFold(filepath.Ext(name), ".zip")) {
			sources = append(sources, Source{Path: path, Shown: filepath.ToSlash(path), isMod: folder == ModsFolder})
		}
	}
	return sources
}

// FileName is the name of a source's folder or zip.
func (s Source) FileName() string { return filepath.Base(s.Path) }

// Peek reads what a campaign or a mod says of itself, without loading it.
func (s Source) Peek() (script.Header, error) {
	files, err := s.Open()
	if err != nil {
		return script.Header{}, err
	}
	defer files.Close()
	return script.Peek(script.Folder{Files: files, Shown: s.Folder()}, s.mainFile())
}

func (s Source) hasID(id string) bool {
	header, err := s.Peek()
	return err == nil && header.ID == id
}

// namesOf lists what the sources' files are called, less any .zip.
func namesOf(sources []Source) (names []string) {
	for _, source := range sources {
		names = append(names, strings.TrimSuffix(source.FileName(), ".zip"))
	}
	return names
}

// named finds a source by the name of its file, or else by its id.
func named(sources []Source, name string) (Source, bool) {
	at := slices.IndexFunc(sources, func(s Source) bool { return s.FileName() == name || strings.EqualFold(s.FileName(), name+".zip") })
	if at < 0 {
		at = slices.IndexFunc(sources, func(s Source) bool { return s.hasID(name) })
	}
	if at < 0 {
		return Source{}, false
	}
	return sources[at], true
}
