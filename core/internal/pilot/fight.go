package pilot

import (
	"slices"

	"gloam/core/internal/folk"
	"gloam/core/internal/present"
	"gloam/core/internal/route"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Attack fights what a ref names, or with "" the nearest enemy.
func (p *Pilot) Attack(ref string) Report {
	g, e := p.g, p.g.Entity(state.ParseRef(ref))
	if ref == "" {
		e = g.Sight.Menace(world.MaxAmount)
	}
	switch way, _ := g.Travel.WayOf(ref); {
	case e == nil && ref == "":
		return p.refuse("no_enemy", p.bystander())
	case way != nil && way.On[string(state.Attack)] != nil:
		return p.Handle(state.Action{Do: state.Attack}, []string{ref})
	case e == nil:
		return p.refuse("not_a_target")
	case e.Creature == nil || !e.Hostile || g.Answer(e, string(state.Attack)) != nil:
		return p.Handle(state.Action{Do: state.Attack}, []string{state.Ref(e.ID)})
	}
	if g.Campaign().Intents {
		p.skirmish(e, ref != "")
		return p.report
	}
	p.fight(e)
	// A fight that is won is no reason to drop the rest of the line, whatever it cost.
	if p.report.Stop == Halted && e.Removed && !p.replaced && !g.Over() && g.Sight.Menace(1) == nil {
		p.report.Stop = Done
	} else if !e.Removed || g.Sight.Menace(1) != nil {
		p.end(Halted)
	}
	return p.report
}

// bystander is a creature in sight that could be fought, or the zero Noun.
func (p *Pilot) bystander() tell.Noun {
	for _, e := range p.g.Level().Creatures() {
		if p.g.Sight.Sees(e) && p.g.Creature(e).Fights() {
			return p.g.Noun(e)
		}
	}
	return tell.Noun{}
}

// fight trades rounds until something changes. All but the last are summed up.
func (p *Pilot) fight(e *state.Entity) {
	const mostRounds, mostFutile = 100, 6
	enemyHealth, partyHealth := e.HP, p.health().total()
	var earlier tell.Events
	var why tell.Message
	rounds, futile, dealt, taken := 0, 0, 0, 0
	for goesOn := true; goesOn; rounds++ {
		earlier, p.report.Events = append(earlier, slices.DeleteFunc(p.report.Events, isRoutine)...), nil
		dealt, taken = enemyHealth-e.HP, partyHealth-p.health().total()
		before := p.health()
		if why, goesOn = p.round(e, before); !goesOn {
			continue
		}
		if futile++; e.HP < enemyHealth-dealt {
			futile = 0
		}
		why = p.reasonToBreakOff(e, before, futile == mostFutile || rounds+1 == mostRounds)
		goesOn = why.IsZero()
	}
	if rounds > 1 {
		earlier.Tell(view.Ordinary, "rounds_summed_up", rounds-1, dealt, max(taken, 0), slices.ContainsFunc(p.report.Events, isRoutine), p.g.Solo())
	}
	if p.report.Events = append(earlier, p.report.Events...); why.IsZero() {
		return
	}
	p.because(Halted, view.Danger, why)
	if e.HP < e.MaxHP {
		p.report.Events = append(p.report.Events, tell.Event{Message: tell.Of("creature_health", p.g.Noun(e), present.HealthWords(e.HP, e.MaxHP)), Tone: view.Danger, Continues: true})
	}
}

// round closes with an enemy, again if it has stepped back, and attacks. It reports whether
// that was a round like any other, and any reason for not striking at all.
func (p *Pilot) round(e *state.Entity, before health) (why tell.Message, ordinary bool) {
	action, reaching := state.Action{Do: state.Attack, Thing: e.ID}, p.g.Fights.Reaching(e)
	rooted := p.g.Fights.Foresight().Rooted() != nil
	if rooted && reaching == 0 && !p.g.Sight.Near(e, 1) {
		action = state.Action{Do: state.Wait}
	}
	if !rooted && 2*reaching <= len(p.g.State().Party) && !p.closeWith(e, 1) {
		return why, false
	} else if why = p.worrySince(before, e); !why.IsZero() {
		return why, false
	}
	result, done := p.step(action)
	return why, done && !result.Novel && !e.Removed && !p.asked() && !p.g.Over()
}

// reasonToBreakOff is why no round should follow the latest, or zero.
func (p *Pilot) reasonToBreakOff(e *state.Entity, before health, futile bool) tell.Message {
	g, worry := p.g, p.worrySince(before, e)
	switch leader := g.State().Party[0]; {
	case g.Fights.Threatened(g.State().Pos):
		return tell.Of("blow_coming")
	case !g.Sight.Near(e, 1) && folk.BadlyHurt(leader):
		if worry.IsZero() {
			return tell.Of("too_hurt_to_chase", g.Who(leader))
		}
	case futile:
		return tell.Of("fight_futile", g.Noun(e))
	}
	return worry
}

// UseSkill first walks into range, if the skill is aimed at an enemy and could be used there. Where
// enemies have intents every step is a decision, so it takes none.
func (p *Pilot) UseSkill(action state.Action) Report {
	g, skill := p.g, p.g.Campaign().Skills.Get(action.What)
	if e := g.Entity(action.Target); e != nil && e.Creature != nil && skill.Hostile() && !g.Campaign().Intents && !g.Sight.Near(e, skill.Range) {
		before := p.health()
		if p.failed(g.Rehearse(action, e.Pos)) || !p.closeWith(e, skill.Range) {
			return p.report
		} else if why := p.worrySince(before, e); !why.IsZero() {
			p.because(Halted, view.Danger, why)
			return p.report
		}
	}
	p.step(action)
	return p.report
}

// closeWith walks to within some steps of an enemy, and reports whether a round can
// follow. The enemy's own coming or striking is no reason against it.
func (p *Pilot) closeWith(e *state.Entity, steps int) bool {
	g, size := p.g, len(p.g.State().Party)
	if (steps > 1 || p.letCome(e)) && p.approach(e, steps) {
		return true
	}
	undisturbed := p.report.Stop != Refused && !p.replaced && !p.asked() && !g.Over() && len(g.State().Party) == size
	return undisturbed && g.Sight.Near(e, steps) && !g.Fights.Threatened(g.State().Pos)
}

// letCome stops two steps short of an enemy, and waits if it is coming, since whoever takes
// the last step gives the other a free blow. It reports whether to go on closing.
func (p *Pilot) letCome(e *state.Entity) bool {
	g := p.g
	if !g.Sight.Near(e, 1) && !p.approach(e, 2) && (!g.Sight.Near(e, 2) || p.halted()) {
		return false
	}
	if !g.Fights.Creatures.IsClosing(e) || g.Sight.Menace(1) != nil || g.Fights.Threatened(g.State().Pos) {
		return true
	}
	result, done := p.step(state.Action{Do: state.Wait})
	return done && !result.Danger && !p.asked()
}

// Flee takes the step that best gets away, so many times. Only a blow that could kill stops it.
func (p *Pilot) Flee(count int) Report {
	for steps := range count {
		way, why := route.Escape(p.g)
		if !why.IsZero() {
			return p.refuse(why.ID, why.Args...)
		} else if p.warns(steps, p.riskOfFlight(p.g.State().Pos.Step(way))) {
			break
		}
		if _, done := p.act(state.Action{Do: state.Move, What: way.String(), Careful: true}); !done || p.asked() || p.g.Over() {
			p.end(Interrupted)
			break
		}
	}
	return p.report
}

// worrySince is a reason to hold back, or zero. It names the weakest of those who
// have been hurt since, if they are badly off or one more blow could kill them.
func (p *Pilot) worrySince(before health, enemy *state.Entity) tell.Message {
	var weakest *state.Member
	party, blow := p.g.State().Party, p.g.Fights.WorstBlow(enemy)
	for i, m := range party {
		atRisk := m.HP <= blow || folk.BadlyHurt(m) || i == 0 && folk.HalfHurt(m) && len(party) > 1
		if atRisk && m.HP < before[m] && (weakest == nil || m.HP < weakest.HP) {
			weakest = m
		}
	}
	if weakest == nil {
		return tell.Message{}
	}
	return tell.Of("holding_back", p.g.Who(weakest), weakest.HP)
}

// health is what each member had at some moment.
type health map[*state.Member]int

func (p *Pilot) health() health {
	each := health{}
	for _, m := range p.g.State().Party {
		each[m] = m.HP
	}
	return each
}

func (h health) total() (sum int) {
	for _, points := range h {
		sum += points
	}
	return sum
}
