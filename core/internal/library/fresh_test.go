package library

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

// copyOf is a built-in campaign's files, to be handed in as an author's.
func copyOf(t *testing.T, id string) fstest.MapFS {
	t.Helper()
	source, files := Source{BuiltIn: id}, fstest.MapFS{}
	loaded, err := source.LoadWhole()
	if err != nil {
		t.Fatal(err)
	}
	for _, read := range append(loaded.Sources, loaded.Texts...) {
		name := strings.TrimPrefix(read.Name, source.Folder()+"/")
		data, err := fs.ReadFile(embedded(id), name)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = &fstest.MapFile{Data: data}
	}
	return files
}

func TestOnlyAnEditedCopyPosesAsBuiltIn(t *testing.T) {
	files := copyOf(t, "ratrace")
	for _, edited := range []bool{false, true} {
		if edited {
			files["campaign.lua"].Data = append(files["campaign.lua"].Data, "\n-- edited\n"...)
		}
		loaded, err := Given(files).Load()
		if err != nil || loaded.PosesAsBuiltIn() != edited {
			t.Errorf("a copy that is edited (%v) is taken for the other kind: %v", edited, err)
		}
	}
}

func TestFreshCopiesAreTheSameCampaignWithTheirOwnLua(t *testing.T) {
	loaded, err := Given(copyOf(t, "ratrace")).Load()
	if err != nil {
		t.Fatal(err)
	}
	for range 2 {
		fresh, err := loaded.Fresh()
		if err != nil || fresh.Runtime == loaded.Runtime || fresh.Campaign.Digest != loaded.Campaign.Digest {
			t.Fatalf("not a fresh copy: %v", err)
		}
	}
}
