// Package world is the state at hand for the subsystems of the rules: things, cells,
// sight, dice, hooks, and where events go. It holds no rule of play. The subsystems
// import it and not each other.
//
// A refusal or a script's error unwinds as a panic with a *state.Failure, which Catch
// turns back into an error. Whatever may fail must be called under it.
package world

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
	"gloam/core/internal/level"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
)

// Outside is what package rules hands to the world.
type Outside struct {
	// Call runs a hook with the world's Focus as its context. Make runs a generator or a puzzle's round.
	Call func(hook *campaign.Func) (state.Value, error)
	Make func(maker *campaign.Func, rng *dice.Stream, params state.Vars) (state.Value, error)
	// Apply makes an outcome happen.
	Apply func(*campaign.Outcome)
	// First and SetOut are the World's methods of those names.
	First  func(state.Action)
	SetOut func()
	// Words is for what must be text at once: what a script reads, and what a save or the journal holds.
	Words Catalogue
}

// Catalogue puts messages into words, as package phrase does.
type Catalogue interface {
	Words(tell.Message) string
	HasForm(form string) bool
	Inflect(noun tell.Noun, form string) string
	Locate(places [][2]int, id tell.ID, args ...any) string
}

// World is a run's state, with the ways of getting at it.
type World struct {
	Hooks   Hooks
	Places  Places
	Sight   Sight
	Cells   *Cells
	Kinds   *Kinds
	Options Options
	// Reached, if set, is told the path of each outcome that happens.
	Reached func(path string)
	// Unwatched is for a run that nobody reads, and that no edited campaign will take up. It keeps
	// no state from before an event, and does not describe the members and skills of a check.
	Unwatched bool
	Action

	outside Outside
	defs    *campaign.Campaign
	st      *state.State
	level   *level.Level
	// index finds members and entities by id.
	index map[int]any
	// deedFocus is what AfterDeed gave last.
	deedFocus Focus
	// baggage holds the inventory by definition, in its order.
	baggage map[string][]*state.Entity
}

// Action is what lasts for one action.
type Action struct {
	Result state.Result
	// Turns is how many game turns it takes, and Deed what the party did with them.
	Turns int
	Deed  state.Deed
	// Exits wait to be taken until the action's own part is done.
	Exits []Exit
	// Footfalls wait until the moves that made them are over.
	Footfalls []Footfall
	// Dirty is true once the state may have changed.
	Dirty bool
	// Acting is true until the action is over, and false while its result is shown.
	Acting bool
	// Answered is the scene whose question it has answered, and Headed the one that it has come to since.
	Answered, Headed string
	// Migrating lets scripts reach variables that are no longer declared.
	Migrating bool
	// Acted is the creature that has already had its turn.
	Acted *state.Entity
	// Arrived is true once the party has entered a board.
	Arrived bool
	// Teleported, if set, is where a script has last put the party.
	Teleported *Footing
	// Keeping is true once a script has asked for the legacy variables to be stored.
	Keeping bool

	focus Focus
	// reading is true inside a hook that may change nothing.
	reading bool
	// depth counts what is under way inside something else, and made the things made so far.
	depth, made int
	// paragraphs counts what has been told, and joining is true while blows are being added to one.
	paragraphs int
	joining    bool
	removed    []*state.Entity
	// flooded is how far from the party Cells holds the steps to each cell.
	flooded int
	// ownRows is the player's map, once the campaign has read it.
	ownRows state.Value
}

// Footing is a cell of a board, and the line of script that put the party there.
type Footing struct {
	Board *state.Board
	At    grid.Point
	By    campaign.Pos
}

// New returns a world with no run yet.
func New(defs *campaign.Campaign, outside Outside) *World {
	w := &World{defs: defs, outside: outside}
	w.Hooks, w.Places, w.Sight, w.Cells, w.Options = Hooks{w}, Places{w}, Sight{w}, &Cells{w: w}, Options{w}
	w.Kinds = &Kinds{w: w}
	return w
}

// Campaign returns the definitions in play.
func (w *World) Campaign() *campaign.Campaign { return w.defs }

// State returns the live state.
func (w *World) State() *state.State { return w.st }

// Level returns the board in play, or nil.
func (w *World) Level() *level.Level { return w.level }

// NeedLevel returns the board in play, and fails if there is none.
func (w *World) NeedLevel() *level.Level {
	if w.level == nil {
		w.Fail("the party is not on a board yet")
	}
	return w.level
}

// Use takes over a state that was made with these same definitions.
func (w *World) Use(st *state.State) {
	w.st, w.index, w.baggage, w.level = st, map[int]any{}, map[string][]*state.Entity{}, nil
	st.EachMember(func(m *state.Member) { w.index[m.ID] = m })
	w.Places.adopt(st.Inventory, Carried)
	for id, board := range st.Boards {
		w.Places.adopt(board.Entities, OnBoard(id))
	}
	if board := st.Boards[st.Board]; board != nil {
		w.Enter(board)
		w.Sight.Look()
	}
}

// Enter makes a board the one in play.
func (w *World) Enter(board *state.Board) {
	w.st.Board, w.level, w.flooded = board.ID, level.Open(w.defs, board), 0
}

// Visited reports whether the party has been on a board.
func (w *World) Visited(id string) bool {
	board := w.st.Boards[id]
	return board != nil && board.Visits > 0
}

// HasTrait reports whether the run began with a legacy trait.
func (w *World) HasTrait(id string) bool { return slices.Contains(w.st.Start.Legacy.Traits, id) }

// Traits lists the definitions of the owned traits.
func (w *World) Traits() (owned []*campaign.Trait) {
	for _, id := range w.st.Start.Legacy.Traits {
		if trait := w.defs.Traits.Get(id); trait != nil {
			owned = append(owned, trait)
		}
	}
	return owned
}

// Reveals reports whether a trait shows the stats of "leader", "party" or "others".
func (w *World) Reveals(whom string) bool {
	return slices.ContainsFunc(w.Traits(), func(t *campaign.Trait) bool { return t.Reveals == whom })
}

// Increment adds one to a count, and returns it.
func Increment(counts *map[string]int, key string) int {
	if *counts == nil {
		*counts = map[string]int{}
	}
	(*counts)[key]++
	return (*counts)[key]
}
