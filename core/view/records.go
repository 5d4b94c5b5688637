package view

import "time"

// Campaign describes a campaign.
type Campaign struct {
	ID      string   `json:"id"`
	Title   string   `json:"title"`
	Blurb   string   `json:"blurb"`
	Version string   `json:"version,omitempty"`
	Options []Option `json:"options,omitempty"`
	// DailyRanking is how its daily runs are ranked: by a "high" score, by a "low" one, or as a "race". It is empty if it has none.
	DailyRanking string `json:"daily_ranking,omitempty"`
}

// Daily describes the daily run that is in play.
type Daily struct {
	Day string `json:"day"`
	// Try counts from 1 each day. Ranked is true for the first that a hall gave.
	Try    int  `json:"try"`
	Ranked bool `json:"ranked"`
	// Rank is 0 until the hall has answered.
	Rank int `json:"rank,omitempty"`
	// Share is the lines to paste to a friend, once the run has ended.
	Share []string `json:"share,omitempty"`
}

// Option is a setting that a campaign declares, for a form to offer.
type Option struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Text string `json:"text,omitempty"`
	// Values lists the choices. Without them it is a whole number from Min to
	// Max, or free text if both are 0.
	Values  []string `json:"values,omitempty"`
	Min     int      `json:"min,omitempty"`
	Max     int      `json:"max,omitempty"`
	Default string   `json:"default,omitempty"`
	// Names has the words for each of Values, and Disabled the reason why the player cannot set it yet.
	// Only a Session fills these.
	Names    []string `json:"names,omitempty"`
	Disabled string   `json:"disabled,omitempty"`
}

// Save is a run that can be taken up.
type Save struct {
	Campaign string       `json:"campaign"`
	Mods     List[string] `json:"mods,omitzero"`
	// Kind is "current", "named" or "shelved". The current run has no Name.
	Kind   string `json:"kind"`
	Name   string `json:"name"`
	Turn   int    `json:"turn"`
	Leader string `json:"leader,omitempty"`
	Seed   string `json:"seed"`
	// Place is the board or puzzle, with any options that were set.
	Place   string    `json:"place,omitempty"`
	Rewound bool      `json:"rewound,omitempty"`
	Saved   time.Time `json:"saved"`
	// Problem says why it cannot be loaded.
	Problem string `json:"problem,omitempty"`
}

// Legacy is what a profile's finished runs of a campaign have earned.
type Legacy struct {
	Campaign string `json:"campaign"`
	// Points are those not yet spent.
	Points int     `json:"points"`
	Runs   int     `json:"runs"`
	Wins   int     `json:"wins"`
	Traits []Trait `json:"traits"`
	// Past has the oldest run first.
	Past []PastRun `json:"past"`
}

// Trait is something that legacy points buy.
type Trait struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Text  string `json:"text"`
	Cost  int    `json:"cost"`
	Owned bool   `json:"owned"`
	// Obstacle says why it cannot be bought yet.
	Obstacle string `json:"obstacle,omitempty"`
}

// PastRun is a finished run.
type PastRun struct {
	Date   time.Time `json:"date"`
	Seed   string    `json:"seed"`
	Leader string    `json:"leader,omitempty"`
	Turn   int       `json:"turn"`
	Ending string    `json:"ending"`
	Cause  string    `json:"cause"`
	Won    bool      `json:"won"`
	Score  int       `json:"score"`
	Points int       `json:"points"`
}

// Ranking is one table of the Hall of Fame, the best first.
type Ranking struct {
	Campaign string       `json:"campaign"`
	Mods     List[string] `json:"mods,omitzero"`
	// Record is the record's id, and empty for the score.
	Record  string   `json:"record"`
	Name    string   `json:"name"`
	Unit    string   `json:"unit,omitempty"`
	Entries []Ranked `json:"entries"`
}

// Ranked is a run in a Ranking.
type Ranked struct {
	Value   int       `json:"value"`
	Profile string    `json:"profile"`
	Leader  string    `json:"leader,omitempty"`
	Cause   string    `json:"cause"`
	Won     bool      `json:"won"`
	Seed    string    `json:"seed"`
	Turn    int       `json:"turn"`
	Date    time.Time `json:"date"`
}
