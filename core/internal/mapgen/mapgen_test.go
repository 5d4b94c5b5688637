package mapgen

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
	"gloam/core/internal/text"
)

var update = flag.Bool("update", false, "rewrite testdata/catalogue.txt")

var boss = []grid.Size{{Width: 5, Height: 5}}

func generate(t testing.TB, spec Spec, seed uint64) (*Layout, *dice.Stream) {
	t.Helper()
	rng := new(dice.Derive(seed))
	l, err := Generate(spec, rng)
	if err != nil {
		t.Fatalf("%+v, seed %d: %v", spec, seed, err)
	}
	return l, rng
}

func drawn(rows ...string) *Layout {
	l := &Layout{Size: grid.Size{Width: len(rows[0]), Height: len(rows)}}
	for i, glyph := range strings.Join(rows, "") {
		l.Floor = append(l.Floor, glyph != '#')
		if glyph == '@' {
			l.Start = l.At(i)
		}
	}
	return l
}

func picture(l *Layout, water []int) string {
	glyphs := []byte(strings.Repeat("#", len(l.Floor)))
	for i, floor := range l.Floor {
		if floor {
			glyphs[i] = ' '
		}
	}
	for _, i := range water {
		glyphs[i] = '~'
	}
	for i := range l.Arenas {
		fill(glyphs, l.Size, l.body(i), 'B')
	}
	for i, gate := range l.Gates {
		glyphs[l.Index(gate)] = byte('0' + i%10)
	}
	glyphs[l.Index(l.Start)] = '@'
	var out strings.Builder
	for row := range slices.Chunk(glyphs, l.Width) {
		fmt.Fprintf(&out, "%s\n", row)
	}
	return out.String()
}

// fault names the first invariant that l breaks.
func fault(l *Layout) string {
	var search grid.Search
	l.walk(&search, l.Start)
	for i, floor := range l.Floor {
		if floor && search.Steps(i) < 0 {
			return "not connected"
		}
		if floor && l.Inside(l.At(i)) != l.At(i) {
			return "a gap in the edge"
		}
	}
	for i, gate := range l.Gates {
		if !l.Contains(gate) || gate.Distance(l.Inside(gate)) != 1 || !l.open(l.Inside(gate)) || slices.Index(l.Gates, gate) != i {
			return "a misplaced gate"
		}
	}
	for i := range l.Arenas {
		space := l.arena(i)
		if space.within(l.interior()) != space || !all(l.Floor, l.Size, space, true) || l.body(i).overlaps(between(l.Start, l.Start)) {
			return "an arena that is not clear"
		}
		for j := range i {
			if space.overlaps(l.arena(j)) {
				return "arenas that overlap"
			}
		}
	}
	if !l.open(l.Start) {
		return "a start in a wall"
	}
	return ""
}

func TestAThousandSeedsOfEachKind(t *testing.T) {
	for _, kind := range Kinds {
		for seed := range uint64(1000) {
			pick := dice.Derive(seed, "spec")
			most := []int{9, 24, 60}[seed%3]
			spec := Spec{kind, pick.Range(5, most), pick.Range(5, most), pick.Intn(20), pick.Intn(3) * 20, pick.Intn(7), nil}
			for range min(pick.Intn(4), (spec.Width-2)/10*((spec.Height-2)/10)) {
				spec.Arenas = append(spec.Arenas, grid.Size{Width: pick.Range(1, 6), Height: pick.Range(1, 6)})
			}
			l, rng := generate(t, spec, seed)
			problem := fault(l)
			if l.Width != spec.Width || l.Height != spec.Height || len(l.Gates) != spec.Gates || len(l.Arenas) != len(spec.Arenas) ||
				(spec.Gates > 0 && l.Start != l.Inside(l.Gates[0])) {
				problem = "not as asked"
			}
			water := l.Patches(pick.Intn(101), nil, rng)
			if problem += fault(l); problem != "" {
				t.Fatalf("%+v, seed %d: %s\n%s", spec, seed, problem, picture(l, water))
			}
		}
	}
}

func TestExtremeBoards(t *testing.T) {
	for _, kind := range Kinds {
		for i, spec := range []Spec{
			{Width: 512, Height: 512, Walls: 1 << 30, Loops: 100, Gates: 2, Arenas: boss},
			{Width: 5, Height: 512, Gates: 64}, {Width: 5, Height: 5, Gates: 8, Walls: 9},
			{Width: 11, Height: 11, Gates: 2, Arenas: boss}, {Width: 20, Height: 20, Arenas: slices.Repeat(boss, 4)},
		} {
			if l, _ := generate(t, spec.of(kind), uint64(i)); fault(l) != "" {
				t.Errorf("%s %+v: %s", kind, spec, fault(l))
			}
		}
	}
}

func (s Spec) of(kind string) Spec {
	s.Kind = kind
	return s
}

func TestExitAndBossAreFarFromTheStart(t *testing.T) {
	for _, kind := range Kinds {
		for seed := range uint64(200) {
			l, _ := generate(t, Spec{Kind: kind, Width: 51, Height: 25, Gates: 3, Arenas: boss}, seed)
			var search grid.Search
			l.walk(&search, l.Start)
			toBoss, toExit := search.Steps(l.Index(l.body(0).centre())), search.Steps(l.Index(l.Inside(l.Gates[1])))
			if toBoss < 25 || toExit < 25 || l.Gates[2].Distance(l.Gates[0]) < 8 || l.Gates[2].Distance(l.Gates[1]) < 8 {
				t.Fatalf("%s, seed %d: boss at %d, exit at %d\n%s", kind, seed, toBoss, toExit, picture(l, nil))
			}
		}
	}
}

func TestOnlyLoopsGiveAMazeSecondWays(t *testing.T) {
	for seed := range uint64(100) {
		loops := int(seed%2) * 30
		l, _ := generate(t, Spec{Kind: "maze", Width: 20 + int(seed%3), Height: 13 + int(seed%5), Loops: loops, Gates: 2}, seed)
		cells, ends := 0, 0
		for i, floor := range l.Floor {
			if floor {
				cells, ends = cells+1, ends+l.exits(l.At(i))
			}
		}
		if isTree := ends/2 == cells-1; isTree != (loops == 0) {
			t.Fatalf("seed %d, loops %d:\n%s", seed, loops, picture(l, nil))
		}
	}
}

func TestBadSpecsAreExplained(t *testing.T) {
	for want, spec := range map[string]Spec{
		`did you mean "cave"`:  {Kind: "caves"},
		"5 to 512":             {Kind: "maze", Width: 4, Height: 9},
		"not 513x9":            {Kind: "maze", Width: 513, Height: 9},
		"-1 inner walls":       {Kind: "plain", Width: 9, Height: 9, Walls: -1},
		"percentage":           {Kind: "maze", Width: 9, Height: 9, Loops: 101},
		"room for 8 more":      {Kind: "cave", Width: 5, Height: 5, Gates: 9},
		"needs at least 11x11": {Kind: "rooms", Width: 30, Height: 10, Arenas: boss},
		"2 large creatures":    {Kind: "rooms", Width: 19, Height: 19, Arenas: slices.Repeat(boss, 2)},
		"at most 64":           {Kind: "rooms", Width: 99, Height: 99, Arenas: slices.Repeat(boss, 65)},
		"cannot be 0x0":        {Kind: "rooms", Width: 19, Height: 19, Arenas: []grid.Size{{}}},
	} {
		if _, err := Generate(spec, new(dice.Stream)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAddGatesDigsToADrawnBoard(t *testing.T) {
	for n := range 17 {
		l := drawn("#######", "#######", "#######", "###@###", "#######", "#######", "#######")
		rng := new(dice.Derive(uint64(n)))
		if err := l.AddGates(n/2, rng); err != nil {
			t.Fatal(err)
		}
		if err := l.AddGates(n-n/2, rng); err != nil || fault(l) != "" || len(l.Gates) != n || l.Start != (grid.Point{Row: 3, Col: 3}) {
			t.Fatalf("%v, %s\n%s", err, fault(l), picture(l, nil))
		}
	}
	for _, l := range []*Layout{drawn("@.", ".."), drawn("###", "###", "###"), drawn("...", ".@.", "...")} {
		if l.AddGates(1, new(dice.Stream)) == nil || len(l.Gates) > 0 {
			t.Errorf("added a gate to\n%s", picture(l, nil))
		}
	}
}

func TestPatchesTakeTheirShareAndSpareWhatIsKept(t *testing.T) {
	l, rng := generate(t, Spec{Kind: "plain", Width: 22, Height: 22, Gates: 1}, 1)
	keep := slices.Repeat([]bool{true}, 22*8)
	water := l.Patches(20, keep, rng)
	if len(water) != 80 || water[0] < len(keep) || slices.ContainsFunc(water, func(i int) bool { return l.Floor[i] }) {
		t.Errorf("%d cells:\n%s", len(water), picture(l, water))
	}
}

func TestCatalogue(t *testing.T) {
	var got strings.Builder
	for _, kind := range Kinds {
		for seed, spec := range []Spec{
			{Width: 51, Height: 25, Walls: 10, Loops: 10, Gates: 3, Arenas: boss},
			{Width: 60, Height: 20, Walls: 6, Gates: 2},
			{Width: 24, Height: 11, Gates: 2},
		} {
			l, rng := generate(t, spec.of(kind), uint64(seed))
			water := l.Patches(12*(seed%2), nil, rng)
			fmt.Fprintf(&got, "seed %d: %+v\n%s\n", seed, spec.of(kind), picture(l, water))
		}
	}
	const path = "testdata/catalogue.txt"
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || text.Decode(want) != got.String() {
		t.Errorf("seeds now give other boards (%v); if that is meant, run with -update and read the diff", err)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, kind := range Kinds {
		b.Run(kind, func(b *testing.B) {
			rng := dice.Derive(1)
			for b.Loop() {
				if _, err := Generate(Spec{kind, 51, 25, 8, 10, 2, boss}, &rng); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
