package core

import (
	"fmt"

	"gloam/core/internal/atlas"
	"gloam/core/internal/lint"
)

// DrawMap returns an SVG of a campaign's boards and the ways between them, or else of its story's
// branches. It marks what cannot be reached, and leaves out links to what is not declared.
func DrawMap(name string, mods ...string) ([]byte, error) {
	source, err := Storage{}.home().Find(name, mods...)
	if err != nil {
		return nil, err
	}
	loaded, problems, err := source.Check()
	if err != nil {
		return nil, err
	} else if loaded == nil {
		return nil, fmt.Errorf("there is nothing to draw: %w", problems[0])
	}
	return atlas.Draw(loaded.Campaign, lint.Unreached(loaded.Program), lint.ExitsInCode(loaded.Program))
}
