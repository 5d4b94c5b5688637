package level_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/internal/state"
	"gloam/core/view"
)

func TestBlocksAnswerAsALookAtEveryEntityWould(t *testing.T) {
	l := playtest.Start(t, `local rows = { "@" .. ("."):rep(28) }
for row = 2, 19 do rows[row] = (row % 3 == 0 and "....#" or "....."):rep(5) .. "...." end
campaign "c" { start = "r", party = "solo" } board "r" { map = rows, legend = { ["@"] = { start = true } } } item "pin" {}`).Game().Level()
	where := func(wanted func(*state.Entity) bool) []*state.Entity {
		return slices.DeleteFunc(slices.Clone(l.Entities), func(e *state.Entity) bool { return !wanted(e) })
	}
	random, sighted := rand.New(rand.NewPCG(1, 2)), 0
	for step := range 5000 {
		at := l.Size().At(random.IntN(len(l.Cells)))
		l.Add(&state.Entity{ID: 100 + step, Kind: view.KindItem, Def: "pin", Pos: at})
		other := l.Entities[random.IntN(len(l.Entities))]
		if step%3 == 0 {
			l.Remove(other)
		} else {
			l.Move(other, at)
		}
		if want := where(func(e *state.Entity) bool { return e.Pos == at }); !slices.Equal(l.Lying(at), want) {
			t.Fatalf("step %d: %v lie at %v, want %v", step, l.Lying(at), at, want)
		}
		l.Look(l.Size().At(random.IntN(len(l.Cells))), random.IntN(10))
		want := where(func(e *state.Entity) bool { return !e.Seen && l.Sees(e) })
		if got := l.NewInSight(); !slices.Equal(got, want) {
			t.Fatalf("step %d: %v are new in sight, want %v", step, got, want)
		}
		for _, e := range want[:len(want)/2] {
			e.Seen, sighted = true, sighted+1
		}
	}
	if sighted < 1000 {
		t.Fatalf("only %d things came into sight", sighted)
	}
}
