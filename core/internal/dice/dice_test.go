package dice

import (
	"encoding/json"
	"math"
	"strings"
	"testing"
)

func TestStreamIsSplitMix64(t *testing.T) {
	s := Stream(1234567)
	for _, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423} {
		if got := s.Uint64(); got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	}
}

func TestDerivedStreamsDiffer(t *testing.T) {
	seen := map[Stream]bool{}
	for seed := range uint64(50) {
		for _, labels := range [][]string{nil, {""}, {"", ""}, {"ab"}, {"a", "b"}, {"b", "a"}, {"ab", ""}} {
			s := Derive(seed, labels...)
			if seen[s] {
				t.Fatalf("seed %d with %q repeats a stream", seed, labels)
			}
			seen[s] = true
		}
	}
}

func TestSeed(t *testing.T) {
	// The hashed word is pinned: changing it would change every shared seed.
	for word, want := range map[string]uint64{
		"0": 0, " 42 ": 42, "-1": math.MaxUint64, "18446744073709551615": math.MaxUint64,
		"-9223372036854775808": 1 << 63, "lantern": 6361048707542225889,
	} {
		if got := Seed(word); got != want {
			t.Errorf("Seed(%q) = %d, want %d", word, got, want)
		}
	}
}

func TestDrawsFollowTheirOdds(t *testing.T) {
	s := Derive(1)
	for name, test := range map[string]struct {
		draw     func() int
		percents []int
	}{
		"Intn":     {func() int { return s.Intn(4) }, []int{25, 25, 25, 25}},
		"Range":    {func() int { return s.Range(-2, 2) + 2 }, []int{20, 20, 20, 20, 20}},
		"Weighted": {func() int { return s.Weighted([]int{0, 1, -5, 3}) }, []int{0, 25, 0, 75}},
		"huge":     {func() int { return s.Weighted([]int{math.MaxInt, math.MaxInt, math.MaxInt}) }, []int{33, 33, 33}},
		"Throw":    {func() int { return Roll{2, 2, -2}.Throw(&s) }, []int{25, 50, 25}},
		"Chance":   {func() int { return map[bool]int{true: 1}[s.Chance(30)] }, []int{70, 30}},
		"Shuffle": {func() int {
			order := []int{0, 1, 2, 3}
			s.Shuffle(4, func(i, j int) { order[i], order[j] = order[j], order[i] })
			return order[0]
		}, []int{25, 25, 25, 25}},
	} {
		s = Derive(1, name)
		counts := make([]int, len(test.percents))
		for range 20000 {
			counts[test.draw()]++
		}
		for i, percent := range test.percents {
			if off := counts[i] - 200*percent; off < -300 || off > 300 || (percent == 0 && off != 0) {
				t.Errorf("%s: counts %v, want percents %v", name, counts, test.percents)
			}
		}
	}
}

func TestEmptyAndFullRanges(t *testing.T) {
	s := Derive(2)
	if s.Intn(0) != 0 || s.Intn(-3) != 0 || s.Range(5, 2) != 5 || s.Weighted([]int{0, -1}) != -1 || s.Chance(0) || !s.Chance(100) {
		t.Error("an empty range gave a surprise")
	}
	if a, b := s.Range(math.MinInt, math.MaxInt), s.Range(math.MinInt, math.MaxInt); a == b {
		t.Error("the full range is not random")
	}
}

func TestStreamSurvivesJSON(t *testing.T) {
	raw, _ := json.Marshal(Stream(0x0FFFFFFFFFFFFFA1))
	var s Stream
	if err := json.Unmarshal(raw, &s); err != nil || string(raw) != `"0fffffffffffffa1"` || s != 0x0FFFFFFFFFFFFFA1 {
		t.Errorf("%s gives %x, %v", raw, s, err)
	}
	if json.Unmarshal([]byte(`"xyz"`), &s) == nil {
		t.Error("accepted xyz")
	}
}

func TestParse(t *testing.T) {
	for s, want := range map[string]Roll{"2d4+1": {2, 4, 1}, "d6": {1, 6, 0}, "3": {0, 0, 3}, "-2": {0, 0, -2}, " 1D8 - 2 ": {1, 8, -2}} {
		if got, err := Parse(s); got != want || err != nil {
			t.Errorf("%q gives %v, %v", s, got, err)
		}
	}
	for s, want := range map[string]string{
		"": "not a roll", "d": "not a roll", "2d6+": "not a roll", "1d6+-1": "not a roll", "1d6+1d4": "not a roll", "1.5": "not a roll",
		"0d6": "1000 dice", "-1d6": "1000 dice", "99999999999999999999d6": "1000 dice", "d0": "sides", "d6+2000000": "at most",
	} {
		if _, err := Parse(s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", s, err, want)
		}
	}
	if r := (Roll{3, 6, 1}); r.Min() != 4 || r.Max() != 19 || r.MeanTenths() != 115 {
		t.Error(r.Min(), r.Max(), r.MeanTenths())
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"2d4+1", "d6", "-3", "1000d1000000-1000000", "dd", "1d+"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		roll, err := Parse(s)
		if err != nil {
			return
		}
		stream := Derive(0, s)
		if n := roll.Throw(&stream); n < roll.Min() || n > roll.Max() {
			t.Errorf("%v threw %d", roll, n)
		}
		if again, err := Parse(roll.String()); again != roll || err != nil {
			t.Errorf("%v reads back as %v, %v", roll, again, err)
		}
	})
}
