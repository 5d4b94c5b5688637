package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"sync"

	"gloam/core/internal/phrase"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
)

// Frozen is a state that never changes. One that was read from a file is not
// decoded until it is needed. It may be shared between goroutines.
type Frozen struct {
	state   *state.State
	encoded func() ([]byte, error)
}

// Freeze copies a live state.
func Freeze(live *state.State) *Frozen {
	frozen := live.Clone()
	return &Frozen{state: frozen, encoded: sync.OnceValues(func() ([]byte, error) { return json.Marshal(frozen) })}
}

func frozenFrom(data []byte) *Frozen {
	return &Frozen{encoded: func() ([]byte, error) { return data, nil }}
}

// Thaw returns a copy to play on.
func (f *Frozen) Thaw() (*state.State, error) {
	if f.state != nil {
		return f.state.Clone(), nil
	}
	data, _ := f.encoded()
	thawed := &state.State{}
	if err := decode(data, thawed); err != nil {
		return nil, phrase.Errorf("error_state_unreadable", tell.Why(err)).Wrapping(err)
	}
	return thawed, nil
}

// Stretch is a state and the lines that were played from it, for undo.
type Stretch struct {
	From  *Frozen
	Lines []EncodedLine
}

// Snapshot is a run at the end of a line.
type Snapshot struct {
	Head  Head
	State *Frozen
	// Undo has the oldest stretch first. Each ends where the next begins.
	Undo []Stretch
	// Memory is JSON that the store does not look into.
	Memory []byte

	mark Mark
}

// lineSeparator parts the lines of a stretch. Compact JSON holds no tab, so they
// can be split without being parsed.
const lineSeparator = ",\t"

func stretchFields(index int) (from, lines string) {
	return fmt.Sprintf("undo_%d_from", index+1), fmt.Sprintf("undo_%d_lines", index+1)
}

func (s Snapshot) encode(kind string, more ...field) ([]byte, error) {
	encoded, err := s.State.encoded()
	if err != nil {
		return nil, err
	}
	var memory bytes.Buffer
	if len(s.Memory) > 0 {
		if err := json.Compact(&memory, s.Memory); err != nil {
			return nil, phrase.Errorf("error_memory_unwritable", tell.Why(err)).Wrapping(err)
		}
	}
	fields := append([]field{{"run", encode(s.Head)}, {"journal", encode(s.mark)}, {"memory", memory.Bytes()}, {"state", encoded}}, more...)
	essential := len(fields)
	for i, stretch := range s.Undo {
		from, err := stretch.From.encoded()
		if err != nil {
			return nil, err
		}
		lines := []byte("[")
		for _, line := range stretch.Lines {
			lines = append(append(lines, line...), lineSeparator...)
		}
		fromName, linesName := stretchFields(i)
		fields = append(fields, field{fromName, from}, field{linesName, append(bytes.TrimSuffix(lines, []byte(lineSeparator)), ']')})
	}
	data := encodeDocument(kind, fields...)
	if len(data) > MaxSize {
		// The run matters more than undoing it after a restart.
		data = encodeDocument(kind, fields[:essential]...)
	}
	return data, nil
}

func decodeSnapshot(fields document) (*Snapshot, error) {
	snapshot := &Snapshot{State: frozenFrom(fields["state"]), Memory: bytes.Clone(fields["memory"])}
	if err := fields.decode("run", &snapshot.Head); err != nil {
		return nil, err
	}
	if err := fields.decode("journal", &snapshot.mark); err != nil {
		return nil, err
	}
	if fields["state"] == nil || snapshot.mark.Offset < 0 {
		return nil, ErrDamaged
	}
	for {
		fromName, linesName := stretchFields(len(snapshot.Undo))
		from, lines := fields[fromName], fields[linesName]
		if from == nil || len(lines) < len("[]") {
			return snapshot, nil
		}
		stretch := Stretch{From: frozenFrom(from)}
		for line := range bytes.SplitSeq(lines[1:len(lines)-1], []byte(lineSeparator)) {
			if len(line) > 0 {
				stretch.Lines = append(stretch.Lines, line)
			}
		}
		snapshot.Undo = append(snapshot.Undo, stretch)
	}
}

// Prepare has package json study the stored types, which it would otherwise do
// while a run is begun or resumed. It is meant for a goroutine of its own.
func Prepare(resuming bool) {
	encode(Record{})
	if encode(pointer{}); resuming {
		encode(state.State{})
	}
}
