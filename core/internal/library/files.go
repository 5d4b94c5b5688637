package library

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"gloam/content"
	"gloam/core/internal/portable"
	"gloam/core/internal/script"
	"gloam/scripts"
)

// The limits of an unpacked campaign, and of each mod.
const (
	maxBytes = 64 << 20
	maxFiles = 5000
)

// Files is a campaign's files. Nothing outside the campaign can be reached through it.
type Files struct {
	fs.FS
	closer io.Closer
}

// ReadDir lists a folder, without the litter of systems and editors.
func (f Files) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(f.FS, name) }

// Close releases the folder or the zip.
func (f Files) Close() {
	if f.closer != nil {
		// It was only read, so there is nothing to lose.
		_ = f.closer.Close()
	}
}

func (s Source) mainFile() string {
	if s.isMod {
		return script.ModFile
	}
	return script.MainFile
}

func (s Source) kind() string { return strings.TrimSuffix(s.mainFile(), ".lua") }

// otherFile is the main file of the kind that this source is not.
func (s Source) otherFile() string { return Source{isMod: !s.isMod}.mainFile() }

// errOtherKind is for a mod where a campaign is wanted, and the other way round.
func (s Source) errOtherKind() error {
	other := Source{isMod: !s.isMod}.kind()
	return fmt.Errorf("this is a %s, and not a %s; to install it, put it in %[1]ss/", other, s.kind())
}

// Open opens the campaign's files, if they are within the limits.
func (s Source) Open() (files Files, err error) {
	if s.BuiltIn != "" {
		return Files{FS: embedded(s.BuiltIn)}, nil
	}
	if s.Given != nil {
		files = Files{FS: limited{portable.Of(s.Given)}}
		return files, s.measure(files)
	}
	if info, statErr := os.Stat(s.Path); statErr == nil && info.Mode().IsRegular() {
		files, err = s.openZip()
	} else if files, err = OpenFolder(s.Path); err == nil {
		err = s.measure(files)
	}
	if err != nil {
		files.Close()
		return Files{}, fmt.Errorf("%s: %w", s.Shown, err)
	}
	return files, nil
}

// Has reports whether the campaign has a file, however its name is spelt.
func (s Source) Has(name string) bool {
	files, err := s.Open()
	if err == nil {
		defer files.Close()
		_, err = fs.Stat(files, name)
	}
	return err == nil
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
	return Files{limited{portable.Folder(root)}, root}, nil
}

// limited refuses a file that measure has not counted, as it is hidden or has grown since.
type limited struct{ fs.ReadDirFS }

func (l limited) Open(name string) (fs.File, error) {
	file, err := l.ReadDirFS.Open(name)
	if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err == nil && info.Size() > maxBytes {
		_ = file.Close()
		return nil, &fs.PathError{Op: "open", Path: name, Err: errors.New("it is past the limit of 64 MB")}
	}
	return file, nil
}

// allowance counts files against the limits.
type allowance struct {
	of    string
	files int
	bytes uint64
}

func (a *allowance) spend(size uint64) error {
	a.files, a.bytes = a.files+1, a.bytes+min(size, maxBytes+1)
	switch {
	case a.files > maxFiles:
		return fmt.Errorf("the %s is past the limit of 5,000 files", a.of)
	case a.bytes > maxBytes:
		return fmt.Errorf("the %s is past the limit of 64 MB, unpacked", a.of)
	}
	return nil
}

// measure checks a folder against the limits. Hidden folders, such as .git, don't count.
func (s Source) measure(files fs.FS) error {
	if _, err := fs.Stat(files, s.mainFile()); errors.Is(err, fs.ErrNotExist) {
		if _, err := fs.Stat(files, s.otherFile()); err == nil {
			return s.errOtherKind()
		} else if s.isMod {
			return errors.New("there is no " + script.ModFile + " in this folder; `gloam new --mod` makes a mod")
		}
		return errors.New("there is no " + script.MainFile + " in this folder; `gloam new` makes a campaign")
	}
	spent := allowance{of: s.kind()}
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

// openZip takes the main file from the top of the zip, or from the folder that was zipped.
func (s Source) openZip() (Files, error) {
	archive, err := zip.OpenReader(s.Path)
	if errors.Is(err, zip.ErrFormat) {
		return Files{}, fmt.Errorf("this is neither a %s's folder nor a zip file", s.kind())
	} else if archive == nil {
		return Files{}, err
	}
	files := Files{closer: archive}
	if err := portable.Tidy(&archive.Reader); err != nil {
		return files, err
	}
	spent := allowance{of: s.kind()}
	mains, isOtherKind := []string(nil), false
	for _, entry := range archive.File {
		if err := spent.spend(entry.UncompressedSize64); err != nil {
			return files, err
		}
		switch name := path.Base(entry.Name); {
		case path.Base(path.Dir(path.Dir(entry.Name))) == bundledFolder:
		case portable.SameName(name, s.mainFile()):
			mains = append(mains, entry.Name)
		case portable.SameName(name, s.otherFile()):
			isOtherKind = true
		}
	}
	if len(mains) == 0 && isOtherKind {
		return files, s.errOtherKind()
	} else if len(mains) == 0 {
		return files, errors.New("there is no " + s.mainFile() + " in this zip")
	}
	top := slices.MinFunc(mains, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
	files.FS, err = portable.Zip(&archive.Reader, path.Dir(top))
	return files, err
}
