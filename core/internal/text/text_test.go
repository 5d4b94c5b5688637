package text

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

func checkPairs(t *testing.T, f func(string) string, pairs ...string) {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if got := f(pair[0]); got != pair[1] {
			t.Errorf("%q gives %q, want %q", pair[0], got, pair[1])
		}
	}
}

func inUTF16(s string, order binary.AppendByteOrder) (raw []byte) {
	for _, unit := range utf16.Encode([]rune(s)) {
		raw = order.AppendUint16(raw, unit)
	}
	return raw
}

func TestDecodeReadsEveryEncoding(t *testing.T) {
	const want = "#Zoë#\n#李🐀#\n"
	for _, mark := range []string{"", "\uFEFF"} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			s := mark + strings.ReplaceAll(want, "\n", end)
			for _, raw := range [][]byte{[]byte(s), inUTF16(s, binary.LittleEndian), inUTF16(s, binary.BigEndian)} {
				if got := Decode(raw); got != want {
					t.Errorf("% x gives %q", raw, got)
				}
			}
		}
	}
	checkPairs(t, func(s string) string { return Decode([]byte(s)) },
		"", "", "caf\xe9", "caf\xe9", "one\x00stray zero", "one\x00stray zero",
		"\x00\x00\x00\x00", "\x00\x00\x00\x00", "\xff\xfea\x00b", "a\uFFFD")
}

func TestRows(t *testing.T) {
	checkPairs(t, func(s string) string { return strings.Join(Rows(s), "|") },
		"\n \n ## \t\r\n\n#.\n\n", " ##||#.", "#", "#", " \n", "")
}

func TestClean(t *testing.T) {
	checkPairs(t, Clean,
		"Zoë 李雷 100%\n", "Zoë 李雷 100%\n", "a\x1b[1;31mred\x1b[0m", "ared", "a\x1b]0;title\ab", "ab",
		"a\x1b]8;;link\x1b\\b", "ab", "a\x1b]open\nb", "a\nb", "a\x1bPopen", "a", "a\x1b(Bb\x1bc", "ab", "a\x1b", "a",
		"a\u009b2Jb\u009dx\u009cc", "abc", "a\tb\r\n\x00\x7f", "a b\n", "\u202Eab\u2066", "ab", "a\xffb", "a\uFFFDb",
		"\x1bé", "é")
}

func TestFold(t *testing.T) {
	checkPairs(t, Fold,
		"  Take \t THE\nlamp ", "take the lamp", "Zoë", "zoe", "Zoe\u0308", "zoe", "“Mara’s”", `"mara's"`,
		"Mara´s", "mara's", "Straße Ærø Łódź", "strasse aero lodz", "李雷", "李雷", "がぎ 한글", "がぎ 한글",
		"a\u00A0\u200Bb—c", "a b-c", "ＡＢ１", "ab1", "İ", "i", "ΟΔΟΣ οδός", "οδοσ οδοσ", " ", "", "", "")
}

func TestCleanTextCostsNothing(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { Clean("Zoë\nhits."); Fold("take the lamp") }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestNearest(t *testing.T) {
	words := []string{"n", "go", "make", "talk", "take", "look", "lock", "inventory", "Zoë", "north", ""}
	checkPairs(t, func(s string) string { return Nearest(s, words) },
		"tkae", "take", "tke", "take", "lok", "look", "invetnroy", "inventory", "zoe", "Zoë", "nroth", "north",
		"xyzzy", "", "q", "", "no", "", "", "", "north", "", strings.Repeat("a", 500), "")
	checkPairs(t, func(s string) string { return Hint(s, words) }, "noth", ` (did you mean "north"?)`, "plugh", "")
}

func TestEnglish(t *testing.T) {
	checkPairs(t, func(s string) string { return List(strings.Fields(s), "or") },
		"", "", "a", "a", "a b", "a or b", "a b c", "a, b or c")
	checkPairs(t, Capital, "", "", "élan", "Élan", "李", "李", "Bat", "Bat", "\xff", "\xff")
	checkPairs(t, Indefinite, "bat", "a bat", "owl", "an owl", "Mara", "Mara", "the end", "the end", "", "",
		"hourglass", "an hourglass", "unicorn", "a unicorn", "unlit lamp", "an unlit lamp", "épée", "an épée",
		"one-eyed rat", "a one-eyed rat", "some rope", "some rope", "ant", "an ant")
	checkPairs(t, Definite, "bat", "the bat", "Mara", "Mara", "a friend", "a friend", "theatre", "the theatre")
	checkPairs(t, Plural, "flask of oil", "flasks of oil", "torch", "torches", "ruby", "rubies", "iron key", "iron keys",
		"knife", "knives", "grey wolf", "grey wolves", "chief", "chiefs", "watchman", "watchmen", "human", "humans",
		"Mouse", "Mice", "boots", "boots", "glass", "glasses", "blindfish", "blindfish", "sword +1", "swords +1",
		"man-at-arms", "men-at-arms", "tooth", "teeth", "echo", "echoes", "", "")
	if got := Count(0, "turn") + Count(1, "turn") + Count(3, "try"); got != "0 turns1 turn3 tries" {
		t.Error(got)
	}
}

func FuzzMapText(f *testing.F) {
	for _, seed := range []string{"###\r\n#.# \r\n", "\xff\xfe#\x00\n\x00", "\x00#\x00.", "\x1b[31m\xc3", "É\u0301 \u202e"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		s := Decode(raw)
		rows := Rows(s)
		if strings.Contains(s, "\r") || !slices.Equal(rows, Rows(strings.Join(rows, " \r\n")+"\n\n")) {
			t.Errorf("unsteady rows %q", rows)
		}
		clean := Clean(s)
		control := func(r rune) bool { return r != '\n' && unicode.IsControl(r) }
		if !utf8.ValidString(clean) || strings.ContainsFunc(clean, control) || Clean(clean) != clean {
			t.Errorf("not clean: %q", clean)
		}
		if folded := Fold(s); strings.Contains(folded, "  ") || strings.TrimSpace(folded) != folded {
			t.Errorf("not folded: %q", folded)
		}
		if !strings.HasSuffix(Indefinite(s), s) || (s != "" && Plural(s) == "") {
			t.Errorf("lost the name %q", s)
		}
	})
}
