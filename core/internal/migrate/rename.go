package migrate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// renamer brings the ids in a state up to date, and gathers those that it can't.
type renamer struct {
	c       *campaign.Campaign
	unknown []string
}

func (r *renamer) err() error {
	if len(r.unknown) == 0 {
		return nil
	}
	slices.Sort(r.unknown)
	return fmt.Errorf("the save needs %s, which %s no longer declares; declare it again, name it in `was`, or start afresh with --new",
		text.List(slices.Compact(r.unknown), "and"), r.c.ID)
}

// current is the id that a definition has now, or "" if it is gone.
func current(shelf campaign.Shelf, id string) string {
	if shelf.Has(id) {
		return id
	}
	for _, def := range shelf.Defs() {
		if slices.Contains(def.Was, id) {
			return def.ID
		}
	}
	return ""
}

func (r *renamer) id(kind string, shelf campaign.Shelf, id *string) {
	if now := current(shelf, *id); now != "" {
		*id = now
	} else if *id != "" {
		r.unknown = append(r.unknown, fmt.Sprintf("the %s %q", kind, *id))
	}
}

func (r *renamer) ids(kind string, shelf campaign.Shelf, ids []string) {
	for i := range ids {
		r.id(kind, shelf, &ids[i])
	}
}

// rekeyed renames a map's keys. With a kind, an unknown key is an error; without,
// it is only a count of something that is gone, and is kept as it is.
func rekeyed[V any](r *renamer, kind string, shelf campaign.Shelf, old map[string]V) map[string]V {
	if old == nil {
		return nil
	}
	renamed := make(map[string]V, len(old))
	for _, id := range slices.Sorted(maps.Keys(old)) {
		value := old[id]
		if kind != "" || current(shelf, id) != "" {
			r.id(kind, shelf, &id)
		}
		renamed[id] = value
	}
	return renamed
}

func (r *renamer) state(st *state.State) {
	c := r.c
	r.id("board", &c.Boards, &st.Board)
	st.Boards, st.Builds = rekeyed(r, "board", &c.Boards, st.Boards), rekeyed(r, "", &c.Boards, st.Builds)
	st.Opened, st.Fought = rekeyed(r, "", &c.Events, st.Opened), rekeyed(r, "", &c.Creatures, st.Fought)
	st.Options = rekeyed(r, "", &c.Options, st.Options)
	st.Shared, st.Timers = rekeyed(r, "", &c.Items, st.Shared), rekeyed(r, "", &c.Timers, st.Timers)
	for i, id := range st.Identified {
		st.Identified[i] = cmp.Or(current(&c.Items, id), id)
	}
	for i, change := range st.Traded {
		st.Traded[i].Item = cmp.Or(current(&c.Items, change.Item), change.Item)
	}
	for _, option := range c.Options.All() {
		if _, set := st.Options[option.ID]; !set && option.Default != nil {
			st.Options.Set(option.ID, option.Default)
		}
	}
	st.Start.Legacy.Traits = slices.Clone(st.Start.Legacy.Traits)
	for i, id := range st.Start.Legacy.Traits {
		if now := current(&c.Traits, id); now != "" {
			st.Start.Legacy.Traits[i] = now
		}
	}
	r.vars(&st.Vars, c.Vars, c.RenamedVars)
	r.vars(&st.LegacyVars, c.LegacyVars, c.RenamedVars)
	for _, board := range st.Boards {
		r.board(board)
		state.Walk(board.Entities, true, r.entity)
	}
	st.EachMember(r.member)
	if c.Party != campaign.NoParty && st.Setup == nil && st.End == nil && len(st.Party) == 0 {
		r.unknown = append(r.unknown, "its earlier kind of party")
	}
	for path, times := range maps.Clone(st.Tried) {
		st.Tried[r.outcome(path)] = times
	}
	st.Seen = r.visits(st.Seen)
	state.Walk(st.Inventory, true, r.entity)
	if setup := st.Setup; setup != nil {
		r.id("race", &c.Races, &setup.Race)
		r.id("board", &c.Boards, &setup.Board)
		r.ids("option", &c.Options, setup.Asking)
	}
	for i := range st.Fights {
		fight := &st.Fights[i]
		r.id("board", &c.Boards, &fight.Board)
		fight.Event = current(&c.Events, fight.Event)
		if fight.By = r.outcome(fight.By); c.Outcome(fight.By) == nil || c.Outcome(fight.By).Fight == nil {
			r.unknown = append(r.unknown, fmt.Sprintf("the fight of %q", fight.By))
		}
	}
	if st.End != nil {
		end := *st.End
		r.id("ending", &c.Endings, &end.Ending)
		st.End = &end
	}
}

// vars follows renames, and adds the variables that are new.
func (r *renamer) vars(saved *state.Vars, declared state.Vars, renamed map[string]string) {
	for name, initial := range declared {
		if _, present := (*saved)[name]; present {
			continue
		}
		if value, present := (*saved)[renamed[name]]; present {
			initial = value
			delete(*saved, renamed[name])
		}
		saved.Set(name, initial)
	}
	for name, value := range *saved {
		(*saved)[name] = r.value(value)
	}
}

// value follows renamed boards in stored handles.
func (r *renamer) value(value state.Value) state.Value {
	switch value := value.(type) {
	case state.BoardHandle:
		id := string(value)
		r.id("board", &r.c.Boards, &id)
		return state.BoardHandle(id)
	case *state.Table:
		return value.Map(r.value)
	}
	return value
}

// undeclared forgets the variables that a migration has cleared, and reports the rest.
func (r *renamer) undeclared(kind string, saved, declared state.Vars) {
	for _, name := range slices.Collect(maps.Keys(saved)) {
		if _, known := declared[name]; !known && saved[name] == nil {
			delete(saved, name)
		} else if !known {
			r.unknown = append(r.unknown, fmt.Sprintf("the %s %q", kind, name))
		}
	}
}

func (r *renamer) board(board *state.Board) {
	c := r.c
	r.id("board", &c.Boards, &board.ID)
	r.ids("tile", &c.Tiles, board.Tiles)
	for cell, patch := range board.Patches {
		patch.Tile, patch.Under = current(&c.Tiles, patch.Tile), current(&c.Tiles, patch.Under)
		board.Patches[cell] = patch
	}
	r.ids("board", &c.Boards, board.Unlocked)
	r.ids("board", &c.Boards, board.Shut)
	for i := range board.Gates {
		r.id("board", &c.Boards, &board.Gates[i].To)
	}
	if def := c.Boards.Get(board.ID); def != nil {
		r.vars(&board.Vars, def.Vars, nil)
		if def.IsRoom() != (board.Width == 0) {
			r.unknown = append(r.unknown, fmt.Sprintf("the board %q in its earlier form, as a room or a grid", board.ID))
		}
	}
}

func (r *renamer) member(m *state.Member) {
	c := r.c
	r.id("race", &c.Races, &m.Race)
	r.id("calling", &c.Callings, &m.Calling)
	r.ids("quirk", &c.Quirks, m.Quirks)
	r.ids("quirk", &c.Quirks, m.Shown)
	// A guess is worth no refusal, if its secret has gone.
	for i, id := range m.Guesses {
		m.Guesses[i] = current(&c.Quirks, id)
	}
	m.Guesses = slices.DeleteFunc(m.Guesses, func(id string) bool { return id == "" || c.Quirks.Get(id).Secret == "" })
	for i := range m.Tells {
		m.Tells[i].Quirk = current(&c.Quirks, m.Tells[i].Quirk)
	}
	m.Stats, m.Known = rekeyed(r, "stat", &c.Stats, m.Stats), rekeyed(r, "stat", &c.Stats, m.Known)
	for _, stat := range c.Stats.All() {
		if _, rolled := m.Stats[stat.ID]; !rolled && stat.Chance == 100 {
			m.Stats[stat.ID] = folk.Ordinary
		}
		if stat.Hidden {
			delete(m.Known, stat.ID)
		}
	}
	if solo := m.Race == ""; c.Party == campaign.NoParty || solo != (c.Party == campaign.SoloParty) {
		r.unknown = append(r.unknown, "its earlier kind of party")
	}
	for i := range m.Skills {
		r.id("skill", &c.Skills, &m.Skills[i].ID)
	}
	for i := range m.Pools {
		r.id("pool", &c.Pools, &m.Pools[i].ID)
	}
	r.conditions(m.Conditions)
	r.vars(&m.Vars, c.MemberVars, nil)
}

func (r *renamer) conditions(held []state.Condition) {
	for i := range held {
		if now := current(&r.c.Stats, held[i].Stat); now != "" {
			held[i].Stat = now
		}
		r.id("condition", &r.c.Conditions, &held[i].Kind)
		held[i].Changes = rekeyed(r, "", &r.c.Stats, held[i].Changes)
	}
}

func (r *renamer) entity(e *state.Entity) {
	c := r.c
	switch e.Kind {
	case view.KindItem:
		if r.id("item", &c.Items, &e.Def); c.Items.Has(e.Def) {
			r.vars(&e.Vars, c.Items.Get(e.Def).Vars, nil)
		}
	case view.KindCreature:
		if r.id("creature", &c.Creatures, &e.Def); c.Creatures.Has(e.Def) {
			r.vars(&e.Vars, c.Creatures.Get(e.Def).Vars, nil)
			e.Stats = rekeyed(r, "", &c.Stats, e.Stats)
			r.conditions(e.Conditions)
		}
	default:
		if r.id("event", &c.Events, &e.Def); c.Events.Has(e.Def) {
			r.vars(&e.Vars, c.Events.Get(e.Def).Vars, nil)
		}
	}
}

// outcome follows renames in an outcome's path.
func (r *renamer) outcome(path string) string {
	if now, renamed := r.c.FormerPaths[path]; renamed && r.c.Outcome(path) == nil {
		return now
	}
	return path
}

// visits follows renames in the paths of what has been seen.
func (r *renamer) visits(old map[string]int) map[string]int {
	if len(old) == 0 || len(r.c.FormerPaths) == 0 {
		return old
	}
	renamed := make(map[string]int, len(old))
	for key, visits := range old {
		path, _, _ := strings.Cut(key, "#")
		renamed[r.outcome(path)+key[len(path):]] += visits
	}
	return renamed
}

// step follows renames of an event and its step, and reports whether it still exists.
func (r *renamer) step(open *state.Open) bool {
	event := r.c.Events.Get(current(&r.c.Events, open.Event))
	if event == nil {
		return false
	}
	open.Event, open.Context = event.ID, maps.Clone(open.Context)
	r.vars(&open.Context, nil, nil)
	for _, step := range event.Steps {
		if event.Step(open.Step) == nil && slices.Contains(step.Was, open.Step) {
			open.Step = step.ID
		}
	}
	scene := event.Step(open.Step)
	if scene == nil {
		return false
	}
	for _, choice := range scene.Choices {
		if slices.Contains(choice.Was, open.Choice) {
			open.Choice = choice.ID
		}
	}
	return true
}

// pause checks that the open question can still be asked.
func (r *renamer) pause(st *state.State) error {
	queue := st.Queue
	st.Queue = nil
	for _, queued := range queue {
		if r.step(&queued) {
			st.Queue = append(st.Queue, queued)
		}
	}
	if posed := st.Posed; posed != nil {
		if st.Pause != view.AtPuzzle && current(&r.c.Puzzles, posed.Puzzle) == "" {
			st.Posed = nil
		} else if r.id("puzzle", &r.c.Puzzles, &posed.Puzzle); posed.By != "" {
			if posed.By = r.outcome(posed.By); r.c.Outcome(posed.By) == nil || r.c.Outcome(posed.By).Puzzle == nil {
				posed.By = ""
			}
		}
	}
	open := st.Open
	if open == nil {
		return r.err()
	}
	gone := &state.StepGone{Event: open.Event, Step: open.Step}
	if !r.step(open) {
		return gone
	}
	scene := r.c.Events.Get(open.Event).Step(open.Step)
	asks := !scene.Ask.Empty()
	switch {
	case st.Pause == view.AtPuzzle:
	case asks:
		st.Pause, open.Choice = view.AtText, ""
	case len(scene.Choices) == 0 && !scene.Trades:
		return gone
	case st.Pause == view.AtText:
		st.Pause = view.AtChoice
	}
	return r.err()
}
