package run

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
)

// place says where a run stands, with the options that are not at their defaults, and the player's own map.
// It runs no script, since it is written with every snapshot.
func place(definitions *campaign.Campaign, live *state.State) string {
	var parts []string
	if board := definitions.Boards.Get(live.Board); board != nil {
		parts = append(parts, board.Name)
	} else if live.Posed != nil && definitions.Puzzles.Has(live.Posed.Puzzle) {
		parts = append(parts, definitions.Puzzles.Get(live.Posed.Puzzle).Name)
	}
	for _, option := range definitions.Options.All() {
		if value := live.Options[option.ID]; value != nil && !state.Equal(value, option.Default) {
			parts = append(parts, fmt.Sprint(option.Name, " ", value))
		}
	}
	if own := live.Start.Map; own != nil {
		parts = append(parts, path.Base(own.Name))
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}
