package story

import (
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/puzzle"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// NewRound has a puzzle's script make a round, and reads what it returns.
func (p Puzzles) NewRound(def *campaign.Puzzle, params state.Vars, rng *dice.Stream) *state.Posed {
	w, place := p.w, def.Round.Pos
	made, isTable := w.Hooks.Make(def.Round, rng, params).(*state.Table)
	if !isTable {
		w.FailAt(place, "round must return a table with text and targets")
	}
	word := func(field string) string {
		if made.Get(field) == nil {
			return ""
		}
		return text.Clean(w.Hooks.Show(made.Get(field)))
	}
	posed := &state.Posed{
		Puzzle: def.ID, Text: word("text"), Hint: word("hint"), Tries: def.Tries,
		Round: puzzle.Round{Type: def.Answer}, Picture: p.picture(made.Get("picture")),
		Data: state.Vars{"params": state.TableOf(params), "custom": made.Get("custom")},
	}
	if solution := made.Get("solution"); solution != nil {
		posed.Solution = text.Clean(p.asTyped(posed.Round, solution))
	}
	targets, isList := made.Get("targets").(*state.Table)
	if !isList {
		w.FailAt(place, "targets must be a list, even of one: targets = { answer }")
	}
	for _, target := range targets.List {
		posed.Round.Targets = append(posed.Round.Targets, text.OneLine(p.readTarget(def, posed.Round, target)))
	}
	if goal := made.Get("goal"); goal != nil && goal != true {
		posed.Round.Goal = new(w.Hooks.Number(def.Round, goal))
	}
	pictures := p.readOptions(made.Get("options"), &posed.Round)
	if err := posed.Round.Prepare(rng); err != nil {
		w.FailAt(place, "%v", err)
	}
	for _, option := range posed.Round.Options {
		if def.Answer == "image_mcq" {
			if pictures[option] == nil {
				w.FailAt(place, "the option %q needs pixels, art or a sprite", option)
			}
			posed.Images = append(posed.Images, pictures[option])
		}
	}
	return posed
}

// asTyped writes a value as a player would type it. A bag may be a list of its items.
func (p Puzzles) asTyped(round puzzle.Round, value state.Value) string {
	list, isList := value.(*state.Table)
	if !isList || !round.IsBag() || len(list.Pairs) > 0 {
		return p.w.Hooks.Show(value)
	}
	items := make([]string, len(list.List))
	for i, item := range list.List {
		items[i] = p.asTyped(round, item)
	}
	return strings.Join(items, " ")
}

func (p Puzzles) readTarget(def *campaign.Puzzle, round puzzle.Round, target state.Value) string {
	w, place := p.w, def.Round.Pos
	switch table, isTable := target.(*state.Table); {
	case !isTable || table.Get("name") != nil:
	case table.Get("text") != nil:
		target = table.Get("text")
	case len(table.Pairs) > 0:
		w.FailAt(place, "a target must be text, a number, an option or a bag's list, not a table with the key %s", w.Hooks.Quote(table.Pairs[0].Key))
	case len(table.List) > 1 && !round.IsBag():
		const advice = "only a bag's target can be a list: join it with table.concat, or make each item a target"
		if err := w.Campaign().Doubt(campaign.ListAsTarget, place, advice); err != nil {
			w.FailAt(place, "%v", err)
		}
	}
	return p.asTyped(round, target)
}

func (p Puzzles) line(value state.Value) string { return text.OneLine(p.w.Hooks.Show(value)) }

func (p Puzzles) readOptions(options state.Value, round *puzzle.Round) map[string]*view.Sprite {
	pictures := map[string]*view.Sprite{}
	if list, isList := options.(*state.Table); isList {
		for _, option := range list.List {
			label := option
			table, isTable := option.(*state.Table)
			if isTable {
				label = table.Get("text")
			}
			words := p.line(label)
			if round.Options = append(round.Options, words); isTable && pictures[words] == nil {
				pictures[words] = p.picture(option)
			}
		}
	}
	return pictures
}

// picture reads a sprite's id, or a table { text, sprite, pixels, art, palette }.
func (p Puzzles) picture(value state.Value) *view.Sprite {
	show := p.w.Hooks.Show
	table, isTable := value.(*state.Table)
	switch {
	case value == nil:
		return nil
	case !isTable:
		return world.Need(p.w, "sprite", &p.w.Campaign().Sprites, show(value)).View()
	case table.Get("sprite") != nil:
		return p.picture(table.Get("sprite"))
	}
	sprite := &view.Sprite{Pixels: p.rowsOf(table.Get("pixels")), Art: p.rowsOf(table.Get("art")), Size: 100}
	if words := table.Get("text"); words != nil {
		sprite.Words = p.line(words)
	}
	if palette, given := table.Get("palette").(*state.Table); given {
		sprite.Palette = map[string]view.Color{}
		for _, pair := range palette.Pairs {
			color, err := campaign.ParseColor(show(pair.Value))
			if err != nil {
				p.w.Fail("%v", err)
			}
			sprite.Palette[show(pair.Key)] = color
		}
	}
	if sprite.Pixels == nil && sprite.Art == nil {
		return nil
	}
	return sprite
}

func (p Puzzles) rowsOf(value state.Value) (rows []string) {
	switch value := value.(type) {
	case string:
		return text.Rows(text.Clean(value))
	case *state.Table:
		for _, row := range value.List {
			rows = append(rows, p.line(row))
		}
	}
	return rows
}
