package library

import (
	"archive/zip"
	"bytes"
	"io/fs"

	"gloam/content"
)

// Former loads a built-in campaign as it was in a released version, or returns nil. A run that
// was killed has only its journal, which no later version of the campaign can play.
func (s Source) Former(version string) *Campaign {
	data, err := content.Files.ReadFile("former/" + s.BuiltIn + "-" + version + ".zip")
	if err != nil || len(s.Mods) > 0 {
		return nil
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil
	}
	files, err := fs.Sub(archive, s.BuiltIn)
	if err != nil {
		return nil
	}
	loaded, _ := Source{Given: files, Path: givenPath, Shown: s.BuiltIn}.Load()
	return loaded
}
