package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"gloam/core/internal/phrase"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
)

// History is how a run came to where it is, without the lines that were undone.
type History struct {
	// Versions are those under which the run began.
	Versions Versions `json:"versions"`
	Opening
	Changes []ChangeAt `json:"changes,omitempty"`
	// Lines holds the steps of each typed line. It is the last field.
	Lines [][]Step `json:"lines"`
}

// ChangeAt is a change that came after so many lines.
type ChangeAt struct {
	Line int `json:"line"`
	Change
}

func (h *History) follow(record Record) {
	switch {
	case record.Head != nil && record.Opening != nil:
		h.Versions, h.Opening = record.Head.Versions, *record.Opening
	case len(record.Line) > 0:
		h.Lines = append(h.Lines, record.Line)
	case record.Undo != nil:
		h.Lines = h.Lines[:len(h.Lines)-min(max(record.Undo.Lines, 0), len(h.Lines))]
	case record.Change != nil:
		h.Changes = append(h.Changes, ChangeAt{len(h.Lines), *record.Change})
	}
}

// journal makes a journal that leads to head.
func (h *History) journal(slot *Slot, head Head) *Journal {
	head.Versions, head.Moves, head.Turn = h.Versions, head.Moves-len(h.Lines), 0
	journal, changes := NewJournal(slot, head, h.Opening), h.Changes
	for i := 0; i <= len(h.Lines); i++ {
		for ; len(changes) > 0 && changes[0].Line <= i; changes = changes[1:] {
			journal.Add(Record{Change: &changes[0].Change})
		}
		if i < len(h.Lines) {
			journal.AddLine(EncodeLine(h.Lines[i]))
		}
	}
	return journal
}

// Replay is a run in one file, which needs only its campaign to be played again.
type Replay struct {
	Campaign Source `json:"campaign"`
	Title    string `json:"title"`
	// Hash is the digest of the last state.
	Hash string `json:"hash,omitempty"`
	History
}

// Encode returns the file: JSON, with a typed line on each line.
func (r *Replay) Encode() []byte {
	header := *r
	header.Lines = nil
	data := append([]byte(preamble("replay")), bytes.TrimSuffix(encode(header)[1:], []byte("null}"))...)
	data = append(data, '[')
	for _, line := range r.Lines {
		data = append(append(append(data, '\n'), EncodeLine(line)...), ',')
	}
	return append(bytes.TrimSuffix(data, []byte(",")), "\n]}\n"...)
}

// DecodeReplay reads what Encode wrote, also after an editor has saved it.
func DecodeReplay(data []byte) (*Replay, error) {
	whole := text.Decode(data)
	if header, lines := cutLines(whole); lines != nil {
		if replay, err := decodeReplay([]byte(header)); err == nil {
			replay.Lines = lines
			return replay, nil
		}
	}
	return decodeReplay([]byte(whole))
}

func decodeReplay(data []byte) (*Replay, error) {
	if err := checkFormat(data); err != nil {
		return nil, err
	}
	var file struct {
		Gloam string `json:"gloam"`
		Replay
	}
	err := decode(data, &file)
	if err != nil && bytes.Contains(data[:min(len(data), 128)], []byte(`"replay"`)) {
		return nil, phrase.Errorf("error_damaged_by", tell.Why(err)).Wrapping(ErrDamaged)
	}
	if err != nil || file.Gloam != "replay" {
		return nil, phrase.Errorf("error_not_a_replay")
	}
	return &file.Replay, nil
}

// ReadReplay reads a replay file.
func ReadReplay(path string) (*Replay, error) {
	data, err := Open("", Disk{}).readFile(path)
	if missing(err) {
		return nil, phrase.Errorf("error_no_replay", escaped(path))
	} else if err != nil {
		return nil, err
	}
	replay, err := DecodeReplay(data)
	if err != nil {
		return nil, inFile(path, err)
	}
	return replay, nil
}

// Record writes a replay where the player has asked, and says where that is. Away
// from a disk, the path only gives it a name.
func (s *Store) Record(replay *Replay, path string) (string, error) {
	if s.OnDisk() {
		return path, replay.Write(path)
	}
	path = "recorded/" + fileName(strings.TrimSuffix(filepath.Base(path), ".replay")) + ".replay"
	return path, s.replace(path, replay.Encode(), writing{})
}

// Write stores the replay at a path of the player's. It overwrites an earlier
// replay or an empty file, and nothing else.
func (r *Replay) Write(path string) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return phrase.Errorf("error_not_a_file", path)
		}
		if _, err := ReadReplay(path); info.Size() > 0 && err != nil && !errors.Is(err, ErrDamaged) {
			return phrase.Errorf("error_would_overwrite", path)
		}
	}
	return Open("", Disk{}).replace(path, r.Encode(), writing{})
}
