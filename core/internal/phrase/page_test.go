package phrase

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gloam/core/internal/tell"
)

// onPage finds an attribute of index.html that names a message, or the start of a script's call.
var onPage = regexp.MustCompile(`data-say(?:-label)?="([^"]*)"|\bsay\("([^"]*)"|\bsay\(([^)]*)\)`)

// argumentsIn counts the arguments that follow a call's first, up to its closing bracket.
func argumentsIn(rest string) (count int) {
	depth, quoted := 0, false
	for _, character := range rest {
		switch {
		case character == '"':
			quoted = !quoted
		case quoted:
		case strings.ContainsRune("([{", character):
			depth++
		case strings.ContainsRune(")]}", character):
			if depth--; depth < 0 {
				return count
			}
		case character == ',' && depth == 0:
			count++
		}
	}
	return count
}

// checkPage holds the window's page to the catalogue. The types of its arguments are checked when it asks for them.
func checkPage(t *testing.T, used map[string]bool) {
	files, _ := filepath.Glob("../../../cmd/internal/web/page/*")
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		source, name := string(data), filepath.Base(file)
		for _, at := range onPage.FindAllStringSubmatchIndex(source, -1) {
			id, given := "", 0
			switch {
			case at[2] >= 0:
				id = source[at[2]:at[3]]
			case at[4] >= 0:
				id, given = source[at[4]:at[5]], argumentsIn(source[at[1]:])
			case name == "words.js":
				continue
			default:
				t.Errorf("%s: %s does not write its id out", name, source[at[0]:at[1]])
				continue
			}
			used[id] = true
			if declared := Standard().entries[tell.ID(id)]; declared == nil {
				t.Errorf("%s: there is no message %q", name, id)
			} else if given != len(declared.params) {
				t.Errorf("%s: %s takes (%s)", name, id, declared.signature)
			}
		}
	}
}
