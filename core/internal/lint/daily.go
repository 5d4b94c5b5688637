package lint

import (
	"slices"
	"strings"

	"gloam/core/internal/phrase"
	"gloam/core/internal/rules/world"
)

func (c *checker) checkDaily() {
	if c.Daily == nil {
		return
	}
	at, start := c.near(c.Pos, "daily"), c.DailyStart("", "")
	for _, name := range keys(c.Daily.Legacy) {
		if _, declared := c.LegacyVars[name]; !declared {
			c.fail(at, "the daily run's legacy sets %q, which is not in legacy_vars", name)
		}
	}
	for _, name := range keys(start.Options) {
		if _, why := world.ParseOption(c.Campaign, name, start.Options[name]); !why.IsZero() {
			c.fail(at, "the daily run cannot begin: %s", strings.TrimSuffix(phrase.Standard().Words(why), "."))
		} else if trait := c.Options.Get(name).Trait; trait != "" && !slices.Contains(c.Daily.Traits, trait) {
			c.fail(at, "the daily run sets the option %q, so its traits must have %q", name, trait)
		}
	}
}
