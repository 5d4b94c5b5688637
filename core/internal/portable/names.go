package portable

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// oem reads a name that is not UTF-8. It has every Latin letter of the zip format's
// code page 437 in the same place, and loses no byte, so another page can be tried later.
var oem = charmap.CodePage850

// otherPages holds what else such a name may be in. Nothing says which, but the name that is asked for.
var otherPages = []*charmap.Charmap{charmap.CodePage852, charmap.CodePage866, charmap.Windows1252}

func composed(name string) string { return norm.NFC.String(name) }

// key is the same for names that Windows or macOS takes for one. Upper case comes first for the sake of ς.
func key(name string) string { return strings.ToLower(strings.ToUpper(composed(name))) }

// SameName reports whether two names differ only in letter case, or in how accents are encoded.
func SameName(a, b string) bool { return key(a) == key(b) }

func asUTF8(name string) string {
	if !utf8.ValidString(name) {
		name, _ = oem.NewDecoder().String(name)
	}
	return name
}

// keysOf lists the keys by which a stored name is found.
func keysOf(name string) []string {
	name = asUTF8(name)
	keys := []string{key(name)}
	if raw, err := oem.NewEncoder().String(name); err == nil && raw != name {
		for _, page := range otherPages {
			if read, _ := page.NewDecoder().String(raw); !slices.Contains(keys, key(read)) {
				keys = append(keys, key(read))
			}
		}
	}
	return keys
}

// isLitter reports whether a system or an editor made a file or a folder for its own use.
func isLitter(name string) bool {
	switch name {
	case "__MACOSX", ".DS_Store", ".AppleDouble", "Thumbs.db", "desktop.ini", ".git", ".hg", ".svn":
		return true
	}
	return slices.ContainsFunc([]string{"._", ".#", "~$", ".~lock."}, func(start string) bool { return strings.HasPrefix(name, start) })
}
