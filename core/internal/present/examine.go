package present

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/route"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Look describes where the party is.
func (p Presenter) Look() (page tell.Events) {
	g, l := p.g, p.g.Level()
	if l.IsRoom() {
		return g.Travel.DescribeRoom()
	}
	page.Say(view.Ordinary, g.Hooks.Text(l.Def.Text))
	var turn view.Turn
	p.fillThings(&turn)
	for _, line := range p.around(&turn) {
		page.Say(view.Ordinary, line)
	}
	return page
}

// Inventory lists what is carried.
func (p Presenter) Inventory() (page tell.Events) {
	g := p.g
	var rows [][]string
	var list func(items []*state.Entity, indent string)
	list = func(items []*state.Entity, indent string) {
		for _, e := range items {
			row := []string{indent + g.Words(tell.Of("some", g.Noun(e))), p.itemFacts(p.c.Items.Get(e.Def))}
			if holder, _ := g.Find(e.Holder).(*state.Member); holder != nil {
				row[0] += " (" + holder.Name + ")"
			}
			if rows = append(rows, row); !e.Closed {
				list(e.Contents, indent+"  ")
			}
		}
	}
	if list(g.State().Inventory, ""); rows == nil {
		page.Say(view.Ordinary, "You are carrying nothing.")
		return page
	}
	switch {
	case p.c.Party != campaign.FullParty:
		page.Say(view.Ordinary, "You are carrying:")
	case g.Things.Laden():
		page.Say(view.Bad, fmt.Sprintf("You are carrying a weight of %d, which is heavy enough to be tiring:", g.Things.Load()))
	default:
		page.Say(view.Ordinary, fmt.Sprintf("You are carrying a weight of %d:", g.Things.Load()))
	}
	page.Table(rows)
	return page
}

// itemFacts says what an item is good for, in a few words.
func (p Presenter) itemFacts(def *campaign.Item) string {
	var facts []string
	add := func(has bool, fact string) {
		if has {
			facts = append(facts, fact)
		}
	}
	add(def.Type != "item" && (p.c.Party == campaign.FullParty || def.Slot() != ""), def.Type)
	add(!def.Damage.Zero(), amountWords(def.Damage)+" damage")
	add(def.Aim != 0, fmt.Sprintf("%+d to hit", def.Aim))
	add(def.Armour != 0, "stops up to "+strconv.Itoa(def.Armour))
	add(!def.Heal.Zero(), "heals "+amountWords(def.Heal))
	for _, id := range slices.Sorted(maps.Keys(def.Bonus)) {
		stat := p.c.Stats.Get(id)
		add(!stat.Hidden, fmt.Sprintf("%+d %s", def.Bonus[id], stat.Name))
	}
	add(p.c.Party == campaign.FullParty && def.Weight > 1, "weighs "+strconv.Itoa(def.Weight))
	return strings.Join(facts, ", ")
}

// Examine describes a creature, an item or a placed event.
func (p Presenter) Examine(e *state.Entity) (page tell.Events) {
	g := p.g
	def, _, _ := g.Def(e)
	if e.Kind == view.KindEvent {
		page.Say(view.Ordinary, fmt.Sprintf("You would have to `go to` %s to know more.", g.Words(tell.Of("the", g.Noun(e)))))
		return page
	}
	page.Say(view.Ordinary, g.Hooks.TextAbout(world.About(e), def.Text))
	if e.Creature != nil {
		p.examineCreature(&page, e)
	} else {
		p.examineItem(&page, e)
	}
	if page == nil {
		page.Say(view.Ordinary, fmt.Sprintf("You see nothing special about %s.", g.Words(tell.Of("the", g.Noun(e)))))
	}
	return page
}

func (p Presenter) examineItem(page *tell.Events, e *state.Entity) {
	item := p.c.Items.Get(e.Def)
	page.Say(view.Hint, sentence(p.itemFacts(item)))
	switch {
	case e.Closed:
		page.Say(view.Ordinary, "It is closed.")
	case item.Container:
		page.Say(view.Ordinary, p.g.Words(p.g.Things.Contents(e)))
	}
}

func (p Presenter) examineCreature(page *tell.Events, e *state.Entity) {
	g, def := p.g, p.c.Creatures.Get(e.Def)
	if p.c.Party != campaign.FullParty && !e.Hostile {
		return
	}
	line := fmt.Sprintf("%s is %s, and looks %s.", text.Capital(g.Words(tell.Of("the", g.Noun(e)))), g.Words(HealthWords(e)), dangerWords(p.danger(e)))
	switch fought := g.State().Fought[e.Def]; {
	case !e.Hostile:
	case fought == 0 && !g.Reveals("others"):
		line += " You have not felt its blows yet."
	case def.Resists > 0:
		line += " It does " + amountWords(def.Damage) + " damage, and ordinary weapons do it little harm."
	default:
		line += " It does " + amountWords(def.Damage) + " damage."
	}
	for _, id := range condition.OfCreature(e).Named() {
		line += " It is " + id + "."
	}
	page.Say(view.Hint, line)
	if !g.Reveals("others") {
		return
	}
	facts := []string{fmt.Sprintf("HP %d/%d", e.HP, e.MaxHP)}
	for _, stat := range p.c.Stats.All() {
		if value := e.Stats[stat.ID]; value != 0 && !stat.Hidden {
			facts = append(facts, stat.Name+" "+strconv.Itoa(value))
		}
	}
	page.Say(view.Learnt, strings.Join(facts, ", "))
}

// ExamineGate describes a gate or a link.
func (p Presenter) ExamineGate(way *campaign.Gate) (page tell.Events) {
	g := p.g
	line := "It leads somewhere that you have not been."
	if g.Visited(way.To) || way.Direction == "" && way.Name == "" {
		line = "It leads to " + text.Definite(p.c.Boards.Get(way.To).Name) + "."
	}
	if !way.Looks.Empty() {
		line = g.Hooks.Text(way.Looks)
	}
	if g.Travel.Locked(way) && way.Direction != "" {
		line += " It is locked."
	} else if g.Travel.Locked(way) {
		line += " It is locked, and needs " + text.Indefinite(p.c.Items.Get(way.Key).Name) + "."
	}
	page.Say(view.Ordinary, line)
	return page
}

// Hint says what can be done where the party stands.
func (p Presenter) Hint(turn *view.Turn) (tips []string) {
	g := p.g
	add := func(format string, args ...any) { tips = append(tips, fmt.Sprintf(format, args...)) }
	for _, thing := range slices.Concat(turn.Things, turn.Places) {
		switch {
		case thing.Hostile && thing.InSight:
			add("`attack %s` (%s)", thing.Name, dangerWords(thing.Danger))
		case thing.Talks:
			add("`talk to %s`", thing.Name)
		case thing.Kind == view.KindEvent && thing.Distance == 0:
			add("`here` reopens %s", text.Definite(thing.Name))
		case thing.Kind == view.KindItem && p.c.Items.Get(thing.ID).Scenery:
		case thing.Kind == view.KindItem && g.Level().IsRoom():
			add("`examine %s`", thing.Name)
		case thing.Kind == view.KindGate && g.Level().IsRoom():
			add("`%s`", thing.Type)
		case thing.Kind == view.KindGate && thing.Locked:
			add("find the key of %s", text.Definite(thing.Name))
		case !thing.Visited && thing.Kind != view.KindCreature:
			add("`go to %s`", thing.Name)
		}
	}
	if _, cornered := route.Escape(g); cornered.IsZero() && !g.Level().IsRoom() {
		tips = slices.Insert(tips, 0, "`flee`")
	}
	tips = slices.Compact(tips)
	tips = tips[:min(len(tips), mostNamed)]
	for _, item := range turn.Inventory {
		if item.Useful {
			add("`use %s`", item.Name)
		}
	}
	if spare := g.Things.BestSpare(); spare != nil {
		add("`equip %s`", g.Noun(spare).Name)
	}
	if worst := g.MostHurt(); worst != nil && g.Sight.Menace(world.CalmDistance) == nil && p.c.Party == campaign.FullParty {
		add("`rest`, since %s is hurt", worst.Name)
	}
	return tips
}

// TerrainInSight lists the kinds of tile that the party can see, gates aside.
func (p Presenter) TerrainInSight() (tiles []*campaign.Tile) {
	l := p.g.Level()
	var seen [128]bool
	l.EachInView(func(index int) {
		if !seen[l.Memory[index]] && l.Visible(index) && l.GateAt(l.Size().At(index)) == nil {
			seen[l.Memory[index]], tiles = true, append(tiles, l.Remembered(index))
		}
	})
	return tiles
}

// ExamineTile describes a kind of terrain.
func (p Presenter) ExamineTile(tile *campaign.Tile) (page tell.Events) {
	if page.Say(view.Ordinary, p.g.Hooks.Text(tile.Text)); page == nil {
		page.Say(view.Ordinary, fmt.Sprintf("You see nothing special about %s.", text.Definite(tile.Name)))
	}
	return page
}
