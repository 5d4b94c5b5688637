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
	return s.loadZipped(data)
}

func (s Source) loadZipped(data []byte) *Campaign {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil
	}
	var files fs.FS = archive
	// The zips of 1.0.0 have a folder round their files, and those of `gloam export` have none.
	if _, err := fs.Stat(archive, s.BuiltIn+"/campaign.lua"); err == nil {
		files, _ = fs.Sub(archive, s.BuiltIn)
	}
	loaded, _ := Source{Given: files, Path: givenPath, Shown: s.BuiltIn}.Load()
	return loaded
}
