package campaign

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"gloam/core/internal/grid"
	"gloam/core/view"
)

// Complete works out what follows from the declarations: default looks, bodies,
// phases and the ways between boards. It tolerates ids that are not declared.
func (c *Campaign) Complete() {
	glyphs := DefaultGlyphs()
	maps.Copy(glyphs, c.Glyphs)
	c.Glyphs = glyphs
	c.Title = cmp.Or(c.Title, c.Name)
	if c.Start == "" && c.Boards.Len() == 0 && c.Events.Len() > 0 {
		c.Start = c.Events.All()[0].ID
	}
	if !c.Fame {
		c.Without = append(c.Without, "fame", "legacy")
	}
	c.completeGoods()
	for _, tile := range c.Tiles.All() {
		c.completeTile(tile)
		c.Signs = c.Signs || tile.Sign != nil
	}
	for _, item := range c.Items.All() {
		c.completeItem(item)
	}
	for _, creature := range c.Creatures.All() {
		c.completeCreature(creature)
		c.KeenestSight = max(c.KeenestSight, creature.Sight)
	}
	for _, event := range c.Events.All() {
		c.completeLook(&event.Look, glyphs["event"], 0xf0c860, event.ID, "event")
		if len(event.Deck) > 0 {
			c.Cards = append(c.Cards, Card{event.ID, event.Deck, event.Once, event.Weight, event.When})
		}
	}
	for _, stat := range c.Stats.All() {
		letters := []rune(stat.Name)
		stat.Short = cmp.Or(stat.Short, string(letters[:min(3, len(letters))]))
	}
	for _, verb := range c.Verbs.All() {
		if verb.Words == nil && verb.Patterns == nil {
			verb.Words = Names{strings.ReplaceAll(verb.ID, "_", " ")}
		}
		if verb.Useful != nil {
			c.UsefulVerbs = append(c.UsefulVerbs, verb.ID)
		}
	}
	c.addBuiltInConditions()
	c.completeQuirks()
	c.connectBoards()
	c.completeWorld()
}

// completeLook gives the first of some sprites that exists.
func (c *Campaign) completeLook(look *Look, glyph string, color view.Color, sprites ...string) {
	look.Glyph = cmp.Or(look.Glyph, Glyph(glyph))
	look.Color.Value = look.Color.Or(color)
	for _, id := range sprites {
		if look.Sprite == "" && c.Sprites.Has(id) {
			look.Sprite = id
		}
	}
}

func (c *Campaign) completeTile(tile *Tile) {
	glyph, color, pattern := c.Glyphs["floor"], view.Color(0x6a5c48), view.Flagstone
	if tile.Solid {
		glyph, color, pattern = c.Glyphs["wall"], 0x8a8070, view.Brick
	}
	if tile.Standard {
		glyph = cmp.Or(c.Glyphs[tile.ID], glyph)
	}
	tile.Pattern = cmp.Or(tile.Pattern, pattern)
	c.completeLook(&tile.Look, glyph, color)
}

func (c *Campaign) completeItem(item *Item) {
	color, weight := view.Color(0xd8c8a0), 1
	switch item.Type {
	case "weapon":
		color, weight = 0xb8c8d8, 3
	case "armour":
		color, weight = 0xa8b0b8, 5
	case "key":
		color = 0xe8c048
	case "food":
		color, item.Consumed = 0xd89850, true
	case "potion":
		color, item.Consumed = 0xd870c8, true
	}
	sprites := []string{item.ID, item.Type, "item"}
	if item.Door {
		// Its cell shows it, so it needs no figure.
		color, item.Glyph, sprites = 0x98683c, cmp.Or(item.Glyph, "+"), sprites[:1]
	}
	if item.Weight < 0 {
		item.Weight = weight
	}
	item.completePhysics()
	item.Fixed = item.Fixed || item.Scenery
	c.completeLook(&item.Look, cmp.Or(c.Glyphs[item.Type], c.Glyphs["item"]), color, sprites...)
}

func (c *Campaign) completeCreature(creature *Creature) {
	creature.Body = grid.Size{Width: 1, Height: max(len(creature.Shape), 1)}
	for _, row := range creature.Shape {
		creature.Body.Width = max(creature.Body.Width, len([]rune(row)))
	}
	for _, row := range creature.Shape {
		glyphs := strings.Split(row, "")
		creature.ShapeGlyphs = append(creature.ShapeGlyphs, glyphs...)
		creature.ShapeGlyphs = append(creature.ShapeGlyphs, slices.Repeat([]string{" "}, creature.Body.Width-len(glyphs))...)
	}
	if creature.Shape != nil && creature.Sprite == "" && !c.Sprites.Has(creature.ID) {
		c.Sprites.Add(&Sprite{Def: Def{ID: creature.ID, Pos: creature.Pos, Standard: true}, Art: creature.Shape, Size: 100})
	}
	initial := strings.TrimPrefix(creature.Name, "the ") + "c"
	if initial[0] >= 0x80 {
		initial = "c"
	}
	color := view.Color(0x88c8a0)
	if creature.Fights() && creature.Talk == nil {
		color = 0xe07058
	}
	c.completeLook(&creature.Look, cmp.Or(c.Glyphs[creature.Type], initial[:1]), color, creature.ID, creature.Type, "creature")
	before := creature.Conduct
	for _, phase := range creature.Phases {
		phase.Moves, phase.Speed, phase.Act = cmp.Or(phase.Moves, before.Moves), cmp.Or(phase.Speed, before.Speed), cmp.Or(phase.Act, before.Act)
		if phase.Damage == Fixed(asBefore) {
			phase.Damage = before.Damage
		}
		if phase.Armour == asBefore {
			phase.Armour = before.Armour
		}
		if reflect.ValueOf(phase.Strike).IsZero() {
			phase.Strike = before.Strike
		}
		if phase.Tricks == nil {
			phase.Tricks = before.Tricks
		}
		phase.Targets, phase.Ammo = cmp.Or(phase.Targets, before.Targets), cmp.Or(phase.Ammo, before.Ammo)
		before = phase.Conduct
	}
}

// connectBoards lists each board's ways out, and gives a generated board a gate
// back to each board that leads to it. The way back comes first.
func (c *Campaign) connectBoards() {
	for _, board := range c.Boards.All() {
		board.Ways = declaredWays(board)
	}
	for _, board := range c.Boards.All() {
		for _, way := range board.Ways {
			beyond := c.Boards.Get(way.To)
			if beyond != nil && beyond.Generate != nil && !way.OneWay && !slices.Contains(beyond.Ways, beyond.Way(board.ID)) {
				beyond.Ways = append(beyond.Ways, &Gate{Pos: beyond.Pos, To: board.ID})
			}
		}
	}
	depths := c.depths()
	for _, board := range c.Boards.All() {
		if board.IsRoom() {
			continue
		}
		for _, way := range board.Ways {
			way.Back = depths[way.To] < depths[board.ID]
		}
		slices.SortStableFunc(board.Ways, func(a, b *Gate) int {
			return min(depths[a.To]-depths[board.ID], 0) - min(depths[b.To]-depths[board.ID], 0)
		})
	}
}

func declaredWays(board *Board) (ways []*Gate) {
	for _, glyph := range slices.Sorted(maps.Keys(board.Legend)) {
		entry := board.Legend[glyph]
		if entry.Gate != "" && !slices.ContainsFunc(ways, func(way *Gate) bool { return way.To == entry.Gate }) {
			ways = append(ways, &Gate{Pos: entry.Pos, To: entry.Gate, Lock: entry.Lock})
		}
	}
	for _, direction := range Directions() {
		if link := board.Links[direction]; link != nil && (link.To != "" || link.Blocked.Empty()) {
			link.Direction = direction
			ways = append(ways, link)
		}
	}
	return append(ways, board.Gates...)
}

// depths numbers the boards outward from the start. Those that no gate leads to
// are numbered outward from the first of them that was declared.
func (c *Campaign) depths() map[string]int {
	depths := map[string]int{}
	for _, root := range slices.Concat([]*Board{c.Boards.Get(c.Start)}, c.Boards.All()) {
		if root == nil || depths[root.ID] != 0 {
			continue
		}
		depths[root.ID] = len(depths) + 1
		for queue := []*Board{root}; len(queue) > 0; queue = queue[1:] {
			for _, way := range queue[0].Ways {
				if beyond := c.Boards.Get(way.To); beyond != nil && depths[way.To] == 0 {
					depths[way.To], queue = depths[queue[0].ID]+1, append(queue, beyond)
				}
			}
		}
	}
	return depths
}
