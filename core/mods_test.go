package core_test

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gloam/core"
	"gloam/core/internal/library"
	"gloam/core/view"
)

const (
	exampleMod = "../docs/examples/wick_thief"
	counting   = `amend.campaign { on_turn = { add = { coins = 1 } }, status = function(g) return "Coins " .. g.vars.coins end }`
)

// contentsOf has each file under a folder, but for the locks.
func contentsOf(t *testing.T, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := filepath.WalkDir(folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || filepath.Ext(name) == ".lock" {
			return err
		}
		data, err := os.ReadFile(name)
		files[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func zipped(t *testing.T, folder, file string) string {
	t.Helper()
	written(t, filepath.Dir(file), filepath.Base(file), "")
	out, err := os.Create(file)
	if err != nil {
		t.Fatal(err)
	}
	archive := zip.NewWriter(out)
	if err := errors.Join(archive.AddFS(os.DirFS(folder)), archive.Close(), out.Close()); err != nil {
		t.Fatal(err)
	}
	return file
}

// sitAtInn starts a run with a mod that counts turns.
func sitAtInn(t *testing.T) (s *sitting, mod string) {
	mod = modOfInn(t, t.TempDir(), "counter", counting)
	return sitAt(t, core.Options{Campaign: writeInn(t, t.TempDir()), Mods: []string{mod}, Quick: true}), mod
}

func TestARunResumesWithItsMods(t *testing.T) {
	s, _ := sitAtInn(t)
	wantWords(t, s.turn.Text, "Playing with the mod counter.")
	s.play("wait", "wait")
	s.saveAndResume()
	wantLines(t, s.turn.Status, "At the inn", "Coins 2")
	wantLines(t, s.reopen(core.Options{NoMods: true, Quick: true}).Status, "At the inn")
	s.play("wait")
	wantLines(t, s.reopen(core.Options{}).Status, "At the inn")

	saves, err := s.options.List(s.options.Campaign)
	var listed []string
	for _, save := range saves.Data {
		listed = append(listed, save.Kind+" "+strings.Join(slices.Collect(save.Mods.All()), ","))
	}
	if wantLines(t, listed, "current ", "current counter", "named counter"); err != nil {
		t.Error(err)
	}
}

func TestAMissingOrChangedModIsNamed(t *testing.T) {
	s, mod := sitAtInn(t)
	replay := filepath.Join(t.TempDir(), "run.replay")
	hash := s.play("wait", "record "+replay).Hash
	mustClose(t, s.session)
	saved, resume := contentsOf(t, s.options.Saves), core.Options{Storage: s.options.Storage, Campaign: s.options.Campaign}
	refused := func(want string) {
		t.Helper()
		if _, err := core.Open(resume); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}

	modOfInn(t, filepath.Dir(mod), "counter", counting+"\n-- edited")
	asked := s.reopen(core.Options{})
	if wantWords(t, asked.Text, "The mod counter has changed"); asked.Pause != view.AtConfirm || s.play("no").Request != view.Quit {
		t.Errorf("the player was not asked, or could not decline: %+v", s.turn)
	}
	mustClose(t, s.session)
	watched, err := core.OpenReplay(replay, "")
	if err != nil || !strings.Contains(watched.Differences(), "The mod counter has changed") {
		t.Fatalf("the replay does not name the mod: %v", err)
	}
	written(t, mod, "mod.lua", "mod (")
	refused(`the mod "counter", which has changed and cannot be read`)
	written(t, mod, "mod.lua", `mod "other" { extends = "inn" }`)
	refused(`the mod "counter", which is no longer at`)
	if err := os.RemoveAll(mod); err != nil {
		t.Fatal(err)
	}
	refused(`the mod "counter", which is no longer at`)
	if _, err := s.options.OpenReplay(replay, ""); err == nil || !strings.Contains(err.Error(), `the mod "counter"`) {
		t.Errorf("the replay gave %v", err)
	}
	if !maps.Equal(saved, contentsOf(t, s.options.Saves)) {
		t.Error("the save has been touched")
	}

	// The same files in a zip in the mods folder are the same mod.
	installed := zipped(t, modOfInn(t, t.TempDir(), "counter", counting), filepath.Join(s.options.Saves, "mods", "any name.zip"))
	if got := s.reopen(core.Options{}).Hash; got != hash {
		t.Errorf("it resumed at %q: %q", got, s.turn.Text)
	}
	if watched, err = s.options.OpenReplay(replay, ""); err != nil || watched.Verify() != nil || watched.Differences() != "" {
		t.Errorf("the replay does not verify: %v", err)
	}
	zipped(t, modOfInn(t, t.TempDir(), "counter", counting+"\n-- edited"), installed)
	s.reopen(core.Options{})
	wantLines(t, s.play("yes", "wait").Status, "At the inn", "Coins 2")
	wantLines(t, s.reopen(core.Options{}).Status, "At the inn", "Coins 2")
}

func TestAModdedRunHasALegacyAndAHallOfItsOwn(t *testing.T) {
	game, mod := writeInn(t, t.TempDir()), modOfInn(t, t.TempDir(), "counter", counting)
	s := sitAt(t, core.Options{Campaign: game, Quick: true})
	s.play("sell up")
	s.reopen(core.Options{Mods: []string{mod}, Quick: true})
	unmodded := contentsOf(t, s.options.Saves)
	maps.DeleteFunc(unmodded, func(name, _ string) bool { return strings.Contains(name, ".with.") })
	s.play("save early", "sell up")
	s.verifyReplay()
	s.play("legacy", "regular")
	mustClose(t, s.session)
	after := contentsOf(t, s.options.Saves)
	if maps.DeleteFunc(after, func(name, _ string) bool { return strings.Contains(name, ".with.") }); !maps.Equal(unmodded, after) {
		t.Errorf("the unmodded files have changed: %q", slices.Sorted(maps.Keys(after)))
	}
	fame, err := s.options.Fame("")
	if err != nil || len(fame.Data) != 2 || fame.Data[0].Mods.Len() != 0 || fame.Data[1].Mods != view.ListOf("counter") || len(fame.Data[0].Entries) != 1 {
		t.Errorf("the halls are %+v: %v", fame.Data, err)
	}

	// Nor does a modded save load in the unmodded game.
	campaigns := filepath.Join(s.options.Saves, "profiles", "default", "campaigns")
	if err := os.CopyFS(filepath.Join(campaigns, "own.inn", "saves"), os.DirFS(filepath.Join(campaigns, "own.inn.with.counter", "saves"))); err != nil {
		t.Fatal(err)
	}
	s.reopen(core.Options{NoMods: true, Quick: true})
	wantWords(t, s.session.Do(core.Input{Line: "load early"}).Text, `played with the mod "counter"`)
}

func TestDevTakesUpAnEditOfAMod(t *testing.T) {
	const lua = `mod "note" { extends = "lamplighters" } amend.campaign { status = function() return "%s" end }`
	mod := folderWith(t, "mod.lua", fmt.Sprintf(lua, "Before"))
	s := sitAt(t, core.Options{Mods: []string{mod}, Dev: true, Quick: true, Seed: "1"})
	wantWords(t, s.play("look").Status, "Before")
	written(t, mod, "mod.lua", fmt.Sprintf(lua, "And after"))
	wantWords(t, s.play("look").Status, "And after")
	wantWords(t, s.play("wait", "test first").Text, "tests/first.txt")
	if ran := requireModded(t, "", mod); ran != 1 {
		t.Errorf("%d tests ran, want the mod's transcript", ran)
	}
}

func TestTheTitleScreenOffersWhatIsInstalled(t *testing.T) {
	saves := t.TempDir()
	mods := filepath.Join(saves, "mods")
	zipped(t, writeInn(t, t.TempDir()), filepath.Join(saves, "campaigns", "Inn 1.0.ZIP"))
	written(t, saves, "campaigns/torn/campaign.lua", "campaign (", "mods/notes.txt", "", "mods/torn/mod.lua", "mod (")
	modOfInn(t, mods, "one", `amend.campaign { vars = { coins = 1 }, status = function(g) return "Coins " .. g.vars.coins end }`)
	modOfInn(t, mods, "two", `amend.campaign { vars = { coins = 2 } }`)
	s := sitAt(t, core.Options{Storage: core.Storage{Saves: saves}, Title: true})
	entries := func() (all []string) {
		for _, choice := range s.turn.Choices {
			all = append(all, choice.Label+": "+choice.Detail)
		}
		return all
	}
	wantWords(t, entries(), "inn: \ntorn: It cannot be read; pick it to see why.")
	wantWords(t, entries(), "Mods: 0 of 3 on")
	wantWords(t, s.session.Do(core.Input{Line: "torn"}).Text, "torn/campaign.lua:1: ")
	s.play("mods", "two", "one")
	wantLines(t, entries(), "one (on, no. 2): For inn.", "torn (off): It cannot be read; pick it to see why.", "two (on, no. 1): For inn.", "Title screen: ")
	wantWords(t, s.session.Do(core.Input{Line: "torn"}).Text, "torn/mod.lua:1: ")

	s.reopen(core.Options{Title: true})
	wantWords(t, entries(), "inn: With two and one\n")
	wantWords(t, s.play("inn").Text, `Two mods change vars.coins of the campaign "inn": two at `)
	wantWords(t, s.play("", "wait").Status, "Coins 1")
	s.play("title", "mods", "one", "two", "cancel")
	wantWords(t, entries(), "Continue: inn + two + one, turn 1")
	wantWords(t, s.play("continue").Status, "Coins 1")
	wantLines(t, s.play("title", "inn", "").Status, "At the inn")
}

func TestOnlyOneVersionOfAModIsSwitchedOn(t *testing.T) {
	saves := t.TempDir()
	for _, file := range []string{"old.zip", "new.zip"} {
		zipped(t, exampleMod, filepath.Join(saves, "mods", file))
	}
	s := sitAt(t, core.Options{Storage: core.Storage{Saves: saves}, Title: true})
	choices := s.play("mods", "2", "1").Choices
	wantLines(t, []string{choices[0].Label, choices[1].Label}, "new.zip (on)", "old.zip (off)")
}

func TestACopyCarriesItsModsInside(t *testing.T) {
	folder := t.TempDir()
	if err := core.NewCopy(folder, exampleMod); err != nil {
		t.Fatal(err)
	}
	s := sitAt(t, core.Options{Files: os.DirFS(folder), Quick: true, Seed: "1"})
	wantWords(t, s.turn.Text, "Playing with the mod The Wick Thief.")
	hash := s.play("wait").Hash
	if got := s.reopen(core.Options{Files: os.DirFS(folder)}).Hash; got != hash {
		t.Errorf("it resumed at %q: %q", got, s.turn.Text)
	}
}

func TestNewModFitsEveryCampaign(t *testing.T) {
	for _, name := range everyCampaign(t) {
		mods := []string{filepath.Join(t.TempDir(), "3 Owls"), filepath.Join(t.TempDir(), "塔")}
		if err := errors.Join(core.NewMod(mods[0], name), core.NewMod(mods[1], name)); err != nil {
			t.Fatal(err)
		}
		if problems, err := core.CheckWith(name, mods...); len(problems) > 0 || err != nil || requireModded(t, name, mods...) < 2 {
			t.Errorf("%s: %v, %v", name, problems, err)
		}
	}
}

func TestTheExampleModIsShortAndSound(t *testing.T) {
	if lua, err := os.ReadFile(exampleMod + "/mod.lua"); err != nil || strings.Count(string(lua), "\n") >= 40 {
		t.Errorf("it is not under 40 lines: %v", err)
	}
	if requireSound(t, exampleMod) == 0 {
		t.Error("it has no tests")
	}
}

func TestTheModsInTheDocs(t *testing.T) {
	page, err := os.ReadFile("../docs/mods.md")
	if err != nil {
		t.Fatal(err)
	}
	var lua string
	for _, block := range regexp.MustCompile("(?s)```lua\r?\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		lua += block[1]
	}
	if requireSound(t, folderWith(t, "mod.lua", lua)) == 0 {
		t.Error("it has no tests")
	}
}

// What is promised here may be added to, and never taken from.
func TestWhatModsOfTheDefaultCampaignMayRelyOn(t *testing.T) {
	boards := strings.Fields(`guild_cellar forcing_beds coal_hole keepers_landing cisterns eel_market overflow pump_house
		long_stair gallery nap watch_room lantern_room`)
	decks := map[string]string{"cellars": "guild_cellar", "cisterns": "cisterns", "lenses": "long_stair", "company": "pump_house"}
	rest := strings.Fields(`chandler eel_wife optician oil pence depth region story.try story.oil story.pence story.deeper lantern.pour
		book.gift book.failing powers.declare_knack powers.declare_relic on_try on_check on_hit on_hurt on_kill on_arrive
		porter sweep wickman copyist nurse knocker darner townie mudlark clinker owler tallow rat`)
	kinds := strings.Fields(`heave climb insist creep tinker sprint grit taste swim recall haggle judge notice coax sing reason outlast`)
	page, err := os.ReadFile("../docs/mods.md")
	_, promises, _ := strings.Cut(string(page), "## What The Last Lamplighters promises")
	for _, name := range slices.Concat(boards, slices.Collect(maps.Keys(decks)), rest, kinds) {
		if !regexp.MustCompile("`" + name + "[`( ]").MatchString(promises) {
			t.Errorf("docs/mods.md does not promise %s: %v", name, err)
		}
	}
	loaded, err := library.Source{BuiltIn: library.Default}.Load()
	if err != nil {
		t.Fatal(err)
	}
	for deck, board := range decks {
		if !slices.Contains(loaded.Campaign.Boards.Get(board).Deck, deck) {
			t.Errorf("%s does not draw from %s", board, deck)
		}
	}
	lua := `mod "relies" { extends = "lamplighters" }
		local story, lantern = require "lib.story", require "lib.lantern"
		item "token_of_trust" { price = 2 }
		for _, id in ipairs { "chandler", "eel_wife", "optician" } do
		  amend.creature(id) { stock = { token_of_trust = 2 } }
		  test(id) {
		    before = { set = { pence = 11 }, run = function(g) g:spawn(id, g.row, g.col) end }, play = { "buy", "buy_token_of_trust", "buy_oil_flask" },
		    expect = { inventory = { token_of_trust = 1 }, vars = { pence = id == "optician" and 1 or 3 } },
		  }
		end
		for id in ("` + strings.Join(boards, " ") + `"):gmatch("%S+") do
		  amend.board(id) { spawn = "token_of_trust" }
		  test(id) { board = id, expect = { holds = function(g) return #g.board:items("token_of_trust") == 1 end } }
		end
		for skill in ("` + strings.Join(kinds, " ") + `"):gmatch("%S+") do
		  event("try_" .. skill) { "Well?", choice "go" { "Go", check = story.try(skill, 12, { risk = "oil", with = { clout = "Bang." } }), success = "Done.", fail = "No." } }
		  test(skill) { at = "try_" .. skill, rolls = "success", play = { "go" }, expect = { text = "Done." } }
		end
		test "oil" { before = { set = { oil = 50 }, run = story.oil(7) }, expect = { vars = { oil = 57 } } }
		test "pour" { before = function(g) lantern.pour(g, -30) end, expect = { vars = { oil = 70 } } }
		test "pence" { before = { set = { pence = 5 }, run = story.pence(-9) }, expect = { vars = { pence = 0 } } }
		test "deeper" {
		  board = "gallery", expect = { vars = { depth = 8, region = 3 }, holds = function(g) return story.deeper(10, 2)(g) == 14 end },
		}`
	requireModded(t, library.Default, folderWith(t, "mod.lua", lua))
}
