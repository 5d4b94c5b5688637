package rules

import (
	"maps"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
)

// setOut dresses the leader, starts the timers that run from the start, and makes the rooms in which a route begins.
func (g *Game) setOut() {
	g.Things.Dress()
	for _, timer := range g.Campaign().Timers.All() {
		if timer.Running {
			g.startTimer(timer)
		}
	}
	for _, id := range g.Campaign().Outset.Walked {
		g.Travel.Board(id)
	}
}

func (g *Game) applyProgress(p *campaign.Progress) {
	st := g.State()
	if award := p.Award; award != nil && !slices.ContainsFunc(st.Awards, func(a state.Award) bool { return a.Reason == award.Reason }) {
		g.award(*award)
	}
	for _, topic := range p.Teach {
		g.Story.Teach(topic)
	}
	for _, id := range p.StopTimer {
		delete(st.Timers, world.Need(g.World, "timer", &g.Campaign().Timers, id).ID)
	}
	for _, id := range p.StartTimer {
		g.startTimer(world.Need(g.World, "timer", &g.Campaign().Timers, id))
	}
}

func (g *Game) award(award campaign.Award) {
	const mostAwards = 10_000
	st := g.State()
	if award.Reason == "" {
		g.Fail(`score needs a reason, by which it is given only once: score = { %d, "finding the key" }`, award.Points)
	} else if len(st.Awards) == mostAwards {
		g.Fail("a run can score for at most %d reasons", mostAwards)
	}
	st.Awards = append(st.Awards, state.Award(award))
	g.Tell(world.ToneOf(award.Points), "scored", max(award.Points, -award.Points), award.Reason, award.Points < 0)
}

func (g *Game) startTimer(timer *campaign.Timer) {
	st := g.State()
	if st.Timers == nil {
		st.Timers = map[string]int{}
	}
	st.Timers[timer.ID] = st.Turn + max(g.Hooks.Amount(timer.Turns), 1)
}

// runTimers sets off those that are due, in the order of their ids.
func (g *Game) runTimers() {
	st := g.State()
	if len(st.Timers) == 0 {
		return
	}
	for _, id := range slices.Sorted(maps.Keys(st.Timers)) {
		if due, running := st.Timers[id]; !running || due > st.Turn || g.Over() {
			continue
		}
		// An edit may have removed it.
		timer := g.Campaign().Timers.Get(id)
		if delete(st.Timers, id); timer == nil {
			continue
		} else if timer.Repeats {
			g.startTimer(timer)
		}
		told := len(g.Result.Events)
		g.ApplyAbout(world.Focus{}.With("cause", timer.Name), &timer.Outcome)
		g.Result.Novel = g.Result.Novel || len(g.Result.Events) > told
	}
}
