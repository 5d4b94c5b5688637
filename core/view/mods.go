package view

import (
	"encoding/json"
	"strings"
)

// Mods is the mods of a run, in order. In JSON it is a list of their ids. Here it is
// those ids with commas between them, so that a Save can be compared and be a map's key.
type Mods string

// IDs lists the mods.
func (m Mods) IDs() []string {
	return strings.FieldsFunc(string(m), func(r rune) bool { return r == ',' })
}

// MarshalJSON writes the list.
func (m Mods) MarshalJSON() ([]byte, error) { return json.Marshal(m.IDs()) }

// UnmarshalJSON reads the list.
func (m *Mods) UnmarshalJSON(data []byte) error {
	var ids []string
	err := json.Unmarshal(data, &ids)
	*m = Mods(strings.Join(ids, ","))
	return err
}
