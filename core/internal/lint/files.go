package lint

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gloam/core/internal/campaign"
)

// checkFiles finds files that were saved empty, or in some code page, which nothing in them names.
func (c *checker) checkFiles() {
	for _, source := range slices.Concat(c.program.Sources, c.program.Texts) {
		if source.Text == "" {
			c.warn(campaign.Pos{File: source.Name, Line: 1}, "this file is empty")
		}
		if isBinary := strings.Contains(source.Text, "\x00"); isBinary || utf8.ValidString(source.Text) {
			continue
		}
		line := slices.IndexFunc(strings.Split(source.Text, "\n"), func(line string) bool { return !utf8.ValidString(line) })
		c.warn(campaign.Pos{File: source.Name, Line: line + 1}, "this line is not UTF-8, so some of its letters cannot be shown; save the file as UTF-8")
	}
}
