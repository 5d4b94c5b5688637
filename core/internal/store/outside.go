package store

import (
	"bytes"
	"errors"
	"fmt"

	"gloam/core/internal/phrase"
	"gloam/core/internal/text"
)

// ReadOutside reads a file that the player has named, if it is there and no larger than any other.
func ReadOutside(path string) ([]byte, error) { return Open("", Disk{}).readFile(path) }

// PeekSave checks the file of a named save, also after an editor has saved it, and says what it is of.
func PeekSave(data []byte) (head Head, err error) {
	data = []byte(text.Decode(data))
	fields, err := decodeDocument("save", data)
	if errors.Is(err, ErrDamaged) && !bytes.Contains(data[:min(len(data), 128)], []byte(`"save"`)) {
		return head, phrase.Errorf("error_not_a_save")
	} else if err != nil {
		return head, err
	}
	return head, fields.decode("run", &head)
}

// AddSave keeps a file that PeekSave has passed among the named saves, and says under which name. It replaces none.
func (s *Slot) AddSave(data []byte) (name string, err error) {
	data = []byte(text.Decode(data))
	for number := 1; ; number++ {
		name = fmt.Sprint("opened-", number)
		file := s.saveFile(name)
		if kept, err := s.store.readFile(file.path); missing(err) {
			return name, file.write(data)
		} else if err != nil || bytes.Equal(kept, data) {
			return name, err
		}
	}
}
