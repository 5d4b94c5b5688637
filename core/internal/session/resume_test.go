package session_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/internal/session"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
)

// keptIn opens a quick run in a storage folder.
func keptIn(t *testing.T, folder, lua string) *playtest.Game {
	return playtest.Open(t, lua, session.Config{Home: store.Open(folder, store.Disk{}), Start: state.Start{Quick: true}})
}

// afterAKill resumes from a copy of a folder, as a kill would have left it.
func afterAKill(t *testing.T, folder, lua string) *playtest.Game {
	left := t.TempDir()
	equal(t, "the error", os.CopyFS(left, os.DirFS(folder)), nil)
	return keptIn(t, left, lua)
}

var belfry = playtest.World("#######\n#@...a#\n#######", "", `a = { event = "bell" }`) + `
event "bell" { "A bell hangs here.", choice "ring" { "Ring it", "Dong." }, choice "leave" { "Leave it" } }
verb "hum" { "Hmm." } verb "sing" { "La la." }`

func TestAKillRepeatsNothingAndForgetsNothing(t *testing.T) {
	for _, snapshot := range []bool{false, true} {
		folder := t.TempDir()
		g := keptIn(t, folder, belfry).Says("Type `north`").Play("hum")
		if snapshot {
			equal(t, "the error", g.Restart(), nil)
		}
		g.Play("sing", "e 4").Says("Pick by number")
		g = afterAKill(t, folder, belfry).Omits("Pick by number")
		equal(t, "tellings of the event", strings.Count(g.Text(), "A bell hangs here."), 1)
		g.Play("ring").Omits("Type `north`").Play("log 99")
		for _, said := range []string{"Hmm.", "La la.", "Dong."} {
			equal(t, "entries of "+said, strings.Count(g.Text(), said), 1)
		}
	}
}

func TestAKillDescribesARoomOnce(t *testing.T) {
	const house = `campaign "test" { start = "hall", party = "solo" } board "hall" { links = { north = "study" } } board "study" { "Books everywhere." }`
	folder := t.TempDir()
	keptIn(t, folder, house).Play("n")
	equal(t, "descriptions", strings.Count(afterAKill(t, folder, house).Text(), "Books everywhere."), 1)
}

func TestTheLogOutlivesARestartAndAReload(t *testing.T) {
	g := playtest.Open(t, belfry, session.Config{Home: store.Open(t.TempDir(), store.Disk{}), Start: state.Start{Quick: true, Dev: true}}).Play("hum")
	equal(t, "the error", g.Restart(), nil)
	g.Play("log").Says("Hmm.")
	equal(t, "the error", os.WriteFile(filepath.Join(g.Folder, "campaign.lua"), []byte(belfry+` verb "cough" {}`), 0o600), nil)
	g.Play("reload").Says("Reloaded").Play("log").Says("Hmm.")
}

func TestLoadBringsBackTheShelvedRun(t *testing.T) {
	g := playtest.Saved(t, playtest.Hall).Refuses("load", `"quick"`)
	g.Play("e 2", "new").Says("`load` brings it back").Play("new", "load").At(1, 3)

	_, advice, _ := strings.Cut(g.Play("save", "e 2", "new").Text(), "lists it, and `")
	command, _, _ := strings.Cut(advice, "`")
	g.Play(command).At(1, 5).Play("load").At(1, 3)
}

func TestShelvedRunsCanBeToldApart(t *testing.T) {
	g := playtest.Saved(t, playtest.Hall+`option "level" { min = 1, max = 9 }`).Play("e", "e")
	g.Begin(map[string]string{"level": "7"})
	g.Play("e", "new", "saves").Says(": hall; seed 1; 2 commands.", ": hall, level 7; seed ")
}

func TestNamesMayBeQuoted(t *testing.T) {
	g := playtest.Saved(t, playtest.Hall).Play("e", `save "day one"`).Says(`Saved as "day one".`)
	for _, line := range []string{"load day one", "load 'day one'", "load “day one”", `restore "day one"`} {
		g.Play("e", line).At(1, 2)
	}
	g.Play(`delete "day one"`, "yes").Refuses("load day one", "day one")
	playtest.Start(t, belfry).Play(`jump "bell"`).Says("A bell hangs")
}

func TestRecordReadsAPathAsAShellWould(t *testing.T) {
	home, working := t.TempDir(), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	g := playtest.Saved(t, playtest.Hall).Play("e")
	t.Chdir(working)
	for line, file := range map[string]string{
		"record ~/a.replay": "a.replay", `record "~/b c.replay"`: "b c.replay", "record '" + home + "/d.replay'": "d.replay",
		"record $HOME/e.replay": "e.replay", "record %USERPROFILE%/f.replay": "f.replay", "z. record ~/g.replay": "g.replay",
	} {
		g.Play(line)
		_, err := store.ReadReplay(filepath.Join(home, file))
		equal(t, line, err, nil)
	}
	g.Refuses("record ~nobody/a", "spell out").Refuses("record $NO_SUCH_FOLDER/a", "not set").Refuses(`record ""`, "a file").Refuses("record ~", "not a file")
	strays, _ := os.ReadDir(working)
	equal(t, "stray files", len(strays), 0)
}

func TestACampaignCannotRecord(t *testing.T) {
	g := playtest.Saved(t, playtest.World("###\n#@#\n###", `input = function(g, c) return c.line == "hum" and "record stray" or c.line end`, ""))
	t.Chdir(t.TempDir())
	g.Refuses("hum", "cannot write files").Play("record mine").Says("is in mine")
}
