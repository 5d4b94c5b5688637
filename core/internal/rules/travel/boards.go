package travel

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/level"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Board returns a board's state, making the board if nobody has needed it yet. A hook that may
// change nothing gets an empty one instead.
func (t *Travel) Board(id string) *state.Board {
	w, st := t.w, t.w.State()
	board := st.Boards[id]
	if board != nil {
		return board
	}
	def := world.Need(w, "board", &w.Campaign().Boards, id)
	if w.Hooks.Reading() {
		return &state.Board{ID: id, Vars: def.Vars}
	}
	w.Within(world.Focus{Blame: def.Pos}, func() {
		if !w.Nested(func() { board = t.build(def) }) {
			w.Fail("making the board %q needs the board itself", id)
		}
	})
	if st.Boards == nil {
		st.Boards = map[string]*state.Board{}
	}
	st.Boards[id] = board
	t.share(board, false)
	return board
}

// build makes a board from its own stream, so that it doesn't depend on how the
// party got there.
func (t *Travel) build(def *campaign.Board) *state.Board {
	w, st := t.w, t.w.State()
	rng := dice.Derive(dice.Seed(st.Start.Seed), "board", def.ID, strconv.Itoa(st.Builds[def.ID]))
	rows := def.Map.Rows
	if def.Generate != nil && def.Generate.Kind.Func != nil {
		rows = t.generateRows(def.Generate, &rng)
	}
	var wanted []level.Thing
	w.Hooks.Rolling(&rng, func() { wanted = t.wanted(def) })
	board, things, err := level.Build(w.Campaign(), def, rows, wanted, &rng)
	if err != nil {
		w.Fail("board %q: %v", def.ID, err)
	}
	board.Vars = maps.Clone(def.Vars)
	for _, thing := range things {
		if !def.IsRoom() || !slices.Contains(def.Shares, thing.ID) {
			w.Places.Furnish(board, t.things.MakeAll(thing, &rng)...)
		}
	}
	return board
}

func (t *Travel) generateRows(generator *campaign.Generator, rng *dice.Stream) (rows []string) {
	w := t.w
	params := state.Vars{
		"width": float64(generator.Width), "height": float64(generator.Height),
		"options": state.TableOf(w.State().Options), "map": w.Options.OwnMap(false),
	}
	maps.Copy(params, generator.Params)
	switch made := w.Hooks.Make(generator.Kind.Func, rng, params).(type) {
	case string:
		rows = text.Rows(made)
	case *state.Table:
		for _, row := range made.List {
			if cells, isList := row.(*state.Table); isList {
				var joined strings.Builder
				for _, cell := range cells.List {
					joined.WriteString(w.Hooks.Show(cell))
				}
				row = joined.String()
			}
			rows = append(rows, w.Hooks.Show(row))
		}
	}
	if len(rows) == 0 {
		w.FailAt(generator.Kind.Func.Pos, "a generator must return rows: a list of strings, or one string of several lines")
	}
	return rows
}

// wanted lists what a board's place, spawn and contents call for.
func (t *Travel) wanted(def *campaign.Board) (things []level.Thing) {
	w := t.w
	for _, place := range def.Place {
		if place.Chance == 0 || w.State().Dice.Chance(place.Chance) {
			thing := level.Thing{Kind: w.KindOf(place.ID), ID: place.ID, Where: place.At, Vars: place.Vars}
			for _, more := range w.Hooks.Counts(place.With) {
				thing.With = append(thing.With, slices.Repeat([]level.Thing{{Kind: w.KindOf(more.ID), ID: more.ID}}, max(w.Bounded(more.N), 0))...)
			}
			if things = append(things, thing); def.IsRoom() {
				things = append(things, thing.With...)
			}
		}
	}
	for _, scattered := range slices.Concat(w.Hooks.Counts(def.Spawn), w.Hooks.Counts(def.Contents)) {
		thing := level.Thing{Kind: w.KindOf(scattered.ID), ID: scattered.ID, Where: "anywhere"}
		if thing.Kind == view.KindCreature {
			thing.Where = "away"
		}
		if def.IsRoom() && thing.Kind == view.KindItem && scattered.N > 0 {
			thing.Count, scattered.N = scattered.N, 1
		}
		for range w.Bounded(scattered.N) {
			things = append(things, thing)
		}
	}
	return things
}

// Rebuild throws a board away, so that it is made afresh and differently.
func (t *Travel) Rebuild(id string) {
	w, st := t.w, t.w.State()
	board := st.Boards[world.Need(w, "board", &w.Campaign().Boards, id).ID]
	if board == nil {
		return
	}
	for _, e := range slices.Clone(board.Entities) {
		if w.Places.Remove(e); st.Shared[e.Def] == e.ID {
			delete(st.Shared, e.Def)
		}
	}
	delete(st.Boards, id)
	if world.Increment(&st.Builds, id); id == st.Board {
		t.enter(id, nil)
	}
}
