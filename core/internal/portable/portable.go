// Package portable makes a folder or a zip read alike, whichever system made it and
// whichever reads it.
//
//	files := portable.Folder(root)
//	data, err := fs.ReadFile(files, "maps/forêt.txt") // also finds Maps/FORÊT.TXT
package portable

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"

	"gloam/core/internal/text"
)

// mostAlike bounds the files that one name is taken to mean, which links could multiply without end.
const mostAlike = 16

// FS finds a file by its exact name, or else by any other spelling of it, and lists
// no litter. It remembers listings, so it is for one pass on one goroutine.
type FS struct {
	stored fs.FS
	// spellings has the paths in each folder that has been searched, by their keys.
	spellings map[string]map[string][]string
}

// Folder reads a folder, and nothing outside it.
func Folder(root *os.Root) *FS { return &FS{stored: folder{root}} }

// Of reads any files.
func Of(files fs.FS) *FS { return &FS{stored: files} }

// folder is Root.FS, but for taking names that are not UTF-8, such as unzip leaves.
type folder struct{ root *os.Root }

func (f folder) Stat(name string) (fs.FileInfo, error) { return f.root.Stat(name) }

func (f folder) Open(name string) (fs.File, error) {
	// Opening a pipe or a device could block for ever.
	if info, err := f.root.Stat(name); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errors.New("it is not an ordinary file")}
	}
	file, err := f.root.Open(name)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Open implements fs.FS.
func (f *FS) Open(name string) (fs.File, error) {
	stored, err := f.Spelling(name)
	if err != nil {
		return nil, err
	}
	return f.stored.Open(stored)
}

// ReadDir implements fs.ReadDirFS.
func (f *FS) ReadDir(name string) ([]fs.DirEntry, error) {
	stored, err := f.Spelling(name)
	if err != nil {
		return nil, err
	}
	entries, err := fs.ReadDir(f.stored, stored)
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return isLitter(entry.Name()) }), err
}

// Spelling returns the name under which a file is stored, or would be if it were made.
// It fails if the name could mean several.
func (f *FS) Spelling(name string) (string, error) {
	if _, err := fs.Stat(f.stored, name); !errors.Is(err, fs.ErrNotExist) || path.Dir(name) == name {
		return name, nil
	}
	// A name that is stored as it is asked for, but for how its accents are encoded, comes first.
	found := f.alike(name)
	if at := slices.IndexFunc(found, func(stored string) bool { return composed(stored) == composed(name) }); at >= 0 {
		return found[at], nil
	}
	switch len(found) {
	case 0:
		if folders := f.alike(path.Dir(name)); len(folders) == 1 {
			return path.Join(folders[0], path.Base(name)), nil
		}
		return name, nil
	case 1:
		return found[0], nil
	}
	return "", &fs.PathError{Op: "open", Path: name, Err: fmt.Errorf("it could mean %s; write one exactly", text.List(found, "or"))}
}

// alike lists the paths that a name may mean.
func (f *FS) alike(name string) (found []string) {
	if path.Dir(name) == name {
		return []string{name}
	}
	for _, folder := range f.alike(path.Dir(name)) {
		found = append(found, f.spellingsIn(folder)[key(path.Base(name))]...)
	}
	return found[:min(len(found), mostAlike)]
}

func (f *FS) spellingsIn(folder string) map[string][]string {
	if f.spellings == nil {
		f.spellings = map[string]map[string][]string{}
	}
	if f.spellings[folder] == nil {
		byKey := map[string][]string{}
		// What cannot be listed has nothing to find.
		entries, _ := fs.ReadDir(f.stored, folder)
		for _, entry := range entries {
			for _, key := range keysOf(entry.Name()) {
				byKey[key] = append(byKey[key], path.Join(folder, entry.Name()))
			}
		}
		f.spellings[folder] = byKey
	}
	return f.spellings[folder]
}
