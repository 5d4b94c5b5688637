package view

// Claim is what a rumour says of a stat: that it is high, or else low.
type Claim struct {
	Stat string `json:"stat"`
	High bool   `json:"high"`
	// Verdict is BorneOut or Belied, once the ledger has settled it.
	Verdict string `json:"verdict,omitempty"`
}

// The verdicts on a claim.
const (
	BorneOut = "borne_out"
	Belied   = "belied"
)

// Quirk is a habit, a knack or a secret.
type Quirk struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Text string `json:"text"`
	// Secret is its kind, if it is one.
	Secret string `json:"secret,omitempty"`
}

// Guess is what the player has of a member's secret of one kind.
type Guess struct {
	Kind string `json:"kind"`
	// ID and Name are those of the quirk that is pencilled in, if any, or with Known, of the true one.
	ID    string `json:"id,omitempty"`
	Name  string `json:"name,omitempty"`
	Known bool   `json:"known,omitempty"`
}
