package world

import "strings"

// Seen counts the visits to an event, a step or a choice, named as for Campaign.Visitable.
func (h Hooks) Seen(within, name string) (int, error) {
	visited, err := h.w.defs.Visitable(within, name)
	if err != nil {
		return 0, err
	}
	// A save from before visits were counted knows at least how often an event began.
	return max(h.w.st.Seen[visited.Path], h.w.st.Opened[strings.TrimPrefix(visited.Path, "event ")]), nil
}
