package pilot

import (
	"fmt"
	"slices"

	"gloam/core/internal/grid"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
)

// Warning names a risk that the player has been told of, on one turn. To give the command again is to accept it.
type Warning string

func (p *Pilot) warningOf(why tell.Message) Warning {
	return Warning(fmt.Sprint(p.g.State().Turn, " ", p.g.Words(why)))
}

// warns gives up after some steps for a reason, which may be zero, unless the player has just been given it. It reports whether it did.
func (p *Pilot) warns(steps int, why tell.Message) bool {
	if why.IsZero() || p.warningOf(why) == p.Warned {
		return false
	}
	p.giveUp(steps, why.ID, why.Args...)
	p.report.Warned = p.warningOf(why)
	return true
}

// markedBlow is the warning of a blow on the party's cell, or zero. It is heavy if it could take a quarter of what anyone has.
func (p *Pilot) markedBlow() (why tell.Message, heavy bool) {
	g, hardest := p.g, 0
	if !g.Fights.Threatened(g.State().Pos) {
		return why, false
	}
	coming := g.Fights.Foresight().Incoming(nil)
	for _, m := range g.State().Party {
		hardest, heavy = max(hardest, coming[m.ID][1]), heavy || 4*coming[m.ID][1] >= m.HP
	}
	return tell.Of("standing_on_mark", hardest, g.Fights.Foresight().Rooted() == nil), heavy
}

// riskOfFlight is why fleeing to a cell might be the worse choice, or zero.
func (p *Pilot) riskOfFlight(to grid.Point) tell.Message {
	g := p.g
	if !g.Campaign().Intents || g.Fights.Foresight().Rooted() != nil {
		return tell.Message{}
	}
	coming := g.Fights.Foresight().AfterStep(to)
	if m := p.firstMember(func(m *state.Member) bool { return coming[m.ID][1] >= m.HP }); m != nil {
		return tell.Of("flight_could_kill", g.Who(m), coming[m.ID][1], m.HP)
	} else if p.isHarmful(to) && !p.isHarmful(g.State().Pos) {
		weakest := slices.MinFunc(g.State().Party, func(a, b *state.Member) int { return a.HP - b.HP })
		return tell.Of("flight_through", tell.Named(g.Level().Tile(to).Name), g.Who(weakest), weakest.HP)
	}
	return tell.Message{}
}

func (p *Pilot) firstMember(fits func(*state.Member) bool) *state.Member {
	for _, m := range p.g.State().Party {
		if fits(m) {
			return m
		}
	}
	return nil
}
