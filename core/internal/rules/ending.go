package rules

import (
	"maps"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// end finishes the run, and works out what it is worth.
func (g *Game) end(ending *campaign.Ending) {
	st := g.st
	if st.End != nil {
		return
	}
	if g.Reached != nil {
		g.Reached("ending " + ending.ID)
	}
	g.tellLessons()
	g.lessons = nil
	if st.Open != nil {
		g.closeEvent()
	}
	g.endSetup()
	st.Queue, st.Posed, st.Fights, st.TickAt = nil, nil, nil, 0
	end := &state.End{Ending: ending.ID, Won: ending.Win, Cause: ending.Name}
	if len(st.Party) == 0 && len(st.Gone) > 0 {
		end.Cause = st.Gone[len(st.Gone)-1].Cause
	}
	g.focus = Focus{Member: g.focus.Member}.with("ending", ending.ID).with("won", ending.Win)
	g.Say(view.Ordinary, g.Text(ending.Text))
	g.applyAbout(g.focus, g.c.OnEnd)
	g.exits = nil
	g.appraise(end)
	g.Note("The end: " + ending.Name + ".")
	st.End = end
}

func (g *Game) appraise(end *state.End) {
	st, tally := g.st, g.st.Tally
	end.Score = 100*tally.Boards + 10*(tally.Kills+tally.Successes+tally.Puzzles) + 5*tally.Partials
	end.Points = 2*tally.Boards + (tally.Kills+tally.Successes)/4
	if end.Won {
		end.Score, end.Points = end.Score+1000, end.Points+10
	}
	if g.c.Score != nil {
		end.Score = g.number(g.c.Score, g.Ask(g.c.Score))
	}
	if g.c.Points != nil {
		end.Points = max(g.number(g.c.Points, g.Ask(g.c.Points)), 0)
	}
	// Giving up on the first board is no way to earn.
	if end.Ending == g.c.Retired && g.c.Party == campaign.FullParty && tally.Boards < 2 {
		end.Points = 0
	}
	end.Records = maps.Clone(st.Records)
	for _, trait := range g.c.Traits.All() {
		if trait.Unlocked != nil && g.Holds(trait.Unlocked) {
			end.Deeds = append(end.Deeds, trait.ID)
		}
	}
	end.LegacyVars = g.changedLegacyVars()
}

func (g *Game) changedLegacyVars() (changed state.Vars) {
	atStart := g.startingLegacyVars(g.st.Start)
	for name, value := range g.st.LegacyVars {
		if !state.Equal(value, atStart[name]) {
			SetVar(&changed, name, value)
		}
	}
	return changed
}

// KeepLegacy asks for the changed legacy variables to be stored once the action
// commits. A run that would not be paid keeps nothing.
func (g *Game) KeepLegacy() { g.keeping = !g.st.Secret && !g.st.Dev }

// NewRun asks for the next run to begin once the action commits. Without options
// it has those that this one began with.
func (g *Game) NewRun(options state.Vars) {
	if g.result.NewRun = true; options == nil {
		return
	}
	g.result.NewOptions = map[string]string{}
	for _, pair := range state.TableOf(options).Pairs {
		name, value := pair.Key.(string), g.show(pair.Value)
		if _, err := parseOption(g.c, name, value); err != nil {
			g.Fail("%v", err)
		}
		g.result.NewOptions[name] = value
	}
}

// Record keeps a figure for the Hall of Fame, if it is the run's best.
func (g *Game) Record(name string, value int) {
	record, declared := g.c.Records[name]
	if !declared {
		g.Fail("%q is not declared in campaign.records", name)
	}
	best, set := g.st.Records[name]
	if set && (record.Rank == "low") == (best < value) {
		return
	}
	if g.st.Records == nil {
		g.st.Records = map[string]int{}
	}
	g.st.Records[name] = value
}

// Score is the run's score, or what it would be now. It is not known if the
// campaign has no score of its own, or one that needs an ending.
func (g *Game) Score() (score int, known bool) {
	if end := g.st.End; end != nil {
		return end.Score, true
	}
	if g.c.Score == nil || g.st.Setup != nil {
		return 0, false
	}
	err := g.Catch(func() { score = g.number(g.c.Score, g.Ask(g.c.Score)) })
	return score, err == nil
}
