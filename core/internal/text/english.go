package text

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// List joins items as "a, b and c".
func List(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// Capital gives s a capital first letter.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if title := unicode.ToTitle(first); title != first {
		return string(title) + s[size:]
	}
	return s
}

// Indefinite gives "a bat" or "an owl". A name that starts with a capital or an
// article is left alone.
func Indefinite(name string) string {
	switch {
	case needsNoArticle(name):
		return name
	case startsWithVowelSound(Fold(name)):
		return "an " + name
	}
	return "a " + name
}

// Some gives "some boots", by the same rule.
func Some(name string) string {
	if needsNoArticle(name) {
		return name
	}
	return "some " + name
}

// Definite gives "the bat". A name that starts with a capital or an article is
// left alone.
func Definite(name string) string {
	if needsNoArticle(name) {
		return name
	}
	return "the " + name
}

func isCapital(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.IsUpper(first)
}

func needsNoArticle(name string) bool {
	return name == "" || isCapital(name) || hasPrefix(name, "a ", "an ", "the ", "some ", "your ")
}

func startsWithVowelSound(name string) bool {
	first := name[:strings.IndexAny(name+" ", " -")]
	digits := len(first) - len(strings.TrimLeft(first, "0123456789"))
	switch {
	case digits > 0:
		// "eleven" and "eighteen" begin 11, 18,000 and the year 1800, but not 110.
		return first[0] == '8' || hasPrefix(first, "11", "18") && (digits%3 == 2 || digits == 4)
	case len(first) == 1:
		// A letter by itself is read by its name: "an x-ray", "a u-bolt".
		return strings.Contains("aefhilmnorsx", first)
	case hasPrefix(first, "hour", "honest", "hono", "heir", "unide", "unim", "unin", "uniro", "uniss", "ytt"):
		return true
	case first == "one" || first == "ufo" || hasPrefix(first, "uni", "use", "usa", "usu", "ute", "uti", "uto", "uri", "ura", "uku", "ubi", "uvu", "unanim", "eu", "ewe", "once", "ouija"):
		return false
	}
	return hasPrefix(name, "a", "e", "i", "o", "u")
}

// Count gives "1 turn" or "3 turns".
func Count(n int, name string) string {
	if n != 1 {
		name = Plural(name)
	}
	return strconv.Itoa(n) + " " + name
}

// Plural inflects the head of a name: "flask of oil" gives "flasks of oil". A
// head that already looks plural ("boots") is left alone.
func Plural(name string) string {
	start, end := head(name)
	return name[:start] + pluralWord(name[start:end]) + name[end:]
}

func pluralWord(word string) string {
	lower := strings.ToLower(word)
	if plural := irregularPlural(lower); plural != "" {
		if word != lower {
			return Capital(plural)
		}
		return plural
	}
	switch {
	case word == "" || hasSuffix(lower, "fish", "sheep", "deer", "folk"):
		return word
	case hasSuffix(lower, "ss", "us", "x", "z", "ch", "sh"):
		return word + "es"
	case hasSuffix(lower, "s"):
		return word
	case hasSuffix(word, "y") && !hasSuffix(lower, "ay", "ey", "oy", "uy"):
		return word[:len(word)-1] + "ies"
	case hasSuffix(word, "knife", "wife"):
		return word[:len(word)-2] + "ves"
	case hasSuffix(word, "lf", "loaf", "leaf", "arf", "hief") && !hasSuffix(lower, "chief", "gulf"):
		return word[:len(word)-1] + "ves"
	case hasSuffix(word, "man") && !hasSuffix(lower, "human", "shaman", "talisman"):
		return word[:len(word)-2] + "en"
	}
	return word + "s"
}

func irregularPlural(word string) string {
	switch word {
	case "man":
		return "men"
	case "child":
		return "children"
	case "person":
		return "people"
	case "foot":
		return "feet"
	case "tooth":
		return "teeth"
	case "goose":
		return "geese"
	case "mouse", "louse", "woodlouse":
		return word[:len(word)-4] + "ice"
	case "die":
		return "dice"
	case "ox":
		return "oxen"
	case "staff":
		return "staves"
	case "elf":
		return "elves"
	case "life":
		return "lives"
	case "fungus":
		return "fungi"
	case "larva":
		return "larvae"
	case "hero", "echo", "potato", "tomato", "lens", "gas", "atlas", "canvas":
		return word + "es"
	case "gold", "dice", "teeth", "feet", "people", "children", "men", "mice":
		return word
	}
	return ""
}

func hasPrefix(s string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(s, prefix) {
			return true
		}
	}
	return false
}

func hasSuffix(s string, suffixes ...string) bool {
	for _, suffix := range suffixes {
		if strings.HasSuffix(s, suffix) {
			return true
		}
	}
	return false
}
