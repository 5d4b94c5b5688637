package library

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func writeZip(t *testing.T, path string, files fstest.MapFS) {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	if err := errors.Join(archive.AddFS(files), archive.Close(), os.WriteFile(path, packed.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func TestAZipIsCheckedOnceUntilItChanges(t *testing.T) {
	kept, files := cache{t.TempDir(), "build"}, copyOf(t, "ratrace")
	source := Source{Path: filepath.Join(t.TempDir(), "game.zip"), Shown: "game.zip"}
	load := func(wantRestored, wantPosing bool) {
		t.Helper()
		loaded, err := kept.loadChecked(source)
		if err != nil {
			t.Fatal(err)
		}
		// Only running the scripts gathers them.
		if restored := loaded.Sources == nil; restored != wantRestored || loaded.PosesAsBuiltIn() != wantPosing {
			t.Errorf("restored: %v, and posing as built in: %v", restored, loaded.PosesAsBuiltIn())
		}
	}
	edit := func(more string) {
		files["campaign.lua"].Data = append(files["campaign.lua"].Data, more...)
		writeZip(t, source.Path, files)
	}
	edit("")
	load(false, false)
	load(true, false)
	edit("\n-- edited\n")
	load(false, true)
	load(true, true)
	source.Shown = "./game.zip"
	load(false, true)

	// The iterator is a function of the host's, which no image can hold.
	edit("words = ('a b'):gmatch('%a')\n")
	load(false, true)
	load(false, true)

	edit(`item "pebble" { use = { give = "nothing_at_all" } }`)
	for range 2 {
		if _, err := kept.loadChecked(source); !errors.As(err, new(Problems)) {
			t.Errorf("a zip with a mistake gave %v", err)
		}
	}
}

func TestACopyIsAsLoadingLeftIt(t *testing.T) {
	for _, more := range []string{"", "words = ('a b'):gmatch('%a')"} {
		files := copyOf(t, "ratrace")
		files["campaign.lua"].Data = append(files["campaign.lua"].Data, "\ncounter = { 0 }\n"+more...)
		original, err := Given(files).Load()
		if err != nil {
			t.Fatal(err)
		}
		if original.MakeImage(); (original.image != "") != (more == "") {
			t.Errorf("with %q, the image has %d bytes", more, len(original.image))
		}
		for loaded, copies := original, 0; copies < 3; copies++ {
			count, err := loaded.Runtime.Eval(loaded.NewGame(), "counter[1] = counter[1] + 1; return counter[1]")
			if count != "1" || err != nil {
				t.Fatalf("with %q, copy %d counted to %s: %v", more, copies, count, err)
			}
			if loaded, err = original.Copy(); err != nil {
				t.Fatal(err)
			}
		}
	}
}
