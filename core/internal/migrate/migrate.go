// Package migrate brings a state that was saved under an earlier campaign or engine up to the one in play.
package migrate

import (
	"slices"

	"gloam/core/internal/level"
	"gloam/core/internal/rules"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
)

// Adopt takes over a state that was saved before the campaign was edited. It
// follows renames, adds new variables and runs new migrations. If the open step
// is gone the error is a *state.StepGone; any other names what is unknown.
func Adopt(g *rules.Game, saved *state.State) (state.Result, error) {
	st := saved.Clone()
	r := &renamer{c: g.Campaign()}
	r.state(st)
	if len(r.unknown) > 0 {
		return state.Result{}, r.err()
	}
	if err := r.pause(st); err != nil {
		return state.Result{}, err
	}
	previous := g.State()
	g.Use(st)
	result, err := g.Transact(func() { migrate(g) })
	if err == nil {
		r.undeclared("variable", st.Vars, g.Campaign().Vars)
		err = r.err()
	}
	if err != nil && previous != nil {
		g.Use(previous)
	}
	return result, err
}

func migrate(g *rules.Game) {
	st := g.State()
	addNewGates(g)
	g.Picks.Withdraw()
	st.EachMember(g.Party.DealSecrets)
	g.Migrating = true
	for _, migration := range g.Campaign().Migrations.All() {
		if !slices.Contains(st.Migrations, migration.ID) && !slices.ContainsFunc(migration.Was, func(id string) bool { return slices.Contains(st.Migrations, id) }) {
			st.Migrations = append(st.Migrations, migration.ID)
			g.ApplyAbout(world.Focus{}, &migration.Outcome)
		}
	}
	g.Migrating = false
}

// addNewGates gives the boards that were already made the gates that an edit has added.
func addNewGates(g *rules.Game) {
	for _, def := range g.Campaign().Boards.All() {
		board := g.State().Boards[def.ID]
		for _, way := range def.Ways {
			if board == nil || def.IsRoom() || slices.ContainsFunc(board.Gates, func(gate state.Gate) bool { return gate.To == way.To }) {
				continue
			}
			l := g.Level()
			if l == nil || l.Board != board {
				l = level.Open(g.Campaign(), board)
			}
			if err := l.AddGate(way); err != nil {
				g.Fail("board %q: %v", def.ID, err)
			}
		}
	}
}
