package session

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/parse"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// perform does one command that the parser has understood.
func (s *Session) perform(c parse.Command) {
	for _, name := range c.Assumed {
		s.say(view.Hint, "("+text.Definite(name)+")")
	}
	if id, isOwn := strings.CutPrefix(c.Verb, campaignVerb); isOwn {
		s.performVerb(id, c)
	} else {
		commandOf(c.Verb).do(s, c)
	}
}

// performVerb plays a campaign's verb, once for each of several things.
func (s *Session) performVerb(id string, c parse.Command) {
	slots, several := map[string]string{}, ""
	for name, refs := range c.Nouns {
		if slots[name] = slotValue(refs[0]); len(refs) > 1 && (several == "" || name < several) {
			several = name
		}
	}
	for name, value := range map[string]string{"text": c.Text, "direction": c.Direction} {
		if value != "" {
			slots[name] = value
		}
	}
	if c.Numbered {
		slots["number"] = strconv.Itoa(c.Number)
	}
	if s.c.Verbs.Get(id).Refuse && several == "" && s.visitEvent(slots["thing"]) {
		return
	}
	if several == "" && s.reachAll(id, slots) {
		s.repeat(c.Count, state.Action{Do: state.Verb, What: id, Slots: slots})
	}
	for _, ref := range c.Nouns[several] {
		if slots[several] = ref; !s.reply.halted && s.reachAll(id, slots) {
			s.step(state.Action{Do: state.Verb, What: id, Slots: maps.Clone(slots)})
		}
	}
}

// visitEvent goes to the event that a ref names, and reports whether it names one.
// Whatever is to be done with an event is among its choices.
func (s *Session) visitEvent(ref string) bool {
	e := s.entityOf(ref)
	if e == nil || e.Kind != view.KindEvent || !s.allows("go") {
		return false
	}
	s.goToRef(ref)
	return true
}

// slotValue gives a skill, a room or a tile by its id, and anything else by its ref.
func slotValue(ref string) string {
	for _, prefix := range []string{skillRef, roomRef, tileRef} {
		ref = strings.TrimPrefix(ref, prefix)
	}
	return ref
}

// reachAll walks up to the things in a verb's slots, and reports whether it got there.
func (s *Session) reachAll(id string, slots map[string]string) bool {
	verb := s.c.Verbs.Get(id)
	reach := verb.Reach
	if reach == 0 || !s.game.HasParty() || s.state().Pause != "" {
		return true
	}
	for _, name := range slices.Sorted(maps.Keys(slots)) {
		if e := s.entityOf(slots[name]); e != nil && name != "text" && (!verb.Refuse || s.game.Answer(e, id) != nil) && !s.approach(e, reach) {
			return false
		}
	}
	return true
}

// step plays an action of a chain, and halts the chain at danger.
func (s *Session) step(action state.Action) (state.Result, bool) {
	result, done := s.act(action)
	s.reply.halted = s.reply.halted || result.Danger || s.finished()
	return result, done
}

// repeat plays an action several times, unless something stops it.
func (s *Session) repeat(count int, action state.Action) {
	for i := 0; i < count && !s.reply.halted && (i == 0 || s.state().Pause == ""); i++ {
		s.step(action)
	}
}

func (s *Session) move(c parse.Command) {
	if c.Word == "d" && !s.game.Level().IsRoom() {
		s.misread("wasd", nil)
		return
	}
	if c.Direction == "down" && !s.game.Level().IsRoom() && s.allows("go") && len(s.game.Level().Gates) > 0 {
		s.goDown(c)
		return
	}
	s.repeat(c.Count, state.Action{Do: state.Move, What: c.Direction})
}

func (s *Session) forward(c parse.Command) {
	s.repeat(c.Count, state.Action{Do: state.Move, What: s.state().Facing.String()})
}

func (s *Session) wait(c parse.Command) {
	if s.repeat(c.Count, state.Action{Do: state.Wait}); len(s.reply.lines) == 0 {
		s.say(view.Ordinary, "Time passes.")
	}
}

func (s *Session) lead(c parse.Command) {
	s.act(state.Action{Do: state.Lead, Member: state.ParseRef(slot(c, "member"))})
}

// onThings does something to each thing named, walking up to it first.
func (s *Session) onThings(deed state.Deed, c parse.Command) {
	action := state.Action{Do: deed, Text: c.Text, Member: state.ParseRef(slot(c, "member"))}
	if deed != state.Take {
		action.Target = state.ParseRef(slot(c, "other"))
	}
	refs, before := c.Nouns["thing"], s.state().Turn
	for _, ref := range refs {
		if s.reply.halted || s.state().Pause != "" {
			return
		}
		said, e := len(s.reply.lines), s.entityOf(ref)
		way, _ := s.game.Travel.WayOf(ref)
		switch {
		case way != nil && deed == state.OpenUp && way.Direction != "":
			s.step(state.Action{Do: state.Unlock, What: way.Direction, Target: action.Target})
		case deed == state.OpenUp && s.goThrough(ref):
		case len(refs) == 1 && (deed == state.Take || deed == state.OpenUp) && s.visitEvent(ref):
		case e == nil && len(refs) == 1:
			s.refuse(fmt.Sprintf("You can't %s that.", deed))
		case e == nil || len(refs) > 1 && deed == state.Take && s.game.Places.IsCarried(e):
		default:
			action.Thing = e.ID
			s.goAndDo(e, reachOf(deed), action)
		}
		// Of several things, one that refuses is named, and the rest are still tried.
		if len(refs) > 1 && s.reply.failed && s.reply.fault == nil && e != nil {
			line := &s.reply.lines[len(s.reply.lines)-1]
			if name := s.game.Noun(e).Name; len(s.reply.lines) > said && !strings.Contains(line.Text, name) {
				line.Text = text.Capital(name) + ": " + line.Text
			}
			s.reply.failed, s.reply.halted = false, false
		}
	}
	if s.state().Turn == before && len(refs) > 1 && !s.reply.failed {
		s.refuse(fmt.Sprintf("There is nothing else here to %s.", deed))
	}
}

// goAndDo walks up to a thing and acts on it. What would be refused there anyway
// is refused before the walk.
func (s *Session) goAndDo(e *state.Entity, reach int, action state.Action) {
	g := s.game
	if outer := g.Places.Outermost(e); !g.Places.IsCarried(e) && !g.Sight.Near(outer, reach) {
		if err := g.Rehearse(action, outer.Pos); err != nil {
			s.fail(err)
			return
		}
	}
	if s.approach(e, reach) && !e.Removed {
		s.step(action)
	}
}

// equipBest hands out spares for as long as anyone gains by it.
func (s *Session) equipBest(parse.Command) {
	if s.game.Things.BestSpare() == nil {
		s.refuse("Nothing that you carry is better than what is in use.")
	}
	for tries := len(s.state().Inventory); tries > 0 && !s.reply.halted && s.state().Pause == "" && s.game.Things.BestSpare() != nil; tries-- {
		s.step(state.Action{Do: state.Equip, Thing: s.game.Things.BestSpare().ID})
	}
}

func reachOf(deed state.Deed) int {
	if deed == state.Talk || deed == state.Ask {
		return world.TalkingDistance
	}
	return 1
}

func (s *Session) use(c parse.Command) {
	thing, other := slot(c, "thing"), slot(c, "other")
	if way, _ := s.game.Travel.WayOf(other); way != nil {
		s.onThings(state.OpenUp, parse.Command{Nouns: map[string][]string{"thing": {other}, "other": {thing}}})
		return
	}
	action := state.Action{Do: state.Use, Target: state.ParseRef(other), Member: state.ParseRef(slot(c, "member"))}
	if skill, isSkill := strings.CutPrefix(thing, skillRef); isSkill {
		action.Do, action.What = state.Perform, skill
		s.performSkill(action)
		return
	}
	if m := s.memberOf(other); m != nil {
		action.Target, action.Member = 0, m.ID
	}
	action.Thing = state.ParseRef(thing)
	s.goAndDo(s.entityOf(thing), 1, action)
}
