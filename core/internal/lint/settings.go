package lint

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"gloam/core/internal/campaign"
	"gloam/core/internal/text"
	"gloam/core/internal/vocabulary"
)

// switchable lists the built-in commands that `without` may name.
func switchable() []string {
	return slices.DeleteFunc(slices.Clone(vocabulary.Standard().Commands), isProtected)
}

func isProtected(command string) bool {
	return command == "save" || command == "load" || command == "quit"
}

func (c *checker) checkSettings() {
	at := c.Pos
	if c.ID == "" {
		// The loader has reported that the declaration is missing.
		return
	}
	if c.API > campaign.API || c.API < 1 {
		c.fail(at, "the campaign is written for api %d, and this Gloam has api %d", c.API, campaign.API)
	}
	c.checkStart()
	for _, command := range c.Without {
		if isProtected(command) {
			c.fail(c.near(at, "without"), "%s cannot be switched off", command)
		} else if !slices.Contains(switchable(), vocabulary.CommandID(command)) {
			c.fail(c.near(at, "without"), "there is no built-in command %q to switch off%s", command, c.hint(command, switchable))
		}
	}
	for _, name := range keys(c.Glyphs) {
		if !isGlyph(c.Glyphs[name]) {
			c.fail(c.near(at, "glyphs"), "the glyph for %s must be one character, one column wide, not %q", name, c.Glyphs[name])
		}
	}
	c.checkKeys(keys(c.Bindings), at)
	for _, name := range keys(c.RenamedVars) {
		if _, isLegacy := c.LegacyVars[name]; !isLegacy && !c.has("var", name) {
			c.fail(c.near(at, "renamed_vars"), "renamed_vars is { new = \"old\" }, and %q is in neither vars nor legacy_vars", name)
		}
	}
	if c.Secret != nil && text.Fold(c.Secret.Code) == "" {
		c.fail(c.Secret.Pos, "the secret needs a code")
	}
	if c.Party == campaign.FullParty {
		if !slices.ContainsFunc(c.Races.All(), func(race *campaign.Race) bool { return race.Weight > 0 }) {
			c.fail(at, "a party needs at least one race with a weight above 0")
		}
		if !slices.ContainsFunc(c.Callings.All(), func(calling *campaign.Calling) bool { return calling.Weight > 0 }) {
			c.fail(at, "a party needs at least one calling with a weight above 0")
		}
	}
}

func (c *checker) checkStart() {
	event := c.Events.Get(c.Start)
	switch {
	case c.Start == "":
		c.fail(c.Pos, `the campaign needs a start: start = "board"`)
	case event == nil || c.Boards.Has(c.Start):
	case len(event.Choices) == 0 && event.Ask.Empty() && event.ExitCount() == 0 && event.Run == nil && event.Cases == nil && event.Gather == "":
		c.fail(event.Def.Pos, "the start event %q neither asks anything nor leads anywhere, so it would open again for ever", event.ID)
	}
}

func isGlyph(glyph string) bool {
	return utf8.RuneCountInString(glyph) == 1 && uniseg.StringWidth(glyph) == 1
}

func namedKeys() []string { return strings.Fields("up down left right enter space tab backspace") }

func (c *checker) checkKeys(given []string, at campaign.Pos) {
	for _, key := range given {
		if key == " " || utf8.RuneCountInString(key) != 1 && !slices.Contains(namedKeys(), key) {
			c.fail(at, "%q is not a key%s: give one character, or %s", key, c.hint(key, namedKeys), text.List(namedKeys(), "or"))
		}
	}
}

func (c *checker) checkVerb(verb *campaign.Verb, at campaign.Pos) {
	c.checkKeys(verb.Keys, at)
	for _, pattern := range slices.Concat(verb.Words, verb.Patterns) {
		if err := c.program.Wording.Vocabulary().CheckPattern(pattern); err != nil {
			c.fail(c.near(at, pattern), "%v", err)
		} else if isProtected(c.program.Wording.Vocabulary().Named(text.Fold(pattern), "save", "load", "quit")) {
			c.warn(at, "%q always means the built-in command, so the verb %q never gets it", pattern, verb.ID)
		}
	}
}

func (c *checker) checkOption(option *campaign.Option) {
	at := option.Pos
	switch {
	case len(option.Values) == 0 && (option.Ask || option.Trait != ""):
		c.fail(at, "the option %q needs values, since it has ask or trait", option.ID)
	case len(option.Values) > 0 && (option.Min != 0 || option.Max != 0):
		c.fail(at, "the option %q can have values, or min and max, but not both", option.ID)
	case option.Min > option.Max:
		c.fail(at, "the option %q has a min of %d, above its max of %d", option.ID, option.Min, option.Max)
	case option.Default != nil:
		c.checkDefault(option)
	}
}

func (c *checker) checkDefault(option *campaign.Option) {
	word, isText := option.Default.(string)
	switch {
	case option.Numeric():
		if !isWholeWithin(option.Default, option.Min, option.Max) {
			c.fail(option.Pos, "the default of the option %q must be a whole number from %d to %d", option.ID, option.Min, option.Max)
		}
	case len(option.Values) > 0:
		if !isText || !slices.Contains(option.Values, word) {
			c.fail(option.Pos, "the default of the option %q must be %s", option.ID, text.List(option.Values, "or"))
		}
	case !isText:
		c.fail(option.Pos, "the option %q is free text, so its default must be text; for a number, give min and max", option.ID)
	}
}

func isWholeWithin(value any, low, high int) bool {
	number, isNumber := value.(float64)
	return isNumber && number == math.Trunc(number) && float64(low) <= number && number <= float64(high)
}

func (c *checker) checkTrait(trait *campaign.Trait) {
	requires := func(id string) []string {
		if other := c.Traits.Get(id); other != nil {
			return other.Requires
		}
		return nil
	}
	if leadsBack(trait.ID, requires) {
		c.warn(trait.Pos, "the trait %q requires itself, so it can never be bought", trait.ID)
	}
}

// leadsBack reports whether an id is among the first that follow from it.
func leadsBack(id string, next func(string) []string) bool {
	const mostFollowed = 100
	seen := map[string]bool{}
	for queue := slices.Clone(next(id)); len(queue) > 0 && !seen[id] && len(seen) < mostFollowed; queue = queue[1:] {
		if !seen[queue[0]] {
			seen[queue[0]], queue = true, append(queue, next(queue[0])...)
		}
	}
	return seen[id]
}
