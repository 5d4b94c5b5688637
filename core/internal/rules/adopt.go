package rules

import (
	"slices"

	"gloam/core/internal/level"
	"gloam/core/internal/state"
)

// Adopt takes over a state that was saved before the campaign was edited. It
// follows renames, adds new variables and runs new migrations. If the open step
// is gone the error is a *state.StepGone; any other names what is unknown.
func (g *Game) Adopt(saved *state.State) (state.Result, error) {
	st := saved.Clone()
	r := &renamer{c: g.c}
	r.state(st)
	if len(r.unknown) > 0 {
		return state.Result{}, r.err()
	}
	if err := r.pause(st); err != nil {
		return state.Result{}, err
	}
	previous := g.st
	g.Use(st)
	result, err := g.transact(g.migrate)
	if err == nil {
		r.undeclared("variable", st.Vars, g.c.Vars)
		err = r.err()
	}
	if err != nil && previous != nil {
		g.Use(previous)
	}
	return result, err
}

func (g *Game) migrate() {
	st := g.st
	g.addNewGates()
	g.migrating = true
	for _, migration := range g.c.Migrations.All() {
		if !slices.Contains(st.Migrations, migration.ID) && !slices.ContainsFunc(migration.Was, func(id string) bool { return slices.Contains(st.Migrations, id) }) {
			st.Migrations = append(st.Migrations, migration.ID)
			g.applyAbout(Focus{}, &migration.Outcome)
		}
	}
	g.migrating = false
}

// addNewGates gives the boards that were already made the gates that an edit has added.
func (g *Game) addNewGates() {
	for _, def := range g.c.Boards.All() {
		board := g.st.Boards[def.ID]
		for _, way := range def.Ways {
			if board == nil || def.IsRoom() || slices.ContainsFunc(board.Gates, func(gate state.Gate) bool { return gate.To == way.To }) {
				continue
			}
			l := g.level
			if l == nil || l.Board != board {
				l = level.Open(g.c, board)
			}
			if err := l.AddGate(way); err != nil {
				g.Fail("board %q: %v", def.ID, err)
			}
		}
	}
}
