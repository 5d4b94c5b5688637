package grid

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/dice"
)

func board(rows ...string) (size Size, walls []bool) {
	for _, glyph := range strings.Join(rows, "") {
		walls = append(walls, glyph == '#')
	}
	return Size{len(rows[0]), len(rows)}, walls
}

func randomBoard(seed uint64, size Size, percent int) []bool {
	rng := dice.Derive(seed)
	walls := make([]bool, size.Width*size.Height)
	for i := range walls {
		walls[i] = rng.Chance(percent)
	}
	return walls
}

func seen(size Size, walls []bool, origin Point, radius int) string {
	marks := []byte(strings.Repeat("0", len(walls)))
	Sight(size, walls, origin, radius, func(i, _ int) { marks[i] = '1' })
	return string(marks)
}

func TestDirections(t *testing.T) {
	p := Point{3, 4}
	for i, want := range []Point{{2, 4}, {3, 5}, {4, 4}, {3, 3}} {
		d := Directions[i]
		if p.Step(d) != want || want.Step(d.Opposite()) != p || d.Right() != Directions[(i+1)%4] || d.Right().Left() != d {
			t.Errorf("%v turns or steps wrongly", d)
		}
	}
	var read []Direction
	if err := json.Unmarshal([]byte(`["N","east","South","w"]`), &read); err != nil {
		t.Fatal(err)
	}
	if raw, _ := json.Marshal(read); string(raw) != `["north","east","south","west"]` {
		t.Errorf("got %s", raw)
	}
	if json.Unmarshal([]byte(`["up"]`), &read) == nil || p.Distance(Point{5, 1}) != 5 {
		t.Error("accepted up, or mismeasured")
	}
}

func TestSightMatchesPublishedCases(t *testing.T) {
	raw, err := os.ReadFile("../../../../shared/samples/sight-cases.json")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("no samples")
	}
	var cases []struct {
		Name          string
		Origin        [2]int `json:"origin_xy"`
		Grid, Visible []string
	}
	if err := json.Unmarshal(raw, &cases); err != nil || len(cases) == 0 {
		t.Fatal("no cases: ", err)
	}
	for _, c := range cases {
		size, walls := board(c.Grid...)
		if got := seen(size, walls, Point{c.Origin[1], c.Origin[0]}, -1); got != strings.Join(c.Visible, "") {
			t.Errorf("%s: got %s, want %s", c.Name, got, c.Visible)
		}
	}
}

func TestSightIsRoundAndBlocked(t *testing.T) {
	size, walls := board(".....", ".....", "...#.", ".....", ".....")
	if got, want := seen(size, walls, Point{2, 2}, 2), "01110"+"11111"+"11110"+"11111"+"01110"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if strings.Count(seen(size, walls, Point{2, 2}, 0), "1") != 1 || strings.Contains(seen(size, walls, Point{9, 0}, 5), "1") {
		t.Error("saw something while blind or off the board")
	}
}

func TestSightIsSymmetric(t *testing.T) {
	size := Size{13, 9}
	for seed := range uint64(100) {
		walls := randomBoard(seed, size, int(seed%40))
		var views []string
		for i := range walls {
			views = append(views, seen(size, walls, size.At(i), int(seed%12)-1))
		}
		for a := range walls {
			for b := range a {
				if !walls[a] && !walls[b] && views[a][b] != views[b][a] {
					t.Fatalf("seed %d: %v and %v disagree", seed, size.At(a), size.At(b))
				}
			}
		}
	}
}

func TestFloodGoalsAndLimits(t *testing.T) {
	size, walls := board("..#.", "..#.", "....")
	open := func(i int) bool { return !walls[i] }
	var search Search
	if search.Steps(0) != -1 {
		t.Error("reached a cell before any flood")
	}
	for _, c := range []struct {
		goal, limit int
		want        string
	}{
		{3, 0, "3 [east south south east east north north]"}, {3, 6, "-1 []"}, {2, 2, "2 [east east]"},
		{5, 0, "5 [east south]"}, {0, 0, "-1 []"},
	} {
		search.flood = math.MaxUint16 // the marks of old floods must not survive the wrap
		found := search.Flood(size, Point{}, c.limit, open, func(i int) bool { return i == c.goal })
		if got := fmt.Sprint(found, search.Path(found)); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
	if search.Flood(size, Point{-1, 0}, 0, open, nil) != -1 || search.Steps(0) != -1 {
		t.Error("flooded from off the board")
	}
}

func TestFloodAgreesWithRelaxation(t *testing.T) {
	var search Search
	for seed := range uint64(200) {
		size := Size{1 + int(seed%11), 1 + int(seed%7)}
		walls := randomBoard(seed, size, 25)
		want := slices.Repeat([]int{-1}, len(walls))
		want[0] = 0
		for steps := range walls {
			for i := range walls {
				for _, d := range Directions {
					if p := size.At(i).Step(d); want[i] < 0 && !walls[i] && size.Contains(p) && want[size.Index(p)] == steps {
						want[i] = steps + 1
					}
				}
			}
		}
		search.Flood(size, Point{}, 0, func(i int) bool { return !walls[i] }, nil)
		for i := range walls {
			path, end := search.Path(i), Point{}
			for _, d := range path {
				end = end.Step(d)
			}
			first, moves := search.First(i)
			if search.Steps(i) != want[i] || moves != (want[i] > 0) || (moves && (end != size.At(i) || first != path[0])) {
				t.Fatalf("seed %d, cell %d: %d steps by %v, want %d", seed, i, search.Steps(i), path, want[i])
			}
		}
	}
}

func TestHotPathsDoNotAllocate(t *testing.T) {
	size := Size{51, 25}
	walls := randomBoard(1, size, 10)
	var search Search
	if n := testing.AllocsPerRun(10, func() {
		count := 0
		Sight(size, walls, Point{12, 25}, 6, func(_, _ int) { count++ })
		search.Flood(size, Point{12, 25}, 0, func(i int) bool { return !walls[i] }, func(i int) bool { return i == count })
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkSightRadius6(b *testing.B) {
	size := Size{51, 25}
	walls := randomBoard(1, size, 10)
	for b.Loop() {
		Sight(size, walls, Point{12, 25}, 6, func(_, _ int) {})
	}
}

func BenchmarkFlood8Steps(b *testing.B) {
	size := Size{512, 512}
	walls := randomBoard(1, size, 10)
	var search Search
	for b.Loop() {
		search.Flood(size, Point{200, 200}, 8, func(i int) bool { return !walls[i] }, nil)
	}
}
