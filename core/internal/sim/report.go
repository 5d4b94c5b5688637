package sim

// Report is what a simulation found. Percentages and means are rounded to a tenth,
// and a figure that there was nothing to measure for is nil.
//
// It is public as core.Findings, so every name in this file is promised.
type Report struct {
	Campaign string `json:"campaign"`
	Policy   string `json:"policy"`
	Legacy   string `json:"legacy"`
	Seed     string `json:"seed"`
	Solve    int    `json:"solve"`

	// Runs counts every run, those of careers too. Unfinished ones reached no ending.
	Runs       int `json:"runs"`
	Wins       int `json:"wins"`
	Unfinished int `json:"unfinished"`
	// Errors, Stuck and Baffled count the runs with such problems.
	Errors  int `json:"errors"`
	Stuck   int `json:"stuck"`
	Baffled int `json:"baffled"`
	// Turns and Commands are totals.
	Turns    int    `json:"turns"`
	Commands int    `json:"commands"`
	Won      Effort `json:"won"`
	Lost     Effort `json:"lost"`
	// Careers is nil unless careers were played.
	*Careers

	Boards  []Depth `json:"boards"`
	Endings []Share `json:"endings"`
	// LostOn is where runs were lost, Causes what ended them, and Deaths what
	// killed each member who died.
	LostOn []Share `json:"lost_on"`
	Causes []Share `json:"causes"`
	Deaths []Share `json:"deaths"`

	Checks Checks `json:"checks"`
	// Trials and Secrets are nil in a campaign that has none.
	Trials  *Trials  `json:"trials,omitempty"`
	Secrets *Secrets `json:"secrets,omitempty"`
	// FirstCheck is the median number of commands up to the first check, setup included.
	FirstCheck *float64 `json:"first_check"`
	// Words is the median number that a run has the player read or type, among the runs that are sampled.
	Words *float64 `json:"words"`
	// StatsKnown is the mean number of stats in a member's ledger on reaching the third board.
	StatsKnown *float64 `json:"stats_known"`
	// SharedEvents is the mean percentage of one first run's random events that another meets too.
	SharedEvents *float64 `json:"shared_events"`

	// Outcomes counts the campaign's steps, outcomes and endings.
	Outcomes  int         `json:"outcomes"`
	Unreached []Unreached `json:"unreached"`
	Problems  []Problem   `json:"problems"`
	// Warnings holds the first for each line of a script, as "file:line: warning: message".
	Warnings []string `json:"warnings,omitempty"`
}

// Effort is the mean length of some runs.
type Effort struct {
	Runs     int     `json:"runs"`
	Turns    float64 `json:"turns"`
	Commands float64 `json:"commands"`
}

// Careers is how soon careers came to a win.
type Careers struct {
	// FirstWins holds the number of each career's winning run, or 0.
	FirstWins      []int    `json:"first_wins"`
	MedianFirstWin *float64 `json:"median_first_win"`
}

// Depth is how many runs saw just so many boards, and the percentage that saw at least so many.
type Depth struct {
	Boards   int     `json:"boards"`
	Runs     int     `json:"runs"`
	Reaching float64 `json:"reaching"`
}

// Share is one part of a whole.
type Share struct {
	Name    string  `json:"name"`
	Count   int     `json:"count"`
	Percent float64 `json:"percent"`
}

// Checks compares the percentages of success with the bot's picks of member and
// skill, and with random picks, on the same checks and dice.
type Checks struct {
	Count    int     `json:"count"`
	AsPicked float64 `json:"as_picked"`
	AtRandom float64 `json:"at_random"`
}

// Trials is how checks go once the ledger has something in it.
type Trials struct {
	// Later counts the checks from the third board on, and LaterPassed is the percentage of them that succeeded.
	Later       int     `json:"later"`
	LaterPassed float64 `json:"later_passed"`
	// TopSkill is the greatest percentage of checks that one skill made in any run with 20 or more.
	TopSkill float64 `json:"top_skill"`
}

// Secrets is the mean number of tells that a run shows, and of secrets that become known in it.
type Secrets struct {
	Tells float64 `json:"tells"`
	Named float64 `json:"named"`
}

// Unreached is a step, an outcome or an ending that no run came to.
type Unreached struct {
	Path  string `json:"path"`
	Place string `json:"place"`
	// Tested is true if one of the campaign's tests reaches it.
	Tested bool `json:"tested"`
}

// ProblemKind says what went wrong.
type ProblemKind string

// The kinds of problem. Baffled alone is no fault of the campaign's for certain.
const (
	ScriptError ProblemKind = "error"
	HiddenState ProblemKind = "hidden_state"
	Stuck       ProblemKind = "stuck"
	Baffled     ProblemKind = "baffled"
)

// Problem is something that went wrong in a run.
type Problem struct {
	Kind    ProblemKind `json:"kind"`
	Message string      `json:"message"`
	// Runs counts all the runs with this message, listed or not.
	Runs int    `json:"runs"`
	Seed string `json:"seed"`
	Turn int    `json:"turn"`
	// Command is what failed, at the end of the replay.
	Command string `json:"command,omitempty"`
	// Replay is the file of the run up to there.
	Replay string `json:"replay,omitempty"`
}
