package view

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
}
