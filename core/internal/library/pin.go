package library

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"strings"
)

// Pin reads a campaign once, which must not have been given mods. What it returns loads a fresh copy of it as it was then, from
// any goroutine and without the disk.
func (s Source) Pin() (load func() (*Campaign, error), err error) {
	if s.BuiltIn != "" {
		return func() (*Campaign, error) { return uncachedImages.load(s) }, nil
	}
	files, err := s.Open()
	if err != nil {
		return nil, err
	}
	defer files.Close()
	if s.Given, err = inMemory(files); err != nil {
		return nil, fmt.Errorf("%s: %w", s.Shown, err)
	}
	loaded, err := s.Load()
	if err != nil {
		return nil, err
	}
	loaded.MakeImage()
	return loaded.Copy, nil
}

// inMemory copies all but the hidden folders, which the limits of a campaign do not cover.
func inMemory(files fs.FS) (fs.FS, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		}
		if info, err := fs.Stat(files, name); err != nil || !info.Mode().IsRegular() {
			// A link that leads nowhere, or out of the campaign, cannot be read in play either.
			return nil
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		copied, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err == nil {
			_, err = copied.Write(data)
		}
		return err
	})
	if err == nil {
		err = archive.Close()
	}
	if err != nil {
		return nil, err
	}
	return zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
}
