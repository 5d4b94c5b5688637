package run

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/phrase"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
)

// fake is a game of rolling dice: each action's What says how it behaves.
type fake struct {
	live        *state.State
	definitions *campaign.Campaign
	// banned is an action that an edit has made fail, and adopt the edit's answer.
	banned string
	adopt  func(*state.State) error
	// bias stands for something that a script keeps outside the state.
	bias int
	done int
}

func newFake() *fake {
	definitions := &campaign.Campaign{Digest: "first", Settings: &campaign.Settings{Fame: true,
		Def: campaign.Def{ID: "dice"}, Title: "Dice", Version: "1",
		Records: map[string]campaign.Record{"time": {Name: "Fastest", Rank: "low", Unit: "ms"}},
	}}
	definitions.Traits.Add(&campaign.Trait{Def: campaign.Def{ID: "luck", Name: "Luck", Was: campaign.Names{"fortune"}}, Cost: 3})
	definitions.Traits.Add(&campaign.Trait{Def: campaign.Def{ID: "sight", Name: "Sight"}, Cost: 2, Requires: campaign.Names{"luck"}})
	definitions.Traits.Add(&campaign.Trait{Def: campaign.Def{ID: "glory", Name: "Glory"}, Unlocked: &campaign.Func{}, Deed: "win"})
	return &fake{definitions: definitions}
}

func editedFake() *fake {
	engine := newFake()
	engine.definitions.Digest = "second"
	return engine
}

func (f *fake) State() *state.State               { return f.live }
func (f *fake) Use(live *state.State)             { f.live = live }
func (f *fake) Words(message tell.Message) string { return phrase.Standard().Words(message) }
func (f *fake) Summary() []string                 { return []string{"Ada: strength 12"} }
func (f *fake) Campaign() *campaign.Campaign      { return f.definitions }

func (f *fake) Again(work func()) { work() }

func (f *fake) Begin(start state.Start) (state.Result, error) {
	if start.Seed == "bad" {
		f.live = nil
		return state.Result{}, &state.Failure{Message: "a bad seed"}
	}
	f.live = &state.State{Start: start, Dice: dice.Stream(dice.Seed(start.Seed)), Party: []*state.Member{{ID: 1, Name: "Ada"}}}
	return state.Result{Events: tell.Events{{Text: "Welcome."}}, Notes: []string{"Set out."}}, nil
}

func (f *fake) Adopt(saved *state.State) (state.Result, error) {
	f.live = saved
	if f.adopt != nil {
		if err := f.adopt(saved); err != nil {
			return state.Result{}, err
		}
	}
	if slices.Contains(saved.Migrations, "once") {
		return state.Result{}, nil
	}
	saved.Migrations = append(saved.Migrations, "once")
	return state.Result{Events: tell.Events{{Text: "Migrated."}}}, nil
}

func (f *fake) Do(action state.Action) (result state.Result, err error) {
	if action.What == "refuse" {
		return result, &state.Failure{Message: "no"}
	}
	live := f.live
	if action.What == "enter" {
		live.Before, live.Open = live.Clone(), &state.Open{Event: "door", Step: "inside"}
	}
	f.done++
	live.Turn++
	live.Party[0].XP += int(live.Dice.Uint64()%6) + f.bias + len(action.Text)
	live.Elapsed += action.Elapsed
	switch action.What {
	case "break", f.banned:
		return result, &state.Failure{Message: "a script failed", Script: true, Dirty: true}
	case "panic":
		panic("a bug")
	case "secret":
		live.Secret = true
	case "note":
		result.Notes = []string{fmt.Sprintf("Noted turn %d.", live.Turn)}
	case "win":
		live.End = &state.End{
			Ending: "won", Won: true, Cause: "the last die", Score: 10 * live.Turn, Points: live.Turn, Deeds: []string{"glory"},
			Records: map[string]int{"time": 1000 * live.Turn}, LegacyVars: state.Vars{"last": float64(live.Turn)},
		}
	}
	result.Events = tell.Events{{Text: fmt.Sprintf("Turn %d.", live.Turn)}}
	return result, nil
}

// game is a Run with its engine, and everything that it has told the player.
type game struct {
	*Run
	t      testing.TB
	engine *fake
	slot   *store.Slot
	heard  string
}

var builtIn = store.Source{ID: "dice"}

func slotIn(folder string, files store.FS) *store.Slot {
	return store.Open(folder, files).Profile("").Slot(builtIn)
}

func openWith(t testing.TB, engine *fake, config Config) *game {
	t.Helper()
	config.Engine, config.Version = engine, "1.0"
	r, err := New(config)
	must(t, err)
	g := &game{Run: r, t: t, engine: engine, slot: config.Slot}
	t.Cleanup(g.crash)
	return g
}

func open(t testing.TB, folder string) *game {
	t.Helper()
	return openWith(t, newFake(), Config{Slot: slotIn(folder, &faulty{})})
}

func started(t testing.TB, folder string) *game {
	t.Helper()
	return open(t, folder).start()
}

func resumed(t testing.TB, folder string) *game {
	t.Helper()
	g := open(t, folder)
	must(t, g.hear(g.Resume(Consent{Finished: true})))
	return g
}

func (g *game) start() *game {
	g.t.Helper()
	must(g.t, g.hear(g.Start(state.Start{Seed: "7"})))
	return g
}

func (g *game) hear(result state.Result, err error) error {
	for _, line := range append(result.Events, g.EndLine()...) {
		g.heard += line.Text + g.engine.Words(line.Message) + "\n"
	}
	return err
}

// enter plays lines, whose actions are separated by spaces.
func (g *game) enter(lines ...string) *game {
	g.t.Helper()
	for _, line := range lines {
		for what := range strings.FieldsSeq(line) {
			var err error
			if what == "undo" {
				err = g.Undo()
			} else {
				_, err = g.Do(state.Action{Do: state.Verb, What: what})
			}
			if _, failure := errors.AsType[*state.Failure](err); failure {
				break
			}
			must(g.t, err)
		}
		_ = g.hear(state.Result{}, nil)
	}
	return g
}

func (g *game) roll(lines int) *game {
	g.t.Helper()
	return g.enter(slices.Repeat([]string{"roll"}, lines)...)
}

func (g *game) quit() {
	g.t.Helper()
	must(g.t, g.Close())
}

// crash drops the run as the death of its process would.
func (g *game) crash() {
	if g.config.Lock != nil {
		g.config.Lock.Lock()
		defer g.config.Lock.Unlock()
	}
	if g.play != nil && g.slot != nil {
		g.collect(true)
		_ = g.journal.Close()
		g.play = nil
	}
	if g.slot != nil {
		_ = g.slot.Unlock()
	}
}

func (g *game) hash() string { return g.engine.live.Digest() }

func (g *game) wantHeard(words ...string) {
	g.t.Helper()
	for _, word := range words {
		if !strings.Contains(g.heard, word) {
			g.t.Fatalf("the player was not told %q, only:\n%s", word, g.heard)
		}
	}
}

func (g *game) legacy() *store.Legacy {
	g.t.Helper()
	legacy, err := g.slot.Legacy(true)
	must(g.t, err)
	return legacy
}

func (g *game) verify() error {
	g.t.Helper()
	replay, err := g.Replay()
	must(g.t, err)
	replay, err = store.DecodeReplay(replay.Encode())
	must(g.t, err)
	player, _, err := NewPlayer(newFake(), "1.0", replay)
	must(g.t, err)
	return player.Verify()
}

// hashAfter is the digest of a run that plays these lines without incident.
func hashAfter(t testing.TB, lines ...string) string {
	return openWith(t, newFake(), Config{}).start().enter(lines...).hash()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}
