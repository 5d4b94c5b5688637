package lint

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
)

func (c *checker) checkScene(scene *campaign.Scene, at campaign.Pos) {
	asks := !scene.Ask.Empty()
	switch {
	case asks && scene.Answered == nil:
		c.fail(at, "this step has ask, so it needs answered: what follows the answer")
	case !asks && scene.Answered != nil:
		c.fail(at, "this step has answered, so it needs ask: the question")
	case asks && len(scene.Choices) > 0:
		c.fail(at, "this step can have ask or choices, but not both")
	case scene.ExitCount() > 0 && (asks || len(scene.Choices) > 0):
		c.warn(at, "this step has an exit of its own, so it never waits for an answer; move the exit into a choice")
	}
}

func (c *checker) checkChoice(choice *campaign.Choice, at campaign.Pos) {
	if choice.Fallback {
		flow{c}.checkFallback(choice, at)
	}
	var missing []string
	results := []*campaign.Outcome{choice.Success, choice.Fail}
	for i, name := range []string{"success", "fail"} {
		if results[i] == nil {
			missing = append(missing, name)
		}
	}
	if choice.Check == nil {
		if len(missing) < len(results) || choice.Partial != nil {
			c.fail(at, "the choice %q has results but no check", choice.ID)
		}
		return
	}
	if choice.Check.Primary == "" || choice.Check.Secondary == "" {
		c.fail(c.near(at, "check"), `a check needs two stats: check = { "strength", "dexterity", dc = 12 }`)
	}
	if len(missing) > 0 {
		c.fail(at, "the choice %q has a check, so it needs %s", choice.ID, text.List(missing, "and"))
	}
	if c.Party == campaign.NoParty {
		c.fail(at, "a check needs a party, and this campaign has party = false")
	}
}

func (c *checker) checkPuzzle(puzzle *campaign.Puzzle) {
	at := puzzle.Pos
	if puzzle.Round == nil {
		c.fail(at, "the puzzle %q needs round = function(rng, params)", puzzle.ID)
	}
	for _, name := range keys(puzzle.Params) {
		if param := puzzle.Params[name]; param.Min > param.Default || param.Default > param.Max {
			c.fail(c.near(at, name), "the parameter %q needs min <= default <= max, not %d, %d and %d", name, param.Min, param.Default, param.Max)
		}
	}
	for i, sublevels := range puzzle.Levels {
		if len(sublevels) == 0 {
			c.fail(c.near(at, "levels"), "level %d of the puzzle %q has no sublevels", i+1, puzzle.ID)
		}
		for j, values := range sublevels {
			for _, name := range c.knownParams(puzzle, values, at) {
				if param := puzzle.Params[name]; !isWholeWithin(values[name], param.Min, param.Max) {
					c.fail(c.near(at, "levels"), "at level %d.%d, %s must be a whole number from %d to %d", i+1, j+1, name, param.Min, param.Max)
				}
			}
		}
	}
}

// knownParams reports the values that a puzzle has no parameter for, and lists the rest.
func (c *checker) knownParams(puzzle *campaign.Puzzle, values state.Vars, at campaign.Pos) (known []string) {
	for _, name := range keys(values) {
		if _, declared := puzzle.Params[name]; declared {
			known = append(known, name)
			continue
		}
		hint := c.hint(name, func() []string { return keys(puzzle.Params) })
		c.fail(c.near(at, name), "the puzzle %q has no parameter %q%s", puzzle.ID, name, hint)
	}
	return known
}

func (c *checker) checkPose(pose *campaign.Pose, at campaign.Pos) {
	puzzle := c.Puzzles.Get(pose.ID)
	if pose.ID == "" {
		c.fail(at, `this exit names no puzzle: puzzle = { "id", level = 1 }`)
	}
	if puzzle == nil {
		return
	}
	for _, name := range c.knownParams(puzzle, pose.Params, at) {
		if _, isNumber := pose.Params[name].(float64); !isNumber {
			c.fail(c.near(at, name), "the parameter %q must be a number", name)
		}
	}
	if len(puzzle.Levels) == 0 && (!pose.Level.Zero() || !pose.Sublevel.Zero()) {
		c.warn(at, "the puzzle %q has no levels to pick from", puzzle.ID)
	}
}
