package present

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/route"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Hint says what can be done where the party stands.
func (p Presenter) Hint(turn *view.Turn) (tips []tell.Message) {
	g := p.g
	add := func(id tell.ID, args ...any) { tips = append(tips, tell.Of(id, args...)) }
	var planner route.Planner
	cutOff := func(thing view.Thing) bool {
		return !g.Level().IsRoom() && thing.Distance > 0 && planner.To(g, grid.Point{Row: thing.Row, Col: thing.Col}) == nil
	}
	for _, thing := range slices.Concat(turn.Things, turn.Places) {
		switch noun := tell.Named(thing.Name); {
		case thing.Hostile && thing.InSight:
			add("tip_attack", noun, dangers[thing.Danger])
		case thing.Talks:
			add("tip_talk", noun)
		case thing.Kind == view.KindEvent && thing.Distance == 0 && thing.Type != campaign.TrapType:
			add("tip_reopen", noun)
		case thing.Kind == view.KindItem && thing.Scenery, thing.Kind == view.KindEvent && thing.Type == campaign.TrapType:
		case thing.Kind == view.KindItem && g.Level().IsRoom():
			add("tip_examine", noun)
		case thing.Kind == view.KindGate && g.Level().IsRoom() && thing.Locked:
		case thing.Kind == view.KindGate && g.Level().IsRoom():
			add("tip_way", thing.Type)
		case thing.Kind == view.KindGate && thing.Locked:
			add("tip_find_key", noun)
		case !thing.Visited && thing.Kind != view.KindCreature && !cutOff(thing):
			add("tip_go_to", noun)
		}
	}
	if _, cornered := route.Escape(g); cornered.IsZero() && !g.Level().IsRoom() {
		tips = slices.Insert(tips, 0, tell.Of("tip_flee"))
	}
	tips = slices.CompactFunc(tips, func(a, b tell.Message) bool { return a.ID == b.ID && slices.Equal(a.Args, b.Args) })
	tips = tips[:min(len(tips), mostNamed)]
	for _, item := range turn.Inventory {
		if item.Useful {
			add("tip_use", tell.Named(item.Name))
		}
	}
	if spare := g.Things.BestSpare(); spare != nil {
		add("tip_equip", g.Noun(spare))
	}
	if worst := g.MostHurt(); worst != nil && g.Sight.Menace(world.CalmDistance) == nil && p.c.Party == campaign.FullParty {
		add("tip_rest", g.Who(worst))
	}
	return tips
}
