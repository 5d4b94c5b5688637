package lint

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/script"
)

// ExitsInCode lists, by an outcome's path, the scenes and endings that its function names in a g:go or a g:finish.
func ExitsInCode(program *script.Program) map[string][]string {
	return linker{&checker{Campaign: program.Campaign, program: program, scanned: map[string][]token{}}}.exitsInCode()
}

func (c linker) exitsInCode() map[string][]string {
	runs, exits := map[campaign.Pos][]string{}, map[string][]string{}
	for path, outcome := range c.Outcomes() {
		if outcome.Run != nil {
			runs[outcome.Run.Pos] = append(runs[outcome.Run.Pos], path)
		}
	}
	for _, source := range c.program.Sources {
		tokens := c.tokens(source)
		for i, owners := range ownersOf(source, tokens, runs) {
			if !tokens[i].is("go") && !tokens[i].is("finish") || !tokenAt(tokens, i-1).is(":") || owners[0] == anytime {
				continue
			}
			if named := tokenAt(tokens, i+1); named.quoted {
				exits[owners[0]] = append(exits[owners[0]], named.text)
			} else if named = tokenAt(tokens, i+2); named.quoted && tokenAt(tokens, i+3).is(")") {
				exits[owners[0]] = append(exits[owners[0]], named.text)
			}
		}
	}
	return exits
}
