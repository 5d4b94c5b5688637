package view

// Button is a command that a front end can offer without any typing.
type Button struct {
	// Command is what Input.Command takes: a built-in command's id, or "verb:" and the id of a campaign's verb.
	Command string `json:"command"`
	// Name, Help and Keys are those of a campaign's verb.
	Name string   `json:"name,omitempty"`
	Help string   `json:"help,omitempty"`
	Keys []string `json:"keys,omitempty"`
	// Ready is false for a command that belongs in the campaign, but does not work just now.
	Ready bool `json:"ready"`
}
