package lint

import (
	"bytes"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
)

func (c *checker) checkItem(item *campaign.Item) {
	contents := func(id string) (ids []string) {
		if holder := c.Items.Get(id); holder != nil {
			for _, inside := range slices.Concat(holder.Contents.Entries, holder.OnTop.Entries, holder.Under.Entries, holder.Parts.Entries) {
				if inside.Amount.Func == nil && inside.Amount.Roll.Count == 0 && inside.Amount.Roll.Bonus > 0 {
					ids = append(ids, inside.ID)
				}
			}
		}
		return ids
	}
	if leadsBack(item.ID, contents) {
		c.fail(item.Pos, "the item %q contains itself", item.ID)
	}
}

func (c *checker) checkCreature(creature *campaign.Creature) {
	at := creature.Pos
	c.checkStats(creature.Stats, at)
	if max(creature.Body.Width, creature.Body.Height) > campaign.MaxBoardSide {
		c.fail(at, "the shape of %q is larger than any board", creature.ID)
	}
	for _, glyph := range creature.ShapeGlyphs {
		if !isGlyph(glyph) {
			c.fail(c.near(at, glyph), "each character of a shape must be one column wide, and %q is not", glyph)
			break
		}
	}
	for i, phase := range creature.Phases {
		switch {
		case phase.Below == 0:
			c.fail(phase.Pos, "a phase needs below: the percentage of health at which it begins")
		case i > 0 && phase.Below > creature.Phases[i-1].Below && creature.Phases[i-1].Below > 0:
			c.warn(phase.Pos, "phases begin in order, so this one (below %d) waits for the one before (below %d)", phase.Below, creature.Phases[i-1].Below)
		}
	}
}

func (c *checker) checkStats(stats map[string]int, at campaign.Pos) {
	for _, stat := range keys(stats) {
		if value := stats[stat]; value < 0 || value > folk.MaxStat {
			c.fail(c.near(at, stat), "a stat runs from 0 to %d, so %s cannot be %d", folk.MaxStat, stat, value)
		}
	}
}

func (c *checker) checkSkill(skill *campaign.Skill) {
	if len(skill.Stats) != 2 {
		c.fail(skill.Pos, `the skill %q needs two stats: stats = { "strength", "dexterity" }`, skill.ID)
	}
	for _, pool := range keys(skill.Cost) {
		if skill.Cost[pool] < 0 {
			c.fail(skill.Pos, "the skill %q cannot cost %d %s; restore gives to a pool", skill.ID, skill.Cost[pool], pool)
		}
	}
}

func (c *checker) checkSprite(sprite *campaign.Sprite) {
	at := sprite.Pos
	for _, character := range keys(sprite.Palette) {
		// Front ends read pixels a byte at a time.
		if len(character) != 1 {
			c.fail(c.near(at, "palette"), "a palette's key must be one ASCII character, not %q", character)
		}
	}
	reported := map[rune]bool{}
	for _, row := range sprite.Pixels {
		for _, pixel := range row {
			if _, coloured := sprite.Palette[string(pixel)]; !coloured && !strings.ContainsRune(". *+", pixel) && !reported[pixel] {
				reported[pixel] = true
				c.fail(c.near(at, strings.TrimSpace(row)), "the pixel %q is not in the palette of the sprite %q", string(pixel), sprite.ID)
			}
		}
	}
	if sprite.PNG != nil && !bytes.HasPrefix(sprite.PNG, []byte(pngSignature)) {
		c.fail(c.near(at, "png"), "the png of the sprite %q is not a PNG file", sprite.ID)
	}
	if len(sprite.Pixels) == 0 && len(sprite.Art) == 0 && sprite.PNG == nil {
		c.warn(at, "the sprite %q has no pixels, art or png, so it draws nothing", sprite.ID)
	}
}
