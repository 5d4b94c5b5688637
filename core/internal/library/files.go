package library

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"

	"gloam/content"
	"gloam/core/internal/script"
	"gloam/scripts"
)

// The limits of an unpacked campaign.
const (
	maxBytes = 64 << 20
	maxFiles = 5000
)

// Files is a campaign's files. Nothing outside the campaign can be reached through it.
type Files struct {
	fs.FS
	closer io.Closer
}

// Close releases the folder or the zip.
func (f Files) Close() {
	if f.closer != nil {
		// It was only read, so there is nothing to lose.
		_ = f.closer.Close()
	}
}

// Open opens the campaign's files, if they are within the limits.
func (s Source) Open() (files Files, err error) {
	if s.BuiltIn != "" {
		return Files{FS: embedded(s.BuiltIn)}, nil
	}
	if info, statErr := os.Stat(s.Path); statErr == nil && info.Mode().IsRegular() {
		files, err = openZip(s.Path)
	} else if files, err = OpenFolder(s.Path); err == nil {
		err = measure(files)
	}
	if err != nil {
		files.Close()
		return Files{}, fmt.Errorf("%s: %w", s.Shown, err)
	}
	return files, nil
}

// embedded is scripts/<id> and content/<id>, seen as one folder.
type embedded string

func (e embedded) Open(name string) (fs.File, error) {
	if file, err := scripts.Files.Open(path.Join(string(e), name)); err == nil {
		return file, nil
	}
	return content.Files.Open(path.Join(string(e), name))
}

// OpenFolder opens a folder so that no link leads out of it.
func OpenFolder(folder string) (Files, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return Files{}, err
	}
	return Files{plainFiles{root.FS()}, root}, nil
}

// plainFiles refuses pipes and devices, which could block for ever.
type plainFiles struct{ fs.FS }

func (p plainFiles) Open(name string) (fs.File, error) {
	info, err := fs.Stat(p.FS, name)
	switch {
	case err != nil:
		return nil, err
	case !info.IsDir() && !info.Mode().IsRegular():
		return nil, &fs.PathError{Op: "open", Path: name, Err: errors.New("it is not an ordinary file")}
	case info.Size() > maxBytes:
		return nil, &fs.PathError{Op: "open", Path: name, Err: errors.New("it is past the limit of 64 MB")}
	}
	return p.FS.Open(name)
}

// allowance counts files against the limits.
type allowance struct {
	files int
	bytes uint64
}

func (a *allowance) spend(size uint64) error {
	a.files, a.bytes = a.files+1, a.bytes+min(size, maxBytes+1)
	switch {
	case a.files > maxFiles:
		return errors.New("the campaign is past the limit of 5,000 files")
	case a.bytes > maxBytes:
		return errors.New("the campaign is past the limit of 64 MB, unpacked")
	}
	return nil
}

// measure checks a folder against the limits. Hidden folders, such as .git, don't count.
func measure(files fs.FS) error {
	if _, err := fs.Stat(files, script.MainFile); errors.Is(err, fs.ErrNotExist) {
		return errors.New("there is no " + script.MainFile + " in this folder; `gloam new` makes a campaign")
	}
	var spent allowance
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case entry.IsDir():
			return nil
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		return spent.spend(uint64(info.Size()))
	})
}

// openZip takes campaign.lua from the top of the zip, or from the folder that was zipped.
func openZip(file string) (Files, error) {
	archive, err := zip.OpenReader(file)
	if errors.Is(err, zip.ErrFormat) {
		return Files{}, errors.New("this is neither a campaign's folder nor a zip file")
	} else if archive == nil {
		return Files{}, err
	}
	files, top := Files{closer: archive}, ""
	var spent allowance
	for _, entry := range archive.File {
		name := strings.TrimPrefix(strings.TrimSuffix(strings.ReplaceAll(entry.Name, `\`, "/"), "/"), "./")
		if !fs.ValidPath(name) || entry.Mode()&fs.ModeSymlink != 0 {
			return files, fmt.Errorf("the entry %q is a link, or leads outside the campaign", entry.Name)
		}
		if entry.Mode().IsDir() {
			continue
		}
		if err := spent.spend(entry.UncompressedSize64); err != nil {
			return files, err
		}
		if path.Base(name) == script.MainFile && (top == "" || strings.Count(name, "/") < strings.Count(top, "/")) {
			top = name
		}
	}
	if top == "" {
		return files, errors.New("there is no " + script.MainFile + " in this zip")
	}
	files.FS, err = fs.Sub(archive, path.Dir(top))
	return files, err
}
