package session

import (
	"os"

	"gloam/core/internal/library"
	"gloam/core/internal/phrase"
	"gloam/core/internal/run"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Confine makes a campaign the only game on the title screen.
func (s *Session) Confine(loaded *library.Campaign) {
	if s.sitting.lobby.Alone = loaded; s.sitting.c == nil {
		s.answer(s.sitting.showTitle)
	}
}

// SaveFile is the run in play as the file of a named save.
func (s *Session) SaveFile() ([]byte, error) {
	return s.file("save", func() ([]byte, error) { return s.sitting.run.SaveFile() })
}

// ReplayFile is the run so far as `record` writes it.
func (s *Session) ReplayFile() ([]byte, error) {
	return s.file("record", func() ([]byte, error) {
		replay, err := s.sitting.run.Replay()
		if err != nil {
			return nil, err
		}
		return replay.Encode(), nil
	})
}

// file makes a file where the command that it stands for would work.
func (s *Session) file(command string, encode func() ([]byte, error)) ([]byte, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.reader.commands.allows(command) {
		return nil, phrase.Errorf("no_run_for_file")
	}
	return encode()
}

// OpenSave takes up the run in the file of a named save.
func (s *Session) OpenSave(file []byte) view.Turn {
	return s.answer(func() {
		if needStore(s.reader.commands) {
			s.sitting.report(s.sitting.openSave(file))
		}
	})
}

// Watch begins a replay from its file, and leaves the run in play as it is.
func (s *Session) Watch(file []byte) (*Watcher, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	replay, err := store.DecodeReplay(file)
	if err != nil {
		return nil, err
	}
	source, err := s.sitting.sourceOf(replay.Campaign, replay.Title)
	if err != nil {
		return nil, err
	}
	// The campaign in play has a Lua state that its own run is using.
	loaded, err := source.LoadFor(s.sitting.config.Home)
	if err != nil {
		return nil, err
	}
	return Watch(loaded, replay)
}

// sourceOf finds the campaign of a file from elsewhere: the one in play, or one that the title screen offers.
// A path in such a file is never followed.
func (s *sitting) sourceOf(stored store.Source, title string) (library.Source, error) {
	for _, loaded := range []*library.Campaign{s.loaded, s.lobby.Alone} {
		if loaded != nil && loaded.Campaign.ID == stored.ID {
			return loaded.Source, nil
		}
	}
	for _, source := range library.BuiltIn() {
		if source.BuiltIn == stored.ID && s.lobby.Alone == nil {
			return source, nil
		}
	}
	return library.Source{}, phrase.Errorf("file_of_another_game", title)
}

// openSave keeps the file among the named saves, so that all that goes for loading one goes for it.
func (s *sitting) openSave(file []byte) error {
	head, err := store.PeekSave(file)
	if err != nil {
		return phrase.Errorf("file_not_opened", tell.Why(err))
	}
	source, err := s.sourceOf(head.Campaign, head.Title)
	if err != nil {
		return err
	}
	if s.c == nil || s.c.ID != head.Campaign.ID {
		loaded, err := source.LoadFor(s.config.Home)
		if err == nil {
			err = s.sitDown(loaded)
		}
		defer func() {
			if !s.playing() && s.reply.failed {
				s.showTitle()
			}
		}()
		if s.report(err); err != nil {
			return nil
		}
	}
	name, err := s.slot.AddSave(file)
	if err == nil {
		err = s.takeUp(name, run.Consent{})
	}
	s.report(err)
	return nil
}

// loadsFile opens the save at a typed path, and reports whether there was a file there.
func (s *sitting) loadsFile(typed string) bool {
	path, err := typedPath(typed)
	if err != nil || s.reply.scripted || !s.config.Home.OnDisk() {
		return false
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := store.ReadOutside(path)
	if err == nil {
		err = s.openSave(file)
	}
	s.report(err)
	return true
}
