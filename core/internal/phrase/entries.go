package phrase

import (
	"fmt"
	"strings"
)

// EachEntry visits the "head: text" entries of a data file. An indented line continues
// the one before, and a line that starts with "#" is a comment.
func EachEntry(source string, visit func(head, text string) error) error {
	return eachWritten(source, func(_ int, written string) error {
		head, text, err := cutEntry(written)
		if err != nil {
			return err
		}
		return visit(unfold(head), unfold(text))
	})
}

// EachLine visits the entries whole, each with the number of its first line.
func EachLine(source string, visit func(number int, line string) error) error {
	return eachWritten(source, func(number int, written string) error { return visit(number, unfold(written)) })
}

// eachWritten is EachLine with the line breaks left in, so it copies nothing.
func eachWritten(source string, visit func(number int, written string) error) error {
	for number := 1; source != ""; number++ {
		line, rest, _ := strings.Cut(source, "\n")
		if strings.TrimSpace(line) != "" && line[0] != '#' {
			first := number
			for ; strings.HasPrefix(rest, " ") || strings.HasPrefix(rest, "\t"); number++ {
				_, rest, _ = strings.Cut(rest, "\n")
			}
			if err := visit(first, source[:len(source)-len(rest)]); err != nil {
				return err
			}
		}
		source = rest
	}
	return nil
}

func cutEntry(written string) (head, text string, err error) {
	head, text, found := strings.Cut(written, ":")
	if !found {
		err = fmt.Errorf("%q has no colon after its id", unfold(written))
	}
	return head, text, err
}

// unfold joins the lines of an entry, or of a part of one.
func unfold(written string) string {
	lines := strings.Split(strings.TrimSpace(written), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	return strings.Join(lines, " ")
}
