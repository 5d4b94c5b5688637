package bot

import (
	"slices"
	"strconv"

	"gloam/core/view"
)

func isQuestWeapon(item view.Item) bool {
	return item.Slot == "weapon" && item.Purpose == view.ForQuest
}

// held is what a member has in a slot, or the zero item.
func (c *Careful) held(m view.Member, slot string) view.Item {
	for _, item := range c.turn.Inventory {
		if item.Slot == slot && item.EquippedBy == m.ID {
			return item
		}
	}
	return view.Item{}
}

// merit ranks equipment: what the quest calls for is above all the rest.
func merit(item view.Item) int {
	switch {
	case item.ID == "":
		return 0
	case item.Purpose == view.ForQuest:
		return 1000 + item.Power
	}
	return item.Power + 1
}

func (c *Careful) use(item view.Item, on string) string {
	line := c.tryFor("use "+item.Ref+"x"+strconv.Itoa(item.Count)+on, 2, 40, "use "+item.Ref+on)
	if line != "" {
		c.clock.using = item.ID
	}
	return line
}

// useItems uses what would plainly help, but keeps a few cures for fights.
func (c *Careful) useItems() string {
	const curesKept = 2
	cures := 0
	for _, item := range c.turn.Inventory {
		if item.Purpose == view.ForHealing {
			cures += item.Count
		}
	}
	for _, item := range c.turn.Inventory {
		if item.Useful && (item.Purpose != view.ForHealing || cures > curesKept || c.futile["rest"]) {
			if line := c.use(item, ""); line != "" {
				return line
			}
		}
	}
	return ""
}

// recover heals and rests, once the party is hurt enough to be worth the time.
func (c *Careful) recover() string { return c.restBelow(70) }

func (c *Careful) restBelow(percent int) string {
	worst := mostHurt(c.turn.Party)
	if worst.MaxHP-worst.HP >= 3 && healthOf(worst) < percent+10 {
		if line := c.healingSkill(); line != "" {
			return line
		}
	}
	spent := slices.ContainsFunc(c.turn.Party, func(m view.Member) bool { return m.Weariness >= 2 })
	if c.turn.Menaced || health(c.turn.Party) >= percent && healthOf(worst) >= percent-15 && !spent {
		return ""
	}
	return c.tryFor("rest", 8, 300, "rest")
}

// equip gives the best spare to whoever gains most by it.
func (c *Careful) equip() string {
	if line := c.wieldQuestWeapon(true); line != "" {
		return line
	}
	var best view.Item
	var taker view.Member
	for _, item := range c.turn.Inventory {
		if item.Slot == "" || item.EquippedBy != "" || item.Power < 0 || merit(item) <= merit(best) {
			continue
		}
		if m, gains := c.takerOf(item); gains && c.may("equip "+item.Ref, 2, 10) {
			best, taker = item, m
		}
	}
	if best.ID == "" {
		return ""
	}
	return c.tryFor("equip "+best.Ref, 2, 10, "equip "+best.Ref+" on "+taker.ID)
}

// wieldQuestWeapon gives the quest's weapon to the sturdiest member if nobody has
// it, or at leisure, if its bearer is much frailer.
func (c *Careful) wieldQuestWeapon(atLeisure bool) string {
	at := slices.IndexFunc(c.turn.Inventory, isQuestWeapon)
	if at < 0 {
		return ""
	}
	weapon := c.turn.Inventory[at]
	sturdiest := slices.MaxFunc(c.turn.Party, func(a, b view.Member) int { return a.HP + a.MaxHP - b.HP - b.MaxHP })
	if isQuestWeapon(c.held(sturdiest, "weapon")) || weapon.EquippedBy != "" && (!atLeisure || 5*c.member(weapon.EquippedBy).MaxHP >= 4*sturdiest.MaxHP) {
		return ""
	}
	return c.tryFor("wield "+weapon.Ref, 5, 20, "equip "+weapon.Ref+" on "+sturdiest.ID)
}

// takerOf is the ablest member to whom an item would be an improvement.
func (c *Careful) takerOf(item view.Item) (taker view.Member, gains bool) {
	ability := func(m view.Member) int {
		if item.Slot == "weapon" {
			return 2*believed(m, "dexterity") + believed(m, "strength") + 10*m.MaxHP
		}
		return m.MaxHP
	}
	for _, m := range c.turn.Party {
		if merit(c.held(m, item.Slot)) < merit(item) && (!gains || ability(m) > ability(taker)) {
			taker, gains = m, true
		}
	}
	return taker, gains
}

// lighten drops spare arms once the load is tiring, and takes what was too heavy.
func (c *Careful) lighten() string {
	const comfortableLoad = 15
	load := 0
	for _, item := range c.turn.Inventory {
		load += item.Weight * item.Count
	}
	left := slices.IndexFunc(c.turn.Things, func(thing view.Thing) bool {
		return thing.Kind == view.KindItem && thing.Distance == 0 && thing.Type != "food" && !c.facts["dropped "+thing.Ref]
	})
	if c.here.isRoom || left < 0 && load <= comfortableLoad*len(c.turn.Party) {
		return ""
	}
	for _, item := range c.turn.Inventory {
		if (item.Slot == "weapon" || item.Slot == "armour") && item.EquippedBy == "" && item.Purpose != view.ForQuest && load > comfortableLoad*len(c.turn.Party) {
			if line := c.tryFor("drop "+item.Ref, 1, 2, "drop "+item.Ref); line != "" {
				c.facts["dropped "+item.Ref] = true
				return line
			}
		}
	}
	if left < 0 {
		return ""
	}
	return c.tryFor("take "+c.turn.Things[left].Ref, 1, 1, "take "+c.turn.Things[left].Ref)
}

// desire weighs an item that is on offer, from 0 to about 100.
func (c *Careful) desire(item view.Item) int {
	owned := 0
	for _, carried := range c.turn.Inventory {
		if carried.ID == item.ID {
			owned += carried.Count
		}
	}
	_, gains := c.takerOf(item)
	switch {
	case owned == 0 && (item.Purpose == view.ForQuest || item.Purpose == view.ForGates):
		return 400
	case item.Slot != "" && gains:
		return 60
	case item.Slot != "":
		return 0
	case isAmmo(c, item):
		return 80 / (1 + owned*owned/50)
	case item.Purpose == view.ForHealing || item.Cures.Len() > 0 || c.facts["useful "+item.ID]:
		return 80 / (1 + owned*owned/2)
	case owned == 0:
		return 12
	}
	return 1
}
