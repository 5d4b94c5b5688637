package core_test

import (
	"archive/zip"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"gloam/core"
	"gloam/core/internal/grid"
	"gloam/core/internal/library"
	"gloam/core/internal/rules"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

var layouts = flag.Int("layouts", 30, "how many seeds TestLamplightersLayouts tries")

// Every gate is one-way, so a key or a gate out of reach would lose the run.
func TestLamplightersLayoutsLeaveNothingOutOfReach(t *testing.T) {
	loaded, err := library.Source{BuiltIn: "lamplighters"}.Load()
	if err != nil {
		t.Fatal(err)
	}
	game := loaded.NewGame()
	var search grid.Search
	for seed := range *layouts {
		if _, err := game.Begin(state.Start{Seed: strconv.Itoa(seed), Quick: true}); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		for _, board := range loaded.Campaign.Boards.All() {
			if _, err := game.Do(state.Action{Do: state.Dev, What: rules.DevJump, Text: board.ID}); err != nil {
				t.Fatalf("seed %d, %s: %v", seed, board.ID, err)
			}
			level, wanted := game.Level(), map[int]string{}
			for _, gate := range level.Gates {
				wanted[level.Index(gate.At)] = "the gate to " + gate.To
			}
			for _, e := range level.Entities {
				if !world.Threatens(e) {
					wanted[level.Index(e.Pos)] = e.Def
				}
			}
			if len(level.Gates) < len(board.Ways) {
				t.Fatalf("seed %d: %s has only %d gates", seed, board.ID, len(level.Gates))
			}
			delete(wanted, level.Index(game.State().Pos))
			search.Flood(level.Size(), game.State().Pos, 0,
				func(index int) bool { return !level.TileAt(index).Solid && level.GateAt(level.Size().At(index)) == nil },
				func(index int) bool { delete(wanted, index); return false })
			if len(wanted) > 0 {
				t.Fatalf("seed %d: on %s there is no way to %v", seed, board.ID, wanted)
			}
		}
	}
}

// The run is begun in a folder that holds the first release's game, and resumed once that holds today's.
func TestAnOldSaveOfLamplightersKeepsRoomForItsFlasks(t *testing.T) {
	need := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	archive, err := zip.OpenReader(filepath.Join(release1, "campaigns", "lamplighters.zip"))
	need(err)
	defer archive.Close()
	released, err := fs.Sub(archive, "lamplighters")
	need(err)
	for carried, room := range map[int]int{1: 2, 5: 5} {
		options := core.Options{Campaign: filepath.Join(t.TempDir(), "game"), Dev: true, Quick: true, Seed: "1"}
		need(os.CopyFS(options.Campaign, released))
		s := sitAt(t, options)
		wantFlasks := func(count int) {
			t.Helper()
			if !slices.ContainsFunc(s.turn.Inventory, func(item view.Item) bool { return item.ID == "oil_flask" && item.Count == count }) {
				t.Errorf("a party that had %d flasks should have %d, and has %+v", carried, count, s.turn.Inventory)
			}
		}
		s.play(fmt.Sprintf(`lua g:take("oil_flask", 9) g:give("oil_flask", %d)`, carried))
		need(os.RemoveAll(options.Campaign))
		need(core.NewCopy(options.Campaign, "lamplighters"))
		options.Seed = ""
		s.reopen(options)
		wantFlasks(carried)
		wantWords(t, s.play(`lua g:give("oil_flask", 2)`).Text, fmt.Sprintf("holds only %d flasks", room))
		wantFlasks(room)
	}
}
