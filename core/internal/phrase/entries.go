package phrase

import (
	"fmt"
	"strings"
)

// EachEntry visits the "head: text" entries of a data file. An indented line continues
// the one before, and a line that starts with "#" is a comment.
func EachEntry(source string, visit func(head, text string) error) error {
	for source != "" {
		var line, more string
		if line, source, _ = strings.Cut(source, "\n"); line == "" || line[0] == '#' {
			continue
		}
		for strings.HasPrefix(source, " ") {
			more, source, _ = strings.Cut(source, "\n")
			line += " " + strings.TrimSpace(more)
		}
		head, text, found := strings.Cut(line, ":")
		if !found {
			return fmt.Errorf("%q has no colon after its id", line)
		}
		if err := visit(head, strings.TrimSpace(text)); err != nil {
			return err
		}
	}
	return nil
}
