package mapgen

import (
	"testing"

	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
)

func TestPicksAreWhereTheyWereAskedFor(t *testing.T) {
	for _, kind := range Kinds {
		for seed := range uint64(50) {
			l, rng := generate(t, Spec{Kind: kind, Width: 41, Height: 21, Gates: 2}, seed)
			var search grid.Search
			l.walk(&search, l.Start)
			placer, cells, steps := NewPlacer(l, nil, rng), map[string]grid.Point{}, map[string]int{}
			for _, where := range []string{"dead_end", "near", "middle", "far", "away", "anywhere"} {
				cells[where], _ = placer.Pick(where)
				steps[where] = search.Steps(l.Index(cells[where]))
			}
			exits := l.exits(cells["dead_end"])
			if steps["near"] < 1 || steps["near"] >= steps["middle"] || steps["middle"] >= steps["far"] || steps["away"] < 8 ||
				cells["away"].Distance(l.Gates[1]) < 4 || exits > 2 || (kind == "maze" && exits > 1) || l.blocks(cells["anywhere"]) {
				t.Fatalf("%s, seed %d: %v at %v\n%s", kind, seed, cells, steps, picture(l, nil))
			}
		}
	}
}

func TestEveryFreeCellIsPickedOnce(t *testing.T) {
	for _, where := range Places {
		l, rng := generate(t, Spec{Kind: "cave", Width: 25, Height: 15, Gates: 2, Arenas: boss}, 1)
		taken := make([]bool, len(l.Floor))
		free := map[grid.Point]bool{}
		for i, floor := range l.Floor {
			p := l.At(i)
			if taken[i] = i%7 == 0; floor && !taken[i] && p != l.Start && p != l.Inside(l.Gates[1]) && !l.body(0).overlaps(between(p, p)) {
				free[p] = true
			}
		}
		placer := NewPlacer(l, taken, rng)
		for p, ok := placer.Pick(where); ok; p, ok = placer.Pick(where) {
			if !free[p] {
				t.Fatalf("%s: picked %v", where, p)
			}
			delete(free, p)
		}
		if len(free) > 0 {
			t.Errorf("%s: never picked %v", where, free)
		}
	}
}

func TestPlacerKeepsToWhatTheStartReaches(t *testing.T) {
	placer := NewPlacer(drawn("@.#."), nil, new(dice.Stream))
	_, known := placer.Pick("nowhere")
	first, _ := placer.Pick("far")
	if _, more := placer.Pick("anywhere"); known || more || first != (grid.Point{Col: 1}) {
		t.Error(known, first, more)
	}
}

func BenchmarkPlaceTwenty(b *testing.B) {
	l, rng := generate(b, Spec{Kind: "rooms", Width: 51, Height: 25, Gates: 2}, 1)
	for b.Loop() {
		placer := NewPlacer(l, nil, rng)
		for i := range 20 {
			placer.Pick(Places[i%len(Places)])
		}
	}
}
