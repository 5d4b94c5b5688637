package present

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Inventory lists what is carried.
func (p Presenter) Inventory() (page tell.Events) {
	g := p.g
	var rows [][]string
	var list func(items []*state.Entity, indent string)
	list = func(items []*state.Entity, indent string) {
		for _, e := range items {
			var holder tell.Noun
			if m, _ := g.Find(e.Holder).(*state.Member); m != nil && !(g.Who(m).You && g.Things.Worn(e)) {
				holder = g.Who(m)
			}
			facts := itemFacts(p.c, g.Kinds.Of(e))
			facts.add(g.Things.Worn(e), "state_worn")
			facts.add(g.Item(e).Switchable, "state_switched", e.SwitchedOn)
			rows = append(rows, []string{indent + p.words("carried", g.Noun(e), holder), p.words("facts", facts)})
			list(slices.DeleteFunc(slices.Clone(e.Contents), func(held *state.Entity) bool { return isBarePart(held) || !g.Places.Shows(e, held) }), indent+"  ")
		}
	}
	if list(g.State().Inventory, ""); rows == nil {
		page.Tell(view.Ordinary, "carrying_nothing")
		return page
	}
	switch {
	case p.c.Party != campaign.FullParty:
		page.Tell(view.Ordinary, "carrying")
	case g.Things.Laden():
		page.Tell(view.Bad, "carrying_too_much", g.Things.Load())
	default:
		page.Tell(view.Ordinary, "carrying_weight", g.Things.Load())
	}
	page.Table(rows)
	return page
}

// isBarePart reports whether a thing is a part that shows nothing but bare parts. One that does, such as a pocket, is listed.
func isBarePart(e *state.Entity) bool {
	return e.Relation == state.PartOf && !slices.ContainsFunc(e.Contents, func(held *state.Entity) bool { return e.Shows(held) && !isBarePart(held) })
}

// Examine describes a creature, an item or a placed event.
func (p Presenter) Examine(e *state.Entity) (page tell.Events) {
	g := p.g
	def, _, _ := g.Def(e)
	if g.Trap(e) != nil {
		page.Tell(view.Ordinary, "trap_examined", g.Noun(e), []tell.Message(trapFacts(p.c, p.c.Events.Get(e.Def))))
		return page
	} else if e.Kind == view.KindEvent {
		page.Tell(view.Ordinary, "event_unexamined", g.Noun(e))
		return page
	}
	page.Say(view.Ordinary, g.Hooks.TextAbout(world.About(e), def.Text))
	if e.Creature != nil {
		p.examineCreature(&page, e)
	} else {
		p.examineItem(&page, e)
	}
	if page = append(page, g.Things.Holdings(e)...); page == nil {
		page.Tell(view.Ordinary, "nothing_special", g.Noun(e))
	}
	return page
}

func (p Presenter) examineItem(page *tell.Events, e *state.Entity) {
	item := p.g.Kinds.Of(e)
	if known := itemFacts(p.c, item); known != nil {
		page.Tell(view.Hint, "item_examined", known)
	}
	explainConditions(p.c, page, item.Inflicts, inflictedBy(item.Use))
	if item.Switchable {
		page.Tell(view.Ordinary, "seen_switched", p.g.Noun(e), e.SwitchedOn)
	}
	switch {
	case e.Closed || item.Door:
		page.Tell(view.Ordinary, "seen_closed", p.g.Noun(e), e.Closed)
	case item.Container && !slices.ContainsFunc(e.Contents, func(held *state.Entity) bool { return held.Relation == state.In }):
		page.Add(view.Ordinary, p.g.Things.Contents(e))
	}
}

func (p Presenter) examineCreature(page *tell.Events, e *state.Entity) {
	g, def := p.g, p.c.Creatures.Of(e)
	if p.c.Party != campaign.FullParty && !e.Hostile {
		return
	}
	creature := g.Noun(e)
	var remarks, stats messages
	felt := g.State().Fought[e.Def] > 0 || g.Reveals("others")
	remarks.add(e.Hostile && !felt, "blows_unfelt", creature)
	remarks.add(e.Hostile && felt, "blows_felt", creature, rollOf(def.Damage), def.Resists > 0)
	remarks.add(e.Hostile && p.hidesTrick(e), "trick_unseen", creature)
	for _, held := range condition.OfCreature(e).Named() {
		remarks.add(!p.c.Intents && !p.declares(held.ID), "creature_condition", creature, held.ID)
	}
	page.Tell(view.Hint, "creature_examined", creature, HealthWords(e.HP, e.MaxHP), dangers[p.danger(e)], remarks)
	if p.examineFighter(page, e, felt); !g.Reveals("others") {
		return
	}
	for _, stat := range p.c.Stats.All() {
		stats.add(e.Stats[stat.ID] != 0 && !stat.Hidden, "stat_value", stat.Name, e.Stats[stat.ID])
	}
	page.Tell(view.Learnt, "creature_revealed", e.HP, e.MaxHP, stats)
}

// ExamineGate describes a gate or a link.
func (p Presenter) ExamineGate(way *campaign.Gate) (page tell.Events) {
	g, gate := p.g, p.g.Travel.Noun(way)
	var looks, lock tell.Message
	switch {
	case !way.Looks.Empty():
		looks = tell.Text(g.Hooks.Text(way.Looks))
	case g.Visited(way.To) || way.Direction == "" && way.Name == "":
		looks = tell.Of("gate_leads", gate, tell.Named(p.c.Boards.Get(way.To).Name))
	default:
		looks = tell.Of("gate_unexplored", gate)
	}
	if g.Travel.Locked(way) {
		var key tell.Noun
		if way.Direction == "" {
			key = g.Kinds.Noun(way.Key)
		}
		lock = tell.Of("gate_seen_locked", gate, key)
	}
	page.Tell(view.Ordinary, "gate_examined", looks, lock)
	return page
}

// TerrainInSight lists the kinds of tile that the party can see, gates aside.
func (p Presenter) TerrainInSight() (tiles []*campaign.Tile) {
	l := p.g.Level()
	var seen [128]bool
	l.EachInView(func(index int) {
		if !seen[l.Memory[index]] && l.Visible(index) && l.GateAt(l.Size().At(index)) == nil && l.TileAt(index).ID != campaign.ShutDoor {
			seen[l.Memory[index]], tiles = true, append(tiles, l.Remembered(index))
		}
	})
	return tiles
}

// ExamineTile describes a kind of terrain.
func (p Presenter) ExamineTile(tile *campaign.Tile) (page tell.Events) {
	if tile.Sign != nil {
		page.Say(view.Ordinary, p.g.Hooks.Text(tile.Sign.Text))
		return page
	}
	page.Say(view.Ordinary, p.g.Hooks.Text(tile.Text))
	if examineGround(p.c, &page, tile); page == nil {
		page.Tell(view.Ordinary, "nothing_special", tell.Named(tile.Name))
	}
	return page
}
