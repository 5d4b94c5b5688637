package run

import "gloam/core/internal/store"

// SaveFile returns what Save would write.
func (r *Run) SaveFile() ([]byte, error) {
	history, err := r.history()
	if err != nil {
		return nil, err
	}
	return store.EncodeSave(r.snapshot(), history)
}
