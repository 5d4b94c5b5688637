package core_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gloam/core"
)

var freeze = flag.String("freeze", "", "a new folder, in which to record what this version plays and stores")

// frozenRun is an unfinished run in a release's profile: how to open it, and where it stands.
type frozenRun struct {
	Campaign string
	Mods     []string `json:",omitempty"`
	Turn     int
	Board    string
}

// recorder writes what this version plays and stores into a folder.
type recorder struct {
	*testing.T
	folder string
}

func (r recorder) need(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r recorder) write(name string, data []byte) string {
	path := filepath.Join(r.folder, name)
	r.need(os.MkdirAll(filepath.Dir(path), 0o755))
	r.need(os.WriteFile(path, data, 0o644))
	return path
}

// botsLines is the seed of one of the careful bot's runs, and the first lines that it types.
func (r recorder) botsLines(campaign string, number, most int) (seed string, lines []string) {
	var trace strings.Builder
	_, err := core.Simulate(core.Simulation{Campaign: campaign, Runs: 1, Seed: fmt.Sprint(number), Solve: 70, Saves: r.TempDir(), Trace: &trace})
	r.need(err)
	_, played, _ := strings.Cut(trace.String(), "=== seed ")
	seed, _, _ = strings.Cut(played, "\n")
	for line := range strings.Lines(played) {
		if typed, isInput := strings.CutPrefix(line, ">"); isInput && len(lines) < most {
			lines = append(lines, strings.TrimSpace(typed))
		}
	}
	return seed, lines
}

// games records a campaign's zip, and so many games of it with their replays.
func (r recorder) games(campaign string, count int) {
	packed, err := core.Storage{Saves: r.TempDir()}.Pack(campaign)
	r.need(err)
	// The file's name holds the id, up to its first dash.
	id := strings.ReplaceAll(packed.ID, "-", "_")
	zip := r.write("campaigns/"+id+".zip", packed.Zip)
	for number := 1; number <= count; number++ {
		seed, lines := r.botsLines(zip, number, 400)
		game, storage := frozenGame{Campaign: id, Seed: seed, Pictures: number == 1}, core.Storage{Saves: r.TempDir()}
		session := game.open(r.T, r.folder, storage)
		var file bytes.Buffer
		zipped := gzip.NewWriter(&file)
		records := json.NewEncoder(zipped)
		r.need(records.Encode(game))
		r.need(records.Encode(frozenStep{Turn: asFrozen(r.T, session.View(), storage.Saves)}))
		for _, line := range append(lines, "look", "inventory", "party") {
			r.need(records.Encode(frozenStep{Line: line, Turn: asFrozen(r.T, session.Do(core.Input{Line: line}), storage.Saves)}))
		}
		r.need(zipped.Close())
		replay, err := session.ReplayFile()
		r.need(err)
		mustClose(r.T, session)

		name := fmt.Sprintf("%s-%d-%s", id, number, core.Version)
		r.write("games/"+name+".jsonl.gz", file.Bytes())
		printed := watchFrozen(r.T, r.folder, r.write("replays/"+name+".replay", replay))
		r.write("replays/"+name+".txt", []byte(strings.Join(printed, "\n")))
	}
}

// veteran is the profile that has finished its runs.
const veteran = "veteran"

// profile records a storage folder. Each built-in campaign has a finished run, a named save and a run that
// was killed; the default one also has a finished daily run, and an unfinished run with a mod.
func (r recorder) profile(campaigns []string) {
	storage := core.Storage{Saves: r.TempDir()}
	mod, err := storage.Pack(exampleMod)
	r.need(err)
	recorder{r.T, storage.Saves}.write("mods/example.zip", mod.Mod)
	play := func(options core.Options, lines ...string) *core.Session {
		options.Saves = storage.Saves
		session := mustOpen(r.T, options)
		for _, line := range lines {
			session.Do(core.Input{Line: line})
		}
		return session
	}
	mustClose(r.T, play(core.Options{Daily: true, Quick: true}, "wait", "retire", "yes"))
	modded := play(core.Options{Mods: []string{"example"}, Quick: true, Seed: "1"}, "wait", "wait")
	runs := []frozenRun{{Mods: []string{"example"}, Turn: modded.View().Turn, Board: modded.View().Board}}
	mustClose(r.T, modded)
	for _, campaign := range campaigns {
		seed, lines := r.botsLines(campaign, 1, 400)
		options := core.Options{Campaign: campaign, Seed: seed}
		// A copy that is made while a session is open is what a kill leaves.
		killed := play(options, slices.Insert(slices.Clone(lines[:len(lines)/2]), len(lines)/4, "save early")...)
		defer mustClose(r.T, killed)
		runs = append(runs, frozenRun{Campaign: campaign, Turn: killed.View().Turn, Board: killed.View().Board})
		options.Profile = veteran
		mustClose(r.T, play(options, append(lines, "retire", "yes")...))
	}
	r.need(os.CopyFS(filepath.Join(r.folder, "profiles", "played"), os.DirFS(storage.Saves)))
	data, err := json.MarshalIndent(runs, "", "  ")
	r.need(err)
	r.write("runs.json", data)
}

// The built-in games may change, so their runs need only open where they stood, with nothing damaged.
func openFrozenProfile(t *testing.T, folder string) {
	var runs []frozenRun
	data, err := os.ReadFile(filepath.Join(folder, "runs.json"))
	if err != nil || json.Unmarshal(data, &runs) != nil || len(runs) == 0 {
		t.Fatalf("%s lists no runs: %v", folder, err)
	}
	storage := frozenStorage(t, folder, "played")
	for _, run := range runs {
		s := sitAt(t, core.Options{Storage: storage, Campaign: run.Campaign, Mods: run.Mods, NoMods: run.Mods == nil})
		if s.turn.Turn != run.Turn || s.turn.Board != run.Board {
			t.Errorf("%+v opens on %q at turn %d: %q", run, s.turn.Board, s.turn.Turn, s.turn.Text)
		}
		if run.Mods == nil {
			s.play("load early")
		}
	}
	sitAt(t, core.Options{Storage: storage, Daily: true})
	storage.Profile = veteran
	if legacy, err := storage.Legacy(""); err != nil || legacy.Data.Runs != 1 || legacy.Data.Points == 0 {
		t.Errorf("the legacy is %+v: %v", legacy.Data, err)
	}
	fame, err := storage.Fame("")
	if _, missing := os.Stat(filepath.Join(storage.Saves, "damaged")); missing == nil || err != nil || len(fame.Data) == 0 {
		t.Errorf("a file was damaged, or the Hall of Fame is lost: %+v, %v", fame, err)
	}
}

func openFrozenRelease(t *testing.T, folder string) {
	t.Run("games", func(t *testing.T) { playFrozenGames(t, folder) })
	t.Run("replays", func(t *testing.T) { watchFrozenReplays(t, folder) })
	t.Run("profile", func(t *testing.T) { openFrozenProfile(t, folder) })
}

func TestRecordingARelease(t *testing.T) {
	if *freeze == "" {
		t.Skip("it records with -freeze FOLDER")
	}
	r := recorder{t, t.TempDir()}
	all, err := core.Campaigns()
	r.need(err)
	var builtIn []string
	for _, campaign := range all {
		builtIn = append(builtIn, campaign.ID)
		r.games(campaign.ID, 3)
	}
	for _, example := range frozenFiles(t, "../docs/examples", "*/campaign.lua") {
		r.games(filepath.Dir(example), 1)
	}
	r.profile(builtIn)
	if openFrozenRelease(t, r.folder); !t.Failed() {
		// CopyFS overwrites nothing.
		r.need(os.CopyFS(*freeze, os.DirFS(r.folder)))
	}
}

func TestFrozenLaterReleases(t *testing.T) {
	folders, _ := filepath.Glob("testdata/release-*")
	if len(folders) == 0 {
		t.Skip("none has been recorded")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) { openFrozenRelease(t, folder) })
	}
}
