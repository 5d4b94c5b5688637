package store

import (
	"errors"
	"os"
	"path/filepath"
)

// Transcribe adds text to the end of a transcript, which it makes if need be, and returns its path.
func (s *Store) Transcribe(name, text string) (path string, err error) {
	path = filepath.Join(s.root, "transcripts", fileName(name)+".txt")
	if err := s.files.MkdirAll(filepath.Dir(path)); err != nil {
		return path, err
	}
	file, err := s.files.OpenFile(path, os.O_CREATE|os.O_WRONLY)
	if err != nil {
		return path, err
	}
	info, err := file.Stat()
	if err == nil && info.Size()+int64(len(text)) > MaxSize {
		err = inFile(path, ErrTooLarge)
	} else if err == nil {
		_, err = file.WriteAt([]byte(text), info.Size())
	}
	return path, errors.Join(err, file.Close())
}
