package campaign

import (
	"fmt"
	"slices"
	"strconv"

	"gloam/core/internal/state"
)

// Daily is the run that everybody is given for a day.
type Daily struct {
	Options state.Vars `lua:"options" ref:"option" doc:"Options, as --set gives them. One that would be asked for has its default, or else its first value."`
	Traits  Names      `lua:"traits" ref:"trait" doc:"The legacy traits that everybody has."`
	Legacy  state.Vars `lua:"legacy" doc:"Values for g.legacy.vars."`
	Race    bool       `lua:"race" doc:"true has a hall rank the winners by its own clock, from start to finish, in place of the score."`
}

// DailyStart is how the daily run of a day begins from a seed.
func (c *Campaign) DailyStart(day, seed string) state.Start {
	start := state.Start{Day: day, Seed: seed, Options: map[string]string{}}
	if c.Daily == nil {
		return start
	}
	start.Legacy = state.Legacy{Traits: c.Daily.Traits, Vars: c.Daily.Legacy}
	for _, option := range c.Options.All() {
		value := c.Daily.Options[option.ID]
		// An option that waits for its trait is rolled, and so follows from the seed.
		if asked := option.Ask && option.Trait == "" || slices.Contains(c.Daily.Traits, option.Trait); value == nil && asked {
			if value = option.Default; value == nil && len(option.Values) > 0 {
				value = option.Values[0]
			}
		}
		if number, isNumber := value.(float64); isNumber {
			start.Options[option.ID] = strconv.FormatFloat(number, 'f', -1, 64)
		} else if value != nil {
			start.Options[option.ID] = fmt.Sprint(value)
		}
	}
	return start
}
