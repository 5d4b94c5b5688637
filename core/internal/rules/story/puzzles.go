package story

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/puzzle"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Puzzles is posing a puzzle's rounds, and taking answers.
type Puzzles struct {
	w     *world.World
	story *Story
}

// Params lays the ladder's values and then the given ones over the defaults, all within their ranges.
func (p Puzzles) Params(pose *campaign.Pose) state.Vars {
	w, def := p.w, world.Need(p.w, "puzzle", &p.w.Campaign().Puzzles, pose.ID)
	params := state.Vars{}
	for name, param := range def.Params {
		params[name] = float64(param.Default)
	}
	if len(def.Levels) > 0 && (!pose.Level.Zero() || !pose.Sublevel.Zero()) {
		rung := func(name string, given campaign.Amount, rungs int) int {
			if given.Zero() {
				return 0
			}
			return p.intoRange(name, w.Hooks.Amount(given), 1, rungs) - 1
		}
		sublevels := def.Levels[rung("level", pose.Level, len(def.Levels))]
		maps.Copy(params, sublevels[rung("sublevel", pose.Sublevel, len(sublevels))])
	}
	maps.Copy(params, pose.Params)
	for _, name := range slices.Sorted(maps.Keys(params)) {
		param, declared := def.Params[name]
		value, isNumber := params[name].(float64)
		switch {
		case !declared:
			w.Fail("the puzzle %q has no parameter %q%s", def.ID, name, text.Hint(name, slices.Sorted(maps.Keys(def.Params))))
		case !isNumber:
			w.Fail("the parameter %q must be a number", name)
		}
		params[name] = float64(p.intoRange(name, int(min(max(value, -world.MaxAmount), world.MaxAmount)), param.Min, param.Max))
	}
	return params
}

func (p Puzzles) intoRange(name string, value, low, high int) int {
	valid := min(max(value, low), high)
	if valid != value {
		p.w.Tell(view.Hint, "moved_into_range", name, low, high, value, valid)
	}
	return valid
}

// Pose opens a round. One that was stepped away from is taken up again as it was.
func (p Puzzles) Pose(o *campaign.Outcome, params state.Vars) {
	w, st, def := p.w, p.w.State(), p.w.Campaign().Puzzles.Get(o.Puzzle.ID)
	if st.Pause != "" {
		w.Fail("the puzzle %q cannot be posed while another question is open", def.ID)
	}
	if st.Posed == nil || st.Posed.Puzzle != def.ID || !state.Equal(st.Posed.Data["params"], state.TableOf(params)) {
		rng := dice.Stream(st.Dice.Uint64())
		st.Posed = p.NewRound(def, params, &rng)
	}
	if st.Posed.By = ""; o.Puzzle.Solved != nil || o.Puzzle.Failed != nil {
		st.Posed.By = o.Path
	}
	st.Posed.Self, st.Posed.Member = w.Focus().IDs()
	st.Pause = view.AtPuzzle
	p.story.Head("puzzle")
	w.Say(view.Ordinary, p.question().Text)
}

func (p Puzzles) question() world.Question {
	posed := p.w.State().Posed
	def := p.w.Campaign().Puzzles.Get(posed.Puzzle)
	q := world.Question{Text: p.w.Hooks.Text(def.Text) + "\n\n" + posed.Text, Picture: posed.Picture, Prompt: tell.Of("ask_answer")}
	if p.w.Campaign().Heading {
		q.Title = tell.Of("capital", tell.Text(def.Name))
	}
	if def.Judge == nil {
		q.Prompt = posed.Round.Form()
	}
	if def.Tries > 1 {
		q.Prompt = tell.Of("with_tries_left", q.Prompt, posed.Tries)
	}
	return q
}

func (p Puzzles) offers() (offers []world.Offer) {
	posed := p.w.State().Posed
	for i, option := range posed.Round.Options {
		label := puzzle.Label(i)
		o := world.Offer{Choice: view.Choice{Key: label, ID: strings.ToLower(label)}, Label: tell.Text(option)}
		if i < len(posed.Images) {
			o.Choice.Picture = posed.Images[i]
		}
		offers = append(offers, o)
	}
	return offers
}

// Solution is an answer that the posed puzzle accepts.
func Solution(posed *state.Posed) string {
	if posed.Solution != "" {
		return posed.Solution
	}
	return posed.Round.Solution()
}

// Mark judges an answer to a round, and refuses one of the wrong form.
func (p Puzzles) Mark(posed *state.Posed, typed string) (result puzzle.Result, comment string) {
	w, show := p.w, p.w.Hooks.Show
	var goalMet *bool
	if judge := w.Campaign().Puzzles.Get(posed.Puzzle).Judge; judge != nil {
		focus := world.Focus{}.With("text", typed).With("custom", posed.Data["custom"]).With("params", posed.Data["params"])
		verdict, isTable := w.Hooks.AskAbout(focus, judge).(*state.Table)
		switch {
		case !isTable || verdict.Get("value") == nil && verdict.Get("refuse") == nil:
			w.FailAt(judge.Pos, "judge must return { value = ... } or { refuse = why }")
		case verdict.Get("refuse") != nil:
			w.Decline("text", show(verdict.Get("refuse")))
		}
		if typed = p.asTyped(posed.Round, verdict.Get("value")); verdict.Get("goal") != nil {
			goalMet = new(state.Truthy(verdict.Get("goal")))
		}
		if verdict.Get("text") != nil {
			comment = show(verdict.Get("text"))
		}
	}
	result, err := posed.Round.Mark(typed, goalMet)
	if misformed := tell.Why(err); err != nil {
		w.Decline(misformed.ID, misformed.Args...)
	}
	return result, comment
}

func (p Puzzles) answer(typed string) {
	w, st, posed := p.w, p.w.State(), p.w.State().Posed
	def := w.Campaign().Puzzles.Get(posed.Puzzle)
	result, comment := p.Mark(posed, typed)
	w.Result.Round = &view.Round{Correct: result.Correct, Mark: result.Mark, Score: result.Score}
	w.Say(view.Ordinary, comment)
	posed.Tries--
	solved, outcome := def.Solved, def.Failed
	if by := w.Campaign().Outcome(posed.By); by != nil {
		solved, outcome = cmp.Or(by.Puzzle.Solved, solved), cmp.Or(by.Puzzle.Failed, outcome)
	}
	if result.Correct {
		w.Tell(view.Good, "answer_right")
		outcome = solved
		st.Tally.Puzzles++
	} else if w.Tell(view.Bad, "answer_wrong", posed.Tries); posed.Tries > 0 {
		return
	}
	focus := p.story.focusOf(&state.Open{Self: posed.Self, Member: posed.Member})
	if st.Open != nil {
		focus.Event = st.Open.Event
	}
	focus = focus.With("puzzle", def.ID).With("score", float64(result.Score)).With("mark", float64(result.Mark)).
		With("solution", Solution(posed)).With("text", typed).With("custom", posed.Data["custom"]).With("params", posed.Data["params"])
	st.Posed = nil
	p.story.Resume()
	exits := len(w.Exits)
	w.ApplyAbout(focus, outcome)
	p.story.gatherSince(exits)
}
