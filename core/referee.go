package core

import (
	"errors"
	"fmt"

	"gloam/core/internal/daily"
	"gloam/core/internal/library"
	"gloam/core/internal/referee"
	"gloam/core/internal/session"
	"gloam/core/internal/store"
	"gloam/core/view"
)

// Referee judges strangers' runs of one campaign. It is safe to use from several goroutines.
//
//	judge, err := core.NewReferee("path/to/campaign")
//	start := judge.Start("2026-12-25", seed)
//	verdict := judge.Verify(replay, start)
type Referee struct {
	load  func() (*library.Campaign, error)
	about view.Campaign
	// start is the daily run's, without its day and its seed.
	start view.Start
}

// NewReferee reads a campaign: a built-in id, a folder or a zip. It never reads the disk again.
func NewReferee(campaign string) (*Referee, error) {
	source, err := library.Find(campaign)
	if err != nil {
		return nil, err
	}
	refusal := fmt.Errorf("%s has mods, and only a campaign by itself can be ranked", campaign)
	if len(source.Mods) > 0 {
		return nil, refusal
	}
	load, err := source.Pin()
	if err != nil {
		return nil, err
	}
	loaded, err := load()
	if err != nil {
		return nil, err
	}
	if len(loaded.Campaign.Mods) > 0 {
		return nil, refusal
	}
	return &Referee{load, viewOfCampaign(loaded.Campaign), daily.Start(loaded.Campaign, Version, "", "")}, nil
}

// Campaign describes the campaign.
func (r *Referee) Campaign() view.Campaign { return r.about }

// Start is how a run begins from a seed: with a day such as 2026-12-25 the daily run, and
// with "" a player's first. Treat it as read-only.
func (r *Referee) Start(day, seed string) view.Start {
	start := r.start
	if start.Day, start.Seed = day, seed; day == "" {
		start.Options, start.Legacy = nil, nil
	}
	return start
}

// Verify plays a replay file again. It is accepted only if it begins as expected, on the
// referee's own versions, and reaches an ending without a mark, within the limits in docs/limits.md.
// A daily race may be untimed if its steps say so, since timing it is left to the caller.
func (r *Referee) Verify(replay []byte, expected view.Start) view.Verdict {
	// A script may have kept something of the last run, so each gets a Lua state of its own.
	loaded, err := r.load()
	if err != nil {
		return referee.Refused("campaign", err)
	}
	return session.NewCase(loaded, referee.Strangers, &expected).Judge(replay)
}

// VerifyReplay plays a file again from its own start, with the campaign and mods that OpenReplay would
// find. It is accepted if it plays as recorded, with or without an ending or marks.
func (s Storage) VerifyReplay(path, campaign string, mods ...string) view.Verdict {
	recorded, err := store.ReadReplay(path)
	switch {
	case errors.Is(err, store.ErrTooLarge):
		return referee.Refused("too_large", err)
	case err != nil:
		return referee.Refused("unreadable", err)
	}
	loaded, err := s.campaignOf(recorded, path, campaign, mods)
	if err != nil {
		return referee.Refused("campaign", err)
	}
	verdict := session.NewCase(loaded, referee.Own, nil).JudgeDecoded(recorded)
	if len(loaded.Campaign.Mods) > 0 {
		verdict.Marks = append(verdict.Marks, "mods")
	} else if loaded.PosesAsBuiltIn() {
		verdict.Marks = append(verdict.Marks, "edited")
	}
	return verdict
}
