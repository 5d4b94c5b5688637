package core_test

import (
	"flag"
	"strconv"
	"testing"

	"gloam/core/internal/grid"
	"gloam/core/internal/library"
	"gloam/core/internal/rules"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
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
