package session

import "gloam/core/internal/phrase"

// Catalogue has the words of the campaign in play, for a front end's own labels.
func (s *Session) Catalogue() *phrase.Catalogue {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if alone := s.sitting.lobby.Alone; alone != nil && s.sitting.c == nil {
		return alone.Words()
	}
	return s.sitting.words()
}

// Catalogue has the words of the recording's campaign.
func (w *Watcher) Catalogue() *phrase.Catalogue { return w.loaded.Words() }
