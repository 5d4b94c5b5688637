package present

import (
	"cmp"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/folk"
	"gloam/core/internal/grid"
	"gloam/core/internal/rules/fight"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Orders lists and names what members can be told to do in a round.
type Orders struct{ p Presenter }

// Orders takes account of those that the presenter has been given.
func (p Presenter) Orders() Orders { return Orders{p} }

// Offer is an order that may still lack its target.
type Offer struct {
	Order state.Action
	// Facts say what it does and costs, and Refusal why it cannot be done just now.
	Facts   []tell.Message
	Refusal tell.Message
	// Targets are the ids of the members or enemies that it can be aimed at, the likeliest first.
	Targets []int
	// AtCells is true if it is also worth aiming at the ground.
	AtCells bool
}

// At is the order with a target.
func (o Offer) At(target int) state.Action {
	if o.Order.Do == state.Attack {
		o.Order.Thing = target
	} else {
		o.Order.Target = target
	}
	return o.Order
}

// Settled is the whole order, if there is nothing more to ask.
func (o Offer) Settled() (order state.Action, is bool) {
	if len(o.Targets) == 1 && !o.AtCells {
		return o.At(o.Targets[0]), true
	}
	return o.Order, o.Targets == nil && !o.AtCells
}

// For lists a member's orders. Those that a member always has come first, open or not, and so keep their keys.
func (o Orders) For(m *state.Member) []Offer {
	g, c := o.p.g, o.p.c
	offers := []Offer{o.attack(m), o.guard(m)}
	if c.Ranks && len(g.State().Party) > 1 {
		offers = append(offers, o.changeOfRank(m))
	}
	for _, known := range m.Skills {
		if skill := c.Skills.Get(known.ID); skill.Hostile() || !skill.Heal.Zero() || skill.Use != nil {
			offers = append(offers, o.skill(m, skill))
		}
	}
	for _, verb := range c.Verbs.All() {
		if verb.Order && !verb.Hidden && len(verb.Words) > 0 && g.Allows(verb) {
			offers = append(offers, Offer{Order: state.Action{Do: state.Verb, What: verb.ID}, Facts: []tell.Message{tell.Text(verb.Help)}})
		}
	}
	for _, e := range g.State().Inventory {
		if offer, usable := o.item(m, e); usable {
			offers = append(offers, offer)
		}
	}
	for i := range offers {
		offers[i].Order.Member = m.ID
	}
	return offers
}

// others lists the orders that have been given to the rest.
func (o Orders) others(m *state.Member) []state.Action {
	return slices.DeleteFunc(slices.Clone(o.p.orders), func(order state.Action) bool { return order.Member == m.ID })
}

// enemies lists those in sight that suit, the nearest first.
func (o Orders) enemies(suits func(*state.Entity) bool) (ids []int) {
	g := o.p.g
	for _, e := range g.Level().Creatures() {
		if world.Threatens(e) && g.Sight.Sees(e) && suits(e) {
			ids = append(ids, e.ID)
		}
	}
	slices.SortStableFunc(ids, func(a, b int) int { return g.Sight.Gap(g.Entity(a)) - g.Sight.Gap(g.Entity(b)) })
	return ids
}

// members lists those who suit, the worst hurt first.
func (o Orders) members(suits func(*state.Member) bool) (ids []int) {
	party := slices.Clone(o.p.g.State().Party)
	slices.SortStableFunc(party, func(a, b *state.Member) int { return a.HP*b.MaxHP - b.HP*a.MaxHP })
	for _, m := range party {
		if suits(m) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

func (o Orders) attack(m *state.Member) Offer {
	foresight, weapon := o.p.g.Fights.Foresight(), fight.Weapon(o.p.g.World, m)
	facts := append(messages{tell.Of("fact_damage", rollOf(weapon.Damage))}, strikeFacts(o.p.c, &weapon.Strike, weapon.Reach())...)
	facts.add(foresight.Cramped(m), "fact_cramped")
	offer := Offer{Order: state.Action{Do: state.Attack}, Facts: facts, Targets: o.enemies(func(e *state.Entity) bool { return foresight.Reaches(m, e) })}
	if offer.Targets == nil {
		offer.Refusal = tell.Of("none_in_reach")
	}
	return offer
}

func (o Orders) guard(m *state.Member) Offer {
	coming := o.p.g.Fights.Foresight().Incoming(o.others(m))
	wards := o.members(func(ward *state.Member) bool {
		_, aimedAt := coming[ward.ID]
		return aimedAt || !o.p.c.Intents
	})
	slices.SortStableFunc(wards, func(a, b int) int { return o.p.g.Member(a).HP - coming[a][1] - (o.p.g.Member(b).HP - coming[b][1]) })
	// Whoever guards another guards themselves too.
	if wards = slices.DeleteFunc(wards, func(id int) bool { return id == m.ID }); len(wards) == 0 {
		return Offer{Order: state.Action{Do: state.Guard}, Facts: []tell.Message{tell.Of("fact_guard", true)}, Targets: []int{m.ID}}
	} else if _, aimedAt := coming[m.ID]; aimedAt || !o.p.c.Intents {
		wards = append(wards, m.ID)
	}
	return Offer{Order: state.Action{Do: state.Guard}, Facts: []tell.Message{tell.Of("fact_guard", false)}, Targets: wards}
}

func (o Orders) changeOfRank(m *state.Member) Offer {
	g, to := o.p.g, fight.Back
	if fight.Position(g.World, m) == fight.Back {
		to = fight.Front
	}
	offer := Offer{Order: state.Action{Do: state.Position, What: to}, Facts: []tell.Message{tell.Of("fact_rank", to)}}
	willLead := func(other *state.Member) bool {
		moves := slices.ContainsFunc(o.p.orders, func(order state.Action) bool { return order.Member == other.ID && order.Do == state.Position })
		return other != m && other.Back == moves
	}
	if to == fight.Back && !slices.ContainsFunc(g.State().Party, willLead) {
		offer.Refusal = tell.Of("none_else_in_front")
	}
	return offer
}

func (o Orders) skill(m *state.Member, skill *campaign.Skill) Offer {
	offer := Offer{Order: state.Action{Do: state.Perform, What: skill.ID}, Facts: skillFacts(o.p.c, skill)}
	if pool := folk.Shortfall(m, skill); pool != "" {
		offer.Refusal = tell.Of("too_little", o.p.c.Pools.Get(pool).Name)
	} else if skill.Hostile() {
		o.aim(&offer, &skill.Strike)
	} else {
		o.tend(&offer, skill.Heal, skill.Use)
	}
	return offer
}

// item offers a carried stack, if there is a use for it and the others' orders leave any.
func (o Orders) item(m *state.Member, e *state.Entity) (offer Offer, usable bool) {
	def, left := o.p.g.Kinds.Of(e), e.Count
	for _, order := range o.others(m) {
		if order.Thing == e.ID {
			left--
		}
	}
	offer = Offer{Order: state.Action{Do: state.Use, Thing: e.ID}, Facts: useFacts(o.p.c, def)}
	switch {
	case left <= 0:
		return offer, false
	case def.Disguised && def.Slot() == "":
		offer.Facts = append(offer.Facts, tell.Of("fact_unknown"))
	case def.IsMissile() && !def.Quest:
		offer.Order.Do = state.Hurl
		o.aim(&offer, &def.Strike)
	case def.Heal.Zero() && def.Use == nil, def.Useful != nil && !o.p.item(e).Useful:
		return offer, false
	default:
		o.tend(&offer, def.Heal, def.Use)
	}
	offer.Facts = append(offer.Facts, tell.Of("fact_left", left))
	return offer, offer.Refusal.IsZero()
}

// aim finds the enemies that a skill or a missile can be aimed at.
func (o Orders) aim(offer *Offer, strike *campaign.Strike) {
	var nearest *state.Entity
	offer.Targets = o.enemies(func(e *state.Entity) bool {
		_, err := o.p.g.Fights.Foresight().Landing(offer.At(e.ID))
		if err != nil && (nearest == nil || o.p.g.Sight.Gap(e) < o.p.g.Sight.Gap(nearest)) {
			nearest, offer.Refusal = e, tell.Why(err)
		}
		return err == nil
	})
	if offer.AtCells = !o.p.g.Level().IsRoom() && (strike.Covers() || strike.Leaves != ""); offer.AtCells || offer.Targets != nil {
		offer.Refusal = tell.Message{}
	} else if nearest == nil || offer.Refusal.ID == "out_of_range" {
		offer.Refusal = tell.Of("none_in_reach")
	} else if offer.Refusal.ID == "skill_futile" {
		offer.Refusal = tell.Of("none_affected")
	} else {
		offer.Refusal = tell.Of("none_in_line")
	}
}

// tend finds the members whom a skill or an item would do something for. What falls on nobody in particular has no targets.
func (o Orders) tend(offer *Offer, heal campaign.Amount, use *campaign.Outcome) {
	use = cmp.Or(use, &campaign.Outcome{})
	heals, anyone := !heal.Zero() || !use.Heal.Zero(), !use.Boost.Empty() || !use.Restore.Empty() || use.Inflict != nil
	if !heals && !anyone && use.Cure == nil {
		return
	}
	offer.Targets = o.members(func(m *state.Member) bool {
		return anyone || heals && m.HP < m.MaxHP || slices.ContainsFunc(use.Cure, func(id string) bool { return condition.OfMember(m).Turns(id) != 0 })
	})
	if offer.Targets == nil {
		offer.Refusal = tell.Of("none_in_need")
	}
}

// Noun is a member or a thing, by its id, as an order names it. It is zero if there is none.
func (o Orders) Noun(id int) tell.Noun {
	if m := o.p.g.Member(id); m != nil {
		return o.p.g.Who(m)
	} else if e := o.p.g.Entity(id); e != nil && e.Creature != nil {
		return o.p.g.Foe(e)
	} else if e != nil {
		return o.p.g.Noun(e).Times(1)
	}
	return tell.Noun{}
}

// Place says where a cell lies from the party.
func (o Orders) Place(at grid.Point) tell.Message {
	return o.p.surroundings().bearing(&view.Thing{Row: at.Row, Col: at.Col, Width: 1, Height: 1})
}

// Name says an order as it would be typed after its member's name.
func (o Orders) Name(order state.Action) tell.Message {
	order = order.AsHurl()
	target := o.Noun(order.Target)
	if order.At != nil {
		target = tell.Noun{Made: new(o.Place(*order.At))}
	}
	switch order.Do {
	case state.Attack:
		return tell.Of("order_attack", o.Noun(order.Thing))
	case state.Guard:
		return tell.Of("order_guard", target, order.Target == order.Member)
	case state.Position:
		return tell.Of("order_rank", order.What)
	case state.Perform:
		return tell.Of("order_skill", o.p.c.Skills.Get(order.What).Name, target)
	case state.Hurl:
		return tell.Of("order_throw", o.Noun(order.Thing), target)
	case state.Use:
		return tell.Of("order_use", o.Noun(order.Thing), target)
	case state.Verb:
		verb := o.p.c.Verbs.Get(order.What)
		return tell.Text(append(slices.Clip(verb.Words), verb.Name)[0])
	}
	return tell.Of("order_wait")
}

// Catches names whom an aimed order would fall on, if it covers cells.
func (o Orders) Catches(order state.Action) tell.Message {
	g := o.p.g
	if order.Do != state.Perform && order.Do != state.Hurl || g.Member(order.Target) != nil {
		return tell.Message{}
	}
	cells, _ := o.p.g.Fights.Foresight().Landing(order)
	var caught []tell.Noun
	for _, e := range g.Level().Creatures() {
		if e.ID != order.Target && g.Sight.Sees(e) && slices.ContainsFunc(cells, func(at grid.Point) bool { return g.Level().CreatureAt(at) == e }) {
			caught = append(caught, o.Noun(e.ID))
		}
	}
	if slices.Contains(cells, g.State().Pos) {
		caught = append(caught, tell.Called("own_side"))
	}
	if caught == nil {
		return tell.Message{}
	}
	return tell.Of("order_catches", caught)
}
