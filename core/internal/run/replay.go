package run

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
)

// Replay returns the run so far. Its Write makes the file of `record`, which
// store.ReadReplay reads.
func (r *Run) Replay() (*store.Replay, error) {
	history, err := r.history()
	if err != nil {
		return nil, err
	}
	return &store.Replay{Campaign: r.config.Source, Title: title(r.engine.Campaign()), Hash: r.engine.State().Digest(), History: *history}, nil
}

func (r *Run) history() (*store.History, error) {
	if r.play == nil {
		return nil, errNoPlay
	}
	r.commit()
	history, err := r.journal.History()
	if err == nil && history.Versions == (store.Versions{}) {
		// The journal's first record is lost, but the state knows how it began.
		history.Versions, history.Start = r.versions(), r.engine.State().Start
	}
	return history, err
}

// Player plays a replay back a line at a time, checking each action.
type Player struct {
	engine Engine
	replay *store.Replay
	now    store.Versions
	next   int
	err    error
}

// Drift is the first place where a replay did not go as recorded.
type Drift struct {
	Turn int
	// Cause says what differed, and Versions is Player.Differences.
	Cause, Versions string
	// words is all of that as a sentence, in the campaign's words.
	words string
}

func (d *Drift) Error() string { return d.words }

// NewPlayer begins the replay's run on an engine of the given version, and returns
// what the opening said. A difference there is reported by the first Step.
func NewPlayer(engine Engine, version string, replay *store.Replay) (*Player, state.Result, error) {
	definitions := engine.Campaign()
	if definitions.ID != replay.Campaign.ID {
		return nil, state.Result{}, fmt.Errorf("the replay is of the campaign %q, not %q", replay.Campaign.ID, definitions.ID)
	}
	if err := compareMods(replay.Campaign.Mods, definitions); err != nil && !errors.As(err, new(*ModsChanged)) {
		return nil, state.Result{}, err
	}
	player := &Player{engine: engine, replay: replay, now: VersionsOf(definitions, version)}
	var result state.Result
	var err error
	engine.Again(func() { result, err = engine.Begin(replay.Start) })
	if err != nil {
		return nil, result, player.drift(0, tell.Of("drift_cannot_begin", player.reason(err)))
	}
	if live := engine.State(); live.Check() != replay.Check && player.gap() == nil {
		player.err = player.drift(live.Turn, tell.Of("drift_at_start"))
	}
	return player, result, nil
}

// Progress returns how many lines have been played, and how many there are.
func (p *Player) Progress() (played, lines int) { return p.next, len(p.replay.Lines) }

// Next returns the steps that Step will play, with their elapsed times, or nil.
func (p *Player) Next() []store.Step {
	if p.err != nil || p.next == len(p.replay.Lines) {
		return nil
	}
	return p.replay.Lines[p.next]
}

// Step plays one line and returns all that it said. The error is io.EOF once the
// replay is over and all of it matched, and a *Drift at the first difference;
// either repeats from then on.
func (p *Player) Step() (result state.Result, err error) {
	if p.err == nil {
		p.engine.Again(func() { result, p.err = p.playLine() })
	}
	return result, p.err
}

func (p *Player) playLine() (all state.Result, err error) {
	if err := p.gap(); err != nil {
		return all, err
	}
	if p.next == len(p.replay.Lines) {
		if live := p.engine.State(); p.replay.Hash != "" && live.Digest() != p.replay.Hash {
			return all, p.drift(live.Turn, tell.Of("drift_at_end"))
		}
		return all, io.EOF
	}
	for _, step := range p.replay.Lines[p.next] {
		action := func() string { return strings.TrimSpace(string(step.Do) + " " + step.What) }
		result, err := p.engine.Do(step.Action)
		if err != nil {
			return all, p.drift(step.Turn, tell.Of("drift_fails", action(), p.reason(err)))
		}
		all.Events = append(all.Events, result.Events...)
		if result.Round != nil {
			all.Round = result.Round
		}
		if live := p.engine.State(); !step.Agrees(live) || live.Turn != step.Turn {
			return all, p.drift(step.Turn, tell.Of("drift_in_result", action()))
		}
	}
	p.next++
	return all, nil
}

func (p *Player) gap() error {
	for _, change := range p.replay.Changes {
		if change.Gap && change.Line <= p.next {
			return p.drift(change.Turn, tell.Of("drift_gap"))
		}
	}
	return nil
}

func (p *Player) drift(turn int, cause tell.Message) error {
	versions := p.Differences()
	return &Drift{turn, p.engine.Words(cause), versions, p.engine.Words(tell.Of("replay_drifts", turn, cause, versions))}
}

// reason is an error's words, to stand inside a sentence.
func (p *Player) reason(err error) string {
	return strings.TrimSuffix(p.engine.Words(tell.Why(err)), ".")
}

// Verify plays the rest of the replay, and returns nil or a *Drift.
func (p *Player) Verify() error {
	for {
		if _, err := p.Step(); err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// Differences says, in sentences, how the versions differ from those of the
// recording. It is empty if they don't.
func (p *Player) Differences() string {
	var sentences []string
	if changed := compareMods(p.replay.Campaign.Mods, p.engine.Campaign()); changed != nil {
		sentences = append(sentences, p.engine.Words(tell.Why(changed)))
	}
	versions := p.replay.Versions
	if versions != p.now {
		sentences = append(sentences, p.engine.Words(tell.Of("versions_differ", DescribeVersions(versions), DescribeVersions(p.now))))
	}
	for _, change := range p.replay.Changes {
		if !change.Gap && change.Versions != versions {
			sentences = append(sentences, p.engine.Words(tell.Of("versions_changed", change.Turn)))
			break
		}
	}
	return strings.Join(sentences, " ")
}

// VersionsOf names a campaign as it is loaded, on an engine of some version.
func VersionsOf(definitions *campaign.Campaign, version string) store.Versions {
	return store.Versions{Engine: version, Campaign: definitions.Version, Digest: definitions.Digest}
}

// DescribeVersions puts them in a few words.
func DescribeVersions(versions store.Versions) tell.Message {
	return tell.Of("versions", versions.Engine, versions.Campaign, fmt.Sprintf("%.8s", versions.Digest))
}
