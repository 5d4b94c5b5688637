// Package lint finds what is wrong with a campaign that has loaded.
package lint

import (
	"fmt"

	"gloam/core/internal/campaign"
	"gloam/core/internal/script"
)

// Check lists a program's problems. It must have been loaded with Checking.
func Check(program *script.Program) (problems []campaign.Problem) {
	c := program.Campaign
	shelves := map[string]campaign.Shelf{}
	for _, kind := range c.Kinds() {
		shelves[kind.Name] = kind.Shelf
	}
references:
	for _, reference := range c.References {
		for _, kind := range reference.Kinds {
			if shelf := shelves[kind]; shelf == nil || shelf.Has(reference.ID) {
				continue references
			}
		}
		problems = append(problems, campaign.Problem{Pos: reference.Pos, Message: fmt.Sprintf("there is no %s %q", reference.Kinds[0], reference.ID)})
	}
	return problems
}
