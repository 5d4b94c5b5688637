// Package rules plays one action at a time on a run's state. It is pure: no
// I/O, no clock, and no randomness but the run's own dice.
//
//	game := rules.New(definitions, scripts)
//	result, err := game.Begin(start)
//	result, err = game.Do(state.Action{Do: state.Move, What: "north"})
//
// Inside the package, a refusal or a script's error unwinds as a panic with a
// *state.Failure. Begin, Do, Adopt and Guard turn it back into an error; every
// other method must be called under one of them.
package rules

import (
	"fmt"
	"maps"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
	"gloam/core/internal/level"
	"gloam/core/internal/state"
)

// Scripts runs a campaign's functions for one Game.
type Scripts interface {
	// Begin starts a fresh budget.
	Begin()
	// Call runs a hook with the game's Focus as its context.
	Call(g *Game, hook *campaign.Func) (state.Value, error)
	// Make runs a generator or a puzzle's round.
	Make(g *Game, maker *campaign.Func, rng *dice.Stream, params state.Vars) (state.Value, error)
	// Eval runs an author's line of code.
	Eval(g *Game, code string) (string, error)
}

// Game is a run in play.
type Game struct {
	c       *campaign.Campaign
	scripts Scripts
	st      *state.State
	level   *level.Level
	// index finds members and entities by id.
	index map[int]any
	// offers caches the open question's answers.
	offers []Offer
	// checking caches pending.
	checking *Offer
	// search and movers are buffers.
	search grid.Search
	movers []*state.Entity
	// Reached, if set, is told the path of each outcome that happens.
	Reached func(path string)
	// Sought, if set, knows what a walk is making for, whose sighting is neither news
	// nor danger. It is asked about a gate with a nil entity.
	Sought func(at grid.Point, e *state.Entity) bool
	// ShowRolls adds the numbers behind each check to what is said.
	ShowRolls bool

	transaction
}

// transaction is what lasts for one action.
type transaction struct {
	result state.Result
	focus  Focus
	// turns is how many game turns the action takes.
	turns int
	// deed is what the party did with them.
	deed  state.Deed
	exits []exit
	// taken counts the exits taken so far.
	taken int
	// made counts the things made so far.
	made int
	// unharmed is the most health from which the action has hurt each member.
	unharmed map[*state.Member]int
	// dirty is true once a script may have changed the state.
	dirty bool
	// reading is true inside a hook that may change nothing.
	reading bool
	// migrating lets scripts reach variables that are no longer declared.
	migrating bool
	// depth bounds outcomes that set each other off.
	depth int
	// acted is the creature that has already had its turn, in a round of a fight.
	acted *state.Entity
	// joinNext is true while blows are being added to one paragraph.
	joinNext bool
	lessons  []lesson
	removed  []*state.Entity
	// flooded is true while search holds the steps from the party to each cell.
	flooded bool
	// arrived is true once the party has entered a board.
	arrived bool
	// keeping is true once a script has asked for the legacy variables to be stored.
	keeping bool
	// ownRows is the player's map, once the campaign has read it.
	ownRows state.Value
}

// New returns a game with no run yet.
func New(c *campaign.Campaign, scripts Scripts) *Game { return &Game{c: c, scripts: scripts} }

// Campaign returns the definitions in play.
func (g *Game) Campaign() *campaign.Campaign { return g.c }

// State returns the live state.
func (g *Game) State() *state.State { return g.st }

// Level returns the board in play, or nil.
func (g *Game) Level() *level.Level { return g.level }

// Use takes over a state that was made with these same definitions.
func (g *Game) Use(st *state.State) {
	g.st, g.index, g.offers, g.checking, g.level = st, map[int]any{}, nil, nil, nil
	eachMember(st, func(m *state.Member) { g.index[m.ID] = m })
	eachEntity(st, func(e *state.Entity) { g.index[e.ID] = e })
	if board := st.Boards[st.Board]; board != nil {
		g.level = level.Open(g.c, board)
		g.look()
	}
}

// Begin starts a run.
func (g *Game) Begin(start state.Start) (state.Result, error) {
	c := g.c
	st := &state.State{
		Start: start, Dice: dice.Derive(dice.Seed(start.Seed), "play"), Dev: start.Dev,
		Vars: maps.Clone(c.Vars), LegacyVars: g.startingLegacyVars(start),
		Display: state.Display{Map: c.Map, View: c.View, Fog: c.Fog, Sight: c.Sight},
	}
	for _, migration := range c.Migrations.All() {
		st.Migrations = append(st.Migrations, migration.ID)
	}
	g.Use(st)
	return g.transact(g.beginSetup)
}

// Do plays one action. If the error is Dirty, the state must be rebuilt.
func (g *Game) Do(action state.Action) (state.Result, error) {
	elapsed, rewound := g.st.Elapsed, g.st.Rewound
	// The choices are those that were shown, before this action's time had passed.
	// If they cannot be listed, picking one says why.
	if g.st.Pause != "" && g.offers == nil {
		_ = g.Guard(func() { g.Offers() })
	}
	if g.ClockRunning() {
		g.st.Elapsed += min(max(action.Elapsed, 0), state.MaxElapsed-elapsed)
	}
	g.st.Rewound = rewound || action.Rewound
	result, err := g.transact(func() { g.perform(action) })
	if err != nil {
		g.st.Elapsed, g.st.Rewound = elapsed, rewound
	}
	return result, err
}

func (g *Game) transact(deed func()) (state.Result, error) {
	g.transaction = transaction{}
	err := g.Guard(func() {
		deed()
		g.dirty, g.offers, g.checking = true, nil, nil
		g.takeExits(func(e exit) bool { return !e.pauses() })
		for ; g.turns > 0 && !g.over(); g.turns-- {
			g.passTurn()
		}
		g.fireTick()
		g.observe()
		g.settle()
		g.tellLessons()
		for _, entity := range g.removed {
			delete(g.index, entity.ID)
		}
		g.dropVanishedCheck()
		// Listing the choices now makes a mistake in them undo this action.
		g.Offers()
		if g.keeping {
			g.result.Keep = g.changedLegacyVars()
		}
	})
	if err != nil {
		return state.Result{}, err
	}
	return g.result, nil
}

// Guard runs something that may call scripts, with a fresh budget.
// A fault in the engine itself is a failure too, so that the run is rolled back
// and not saved half changed.
func (g *Game) Guard(do func()) (err error) {
	defer func() {
		if caught := recover(); caught != nil {
			g.transaction = transaction{}
			err = &state.Failure{Message: fmt.Sprintf("internal error: %v", caught), Script: true, Dirty: true}
		}
	}()
	g.scripts.Begin()
	return g.Catch(do)
}

// Catch runs something that may fail, and returns its failure.
func (g *Game) Catch(do func()) (err error) {
	focus, reading, depth := g.focus, g.reading, g.depth
	defer func() {
		if caught := recover(); caught != nil {
			failure, ours := caught.(*state.Failure)
			if !ours {
				panic(caught)
			}
			g.focus, g.reading, g.depth, err = focus, reading, depth, failure
		}
	}()
	do()
	return nil
}

// decline refuses an action that has changed nothing so far, scripts aside.
func (g *Game) decline(format string, args ...any) {
	panic(&state.Failure{Message: fmt.Sprintf(format, args...), Dirty: g.dirty})
}

// Refuse rolls the action back, with a reason for the player.
func (g *Game) Refuse(reason string) {
	panic(&state.Failure{Message: g.Fill(reason), Dirty: true})
}

// Mistake starts the message of a failure that has no place in a file yet.
const Mistake = "\x00"

// Fail rolls the action back because of a mistake in the campaign. The nearest
// outcome or line of script is blamed for it.
func (g *Game) Fail(format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	place := Mistake
	if g.focus.blame.File != "" {
		place = g.focus.blame.String() + ": "
	} else if !g.focus.inScript {
		place = g.c.Pos.String() + ": "
	}
	panic(&state.Failure{Message: place + message, Script: true, Dirty: true})
}

// rethrow unwinds with an error that came back from a script.
func (g *Game) rethrow(err error) {
	if failure, ours := err.(*state.Failure); ours {
		panic(failure)
	}
	panic(&state.Failure{Message: err.Error(), Script: true, Dirty: true})
}

// over reports whether the run has ended or is about to, with nothing to follow.
func (g *Game) over() bool {
	if g.st.End != nil {
		return !g.Continues()
	}
	return slices.ContainsFunc(g.exits, func(e exit) bool { return e.ending != "" })
}

// Continues reports whether the run has ended but still takes commands.
func (g *Game) Continues() bool {
	return g.st.End != nil && g.c.Endings.Get(g.st.End.Ending).Continue && (len(g.st.Party) > 0 || !g.HasParty())
}

// HasParty reports whether anybody walks the boards.
func (g *Game) HasParty() bool { return g.c.Party != campaign.NoParty }

// HasTrait reports whether the run began with a legacy trait.
func (g *Game) HasTrait(id string) bool { return slices.Contains(g.st.Start.Legacy.Traits, id) }

// traits lists the definitions of the owned traits.
func (g *Game) traits() []*campaign.Trait {
	var owned []*campaign.Trait
	for _, id := range g.st.Start.Legacy.Traits {
		if trait := g.c.Traits.Get(id); trait != nil {
			owned = append(owned, trait)
		}
	}
	return owned
}

// Reveals reports whether a trait shows the stats of "leader", "party" or "others".
func (g *Game) Reveals(whom string) bool {
	return slices.ContainsFunc(g.traits(), func(t *campaign.Trait) bool { return t.Reveals == whom })
}

// maxMade bounds the members and entities that one action makes. It is enough
// for something on every cell of the largest board.
const maxMade = 300_000

// newID counts as so many things made.
func (g *Game) newID(weight int) int {
	if g.made += weight; g.made > maxMade {
		g.Fail("one action may make at most %d things, with a character counting as 30", maxMade)
	}
	g.st.LastID++
	return g.st.LastID
}

func increment(counts *map[string]int, key string) int {
	if *counts == nil {
		*counts = map[string]int{}
	}
	(*counts)[key]++
	return (*counts)[key]
}
