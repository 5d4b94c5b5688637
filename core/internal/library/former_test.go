package library

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestEachChangedBuiltInKeepsItsReleasedVersion(t *testing.T) {
	for _, source := range BuiltIn() {
		current, err := source.Load()
		zips, _ := filepath.Glob("../../testdata/release*/campaigns/" + source.BuiltIn + ".zip")
		if err != nil || len(zips) == 0 {
			t.Fatalf("%s has the releases %q: %v", source.BuiltIn, zips, err)
		}
		for _, file := range zips {
			data, err := os.ReadFile(file)
			released := source.loadZipped(data)
			if released == nil {
				t.Fatalf("%s does not load: %v", file, err)
			}
			version := released.Campaign.Version
			if !released.PosesAsBuiltIn() {
				continue
			}
			if current.Campaign.Version == version {
				t.Errorf("%s has changed since its version %q was released: raise its version", source.BuiltIn, version)
			}
			if former := source.Former(version); former == nil || former.Campaign.Digest != released.Campaign.Digest {
				t.Errorf("copy %s to content/former/%s-%s.zip", file, source.BuiltIn, version)
			}
		}
	}
}

func TestAZipWithoutAFolderCanBeAFormerVersion(t *testing.T) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	files, err := Source{BuiltIn: "ratrace"}.Bundle()
	if err != nil {
		t.Fatal(err)
	}
	for name, contents := range files {
		file, _ := archive.Create(name)
		_, _ = file.Write(contents)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	if loaded := (Source{BuiltIn: "ratrace"}).loadZipped(data.Bytes()); loaded == nil || loaded.PosesAsBuiltIn() {
		t.Error("it is not the built-in campaign")
	}
}
