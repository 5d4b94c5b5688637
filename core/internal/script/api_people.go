package script

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/text"
)

// personMembers are for what a member says, hides and gives away.
func personMembers() []*Member {
	quirk := func(c call) string { return world.NeedID(c.g.World, "quirk", &c.g.Campaign().Quirks, c.text(1)) }
	kind := func(c call) string {
		if kinds := c.g.Campaign().SecretKinds; !slices.Contains(kinds, c.text(1)) {
			c.g.Fail("no quirk is a secret of the kind %q%s", c.text(1), text.Hint(c.text(1), kinds))
		}
		return c.text(1)
	}
	return []*Member{
		field("about", "string", "Who they are, in a few words for the ledger.", func(c call) any { return c.member.About }).
			setBy(func(c call, value lua.LValue) { c.member.About = text.OneLine(c.asText(value)) }),
		query("secret", "kind: string", "string", "The id of their secret of a kind. Don't show it: the player may not know it.",
			func(c call) any { return textOrNil(folk.SecretOf(c.g.Campaign(), c.member, kind(c))) }),
		query("guessed", "kind: string", "string|nil", "The id of the secret of a kind that the player has pencilled in for them.",
			func(c call) any { return textOrNil(folk.Guessed(c.g.Campaign(), c.member, kind(c))) }),
		query("noticed", "quirk: string", "boolean", "Whether the player knows that they have a quirk.",
			func(c call) any { return slices.Contains(c.member.Shown, quirk(c)) }),
		query("tells", "quirk: string", "integer", "How many tells of a quirk they have shown.",
			func(c call) any { return folk.TellsOf(c.member, quirk(c)) }),
		change("tell", "quirk: string, text: string", "boolean",
			"Says a sign of a quirk, and keeps it in the ledger. It is false, and says nothing, if they lack the quirk, have shown that sign, or the action has had a tell or a remark.",
			func(c call) any { return c.g.Party.Tell(c.member, c.text(1), c.text(2)) }),
		change("remark", "text: string", "boolean", "Has them say something. It is false, and they say nothing, if the action has had a tell or a remark.",
			func(c call) any { return c.g.Party.Remark(c.member, c.text(1)) }),
	}
}
