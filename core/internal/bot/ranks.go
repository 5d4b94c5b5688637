package bot

import (
	"slices"

	"gloam/core/view"
)

// formUp keeps in front those who can take it and need to be there. Out of a fight it takes no time.
func formUp(c *Careful) string {
	party := c.turn.Party
	if party[0].Position == "" || c.turn.Menaced || len(party) == 1 {
		return ""
	}
	sturdiest := slices.MaxFunc(party, func(a, b view.Member) int { return a.HP - b.HP })
	for _, rank := range []string{"front", "back"} {
		for _, m := range party {
			weapon := c.held(m, "weapon").Blow
			// The margin keeps a member from going to and fro.
			share := 75
			if m.Position == "front" {
				share = 60
			}
			belongs := "back"
			if m.ID == sturdiest.ID || 100*m.HP >= share*sturdiest.HP && weapon.Range <= 1 {
				belongs = "front"
			}
			if belongs == rank && m.Position != rank {
				if line := c.tryFor("rank", 12, 600, m.ID+" "+rank); line != "" {
					return line
				}
			}
		}
	}
	return ""
}

// tend ends a harmful condition with whatever cures it, and does what the campaign says would help.
func tend(c *Careful) string {
	for _, m := range c.turn.Party {
		for _, item := range c.turn.Inventory {
			if needsCure(m, item.Cures) {
				return c.tryFor("cure", 6, 200, "use "+item.Ref+c.on(m))
			}
		}
	}
	for _, line := range c.turn.Useful {
		if line := c.tryFor("useful "+line, 6, 300, line); line != "" {
			return line
		}
	}
	return ""
}
