package names

import (
	"strings"
	"testing"
)

func TestNamesAreTheSameOnlyIfTheyLookIt(t *testing.T) {
	var all []Name
	var groups []int
	for group, alike := range [][]string{
		{"Ann", "ann", "ANN", "Аnn", "Ａｎｎ", "𝐀𝐧𝐧", " A n n ", "Ánn", "A\u0301nn", "A\u200dnn", "ann_", "Ann\ufe0f"},
		{"Bill", "BILL", "bi11", "BiII", "Вill", "B|ll"},
		{"Moth", "M0th", "Mοth", "rnoth"},
		{"Вася", "вася", "ВАСЯ"},
		{"Anna"}, {"Ann 2"}, {"Bob"}, {"李明"}, {"李朋"}, {"かき"}, {"がき"}, {"किम"}, {"कुम"}, {"علی\u200cرضا"}, {"O'Neil", "O’Neil"},
	} {
		for _, given := range alike {
			name, err := Parse(given)
			if err != nil {
				t.Fatalf("%q: %v", given, err)
			}
			same := func(other Name) bool { return other.Spelling == name.Spelling || other.Shape == name.Shape }
			for i, other := range all {
				if first := i == 0 || groups[i-1] != groups[i]; first && same(other) != (groups[i] == group) {
					t.Errorf("%+v and %+v: the same is %v", name, other, same(other))
				}
			}
			all, groups = append(all, name), append(groups, group)
		}
	}
}

func TestWhatIsNoName(t *testing.T) {
	for given, why := range map[string]string{
		"": "needs a letter", " ... ": "needs a letter", strings.Repeat("é", 25): "at most 24", strings.Repeat("x", 1<<20): "at most 24",
		"Ann\x00": "invisible", "Ann\x1b[31m": "invisible", "\u202eAnn": "invisible", "An\u200bn": "invisible", "\u3164": "invisible", "An\xffn": "invisible",
		"A" + strings.Repeat("\u0315", 20): "accents",
	} {
		if _, err := Parse(given); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%.30q: %v, want %q", given, err, why)
		}
	}
}
