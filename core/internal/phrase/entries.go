package phrase

import (
	"fmt"
	"strings"
)

// EachEntry visits the "head: text" entries of a data file. An indented line continues
// the one before, and a line that starts with "#" is a comment.
func EachEntry(source string, visit func(head, text string) error) error {
	return EachLine(source, func(_ int, line string) error {
		head, text, found := strings.Cut(line, ":")
		if !found {
			return fmt.Errorf("%q has no colon after its id", line)
		}
		return visit(head, strings.TrimSpace(text))
	})
}

// EachLine visits the entries whole, each with the number of its first line.
func EachLine(source string, visit func(number int, line string) error) error {
	for number := 1; source != ""; number++ {
		var line, more string
		if line, source, _ = strings.Cut(source, "\n"); strings.TrimSpace(line) == "" || line[0] == '#' {
			continue
		}
		first, lines := number, []string{strings.TrimRight(line, " \t\r")}
		for ; strings.HasPrefix(source, " ") || strings.HasPrefix(source, "\t"); number++ {
			more, source, _ = strings.Cut(source, "\n")
			lines = append(lines, strings.TrimSpace(more))
		}
		if err := visit(first, strings.Join(lines, " ")); err != nil {
			return err
		}
	}
	return nil
}
