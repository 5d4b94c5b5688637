package lint

import (
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/script"
)

// Near finds the first line, from a place on, that holds some text. Without one
// it is the place itself. It gives a line to what definitions keep none for.
func Near(sources []script.Source, at campaign.Pos, written string) campaign.Pos {
	const farthest = 600
	for _, source := range sources {
		if source.Name != at.File {
			continue
		}
		number := 0
		for line := range strings.Lines(source.Text) {
			if number++; number > at.Line+farthest {
				break
			} else if number >= at.Line && strings.Contains(line, written) {
				return campaign.Pos{File: at.File, Line: number}
			}
		}
	}
	return at
}

func (c *checker) near(at campaign.Pos, written string) campaign.Pos {
	if len(c.problems) >= mostProblems {
		return at
	}
	return Near(c.program.Sources, at, written)
}
