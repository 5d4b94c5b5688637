package store

import (
	"bytes"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"gloam/core/internal/state"
)

// Source says which campaign a run is of, and where it lives.
type Source struct {
	ID string `json:"id"`
	// Path is the absolute path of a folder or zip, and empty for a built-in.
	Path string `json:"path,omitempty"`
	Mods []Mod  `json:"mods,omitempty"`
}

// Versions is what a run's results depend on besides its start and its actions.
type Versions struct {
	Engine   string `json:"engine"`
	Campaign string `json:"campaign"`
	Digest   string `json:"digest"`
}

// Head describes a run at one point, without its state.
type Head struct {
	// Name is a named save's name.
	Name string `json:"name,omitempty"`
	// Run is the id under which the run is paid. Branch names its folder; loading
	// an earlier point makes a new branch of the same run.
	Run      string   `json:"id"`
	Branch   string   `json:"branch"`
	Campaign Source   `json:"campaign"`
	Title    string   `json:"title"`
	Versions Versions `json:"versions"`
	Seed     string   `json:"seed"`
	Leader   string   `json:"leader,omitempty"`
	// Place says where the run stands, and under which options, for lists.
	Place string `json:"place,omitempty"`
	Turn  int    `json:"turn"`
	// Moves counts lines played and lines taken back, and Trail digests the lines'
	// check values. Together they identify a point of a branch.
	Moves   int    `json:"moves"`
	Trail   uint32 `json:"trail"`
	Rewound bool   `json:"rewound,omitempty"`
	// Finished is true once the run has ended and been paid.
	Finished bool      `json:"finished,omitempty"`
	Saved    time.Time `json:"saved"`
}

// Step is an action that happened, with the turn and check value after it.
type Step struct {
	state.Action
	Turn  int      `json:"turn"`
	Check uint32   `json:"check"`
	Notes []string `json:"notes,omitempty"`
}

// Opening is how a run began.
type Opening struct {
	Start state.Start `json:"start"`
	Check uint32      `json:"check"`
	Notes []string    `json:"notes,omitempty"`
}

// Change is a point where a run went on from a state that its earlier actions
// may not lead to.
type Change struct {
	Turn     int      `json:"turn"`
	Versions Versions `json:"versions"`
	// Gap is true if actions from here on are missing, because of damage.
	Gap bool `json:"gap,omitempty"`
}

// Record is a line of a journal. The first has Head and Opening, and each later
// one has one of the rest.
type Record struct {
	Head     *Head    `json:"run,omitempty"`
	Opening  *Opening `json:"opening,omitempty"`
	Line     []Step   `json:"line,omitempty"`
	Undo     *Undo    `json:"undo,omitempty"`
	Change   *Change  `json:"change,omitempty"`
	Finished *bool    `json:"finished,omitempty"`
}

// Undo takes back the latest lines.
type Undo struct {
	Lines int `json:"lines"`
	// Turn is the turn that the run returns to.
	Turn int `json:"turn"`
	// Forced is true if the lines no longer applied, and the player had no say.
	Forced bool `json:"forced,omitempty"`
}

// Follow brings the head up to date with a record.
func (h *Head) Follow(record Record) {
	switch {
	case len(record.Line) > 0:
		last := &record.Line[len(record.Line)-1]
		h.Moves, h.Trail, h.Turn = h.Moves+1, h.Trail*31+last.Check, last.Turn
	case record.Undo != nil:
		h.Turn = record.Undo.Turn
		if !record.Undo.Forced {
			h.Moves++
			h.Rewound = true
		}
	case record.Finished != nil:
		h.Finished = *record.Finished
	}
}

func (h *Head) samePoint(other Head) bool { return h.Moves == other.Moves && h.Trail == other.Trail }

// decodeRecord checks a line against the checksum of the one before.
func decodeRecord(line []byte, seed uint32) (record Record, sum uint32, intact bool) {
	body, sum, intact := unseal(line, seed)
	if steps, isLine := bytes.CutPrefix(body, []byte(`{"line":`)); intact && isLine {
		if steps, err := EncodedLine(bytes.TrimSuffix(steps, []byte(","))).Decode(); err == nil {
			return Record{Line: steps}, sum, true
		}
	}
	intact = intact && decode(line, &record) == nil
	return record, sum, intact
}

// EncodedLine is a typed line's steps as a JSON list, without white space.
type EncodedLine []byte

// Decode returns the steps.
func (l EncodedLine) Decode() ([]Step, error) { return decodeLine(string(l)) }

// EncodeLine writes what encoding/json would, several times faster.
func EncodeLine(steps []Step) EncodedLine {
	data := append(make([]byte, 0, 80*len(steps)), '[')
	for i := range steps {
		step := &steps[i]
		data = appendString(append(data, `{"do":`...), string(step.Do))
		data = appendText(data, `,"what":`, step.What)
		data = appendNumber(data, `,"thing":`, int64(step.Thing))
		data = appendNumber(data, `,"target":`, int64(step.Target))
		data = appendNumber(data, `,"member":`, int64(step.Member))
		if step.At != nil {
			data = append(append(data, `,"at":`...), encode(step.At)...)
		}
		if len(step.Orders) > 0 {
			data = append(append(data, `,"orders":`...), encode(step.Orders)...)
		}
		data = appendText(data, `,"text":`, step.Text)
		if len(step.Slots) > 0 {
			data = append(data, `,"slots":{`...)
			for _, name := range slices.Sorted(maps.Keys(step.Slots)) {
				data = append(appendString(data, name), ':')
				data = append(appendString(data, step.Slots[name]), ',')
			}
			data[len(data)-1] = '}'
		}
		if step.Careful {
			data = append(data, `,"careful":true`...)
		}
		data = appendNumber(data, `,"ms":`, step.Elapsed)
		if step.Rewound {
			data = append(data, `,"rewound":true`...)
		}
		if step.Untimed {
			data = append(data, `,"untimed":true`...)
		}
		data = strconv.AppendInt(append(data, `,"turn":`...), int64(step.Turn), 10)
		data = strconv.AppendUint(append(data, `,"check":`...), uint64(step.Check), 10)
		if len(step.Notes) > 0 {
			data = append(append(data, `,"notes":`...), encode(step.Notes)...)
		}
		data = append(data, "},"...)
	}
	return append(bytes.TrimSuffix(data, []byte(",")), ']')
}

func appendNumber(data []byte, key string, number int64) []byte {
	if number == 0 {
		return data
	}
	return strconv.AppendInt(append(data, key...), number, 10)
}

func appendText(data []byte, key, text string) []byte {
	if text == "" {
		return data
	}
	return appendString(append(data, key...), text)
}

func needsEscape(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' }

func appendString(data []byte, text string) []byte {
	if strings.ContainsFunc(text, needsEscape) {
		return append(data, encode(text)...)
	}
	return append(append(append(data, '"'), text...), '"')
}

// Agrees reports whether a state has the check value that was taken after the step, if one was.
func (s Step) Agrees(live *state.State) bool { return s.Check == 0 || s.Check == live.Check() }
