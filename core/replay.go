package core

import (
	"fmt"
	"time"

	"gloam/core/internal/library"
	"gloam/core/internal/session"
	"gloam/core/internal/store"
	"gloam/core/view"
)

// Replay is a recorded run being played back. It belongs to one goroutine.
type Replay struct {
	inner *session.Watcher
}

// OpenReplay reads a replay file, and stands at its first turn. campaign says
// where its campaign is now; if empty, it is where it was.
func OpenReplay(path, campaign string) (*Replay, error) { return Storage{}.OpenReplay(path, campaign) }

// OpenReplay also looks for a replay's mods in the storage folder. mods says where any have moved to.
func (s Storage) OpenReplay(path, campaign string, mods ...string) (*Replay, error) {
	recorded, err := store.ReadReplay(path)
	if err != nil {
		return nil, err
	}
	loaded, err := s.campaignOf(recorded, path, campaign, mods)
	if err != nil {
		return nil, err
	}
	inner, err := session.Watch(loaded, recorded)
	if err != nil {
		return nil, fmt.Errorf("%s:1: %w", path, err)
	}
	return &Replay{inner}, nil
}

func (s Storage) campaignOf(recorded *store.Replay, path, campaign string, mods []string) (*library.Campaign, error) {
	home := s.home()
	source, err := library.Of(recorded.Campaign)
	if campaign != "" {
		source, err = home.Find(campaign)
	}
	if err != nil {
		return nil, fmt.Errorf("%s:1: its campaign cannot be found; --campaign says where it is: %w", path, err)
	}
	if source, err = home.Extend(source, mods); err == nil {
		source, err = home.Restore(source, recorded.Campaign.Mods)
	}
	if err != nil {
		return nil, fmt.Errorf("%s:1: %w", path, err)
	}
	return source.Load()
}

// View returns the latest turn.
func (r *Replay) View() view.Turn { return r.inner.View() }

// Step plays the next line, and says how long the player took over it. more is
// false once there is none, or the run has differed from its recording.
func (r *Replay) Step() (turn view.Turn, elapsed time.Duration, more bool) { return r.inner.Step() }

// Verify plays the rest at once. Its error names the first turn that differs.
func (r *Replay) Verify() error { return r.inner.Verify() }

// Drift is the first difference from the recording so far, or nil.
func (r *Replay) Drift() error { return r.inner.Drift() }

// Differences says how the engine's and the campaign's versions differ from the
// recording's. It is empty if they don't.
func (r *Replay) Differences() string { return r.inner.Differences() }

// SetDetail says which of a turn's costlier fields to fill. At first it is none.
func (r *Replay) SetDetail(detail view.Detail) { r.inner.SetDetail(detail) }

// Sprite returns a picture by an id from a view.
func (r *Replay) Sprite(id string) view.Sprite { return r.inner.Sprite(id) }
