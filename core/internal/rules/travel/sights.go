package travel

import (
	"slices"

	"gloam/core/internal/grid"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Observe tells the player what has come into sight for the first time.
func (t *Travel) Observe() {
	w, l := t.w, t.w.Level()
	if l == nil || !w.HasParty() {
		return
	}
	t.Relight()
	w.Sight.Look()
	t.noteEnemies()
	var fresh []*state.Entity
	for _, e := range l.NewInSight() {
		if w.Sight.Sees(e) {
			e.Seen, fresh = true, append(fresh, e)
		}
	}
	w.Result.Sighted = append(w.Result.Sighted, fresh...)
	tone := view.Ordinary
	gates, novel := t.newGates()
	for _, e := range fresh {
		if world.Threatens(e) {
			tone, w.Result.Danger = view.Danger, w.Result.Danger || !t.seeks(e.Pos, e)
		}
	}
	if w.Over() {
		return
	}
	if len(fresh)+len(gates) > 0 && !l.IsRoom() {
		novel = novel || slices.ContainsFunc(fresh, t.stopsWalks)
		w.Emit(tell.Event{Message: tell.Of("sighted", append(t.counted(fresh), gates...)), Tone: tone, Routine: !novel})
		w.Result.Novel = w.Result.Novel || novel
	}
	for _, e := range fresh {
		if e.Kind == view.KindCreature && !w.Creature(e).Greet.Empty() {
			t.greet(e)
		}
	}
}

func (t *Travel) stopsWalks(e *state.Entity) bool {
	return !t.seeks(e.Pos, e) && (world.Threatens(e) || !slices.Contains(t.w.Campaign().WalksPast, string(e.Kind)))
}

func (t *Travel) seeks(at grid.Point, e *state.Entity) bool {
	return t.Sought != nil && t.Sought(at, e)
}

// greet speaks once for each kind of creature on a board, so that a pack doesn't chant,
// and not at all for an enemy whose blows the party knows.
func (t *Travel) greet(e *state.Entity) {
	w := t.w
	greeted := func(other *state.Entity) bool { return other.Def == e.Def && other.Greeted }
	if e.Hostile && w.State().Fought[e.Def] > 0 || slices.ContainsFunc(w.Level().Creatures(), greeted) {
		return
	}
	// Exploring leads to a talker in any case.
	overlooked := !e.Hostile && w.Creature(e).Talk != nil && w.Campaign().Overlooks(view.KindCreature)
	e.Greeted, w.Result.Novel = true, w.Result.Novel || !t.seeks(e.Pos, e) && !overlooked
	w.Say(view.Ordinary, w.Hooks.TextAbout(world.About(e), w.Creature(e).Greet))
}

// counted puts things of one name together.
func (t *Travel) counted(things []*state.Entity) (nouns []tell.Noun) {
	indexes := map[string]int{}
	for _, e := range things {
		noun := t.w.Noun(e)
		if _, known := indexes[noun.Name]; !known {
			indexes[noun.Name], nouns = len(nouns), append(nouns, noun.Times(0))
		}
		nouns[indexes[noun.Name]].Count += max(e.Count, 1)
	}
	return nouns
}

func (t *Travel) newGates() (sights []tell.Noun, news bool) {
	l := t.w.Level()
	for i := range l.Gates {
		if gate := &l.Gates[i]; !gate.Seen && l.Visible(l.Index(gate.At)) {
			// The gate that the party came in by is no news.
			if gate.Seen = true; !t.w.Visited(gate.To) {
				sights, news = append(sights, t.Noun(l.Def.Way(gate.To))), news || !t.seeks(gate.At, nil) && !slices.Contains(t.w.Campaign().WalksPast, "gate")
			}
		}
	}
	return sights, news
}
