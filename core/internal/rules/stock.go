package rules

import (
	"cmp"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// StockVerbs are what players of parser games try. Each has its patterns among the commands, and the message
// reply.ID for whatever has neither an answer to it nor a part in it. A campaign's verb with the same id replaces one.
var StockVerbs = strings.Fields(`get_out enter sit lie stand switch_on switch_off switch light extinguish burn consult follow
	turn set tie untie cut break dig wave sleep wake kiss squeeze shake swing fill empty pour clean blow ring wind play lift lower
	cover hide look_through write buy sell pay think jump swim sing dance pray shout apologise thank curse kick bite pry repair
	point cross count cook row shoot mix fold type measure make bury fly gaze gesture`)

// Renamed has the command of a verb whose own id is taken: by another command, by Lua, or by a standard verb, which gets more patterns so.
var Renamed = map[string]string{
	"turn": "rotate", "jump": "leap", "break": "smash",
	"push": "shove", "pull": "tug", "touch": "stroke", "knock": "rap", "climb": "scale", "throw": "toss", "say": "utter",
}

// CommandOf is the id under which the vocabulary has a verb's patterns.
func CommandOf(verb string) string { return cmp.Or(Renamed[verb], verb) }

// stockVerb is what they all have in place of a declaration.
var stockVerb = &campaign.Verb{Outcome: campaign.Outcome{Refuse: true}, Turns: 1, Reach: 1, Hidden: true}

// kindred has the verb whose answer also serves for another.
var kindred = map[string]string{
	"enter": "climb", "sit": "climb", "switch_on": "light", "switch_off": "extinguish", "light": "burn", "burn": "light",
}

// Verb is a declared verb, or else a stock one, or nil.
func (g *Game) Verb(id string) *campaign.Verb {
	if verb := g.Campaign().Verbs.Get(id); verb != nil || !slices.Contains(StockVerbs, id) {
		return verb
	}
	return stockVerb
}

// meaning is what a verb that only refuses by itself comes to with a thing, which may be nil: to light a lamp is to switch it on.
func (g *Game) meaning(verb string, e *state.Entity) string {
	if e == nil || e.Kind != view.KindItem || !g.Verb(verb).Refuse {
		return verb
	}
	switch def := g.Item(e); {
	case def.Enterable && slices.Contains([]string{"sit", "lie", "stand", "climb"}, verb):
		return "enter"
	case !def.Switchable:
	case verb == "light" && def.Light:
		return "switch_on"
	case verb == "extinguish" && def.Light:
		return "switch_off"
	case verb == "switch" || def.Fixed && slices.Contains([]string{"push", "pull", "turn"}, verb):
		if e.SwitchedOn {
			return "switch_off"
		}
		return "switch_on"
	}
	return verb
}

// answering is the verb by which a thing is asked about another.
func (g *Game) answering(e *state.Entity, verb string) string {
	if g.Answer(e, verb) != nil || !g.Verb(verb).Refuse {
		return verb
	}
	meant := g.meaning(verb, e)
	if g.Verb(verb) != stockVerb && meant == verb {
		return verb
	}
	return g.Answering(e, verb, meant, kindred[verb], kindred[meant])
}

// Heeds reports whether a verb that only refuses by itself may come to something with a thing.
func (g *Game) Heeds(e *state.Entity, verb string) bool {
	return g.Answer(e, g.answering(e, verb)) != nil || g.stockRule(verb, e, nil) != nil
}

// stockRule is what a verb does with an item that has a part in it, or nil. It reports whether anything came of it.
func (g *Game) stockRule(verb string, e *state.Entity, slots map[string]string) func() bool {
	if e.Kind != view.KindItem || !g.Verb(verb).Refuse {
		return nil
	}
	always := func(do func()) func() bool {
		return func() bool { do(); return true }
	}
	switch def, meant := g.Item(e), g.meaning(verb, e); {
	case meant == "enter" && def.Enterable:
		return always(func() { g.Things.Enter(e, verb) })
	case meant == "get_out" && e == g.Places.Seat():
		return always(g.Things.GetOut)
	case (meant == "switch_on" || meant == "switch_off") && def.Switchable:
		return always(func() { g.Things.Switch(e, meant == "switch_on", verb == "light" || verb == "extinguish") })
	case meant == "consult" && def.Topics != nil:
		return func() bool { return g.Places.InReach(e) && g.Story.Raise(e, verb, slots["text"]) }
	case (meant == "look_under" || meant == "lift") && (len(e.Contents) > 0 || !def.Under.Empty()):
		return func() bool { return g.Places.InReach(e) && g.Things.LookUnder(e, slots[state.BehindSlot] != "") }
	}
	return nil
}

// stockReply refuses a stock verb that nothing has come of.
func (g *Game) stockReply(verb string, things []*state.Entity) {
	var noun tell.Noun
	if len(things) > 0 {
		noun = g.Noun(things[0])
	}
	g.Decline("reply."+tell.ID(verb), noun)
}

// meant is the action that another plainly stands for, or else itself: to use a lamp is to switch it.
func (g *Game) meant(a state.Action) state.Action {
	seat, l := g.Places.Seat(), g.Level()
	on := func(verb string, e *state.Entity) state.Action {
		return state.Action{Do: state.Verb, What: verb, Slots: map[string]string{"thing": state.Ref(e.ID)}}
	}
	isStock := func(verb string) bool { return g.Verb(verb) == stockVerb }
	leaves := a.Do == state.Verb && isStock(a.What) && (a.What == "get_out" || a.What == "stand") && len(a.Slots) == 0
	switch e := g.Entity(max(a.Thing, state.ParseRef(a.Slots["thing"]))); {
	case l == nil || g.State().Pause != "":
	case seat != nil && isStock("get_out") && (leaves || a.Do == state.Move && l.Def.Links[a.What] == nil && slices.Contains([]string{"out", "up", "down"}, a.What)):
		return on("get_out", seat)
	case leaves && a.What == "get_out" && l.Def.Links["out"] != nil:
		return state.Action{Do: state.Move, What: "out"}
	case e == nil || e.Kind != view.KindItem:
	case a.Do == state.Verb && a.What == "enter" && isStock(a.What) && g.Item(e).Door && g.Answer(e, "enter") == nil:
		if way := g.Travel.Through(e); way != nil && way.Direction != "" {
			return state.Action{Do: state.Move, What: way.Direction}
		}
	case a.Do != state.Use || a.What != "" || a.Target != 0 || g.Item(e).Use != nil || g.Answer(e, string(state.Use)) != nil:
	case g.Item(e).Wearable && e.Holder == 0:
		return state.Action{Do: state.Equip, Thing: e.ID, Member: a.Member}
	case g.Item(e).Switchable && isStock("switch"):
		return on("switch", e)
	case (g.Item(e).Enterable || g.Item(e).Door) && isStock("enter"):
		return g.meant(on("enter", e))
	}
	return a
}

// orderFocus is what a creature has been told to do, as its answer and its obeys see it.
func (g *Game) orderFocus(a state.Action) world.Focus {
	focus := g.slotsSeen(a).With("text", a.Text)
	if a.What != "" {
		focus = focus.With("verb", a.What)
	}
	return focus
}
