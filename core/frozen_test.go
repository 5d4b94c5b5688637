package core_test

import (
	"bufio"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"gloam/core"
	"gloam/core/view"
)

// release1 holds what version 1.0.0 played and stored. Its README describes it.
const release1 = "testdata/release1"

// correction lets some fields of one answer differ from a release's, because the release was wrong.
// One that is no longer needed fails the test.
type correction struct {
	// game is its file's name, which after 1.0.0 ends in the release's version.
	game string
	// answer counts the game's inputs, with 0 for its opening.
	answer int
	fields string
	reason string
}

// theRest stands for all fields, of this answer and of those after it: the run goes
// another way from here. The game's replay still holds the rest of what it said.
const theRest = "..."

const hintsAfterAKill = "the beginner's hints started again after a kill"

const pluralAsSingular = `a plural name took "is"`

const talkWithoutTo = `a sentence about talking lacked its "to"`

var corrections = []correction{
	{"lamplighters-wild", 131, "text", talkWithoutTo},
	{"lighthouse-post", 80, "text", talkWithoutTo},
	{"lighthouse-post", 174, "text", talkWithoutTo},
	{"lighthouse-post", 180, "text", talkWithoutTo},
	{"lighthouse-post", 229, "text", talkWithoutTo},
	{"sundry-crowd", 39, "text", talkWithoutTo},
	{"sundry-wild", 208, "text", talkWithoutTo},
	{"lighthouse-post", 94, "text", pluralAsSingular},
	{"lighthouse-post", 273, "text", pluralAsSingular},
	{"sundry-wild", 330, theRest, "a walk that went in circles took 2,001 turns"},
	{"lamplighters-from_fight", 0, "text tones", hintsAfterAKill},
	{"lamplighters-from_fight", 2, "text tones", hintsAfterAKill},
	{"lamplighters-from_fight", 3, "text tones", hintsAfterAKill},
	{"lamplighters-from_fight", 4, "text tones", hintsAfterAKill},
	{"lamplighters-from_fight", 5, "text tones", hintsAfterAKill},
	{"lamplighters-from_fight", 7, "text tones", hintsAfterAKill},
}

// addedLine matches what 1.0.0 should have said, and did not: it took a skill's cost in health without a word.
var addedLine = regexp.MustCompile(`^.+ spends? \d+ health on [a-z ]+\.$`)

// frozenGame is a file of games: how to open it, and each input with its answer.
type frozenGame struct {
	Campaign, Profile, Seed string
	Quick, Pictures         bool
	Set                     map[string]string

	name  string
	steps []frozenStep
}

type frozenStep struct {
	Line, Key string `json:",omitempty"`
	MS        int    `json:",omitempty"`
	Turn      map[string]any
}

func frozenFiles(t *testing.T, folder, pattern string) []string {
	files, _ := filepath.Glob(filepath.Join(folder, pattern))
	if len(files) == 0 {
		t.Fatalf("%s has no %s", folder, pattern)
	}
	return files
}

func readFrozenGame(t *testing.T, path string) (game frozenGame) {
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(bufio.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	decoder := json.NewDecoder(unzipped)
	for err = decoder.Decode(&game); err == nil && decoder.More(); {
		game.steps = append(game.steps, frozenStep{})
		err = decoder.Decode(&game.steps[len(game.steps)-1])
	}
	if err != nil {
		t.Fatal(err)
	}
	game.name = strings.TrimSuffix(filepath.Base(path), ".jsonl.gz")
	return game
}

func frozenStorage(t *testing.T, folder, profile string) core.Storage {
	storage := core.Storage{Saves: t.TempDir()}
	if profile != "" {
		if err := os.CopyFS(storage.Saves, os.DirFS(filepath.Join(folder, "profiles", profile))); err != nil {
			t.Fatal(err)
		}
	}
	return storage
}

// fieldSet holds the paths of JSON fields, such as ".party.hp".
type fieldSet map[string]bool

func (f fieldSet) gather(path string, value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			f.gather(path, item)
		}
	case map[string]any:
		for name, field := range value {
			f[path+"."+name] = true
			f.gather(path+"."+name, field)
		}
	}
}

// prune drops the fields that are not in the set, since later versions may add some.
func (f fieldSet) prune(path string, value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			f.prune(path, item)
		}
	case map[string]any:
		for name, field := range value {
			if f.prune(path+"."+name, field); !f[path+"."+name] {
				delete(value, name)
			}
		}
	}
}

var anyDate = regexp.MustCompile(`\d{4}-\d\d-\d\d( \d\d:\d\d)?`)

// asFrozen is a turn as JSON has it, without what depends on the day and the folder.
func asFrozen(t *testing.T, turn view.Turn, folder string) (fields map[string]any) {
	turn.Text, turn.Tones = slices.Clone(turn.Text), slices.Clone(turn.Tones)
	for i := len(turn.Text) - 1; i >= 0; i-- {
		if addedLine.MatchString(turn.Text[i]) {
			turn.Text, turn.Tones = slices.Delete(turn.Text, i, i+1), slices.Delete(turn.Tones, i, i+1)
		}
	}
	for i, line := range turn.Text {
		if turn.Text[i] = anyDate.ReplaceAllString(line, "(a date)"); strings.Contains(line, folder) {
			turn.Text[i] = "(where the files are)"
		}
	}
	data, err := json.Marshal(turn)
	if err == nil {
		err = json.Unmarshal(data, &fields)
	}
	if err != nil {
		t.Fatal(err)
	}
	return fields
}

func (game frozenGame) open(t *testing.T, folder string, storage core.Storage) *core.Session {
	session := mustOpen(t, core.Options{
		Storage: storage, Campaign: filepath.Join(folder, "campaigns", game.Campaign+".zip"), Seed: game.Seed, Quick: game.Quick, Set: game.Set,
	})
	if session.SetDetail(view.Detail{Hash: true, Around: true}); game.Pictures {
		session.SetDetail(view.Detail{Hash: true, Around: true, Map: true, Scene: true, ChartWidth: 20, ChartHeight: 9})
	}
	return session
}

func (game frozenGame) play(t *testing.T, folder string, known fieldSet) {
	storage := frozenStorage(t, folder, game.Profile)
	session := game.open(t, folder, storage)
	defer mustClose(t, session)
	for i, step := range game.steps {
		turn := session.View()
		if i > 0 {
			turn = session.Do(core.Input{Line: step.Line, Key: step.Key, Elapsed: time.Duration(step.MS) * time.Millisecond})
		}
		got := asFrozen(t, turn, storage.Saves)
		known.prune("", got)
		if game.correctionOf(i).fields == theRest && got["hash"] != step.Turn["hash"] {
			return
		}
		if game.compare(t, i, got); got["hash"] != step.Turn["hash"] {
			t.Fatal("the run has gone another way")
		}
	}
}

func (game frozenGame) correctionOf(answer int) correction {
	if at := slices.IndexFunc(corrections, func(c correction) bool { return c.game == game.name && c.answer == answer }); at >= 0 {
		return corrections[at]
	}
	return correction{}
}

func (game frozenGame) compare(t *testing.T, answer int, got map[string]any) {
	step := game.steps[answer]
	corrected := game.correctionOf(answer)
	excused := strings.Fields(corrected.fields)
	if len(excused) > 0 && reflect.DeepEqual(got, step.Turn) {
		t.Errorf("answer %d is as it was, though it is listed as corrected: %s", answer, corrected.reason)
	}
	fields := maps.Clone(got)
	maps.Copy(fields, step.Turn)
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		if !reflect.DeepEqual(got[field], step.Turn[field]) && !slices.Contains(excused, field) {
			was, _ := json.Marshal(step.Turn[field])
			now, _ := json.Marshal(got[field])
			t.Errorf("answer %d, to %q, differs in %s:\n was %s\n now %s", answer, step.Line+step.Key, field, was, now)
		}
	}
}

func playFrozenGames(t *testing.T, folder string) {
	var games []frozenGame
	known := fieldSet{}
	for _, path := range frozenFiles(t, folder, "games/*.jsonl.gz") {
		game := readFrozenGame(t, path)
		for _, step := range game.steps {
			known.gather("", step.Turn)
		}
		games = append(games, game)
	}
	for _, game := range games {
		t.Run(game.name, func(t *testing.T) { game.play(t, folder, known) })
	}
}

// watchFrozen returns the lines that a replay prints, and an empty one.
func watchFrozen(t *testing.T, folder, path string) (printed []string) {
	campaign, _, _ := strings.Cut(filepath.Base(path), "-")
	replay, err := core.OpenReplay(path, filepath.Join(folder, "campaigns", campaign+".zip"))
	if err != nil {
		t.Fatal(err)
	}
	for turn, more := replay.View(), true; more; turn, _, more = replay.Step() {
		printed = append(append(printed, fmt.Sprint("-- turn ", turn.Turn)), turn.Text...)
	}
	printed = slices.DeleteFunc(printed, addedLine.MatchString)
	// A later version says first that it is another.
	if differences := replay.Differences(); differences != "" {
		printed = slices.DeleteFunc(printed, func(line string) bool { return line == differences })
	}
	if err := replay.Drift(); err != nil {
		t.Errorf("%s: %v", path, err)
	}
	return append(printed, "")
}

func watchFrozenReplays(t *testing.T, folder string) {
	for _, path := range frozenFiles(t, folder, "replays/*.replay") {
		printed := watchFrozen(t, folder, path)
		wanted, err := os.ReadFile(strings.TrimSuffix(path, ".replay") + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		for i, line := range strings.Split(string(wanted), "\n") {
			if i >= len(printed) || printed[i] != line {
				t.Errorf("%s: line %d was %q, and is now %q", path, i+1, line, printed[min(i, len(printed)-1)])
				break
			}
		}
	}
}

// The built-in games may change, so their runs need only open where they stood, and go on.
func resumeFrozenBuiltIns(t *testing.T) {
	for _, stop := range []struct {
		profile, board string
		turn, party    int
		pause          view.Pause
		next           string
	}{
		{"recruiting", "", 0, 1, view.AtRecruit, "done"},
		{"check", "guild_cellar", 79, 3, view.AtSkill, "1"},
		// Here `attack` would be refused once, with a warning.
		{"fight", "coal_hole", 112, 3, "", "flee"},
		{"boss", "lantern_room", 1972, 4, "", "wait"},
	} {
		session := mustOpen(t, core.Options{Storage: frozenStorage(t, release1, stop.profile)})
		before := session.View()
		if before.Board != stop.board || before.Turn != stop.turn || len(before.Party) != stop.party || before.Pause != stop.pause {
			t.Errorf("%s opens on %q at turn %d, with %d members and the question %q", stop.profile, before.Board, before.Turn, len(before.Party), before.Pause)
		}
		if after := session.Do(core.Input{Line: stop.next}); !after.OK || after.Hash == before.Hash {
			t.Errorf("%s does not go on: %q", stop.profile, after.Text)
		}
		mustClose(t, session)
	}
}

// What the built-in games kept must be what their zips kept, from the same lines.
func openFrozenRecords(t *testing.T) {
	storage := frozenStorage(t, release1, "after")
	for id, runs := range map[string]int{"lamplighters": 1, "labyrinth": 1, "ratrace": 1, "puzzles": 0} {
		zip := filepath.Join(release1, "campaigns", id+".zip")
		own, ownErr := storage.Legacy(zip)
		builtIn, err := storage.Legacy(id)
		if got := builtIn.Data; err != nil || ownErr != nil || got.Runs != runs || len(got.Past) != runs || got.Points != own.Data.Points || got.Wins != own.Data.Wins {
			t.Errorf("%s has the legacy %+v, and its zip %+v: %v, %v", id, got, own.Data, err, ownErr)
		}
		fame, err := storage.Fame(id)
		ranked := slices.ContainsFunc(fame.Data, func(table view.Ranking) bool { return len(table.Entries) > 0 })
		if err != nil || ranked != (runs > 0) || len(fame.Notices)+len(builtIn.Notices) > 0 {
			t.Errorf("%s has the Hall of Fame %+v: %v", id, fame, err)
		}
		mustClose(t, mustOpen(t, core.Options{Storage: storage, Campaign: id}))
	}
}

func TestFrozenRelease(t *testing.T) {
	t.Run("games", func(t *testing.T) { playFrozenGames(t, release1) })
	t.Run("replays", func(t *testing.T) { watchFrozenReplays(t, release1) })
	t.Run("built-in runs", resumeFrozenBuiltIns)
	t.Run("records", openFrozenRecords)
}
