package session

import (
	"cmp"
	"os"
	"regexp"
	"strings"

	"gloam/core/internal/phrase"
	"gloam/core/internal/tell"
)

// unquoted takes off one pair of quotes, straight or curly.
func unquoted(typed string) string {
	for _, pair := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}} {
		if rest, opened := strings.CutPrefix(typed, pair[0]); opened && strings.HasSuffix(rest, pair[1]) {
			return strings.TrimSuffix(rest, pair[1])
		}
	}
	return typed
}

// typedPath reads a path as people write one for a shell: in quotes or with its spaces
// escaped, and starting from ~, $NAME or %NAME%.
func typedPath(typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	path := unquoted(typed)
	if path == typed && os.PathSeparator == '/' {
		path = strings.ReplaceAll(path, `\ `, " ")
	}
	if strings.TrimSpace(path) == "" {
		return "", phrase.Errorf("file_unnamed")
	}
	first, rest := path, ""
	if at := strings.IndexAny(path, "/"+string(os.PathSeparator)); at >= 0 {
		first, rest = path[:at], path[at:]
	}
	variable := regexp.MustCompile(`^(?:\$(\w+)|\$\{(\w+)\}|%(\w+)%)$`).FindStringSubmatch(first)
	switch {
	case first == "~":
		home, err := os.UserHomeDir()
		if err != nil {
			return "", phrase.Errorf("no_home_folder", tell.Why(err))
		}
		return home + rest, nil
	case rest == "":
	case strings.HasPrefix(first, "~"):
		return "", phrase.Errorf("not_own_home", first)
	case variable != nil:
		folder := os.Getenv(cmp.Or(variable[1:]...))
		if folder == "" {
			return "", phrase.Errorf("variable_not_set", first)
		}
		return folder + rest, nil
	}
	return path, nil
}
