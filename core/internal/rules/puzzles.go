package rules

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/puzzle"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// PoseParams is the parameters of a round, all within their ranges.
type PoseParams = state.Vars

// poseParams lays the ladder's values and then the given ones over the defaults.
func (g *Game) poseParams(pose *campaign.Pose) PoseParams {
	def := Need(g, "puzzle", &g.c.Puzzles, pose.ID)
	params := PoseParams{}
	for name, param := range def.Params {
		params[name] = float64(param.Default)
	}
	if len(def.Levels) > 0 && (!pose.Level.Zero() || !pose.Sublevel.Zero()) {
		rung := func(name string, given campaign.Amount, rungs int) int {
			if given.Zero() {
				return 0
			}
			return g.intoRange(name, g.Amount(given), 1, rungs) - 1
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
			g.Fail("the puzzle %q has no parameter %q%s", def.ID, name, text.Hint(name, slices.Sorted(maps.Keys(def.Params))))
		case !isNumber:
			g.Fail("the parameter %q must be a number", name)
		}
		params[name] = float64(g.intoRange(name, int(min(max(value, -MaxAmount), MaxAmount)), param.Min, param.Max))
	}
	return params
}

func (g *Game) intoRange(name string, value, low, high int) int {
	valid := min(max(value, low), high)
	if valid != value {
		g.sayf(view.Hint, "The value of %s must be from %d to %d, so %d becomes %d.", name, low, high, value, valid)
	}
	return valid
}

// pose opens a round. One that was stepped away from is taken up again as it was.
func (g *Game) pose(o *campaign.Outcome, params PoseParams) {
	st, def := g.st, g.c.Puzzles.Get(o.Puzzle.ID)
	if st.Pause != "" {
		g.Fail("the puzzle %q cannot be posed while another question is open", def.ID)
	}
	if st.Posed == nil || st.Posed.Puzzle != def.ID || !state.Equal(st.Posed.Data["params"], state.TableOf(params)) {
		rng := dice.Stream(st.Dice.Uint64())
		st.Posed = g.NewRound(def, params, &rng)
	}
	if st.Posed.By = ""; o.Puzzle.Solved != nil || o.Puzzle.Failed != nil {
		st.Posed.By = o.Path
	}
	st.Posed.Self, st.Posed.Member = g.focus.ids()
	st.Pause = view.AtPuzzle
	g.Say(view.Ordinary, g.puzzleText())
}

// puzzleText is the open puzzle's rules and question.
func (g *Game) puzzleText() string {
	return g.Text(g.c.Puzzles.Get(g.st.Posed.Puzzle).Text) + "\n\n" + g.st.Posed.Text
}

// NewRound generates a round of a puzzle.
func (g *Game) NewRound(def *campaign.Puzzle, params PoseParams, rng *dice.Stream) *state.Posed {
	made, isTable := g.makeWith(def.Round, rng, params).(*state.Table)
	if !isTable {
		g.failIn(def.Round, "round must return a table with text and targets")
	}
	word := func(field string) string {
		if made.Get(field) == nil {
			return ""
		}
		return text.Clean(g.show(made.Get(field)))
	}
	posed := &state.Posed{
		Puzzle: def.ID, Text: word("text"), Hint: word("hint"), Tries: def.Tries,
		Round: puzzle.Round{Type: def.Answer}, Picture: g.picture(made.Get("picture")),
		Data: state.Vars{"params": state.TableOf(params), "custom": made.Get("custom")},
	}
	if solution := made.Get("solution"); solution != nil {
		posed.Solution = text.Clean(g.showAnswer(posed.Round, solution))
	}
	targets, isList := made.Get("targets").(*state.Table)
	if !isList {
		g.failIn(def.Round, "targets must be a list, even of one: targets = { answer }")
	}
	for _, target := range targets.List {
		posed.Round.Targets = append(posed.Round.Targets, OneLine(g.readTarget(def, posed.Round, target)))
	}
	if goal := made.Get("goal"); goal != nil && goal != true {
		posed.Round.Goal = new(g.number(def.Round, goal))
	}
	pictures := g.readOptions(made.Get("options"), &posed.Round)
	if err := posed.Round.Prepare(rng); err != nil {
		g.failIn(def.Round, "%v", err)
	}
	for _, option := range posed.Round.Options {
		if def.Answer == "image_mcq" {
			if pictures[option] == nil {
				g.failIn(def.Round, "the option %q needs pixels, art or a sprite", option)
			}
			posed.Images = append(posed.Images, pictures[option])
		}
	}
	return posed
}

// showAnswer writes a value as a player would type it. A bag may be a list of its items.
func (g *Game) showAnswer(round puzzle.Round, value state.Value) string {
	list, isList := value.(*state.Table)
	if !isList || !round.IsBag() || len(list.Pairs) > 0 {
		return g.show(value)
	}
	items := make([]string, len(list.List))
	for i, item := range list.List {
		items[i] = g.showAnswer(round, item)
	}
	return strings.Join(items, " ")
}

func (g *Game) readTarget(def *campaign.Puzzle, round puzzle.Round, target state.Value) string {
	switch table, isTable := target.(*state.Table); {
	case !isTable || table.Get("name") != nil:
	case table.Get("text") != nil:
		target = table.Get("text")
	case len(table.Pairs) > 0:
		g.failIn(def.Round, "a target must be text, a number, an option or a bag's list, not a table with the key %s", g.quote(table.Pairs[0].Key))
	case len(table.List) > 1 && !round.IsBag():
		const advice = "only a bag's target can be a list: join it with table.concat, or make each item a target"
		if err := g.c.Doubt(campaign.ListAsTarget, def.Round.Pos, advice); err != nil {
			g.failIn(def.Round, "%v", err)
		}
	}
	return g.showAnswer(round, target)
}

func (g *Game) readOptions(options state.Value, round *puzzle.Round) map[string]*view.Sprite {
	pictures := map[string]*view.Sprite{}
	if list, isList := options.(*state.Table); isList {
		for _, option := range list.List {
			label := option
			if table, isTable := option.(*state.Table); isTable {
				label = table.Get("text")
			}
			words := OneLine(g.show(label))
			round.Options = append(round.Options, words)
			if _, isTable := option.(*state.Table); isTable && pictures[words] == nil {
				pictures[words] = g.picture(option)
			}
		}
	}
	return pictures
}

// picture reads a sprite's id, or a table { text, sprite, pixels, art, palette }.
func (g *Game) picture(value state.Value) *view.Sprite {
	table, isTable := value.(*state.Table)
	switch {
	case value == nil:
		return nil
	case !isTable:
		return Need(g, "sprite", &g.c.Sprites, g.show(value)).View()
	case table.Get("sprite") != nil:
		return g.picture(table.Get("sprite"))
	}
	sprite := &view.Sprite{Pixels: g.rowsOf(table.Get("pixels")), Art: g.rowsOf(table.Get("art")), Size: 100}
	if words := table.Get("text"); words != nil {
		sprite.Words = OneLine(g.show(words))
	}
	if palette, given := table.Get("palette").(*state.Table); given {
		sprite.Palette = map[string]view.Color{}
		for _, pair := range palette.Pairs {
			color, err := campaign.ParseColor(g.show(pair.Value))
			if err != nil {
				g.Fail("%v", err)
			}
			sprite.Palette[g.show(pair.Key)] = color
		}
	}
	if sprite.Pixels == nil && sprite.Art == nil {
		return nil
	}
	return sprite
}

func (g *Game) rowsOf(value state.Value) (rows []string) {
	switch value := value.(type) {
	case string:
		return text.Rows(text.Clean(value))
	case *state.Table:
		for _, row := range value.List {
			rows = append(rows, OneLine(g.show(row)))
		}
	}
	return rows
}

func (g *Game) puzzleOffers() (offers []Offer) {
	posed := g.st.Posed
	for i, option := range posed.Round.Options {
		label := puzzle.Label(i)
		o := Offer{Choice: view.Choice{Key: label, ID: strings.ToLower(label), Label: option}}
		if i < len(posed.Images) {
			o.Picture = posed.Images[i]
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
func (g *Game) Mark(posed *state.Posed, typed string) (result puzzle.Result, comment string) {
	var goalMet *bool
	if judge := g.c.Puzzles.Get(posed.Puzzle).Judge; judge != nil {
		focus := Focus{}.with("text", typed).with("custom", posed.Data["custom"]).with("params", posed.Data["params"])
		verdict, isTable := g.AskAbout(focus, judge).(*state.Table)
		switch {
		case !isTable || verdict.Get("value") == nil && verdict.Get("refuse") == nil:
			g.failIn(judge, "judge must return { value = ... } or { refuse = why }")
		case verdict.Get("refuse") != nil:
			g.decline("%s", g.show(verdict.Get("refuse")))
		}
		if typed = g.showAnswer(posed.Round, verdict.Get("value")); verdict.Get("goal") != nil {
			goalMet = new(state.Truthy(verdict.Get("goal")))
		}
		if verdict.Get("text") != nil {
			comment = g.show(verdict.Get("text"))
		}
	}
	result, err := posed.Round.Mark(typed, goalMet)
	if err != nil {
		g.decline("%s", text.Capital(err.Error()))
	}
	return result, comment
}

func (g *Game) answerPuzzle(typed string) {
	st, posed := g.st, g.st.Posed
	def := g.c.Puzzles.Get(posed.Puzzle)
	result, comment := g.Mark(posed, typed)
	g.result.Round = &view.Round{Correct: result.Correct, Mark: result.Mark, Score: result.Score}
	g.Say(view.Ordinary, comment)
	if posed.Tries--; !result.Correct && posed.Tries > 0 {
		g.sayf(view.Bad, "That is not right. You have %s left.", text.Count(posed.Tries, "try"))
		return
	}
	solved, failed := def.Solved, def.Failed
	if by := g.c.Outcome(posed.By); by != nil {
		solved, failed = cmp.Or(by.Puzzle.Solved, solved), cmp.Or(by.Puzzle.Failed, failed)
	}
	outcome, tone, verdict := failed, view.Bad, "That is not right."
	if result.Correct {
		outcome, tone, verdict = solved, view.Good, "Right."
		st.Tally.Puzzles++
	}
	g.Say(tone, verdict)
	focus := g.focusOf(&state.Open{Self: posed.Self, Member: posed.Member})
	if st.Open != nil {
		focus.event = st.Open.Event
	}
	focus = focus.with("puzzle", def.ID).with("score", float64(result.Score)).with("mark", float64(result.Mark)).
		with("solution", Solution(posed)).with("text", typed).with("custom", posed.Data["custom"]).with("params", posed.Data["params"])
	st.Posed = nil
	g.resume()
	g.applyAbout(focus, outcome)
}
