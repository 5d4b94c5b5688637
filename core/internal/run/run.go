// Package run keeps a run in play: it makes each action a transaction, journals
// it, and gives undo, saves, payment and replays.
//
//	r, err := run.New(run.Config{Engine: engine, Version: version, Slot: slot, Lock: &mutex, Memory: remember})
//	result, err := r.Resume(run.Consent{}) // or Load, or on store.ErrNoRun:
//	legacy, err := slot.Legacy(false)
//	result, err = r.Start(state.Start{Seed: "1", Legacy: run.Inherit(legacy, campaign)})
//	show(result.Events, r.EndLine())
//	for each typed line {
//		result, err = r.Do(action) // for each of its actions; or Undo, Save, Load, Start
//		show(result.Events, r.EndLine())
//	}
//	err = r.Close()
//
// Call EndLine before showing anything, also after a line without actions: it
// journals the line, pays a run that has ended, and returns what else the player
// must be told.
//
// Locking: hold Config.Lock during every call to a Run, and whenever you touch
// the engine, its state or what Config.Memory reads. The idle timer takes it just
// long enough to copy the state.
package run

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"gloam/core/internal/campaign"
	"gloam/core/internal/phrase"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Engine is the rules of one campaign.
type Engine interface {
	// Begin makes a new state.
	Begin(state.Start) (state.Result, error)
	// Do is deterministic. Its errors are *state.Failure.
	Do(state.Action) (state.Result, error)
	// Again runs work that repeats or takes up what has been committed. Nothing that
	// depends on the machine, such as a clock, may stop the engine meanwhile.
	Again(work func())
	// State is the live state, which is changed in place.
	State() *state.State
	// Use takes over a state made under this same campaign digest.
	Use(*state.State)
	// Adopt takes over a state from an edited campaign or another engine version.
	// After a *state.StepGone the state's Before may be adopted instead; any other
	// error names what is unknown.
	Adopt(*state.State) (state.Result, error)
	// Summary is the body of the chronicle.
	Summary() []string
	// Words is for what is written to files: the chronicle, and the names of the Hall of Fame's tables.
	Words(tell.Message) string
	Campaign() *campaign.Campaign
}

// Config is what a Run works with. Only Engine is required.
type Config struct {
	Engine Engine
	// Version is the engine's version.
	Version string
	// Slot is where runs are kept. Without one they stay in memory: undo and
	// Replay work, and nothing is saved or paid.
	Slot *store.Slot
	// Source says where the campaign lives, for the replays of a Run without a Slot.
	Source store.Source
	// Lock is the caller's lock. Without one there are no idle snapshots.
	Lock sync.Locker
	// Idle is the quiet time before a snapshot. The default is a second.
	Idle time.Duration
	// Memory returns fresh JSON to keep with the run, which Run.Memory gives back.
	// It is called under Lock, and only when a snapshot or a save is taken.
	Memory func() []byte
	// Former, if set, returns the rules of an earlier version of the campaign, or nil.
	Former func(version string) Engine
	// Retell is given what each line after the snapshot said, as Resume or Load plays it again.
	Retell func(said tell.Events)
	// Finished, if set, takes a run that has ended in place of the legacy and the Hall
	// of Fame. After a crash or a failure it may be given the same run again.
	Finished func() error
}

// Run plays one campaign's runs, one at a time. If Start, Resume or Load fails,
// the run that was in play still is.
type Run struct {
	config Config
	engine Engine
	// play is nil until a run is in play.
	*play
	saver saver
	// told is what the next EndLine returns.
	told tell.Events
}

// play is one branch of one run.
type play struct {
	head    store.Head
	journal *store.Journal
	undo    window
	// recent and since lead to the live state, to rebuild it after a failure.
	recent *store.Frozen
	since  []store.Step
	// line holds the steps that are not in the journal yet.
	line []store.Step
	// torn is true while the engine is at work, and so also after it has panicked.
	torn bool
	// unpaid is true once a failure to pay has been told.
	unpaid bool

	// memory and mark are those of the latest snapshot; actions counts those since.
	memory  []byte
	mark    store.Mark
	actions int
}

// checkpointEvery bounds the actions that are played again after a failure.
const checkpointEvery = 128

// thingsPerCheck is how many things a check value may read for each action of a line.
const thingsPerCheck = 100

// doAgain plays a committed step.
func doAgain(engine Engine, step store.Step) (result state.Result, err error) {
	engine.Again(func() { result, err = engine.Do(step.Action) })
	return result, err
}

var errNoPlay error = phrase.Errorf("error_no_play")

// New claims the slot until Close. Its only error is store.ErrBusy, worded for the
// player; a folder that cannot be written is reported by EndLine, and play goes on.
func New(config Config) (*Run, error) {
	if config.Idle == 0 {
		config.Idle = time.Second
	}
	if config.Slot != nil {
		config.Source = config.Slot.Source()
		if err := config.Slot.Lock(); errors.Is(err, store.ErrBusy) {
			return nil, err
		}
	} else if config.Source.ID == "" {
		config.Source.ID = config.Engine.Campaign().ID
	}
	return &Run{config: config, engine: config.Engine}, nil
}

// Playing reports whether a run is in play, ended or not.
func (r *Run) Playing() bool { return r.play != nil }

// Rewound reports whether the run was taken back, by undo or by loading.
func (r *Run) Rewound() bool { return r.play != nil && r.head.Rewound }

// Memory, called right after Resume or Load, returns what Config.Memory gave at
// the last snapshot, if there was one. Config.Retell has been given what followed.
func (r *Run) Memory() []byte {
	if r.play == nil {
		return nil
	}
	return r.memory
}

// Do plays an action, which happens entirely or not at all. The state may be a
// different object afterwards, as after Undo and Load: ask the engine for it.
func (r *Run) Do(action state.Action) (state.Result, error) {
	if r.play == nil {
		return state.Result{}, errNoPlay
	}
	r.mend()
	action.Text, action.Slots = valid(action.Text), validValues(action.Slots)
	r.torn = true
	result, err := r.engine.Do(action)
	if err != nil {
		r.torn = isDirty(err)
		r.mend()
		return state.Result{}, err
	}
	r.torn = false
	live := r.engine.State()
	step := store.Step{Action: action, Turn: live.Turn, Notes: append([]string(nil), result.Notes...)}
	// A check value and a checkpoint cost as much as there are things, so among many they come less often.
	crowd := live.ThingsAtHand()
	if (len(r.line)+1)%max(crowd/thingsPerCheck, 1) == 0 {
		step.Check = live.Check()
	}
	r.line, r.since = append(r.line, step), append(r.since, step)
	if len(r.since) >= max(checkpointEvery, crowd) {
		r.checkpoint(store.Freeze(live))
	}
	return result, nil
}

// EndLine ends a typed line, which is what Undo takes back. Once it returns, the
// line survives a crash, or else the result says that saving has failed. The
// result also has notices of damage, and the last screen's lines when a run ends.
func (r *Run) EndLine() tell.Events {
	if r.play != nil {
		r.commit()
		r.settle()
		r.keepUp()
	}
	if r.config.Slot != nil {
		for _, notice := range r.config.Slot.Store().Notices() {
			r.told.Add(view.Bad, notice)
		}
	}
	told := r.told
	r.told = nil
	return told
}

// commit moves the open line into the journal's buffer and the undo window.
func (r *Run) commit() {
	r.mend()
	if len(r.line) == 0 {
		return
	}
	if last := &r.line[len(r.line)-1]; last.Check == 0 {
		last.Check = r.engine.State().Check()
	}
	encoded := r.journalLine()
	if r.undo.add(encoded) {
		r.checkpoint(store.Freeze(r.engine.State()))
		r.undo.begin(r.recent)
	}
}

func (p *play) journalLine() store.EncodedLine {
	encoded := store.EncodeLine(p.line)
	p.journal.AddLine(encoded)
	p.head.Follow(store.Record{Line: p.line})
	p.actions += len(p.line)
	p.line = p.line[:0]
	return encoded
}

func (p *play) record(record store.Record) {
	p.journal.Add(record)
	p.head.Follow(record)
}

func (p *play) checkpoint(live *store.Frozen) { p.recent, p.since = live, p.since[:0] }

func (r *Run) versions() store.Versions { return VersionsOf(r.engine.Campaign(), r.config.Version) }

// describe brings a head up to date with the live state.
func (r *Run) describe(head store.Head) store.Head {
	live := r.engine.State()
	head.Campaign, head.Title, head.Versions = r.config.Source, title(r.engine.Campaign()), r.versions()
	head.Seed, head.Leader, head.Turn, head.Saved = live.Start.Seed, leader(live), live.Turn, time.Now().UTC()
	head.Place = place(r.engine.Campaign(), live)
	return head
}

func title(definitions *campaign.Campaign) string {
	if definitions.Title == "" {
		return definitions.ID
	}
	return definitions.Title
}

// leader names who leads the party, or else the last who did.
func leader(live *state.State) string {
	if everyone := slices.Concat(live.Party, live.Gone); live.End != nil && len(everyone) > 0 {
		// A finished run is the player's own leader's, who was made first, whoever outlived them.
		return slices.MinFunc(everyone, func(a, b *state.Member) int { return a.ID - b.ID }).Name
	}
	if len(live.Party) > 0 {
		return live.Party[0].Name
	}
	if len(live.Gone) > 0 {
		return live.Gone[len(live.Gone)-1].Name
	}
	return ""
}

// valid makes text what it will be once it has been through JSON, so that a
// replay gives the engine the same.
func valid(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }

func validValues(values map[string]string) map[string]string {
	values = maps.Clone(values)
	for name, value := range values {
		values[name] = valid(value)
	}
	return values
}
