// Package rules plays one action at a time on a run's state, as a transaction. It is
// pure: no I/O, no clock, and no randomness but the run's own dice. What happens comes
// back as events, which have no words yet.
//
//	game := rules.New(definitions, scripts, words)
//	result, err := game.Begin(start)
//	result, err = game.Do(state.Action{Do: state.Move, What: "north"})
//
// The rules themselves are in the subsystems, which this package joins together. Begin,
// Do, Transact and Guard turn a refusal or a script's error into an error; every other
// method, and theirs, must be called under one of them.
package rules

import (
	"fmt"
	"maps"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
	"gloam/core/internal/rules/fight"
	"gloam/core/internal/rules/party"
	"gloam/core/internal/rules/people"
	"gloam/core/internal/rules/story"
	"gloam/core/internal/rules/things"
	"gloam/core/internal/rules/trade"
	"gloam/core/internal/rules/traps"
	"gloam/core/internal/rules/travel"
	"gloam/core/internal/rules/world"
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

// Game is a run in play: its world, and the subsystems that act on it.
type Game struct {
	*world.World
	Fights *fight.Fights
	Things *things.Things
	Story  *story.Story
	Party  *party.Party
	Setup  party.Setup
	Picks  party.Picks
	Travel *travel.Travel
	People *people.People
	Trade  trade.Menu
	Traps  traps.Traps

	scripts Scripts
	// offers caches the open question's answers.
	offers []world.Offer
	// taken counts the exits that this action has taken.
	taken int
}

// New returns a game with no run yet. words is for what scripts read and saves hold.
func New(defs *campaign.Campaign, scripts Scripts, words world.Catalogue) *Game {
	g := &Game{scripts: scripts, Party: new(party.Party)}
	g.World = world.New(defs, world.Outside{
		Apply: g.apply, First: g.first, SetOut: g.setOut, Words: words,
		Call: func(hook *campaign.Func) (state.Value, error) { return scripts.Call(g, hook) },
		Make: func(maker *campaign.Func, rng *dice.Stream, params state.Vars) (state.Value, error) {
			return scripts.Make(g, maker, rng, params)
		},
	})
	// Things heal members, and members carry things, so each needs the other.
	g.Things = things.New(g.World, g.Party)
	*g.Party = *party.New(g.World, g.Things)
	g.Setup, g.Picks = party.NewSetup(g.Party), party.NewPicks(g.Party)
	g.Fights = fight.New(g.World, g.Party, g.Things)
	g.Story = story.New(g.World, g.Party, g.Things)
	g.Travel = travel.New(g.World, g.Things, g.Story, g.Fights)
	g.People = people.New(g.World, g.Travel, g.Fights.Creatures, g.Things)
	g.Trade = trade.Menu{Trade: trade.New(g.World, g.Things), Story: g.Story}
	g.Traps = traps.New(g.World, g.Party, g.Story, g.Fights)
	return g
}

// Use takes over a state that was made with these same definitions.
func (g *Game) Use(st *state.State) {
	g.forgetOffers()
	g.Action = world.Action{}
	g.World.Use(st)
}

// Begin starts a run.
func (g *Game) Begin(start state.Start) (state.Result, error) {
	defs := g.Campaign()
	st := &state.State{
		Start: start, Dice: dice.Derive(dice.Seed(start.Seed), "play"), Dev: start.Dev,
		Vars: maps.Clone(defs.Vars), LegacyVars: story.StartingLegacyVars(defs, start.Legacy),
		Display: state.Display{Map: defs.Map, View: defs.View, Fog: defs.Fog, Sight: defs.Sight},
	}
	for _, migration := range defs.Migrations.All() {
		st.Migrations = append(st.Migrations, migration.ID)
	}
	g.Use(st)
	return g.Transact(g.Setup.Begin)
}

// Do plays one action. If the error is Dirty, the state must be rebuilt.
func (g *Game) Do(action state.Action) (state.Result, error) {
	st := g.State()
	elapsed, rewound, untimed := st.Elapsed, st.Rewound, st.Untimed
	// The choices are those that were shown, before this action's time had passed.
	// If they cannot be listed, picking one says why.
	if st.Pause != "" && g.offers == nil {
		_ = g.Guard(func() { g.Offers() })
	}
	if g.ClockRunning() {
		st.Elapsed += min(max(action.Elapsed, 0), state.MaxElapsed-elapsed)
	}
	st.Rewound, st.Untimed = rewound || action.Rewound, untimed || action.Untimed
	result, err := g.Transact(func() { g.perform(action) })
	if err != nil {
		st.Elapsed, st.Rewound, st.Untimed = elapsed, rewound, untimed
	}
	return result, err
}

// Transact does a deed, and all that follows from it.
func (g *Game) Transact(deed func()) (state.Result, error) {
	g.Action, g.taken = world.Action{Acting: true}, 0
	g.Fights.Begin()
	g.Party.Begin()
	g.Things.Begin()
	if err := g.Guard(func() { deed(); g.followThrough() }); err != nil {
		g.Action = world.Action{}
		return state.Result{}, err
	}
	g.Acting = false
	return g.Result, nil
}

// Guard runs something that may call scripts, with a fresh budget.
// A fault in the engine itself is a failure too, so that the run is rolled back
// and not saved half changed.
func (g *Game) Guard(do func()) (err error) {
	defer func() {
		if caught := recover(); caught != nil {
			g.Action = world.Action{}
			err = &state.Failure{Message: fmt.Sprintf("internal error: %v", caught), Script: true, Dirty: true}
		}
	}()
	g.scripts.Begin()
	return g.Catch(do)
}

// Rehearse plays an action on a copy of the run, with the party at a cell. It
// returns the refusal, if the built-in rules alone would give one there.
func (g *Game) Rehearse(action state.Action, at grid.Point) error {
	rehearsal, st := New(g.Campaign(), g.scripts, g.Catalogue()), g.State().Clone()
	st.Pos = at
	rehearsal.Use(st)
	_, err := rehearsal.Do(action)
	if failure, _ := err.(*state.Failure); failure == nil || failure.Dirty {
		return nil
	}
	return err
}
