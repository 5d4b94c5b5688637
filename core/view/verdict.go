package view

import "encoding/json"

// Start is all that a run depends on besides its actions.
type Start struct {
	Campaign string   `json:"campaign"`
	Versions Versions `json:"versions"`
	// Day is that of a daily run, as YYYY-MM-DD.
	Day     string            `json:"day,omitempty"`
	Seed    string            `json:"seed"`
	Options map[string]string `json:"options,omitempty"`
	// Legacy is as a replay has it: traits, vars, runs and wins.
	Legacy json.RawMessage `json:"legacy,omitempty"`
}

// Versions names an engine and a campaign. Digest changes with any of the campaign's files.
type Versions struct {
	Engine   string `json:"engine"`
	Campaign string `json:"campaign"`
	Digest   string `json:"digest"`
}

// Verdict is what came of playing a replay again. None of its figures is taken from the file.
type Verdict struct {
	OK bool `json:"ok"`
	// Turn is the last one played: the first that differs, if any does.
	Turn int    `json:"turn"`
	Hash string `json:"hash"`
	// Reason is the id of a refusal, and Error its words.
	Reason string `json:"reason,omitempty"`
	Error  string `json:"error,omitempty"`
	// Versions says how they differ from the recording's, if they do.
	Versions string `json:"versions,omitempty"`
	// Start is how the file says that the run began.
	Start *Start `json:"start,omitempty"`

	// Ending is empty, and so is what follows it, if the run has not ended.
	Ending  string         `json:"ending,omitempty"`
	Won     bool           `json:"won"`
	Cause   string         `json:"cause,omitempty"`
	Score   int            `json:"score"`
	Records map[string]int `json:"records"`
	// Marks keep a run out of a hall: "dev", "secret", "rewound", "untimed", "timer_dropped", "mods",
	// and "edited" for a campaign that only has a built-in one's id.
	Marks []string `json:"marks"`

	// Chronicle and Replay are written afresh for a run that was accepted from an expected start.
	Chronicle string `json:"-"`
	Replay    []byte `json:"-"`
}
