package present

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/rules/fight"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

func (p Presenter) conditions(held condition.Set) view.List[view.Condition] {
	var shown []view.Condition
	for _, one := range held.Named() {
		c := view.Condition{ID: one.ID, Name: one.ID, Turns: one.Turns % condition.UntilCured}
		if def := p.c.Conditions.Get(one.ID); def != nil {
			if c.Name, c.Harmful = def.Name, fight.Harmful(def); def.Standard {
				c.Name = p.words("condition", one.ID)
			}
		}
		if one.Doses > 1 {
			c.Doses = one.Doses
		}
		shown = append(shown, c)
	}
	return view.ListOf(shown...)
}

// conditionWord is what a condition's bearer is said to be or to have.
func conditionWord(c *campaign.Campaign, id string) tell.Message {
	switch def := c.Conditions.Get(id); {
	case def == nil || def.Standard:
		return tell.Of("condition", id)
	case def.Adjective != "":
		return tell.Text(def.Adjective)
	default:
		return tell.Text(def.Name)
	}
}

func conditionWords(c *campaign.Campaign, ids []string) (words []tell.Message) {
	for _, id := range ids {
		words = append(words, conditionWord(c, id))
	}
	return words
}

// fillFighter adds what a fight shows of a creature in sight.
func (p Presenter) fillFighter(shown *view.Thing, e *state.Entity) {
	shown.Conditions, shown.Number = p.conditions(condition.OfCreature(e)), p.g.State().Twins[e.ID]
	if !e.Hostile || !shown.InSight || len(p.g.State().Party) == 0 {
		return
	}
	if shown.Shielded = p.g.Fights.Sights.Shielded(e); p.c.Intents {
		shown.HP, shown.MaxHP, shown.Intent = e.HP, e.MaxHP, p.intent(e)
	}
}

func (p Presenter) intent(e *state.Entity) view.Intent {
	g, signal, creatures := p.g, e.Signal, p.g.Fights.Creatures
	if signal == nil || signal.Act == state.ActOwn {
		if signal == nil && creatures.Stays(e) {
			return view.Intent{Do: view.Wait, Text: p.words("intends_nothing")}
		}
		return view.Intent{Do: view.Move, Text: p.words("intends_moving", creatures.IsComing(e))}
	}
	attack, trick := creatures.AttackOf(e, signal)
	verb := g.Creature(e).Strikes
	if trick != nil {
		verb = trick.Name
	}
	if trick != nil && !trick.Aimed() {
		return view.Intent{Do: view.Trick, DoesMore: true, Text: verb}
	}
	intent := view.Intent{Do: view.Strike, All: signal.All, DoesMore: creatures.DoesMore(e), Underfoot: signal.Cells != nil && creatures.Aims(e)}
	if signal.Cells != nil {
		intent.Do = view.Blast
	} else if attack != nil && attack.Reach() > 1 {
		intent.Do = view.Shoot
	}
	var target tell.Noun
	for i, m := range slices.DeleteFunc(slices.Clone(g.State().Party), func(m *state.Member) bool { return !signal.All && m.ID != signal.Target }) {
		low, high := creatures.Bounds(e, m)
		if intent.High = max(intent.High, high); i == 0 || low < intent.Low {
			intent.Low = low
		}
		if !signal.All {
			intent.Target, target = m.Tag, g.Who(m)
		}
	}
	var brings campaign.Strike
	if attack != nil {
		brings = attack.Strike
	}
	intent.Inflicts = view.ListOf(brings.Inflicts...)
	whom := tell.Of("intended_victim", target, signal.All, signal.Cells != nil && !intent.Underfoot)
	intent.Text = p.words("intends", verb, whom, intent.Low, intent.High, intent.Low < intent.High, conditionWords(p.c, brings.Inflicts), brings.Pushes)
	return intent
}

// blowOf shows what a weapon, a skill or a missile does.
func (p Presenter) blowOf(damage campaign.Amount, strike *campaign.Strike, reach int) view.Blow {
	blow := view.Blow{
		Low: damage.Roll.Min(), High: damage.Roll.Max(), Range: reach, Radius: strike.Radius, Line: strike.Line,
		Pushes: strike.Pushes, Inflicts: view.ListOf(strike.Inflicts...), Leaves: strike.Leaves,
	}
	if damage.Func != nil {
		blow.Low, blow.High = world.Mean(damage)/10, world.Mean(damage)/10
	}
	blow.Stops = slices.ContainsFunc(strike.Inflicts, func(id string) bool {
		def := p.c.Conditions.Get(id)
		return def.Idle || def.Turncoat
	})
	return blow
}

func (p Presenter) skillBlow(skill *campaign.Skill) view.Blow {
	blow := p.blowOf(skill.Damage, &skill.Strike, skill.Range)
	if kind, _ := skill.Dazes(); kind != nil {
		blow.Inflicts, blow.Stops = view.ListOf(append(slices.Clip(skill.Inflicts), kind.ID)...), true
	}
	return blow
}

// usefulVerbs lists the words for the campaign's verbs that say that they would help just now.
func (p Presenter) usefulVerbs() (lines []string) {
	for _, id := range p.c.UsefulVerbs {
		if verb := p.c.Verbs.Get(id); len(verb.Words) > 0 && p.g.Allows(verb) && p.g.Hooks.Holds(verb.Useful) {
			lines = append(lines, verb.Words[0])
		}
	}
	return lines
}
