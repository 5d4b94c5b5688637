package story

import (
	"maps"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// Endings is how a run finishes, and what it hands on: its score, its records and its legacy.
type Endings struct{ w *world.World }

// End finishes a run in which no question is open any more, and works out what it is worth.
func (e Endings) End(ending *campaign.Ending) {
	w, st := e.w, e.w.State()
	st.Queue, st.Posed, st.Fights, st.TickAt = nil, nil, nil, 0
	end := &state.End{Ending: ending.ID, Won: ending.Win, Cause: ending.Name}
	if len(st.Party) == 0 && len(st.Gone) > 0 {
		end.Cause = st.Gone[len(st.Gone)-1].Cause
	}
	*w.Focus() = world.Focus{Member: w.Focus().Member}.With("ending", ending.ID).With("won", ending.Win)
	w.Say(view.Ordinary, w.Hooks.Text(ending.Text))
	w.ApplyAbout(*w.Focus(), w.Campaign().OnEnd)
	w.Exits = nil
	if w.Campaign().Fame {
		e.appraise(end)
	}
	w.Note("note_ending", ending.Name)
	st.End = end
}

func (e Endings) ask(hook *campaign.Func) int { return e.w.Hooks.Number(hook, e.w.Hooks.Ask(hook)) }

func (e Endings) appraise(end *state.End) {
	defs, tally := e.w.Campaign(), e.w.State().Tally
	end.Score = 100*tally.Boards + 10*(tally.Kills+tally.Successes+tally.Puzzles) + 5*tally.Partials
	end.Points = 2*tally.Boards + (tally.Kills+tally.Successes)/4
	if end.Won {
		end.Score, end.Points = end.Score+1000, end.Points+10
	}
	if defs.Score != nil {
		end.Score = e.ask(defs.Score)
	} else if e.Awards() {
		end.Score = e.w.State().Score()
	}
	if defs.Points != nil {
		end.Points = max(e.ask(defs.Points), 0)
	}
	// Giving up on the first board is no way to earn.
	if end.Ending == defs.Retired && defs.Party == campaign.FullParty && tally.Boards < 2 {
		end.Points = 0
	}
	end.Records = maps.Clone(e.w.State().Records)
	for _, trait := range defs.Traits.All() {
		if trait.Unlocked != nil && e.w.Hooks.Holds(trait.Unlocked) {
			end.Deeds = append(end.Deeds, trait.ID)
		}
	}
	end.LegacyVars = e.ChangedLegacyVars()
}

// Score is the run's score, or what it would be now. It is not known if the
// campaign has no score of its own, or one that needs an ending.
func (e Endings) Score() (score int, known bool) {
	st, hook := e.w.State(), e.w.Campaign().Score
	fame := e.w.Campaign().Fame
	if st.End != nil {
		return st.End.Score, fame
	}
	if hook == nil && e.Awards() {
		return st.Score(), true
	}
	if hook == nil || st.Setup != nil || !fame {
		return 0, false
	}
	err := e.w.Catch(func() { score = e.ask(hook) })
	return score, err == nil
}

// Awards reports whether the campaign scores by its outcomes' points and reasons.
func (e Endings) Awards() bool {
	return e.w.Campaign().Outset.Scores || e.w.Campaign().MaxScore > 0 || e.w.State() != nil && len(e.w.State().Awards) > 0
}

// Record keeps a figure for the Hall of Fame, if it is the run's best.
func (e Endings) Record(name string, value int) {
	st := e.w.State()
	record, declared := e.w.Campaign().Records[name]
	if !declared {
		e.w.Fail("%q is not declared in campaign.records", name)
	}
	best, set := st.Records[name]
	if set && (record.Rank == "low") == (best < value) {
		return
	}
	if st.Records == nil {
		st.Records = map[string]int{}
	}
	st.Records[name] = value
}

// StartingLegacyVars is the declared defaults, overlaid with what earlier runs left.
func StartingLegacyVars(defs *campaign.Campaign, legacy state.Legacy) state.Vars {
	vars := maps.Clone(defs.LegacyVars)
	for name := range vars {
		if value, kept := legacy.Vars[name]; kept {
			vars[name] = value
		} else if value, kept := legacy.Vars[defs.RenamedVars[name]]; kept {
			vars[name] = value
		}
	}
	return vars
}

// ChangedLegacyVars is those that the run has changed.
func (e Endings) ChangedLegacyVars() (changed state.Vars) {
	atStart := StartingLegacyVars(e.w.Campaign(), e.w.State().Start.Legacy)
	for name, value := range e.w.State().LegacyVars {
		if !state.Equal(value, atStart[name]) {
			changed.Set(name, value)
		}
	}
	return changed
}

// KeepLegacy asks for the changed legacy variables to be stored once the action
// commits. A run that would not be paid keeps nothing.
func (e Endings) KeepLegacy() { e.w.Keeping = !e.w.State().Secret && !e.w.State().Dev }

// NewRun asks for the next run to begin once the action commits. Without options
// it has those that this one began with.
func (e Endings) NewRun(options state.Vars) {
	w := e.w
	if w.Result.NewRun = true; options == nil {
		return
	}
	w.Result.NewOptions = map[string]string{}
	for _, pair := range state.TableOf(options).Pairs {
		w.Options.Parse(pair.Key.(string), pair.Value)
		w.Result.NewOptions[pair.Key.(string)] = w.Hooks.Show(pair.Value)
	}
}
