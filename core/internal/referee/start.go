package referee

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"gloam/core/internal/phrase"
	"gloam/core/internal/run"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// StartOf is a start as programs are shown it.
func StartOf(campaign string, versions store.Versions, start state.Start) *view.Start {
	// A legacy holds only plain data, so encoding cannot fail.
	legacy, _ := json.Marshal(start.Legacy)
	return &view.Start{Campaign: campaign, Versions: view.Versions(versions), Day: start.Day, Seed: start.Seed, Options: start.Options, Legacy: legacy}
}

// Starting is the reverse of StartOf.
func Starting(given view.Start) (start state.Start, err error) {
	start = state.Start{Day: given.Day, Seed: given.Seed, Options: given.Options}
	if len(given.Legacy) > 0 {
		err = json.Unmarshal(given.Legacy, &start.Legacy)
	}
	return start, err
}

// size adds up the length of the JSON that is decoded into it, and keeps none.
type size int

func (s *size) UnmarshalJSON(data []byte) error {
	*s += size(len(data))
	return nil
}

// startIsSwollen reports whether a file's start is far longer than the expected one, however it is laid
// out. Decoding bounds all but a legacy's variables, which can take a hundred times their size.
func startIsSwollen(file []byte, expected *view.Start) bool {
	const spare, forLayout = 64 << 10, 8
	var sizes struct{ Start size }
	// Decoding the replay says what else is wrong.
	_ = json.Unmarshal([]byte(text.Decode(file)), &sizes)
	return int(sizes.Start) > spare+forLayout*len(expected.Legacy)
}

// wrongVersions has the reason "edited" if only the campaign's files differ.
func wrongVersions(found, wanted store.Versions) error {
	reason := "version"
	if found.Engine == wanted.Engine && found.Campaign == wanted.Campaign {
		reason = "edited"
	}

	return refuse(reason, phrase.Standard().Words(tell.Of("versions_compared", run.DescribeVersions(found), run.DescribeVersions(wanted))))
}

// compareStart leaves out only whether the run was quick, which is for the player to choose.
func (c Case) compareStart(replay *store.Replay) error {
	definitions, start := c.Loaded.Campaign, replay.Start
	if start.Dev {
		return refuse("dev", "")
	} else if len(replay.Campaign.Mods) > 0 {
		return refuse("mods", "")
	}
	playedOn := []store.Versions{store.Versions(c.Expected.Versions), replay.Versions}
	for _, change := range replay.Changes {
		playedOn = append(playedOn, change.Versions)
	}
	own := run.VersionsOf(definitions, c.Version)
	for _, versions := range playedOn {
		if versions != own {
			return wrongVersions(versions, own)
		}
	}
	expected, err := Starting(*c.Expected)
	if err != nil {
		return refuse("legacy", err.Error())
	}
	switch {
	case start.Seed != expected.Seed || start.Day != expected.Day:
		return refuse("seed", "")
	case !maps.Equal(start.Options, expected.Options) || start.Map != nil:
		return refuse("options", "")
	case !sameLegacy(start.Legacy, expected.Legacy):
		return refuse("legacy", "")
	}
	return nil
}

func sameLegacy(a, b state.Legacy) bool {
	if !slices.Equal(a.Traits, b.Traits) || len(a.Vars) != len(b.Vars) {
		return false
	}
	first, _ := json.Marshal(a)
	second, _ := json.Marshal(b)
	return bytes.Equal(first, second)
}
