package rules

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
	"gloam/core/internal/level"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Board returns a board's state, making the board if nobody has needed it yet.
func (g *Game) Board(id string) *state.Board {
	if board := g.st.Boards[id]; board != nil || !g.reading {
		return g.board(id)
	}
	return &state.Board{ID: id, Vars: Need(g, "board", &g.c.Boards, id).Vars}
}

func (g *Game) board(id string) *state.Board {
	if board := g.st.Boards[id]; board != nil {
		return board
	}
	def := Need(g, "board", &g.c.Boards, id)
	var board *state.Board
	g.within(Focus{blame: def.Pos}, func() { board = g.build(def) })
	if g.st.Boards == nil {
		g.st.Boards = map[string]*state.Board{}
	}
	g.st.Boards[id] = board
	return board
}

// build makes a board from its own stream, so that it doesn't depend on how the
// party got there.
func (g *Game) build(def *campaign.Board) *state.Board {
	if g.depth++; g.depth > maxDepth {
		g.Fail("making the board %q needs the board itself", def.ID)
	}
	rng := dice.Derive(dice.Seed(g.st.Start.Seed), "board", def.ID, strconv.Itoa(g.st.Builds[def.ID]))
	rows := def.Map.Rows
	if def.Generate != nil && def.Generate.Kind.Func != nil {
		rows = g.generateRows(def.Generate, &rng)
	}
	var wanted []level.Thing
	g.rolling(&rng, func() { wanted = g.wanted(def) })
	board, things, err := level.Build(g.c, def, rows, wanted, &rng)
	if err != nil {
		g.Fail("board %q: %v", def.ID, err)
	}
	board.Vars = maps.Clone(def.Vars)
	for _, thing := range things {
		board.Entities = append(board.Entities, g.make(thing, &rng))
	}
	g.depth--
	return board
}

func (g *Game) generateRows(generator *campaign.Generator, rng *dice.Stream) (rows []string) {
	params := state.Vars{
		"width": float64(generator.Width), "height": float64(generator.Height),
		"options": state.TableOf(g.st.Options), "map": g.readOwnMap(false),
	}
	maps.Copy(params, generator.Params)
	switch made := g.makeWith(generator.Kind.Func, rng, params).(type) {
	case string:
		rows = text.Rows(made)
	case *state.Table:
		for _, row := range made.List {
			if cells, isList := row.(*state.Table); isList {
				var joined strings.Builder
				for _, cell := range cells.List {
					joined.WriteString(g.show(cell))
				}
				row = joined.String()
			}
			rows = append(rows, g.show(row))
		}
	}
	if len(rows) == 0 {
		g.failIn(generator.Kind.Func, "a generator must return rows: a list of strings, or one string of several lines")
	}
	return rows
}

func (g *Game) makeWith(maker *campaign.Func, rng *dice.Stream, params state.Vars) state.Value {
	made, err := g.scripts.Make(g, maker, rng, params)
	if err != nil {
		g.rethrow(err)
	}
	return made
}

// wanted lists what a board's place, spawn and contents call for.
func (g *Game) wanted(def *campaign.Board) (things []level.Thing) {
	for _, place := range def.Place {
		if place.Chance == 0 || g.st.Dice.Chance(place.Chance) {
			things = append(things, level.Thing{Kind: g.KindOf(place.ID), ID: place.ID, Where: place.At, Vars: place.Vars})
		}
	}
	for _, scattered := range slices.Concat(g.Counts(def.Spawn), g.Counts(def.Contents)) {
		thing := level.Thing{Kind: g.KindOf(scattered.ID), ID: scattered.ID, Where: "anywhere"}
		if thing.Kind == view.KindCreature {
			thing.Where = "away"
		}
		if def.IsRoom() && thing.Kind == view.KindItem && scattered.N > 0 {
			thing.Count, scattered.N = scattered.N, 1
		}
		for range g.bounded(scattered.N) {
			things = append(things, thing)
		}
	}
	return things
}

// Rebuild throws a board away, so that it is made afresh and differently.
func (g *Game) Rebuild(id string) {
	Need(g, "board", &g.c.Boards, id)
	if board := g.st.Boards[id]; board != nil {
		for _, e := range slices.Clone(board.Entities) {
			g.Remove(e)
		}
		delete(g.st.Boards, id)
		increment(&g.st.Builds, id)
		if id == g.st.Board {
			g.enter(id, nil)
		}
	}
}

func (g *Game) travel(id string) {
	if g.st.Setup != nil {
		g.st.Setup.Board = id
		return
	}
	g.enter(id, nil)
}

// enter puts the party on a board: beside the gate that leads back, if it came
// through one, or else at the start.
func (g *Game) enter(id string, through *state.Gate) {
	st, from := g.st, g.level
	board := g.board(id)
	g.level, g.flooded = level.Open(g.c, board), false
	if st.Board, st.Pos = id, board.Start; !g.level.IsRoom() {
		st.Facing = board.Facing
	}
	if through != nil {
		g.standInsideGateBack(from, through)
	}
	if blocker := g.level.CreatureAt(st.Pos); blocker != nil && g.HasParty() {
		g.Place(blocker, id, nil)
	}
	board.Visits++
	first := board.Visits == 1
	if first {
		st.Tally.Boards++
		if g.c.Party == campaign.FullParty {
			g.Note("Reached " + g.level.Def.Name + ".")
		}
	}
	g.result.Novel, g.arrived = true, true
	g.look()
	focus := Focus{Self: state.BoardHandle(id)}.with("first", first)
	g.within(focus, func() { g.announce(first) })
	g.applyAbout(focus, g.level.Def.OnArrive)
	g.applyAbout(focus, g.c.OnArrive)
	for _, e := range g.level.Lying(st.Pos) {
		if e.Kind == view.KindEvent && g.HasParty() && !e.Visited {
			g.meet(e)
		}
	}
}

func (g *Game) announce(first bool) {
	def := g.level.Def
	switch {
	case g.level.IsRoom():
		g.result.Lines = g.AppendRoom(g.result.Lines)
	case first:
		g.Say(view.Ordinary, g.Text(def.Text))
	case g.HasParty():
		g.sayf(view.Ordinary, "You are back in %s.", text.Definite(def.Name))
	}
}

// standInsideGateBack pairs the gates between two boards in their order.
func (g *Game) standInsideGateBack(from *level.Level, through *state.Gate) {
	nth := 0
	for _, gate := range from.Gates {
		if gate == *through {
			break
		}
		if gate.To == through.To {
			nth++
		}
	}
	var back []grid.Point
	for _, gate := range g.level.Gates {
		if gate.To == from.ID && (from.ID != g.level.ID || gate != *through) {
			back = append(back, gate.At)
		}
	}
	if len(back) == 0 {
		return
	}
	if inside, facing, open := g.level.Inside(back[min(nth, len(back)-1)]); open {
		g.st.Pos, g.st.Facing = inside, facing
	}
}

// SetTileOn changes a cell of a board.
func (g *Game) SetTileOn(l *level.Level, at grid.Point, id string) {
	if err := l.SetTile(at, Need(g, "tile", &g.c.Tiles, id)); err != nil {
		g.Fail("%v", err)
	}
	g.flooded = false
}
