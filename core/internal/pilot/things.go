package pilot

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/phrase"
	"gloam/core/internal/rules/things"
	"gloam/core/internal/rules/travel"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// mostRehearsed bounds the things that one command copies in order to rehearse. Past it, a refusal comes after the walk.
const mostRehearsed = 20_000

// Handle does a built-in action to each thing that a ref names, walking up to it first. Each has its count in Amounts, or else the action's.
func (p *Pilot) Handle(action state.Action, refs []string) Report {
	slots := action.Slots
	g, deed, several, before := p.g, action.Do, len(refs) > 1, p.g.State().Turn
	// What comes along with something else is not then taken out of it, unlike what was packed before.
	packed := map[string]bool{}
	if several && deed == state.Take && g.Campaign().Has(campaign.PlainHandling) {
		for _, ref := range refs {
			e := g.Entity(state.ParseRef(ref))
			packed[ref] = e != nil && g.Places.IsCarried(e) && e.Place != world.Carried
		}
	}
	for _, ref := range refs {
		if p.halted() || p.asked() {
			p.end(Interrupted)
			return p.report
		}
		e := g.Entity(state.ParseRef(ref))
		if action.Slots = slots; p.Amounts[ref] > 0 {
			action.Slots = map[string]string{state.CountSlot: strconv.Itoa(p.Amounts[ref])}
			maps.Copy(action.Slots, slots)
		}
		switch way, _ := g.Travel.WayOf(ref); {
		case way != nil && !several && (way.Direction != "" || travel.Answer(way, action) != nil):
			action.Slots = map[string]string{"thing": ref}
			p.step(action)
		case deed == state.OpenUp && p.goThrough(ref):
		case !several && (deed == state.Take || deed == state.OpenUp) && p.visitEvent(ref):
		case e == nil && !several:
			p.refuse("cannot_handle_that", deed)
		case e == nil || several && deed == state.Take && g.Places.IsCarried(e) && !packed[ref]:
		default:
			if p.goAndDo(e, action); several {
				p.passOver(e)
			}
		}
	}
	if several && g.State().Turn == before && p.report.Stop != Refused {
		p.refuse("nothing_else_to_handle", deed)
	}
	return p.report
}

// passOver goes on after one of several things has refused, and makes plain which it was.
func (p *Pilot) passOver(e *state.Entity) {
	failure, _ := errors.AsType[*state.Failure](p.report.Err)
	if p.report.Stop != Refused || p.report.Err != nil && (failure == nil || failure.Script) {
		return
	}
	told, noun, why := p.report.Events, p.g.Noun(e), tell.Why(p.report.Err)
	if failure == nil {
		told, why = told[:len(told)-1], told[len(told)-1].Message
	}
	// The reason may be the campaign's own, so only its words can show whether it names the thing.
	if reason := phrase.Sentence(p.g.Words(why)); strings.Contains(reason, noun.Name) {
		told.Say(view.Refusal, reason)
	} else {
		told.Tell(view.Refusal, "one_refuses", noun, reason)
	}
	p.report = Report{Events: told}
}

// goAndDo walks up to a thing and acts on it. What would be refused there anyway
// is refused before the walk.
func (p *Pilot) goAndDo(e *state.Entity, action state.Action) {
	g, outer, reach := p.g, p.g.Places.Outermost(e), 1
	if action.Thing = e.ID; action.Do == state.Talk || action.Do == state.Ask || action.Do == state.Order {
		reach = world.TalkingDistance
	}
	if !g.Places.IsCarried(e) && !g.Sight.Near(outer, reach) {
		if p.rehearsed += g.State().ThingsAtHand(); p.rehearsed <= mostRehearsed && p.failed(g.Rehearse(action, outer.Pos)) {
			return
		}
	}
	if p.approach(e, reach) && !e.Removed {
		p.step(action)
	}
}

// visitEvent goes to the event that a ref names, and reports whether it names one.
// Whatever is to be done with an event is among its choices.
func (p *Pilot) visitEvent(ref string) bool {
	e := p.g.Entity(state.ParseRef(ref))
	if e == nil || e.Kind != view.KindEvent || p.g.Trap(e) != nil || !p.MayWalk {
		return false
	}
	p.GoTo(ref)
	return true
}

// Deal walks up to a trader, who is the action's Target, and trades. What would be refused there is refused before the walk.
func (p *Pilot) Deal(action state.Action) Report {
	g, trader := p.g, p.g.Entity(action.Target)
	near := p.asked() || g.Sight.Near(trader, world.TalkingDistance)
	if near || !p.failed(g.Rehearse(action, trader.Pos)) && p.approach(trader, world.TalkingDistance) {
		p.step(action)
	}
	return p.report
}

// EquipBest hands out spares for as long as anyone gains by it.
func (p *Pilot) EquipBest() Report {
	gear := p.g.Things
	if p.g.Campaign().Ranks {
		return p.handOut(gear.Handouts())
	}
	if gear.BestSpare() == nil {
		return p.refuse("nothing_better")
	}
	for tries := len(p.g.State().Inventory); tries > 0 && !p.halted() && !p.asked() && gear.BestSpare() != nil; tries-- {
		p.step(state.Action{Do: state.Equip, Thing: gear.BestSpare().ID})
	}
	return p.report
}

func (p *Pilot) handOut(handouts []things.Handout) Report {
	if len(handouts) == 0 {
		return p.refuse("nothing_better")
	}
	for _, h := range handouts {
		if !p.halted() && !p.asked() {
			p.step(state.Action{Do: state.Equip, Thing: h.Item.ID, Member: h.To.ID})
		}
	}
	return p.report
}

// Verb plays a campaign's verb so many times, walking up to what it names.
func (p *Pilot) Verb(action state.Action, count int) Report {
	if refuses := p.g.Verb(action.What).Refuse; refuses && p.visitEvent(action.Slots["thing"]) || !p.reachAll(action) {
		return p.report
	}
	return p.Repeat(count, action)
}

// VerbOnEach plays a campaign's verb once for each of several things in one of its slots.
func (p *Pilot) VerbOnEach(action state.Action, slot string, refs []string) Report {
	// A verb may work at a question, but one that opens meanwhile comes first.
	askedBefore := p.asked()
	for _, ref := range refs {
		if p.halted() || p.asked() && !askedBefore {
			p.end(Interrupted)
			break
		}
		action.Slots = maps.Clone(action.Slots)
		if action.Slots[slot] = ref; p.reachAll(action) {
			p.step(action)
		}
	}
	return p.report
}

// reachAll walks up to the things in a verb's slots, and reports whether it got there.
func (p *Pilot) reachAll(action state.Action) bool {
	g, verb := p.g, p.g.Verb(action.What)
	if verb.Reach == 0 || !g.HasParty() || p.asked() {
		return true
	}
	for _, name := range slices.Sorted(maps.Keys(action.Slots)) {
		e := g.Entity(state.ParseRef(action.Slots[name]))
		if e != nil && name != "text" && (!verb.Refuse || g.Heeds(e, action.What)) && !p.approach(e, verb.Reach) {
			return false
		}
	}
	return true
}
