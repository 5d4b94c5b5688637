package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"gloam/core/internal/grid"
	"gloam/core/internal/phrase"
	"gloam/core/internal/state"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newSlot(folder string) *Slot { return Open(folder, Disk{}).Profile("").Slot(Source{ID: "game"}) }

func TestLocate(t *testing.T) {
	checkout := t.TempDir()
	inner := filepath.Join(checkout, "cmd", "gloam")
	must(t, os.MkdirAll(inner, 0o777))
	t.Chdir(inner)
	t.Setenv("GLOAM_SAVES", "")
	want := func(given, folder string) {
		t.Helper()
		if got, err := Locate(given); err != nil || got != folder {
			t.Errorf("Locate(%q) = %q, %v; want %q", given, got, err, folder)
		}
	}
	if got, _ := Locate(""); filepath.Base(got) != "gloam" || strings.HasPrefix(got, checkout) {
		t.Errorf("outside a checkout it is %q", got)
	}
	must(t, os.WriteFile(filepath.Join(checkout, "go.mod"), []byte("module gloam\r\n"), 0o666))
	want("", filepath.Join(checkout, "saves"))
	t.Setenv("GLOAM_SAVES", "mine")
	want("", filepath.Join(inner, "mine"))
	want("flag", filepath.Join(inner, "flag"))
}

func TestFileNamesAreSafeAndDistinct(t *testing.T) {
	safe, seen := regexp.MustCompile(`^[a-z0-9_+-]{1,49}$`), map[string]string{}
	check := func(name string) {
		file := fileName(name)
		if other, taken := seen[file]; !safe.MatchString(file) || isDevice(file) || taken && other != name {
			t.Errorf("%q gives %q", name, file)
		}
		seen[file] = name
	}
	for _, name := range []string{"", ".", "..", "con", "CON", "com1", "nul.txt", "a", "A", "á", "a ", "-a", "a/b", "a-b", "\xff", fileName("A"), strings.Repeat("x", 32), strings.Repeat("x", 33)} {
		check(name)
	}
	names := rapid.String()
	for seed := range 500 {
		check(names.Example(seed))
	}
}

func TestHistoryStaysInTheProfile(t *testing.T) {
	home := Open(t.TempDir(), Disk{})
	path, err := home.Profile("../new").HistoryFile()
	must(t, errors.Join(err, os.WriteFile(path, nil, 0o666)))
	if !strings.HasPrefix(path, filepath.Join(home.Root(), "profiles")) {
		t.Errorf("the history is in %s", path)
	}
}

// Steps are made by reflection, so a new field of Action that EncodeLine lacks fails.
func TestEncodeLineAgreesWithJSON(t *testing.T) {
	orders := rapid.SampledFrom([][]state.Action{nil, {{Do: state.Guard, Member: 2}, {Do: state.Hurl, At: &grid.Point{Row: 1}}}})
	config := rapid.MakeConfig{Types: map[reflect.Type]*rapid.Generator[any]{reflect.TypeFor[[]state.Action](): orders.AsAny()}}
	lines := rapid.SliceOfN(rapid.MakeCustom[Step](config), 1, 4)
	for seed := range 300 {
		steps := lines.Example(seed)
		var got, want any
		must(t, errors.Join(json.Unmarshal(EncodeLine(steps), &got), json.Unmarshal(encode(steps), &want)))
		if !reflect.DeepEqual(got, want) || bytes.ContainsAny(EncodeLine(steps), "\t\n") {
			t.Fatalf("got  %s\nwant %s", EncodeLine(steps), encode(steps))
		}
	}
}

func TestLegacyUpdatesDoNotOverlap(t *testing.T) {
	folder := t.TempDir()
	var players sync.WaitGroup
	for range 4 {
		players.Go(func() {
			for range 3 {
				if err := newSlot(folder).UpdateLegacy(func(legacy *Legacy) error { legacy.Points++; return nil }); err != nil {
					t.Error(err)
				}
			}
		})
	}
	players.Wait()
	refusal := errors.New("no")
	if err := newSlot(folder).UpdateLegacy(func(legacy *Legacy) error { legacy.Points = 0; return refusal }); err != refusal {
		t.Errorf("got %v", err)
	}
	if legacy, err := newSlot(folder).Legacy(false); err != nil || legacy.Points != 12 {
		t.Errorf("got %+v, %v", legacy, err)
	}
}

func TestLegacyWithNoGoodCopyIsKeptAside(t *testing.T) {
	slot := newSlot(t.TempDir())
	must(t, slot.UpdateLegacy(func(legacy *Legacy) error { legacy.Points = 9; return nil }))
	must(t, errors.Join(os.Truncate(slot.legacyFile().path, 50), os.Truncate(slot.legacyFile().copyPath(), 50)))
	legacy, err := slot.Legacy(true)
	must(t, err)
	kept, _ := os.ReadDir(slot.store.damagedFolder())
	if notices := slot.store.Notices(); legacy.Points != 0 || len(kept) != 2 || len(notices) != 1 || !strings.Contains(phrase.Standard().Words(notices[0]), "is lost") {
		t.Errorf("got %+v, %v, %q", legacy, kept, notices)
	}
}

func TestSizeLimit(t *testing.T) {
	slot := newSlot(t.TempDir())
	defer slot.Unlock()
	small := Snapshot{Head: Head{Branch: NewID()}, State: Freeze(&state.State{})}
	must(t, slot.WriteSave("big", small, &History{}))
	huge := Snapshot{State: frozenFrom(make([]byte, MaxSize))}
	if err := slot.WriteSave("big", huge, &History{}); !errors.Is(err, ErrTooLarge) || !strings.Contains(err.Error(), "64 MB") {
		t.Errorf("writing gave %v", err)
	}
	_, err := slot.Find("big")
	must(t, err)
	must(t, os.Truncate(slot.saveFile("big").path, MaxSize+1))
	if _, err := slot.Find("big"); !errors.Is(err, ErrTooLarge) {
		t.Errorf("reading gave %v", err)
	}
}

func TestRecordingOverwritesOnlyReplays(t *testing.T) {
	folder, replay := t.TempDir(), sampleReplay()
	path := filepath.Join(folder, "best run")
	must(t, errors.Join(replay.Write(path), replay.Write(path)))
	if read, err := ReadReplay(path); err != nil || !reflect.DeepEqual(read, replay) {
		t.Errorf("got %+v, %v", read, err)
	}
	must(t, os.WriteFile(path, []byte("my essay"), 0o666))
	if replay.Write(path) == nil || replay.Write(folder) == nil {
		t.Error("something else was overwritten")
	}
	if _, err := ReadReplay(path); err == nil || !strings.Contains(err.Error(), "not a replay") {
		t.Errorf("got %v", err)
	}
}

func TestReplaySurvivesAnEditor(t *testing.T) {
	var indented bytes.Buffer
	must(t, json.Indent(&indented, sampleReplay().Encode(), "", "  "))
	read, err := DecodeReplay([]byte("\uFEFF" + strings.ReplaceAll(indented.String(), "\n", "\r\n")))
	if err != nil || !reflect.DeepEqual(read, sampleReplay()) {
		t.Errorf("got %+v, %v", read, err)
	}
	if _, err := DecodeReplay(bytes.Replace(indented.Bytes(), []byte(`"format": 1`), []byte(`"format": 2`), 1)); !errors.Is(err, ErrNewer) {
		t.Errorf("a newer format gave %v", err)
	}
}
