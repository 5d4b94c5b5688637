package state

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"
)

// MarshalJSON writes booleans, numbers, text and lists as themselves, and the
// rest as {"bytes": base64}, {"handle": id}, {"board": id} or
// {"list": [...], "pairs": [[key, value], ...]}.
func (v Vars) MarshalJSON() ([]byte, error) {
	var e encoder
	e.vars(v)
	return bytes.Join(append(e.parts, e.out), nil), e.err
}

// UnmarshalJSON reads what MarshalJSON writes.
func (v *Vars) UnmarshalJSON(data []byte) error {
	var plain map[string]any
	if err := json.Unmarshal(data, &plain); err != nil {
		return err
	}
	for name, encoded := range plain {
		value, err := decodeValue(encoded)
		if err != nil {
			return fmt.Errorf("variable %s: %w", name, err)
		}
		plain[name] = value
	}
	*v = plain
	return nil
}

// encoder writes the very bytes that package json would, as the digest depends on them.
// The text is its parts, and then out.
type encoder struct {
	parts [][]byte
	out   []byte
	err   error
	// inside is true within a table whose text is to be kept.
	inside bool
}

// keptEntries is how many entries of its own a table needs for its text to be kept with it.
const keptEntries = 64

func (e *encoder) write(text string) { e.out = append(e.out, text...) }

func (e *encoder) comma(index int) {
	if index > 0 {
		e.write(",")
	}
}

func (e *encoder) vars(v Vars) {
	e.write("{")
	for i, name := range slices.Sorted(maps.Keys(v)) {
		e.comma(i)
		e.text(name)
		e.write(":")
		e.value(v[name])
	}
	e.write("}")
}

func (e *encoder) value(value Value) {
	switch known := value.(type) {
	case bool:
		e.out = strconv.AppendBool(e.out, known)
	case float64:
		if math.Abs(known) < 1e15 && known == math.Trunc(known) && (known != 0 || !math.Signbit(known)) {
			e.out = strconv.AppendInt(e.out, int64(known), 10)
		} else {
			e.marshal(value)
		}
	case string:
		if utf8.ValidString(known) {
			e.text(known)
		} else {
			e.marshal(map[string][]byte{"bytes": []byte(known)})
		}
	case Handle:
		e.out = fmt.Appendf(e.out, `{"handle":%d}`, known)
	case BoardHandle:
		e.marshal(map[string]BoardHandle{"board": known})
	case *Table:
		if e.inside || known.Count() < keptEntries {
			e.table(known)
		} else {
			e.keptTable(known)
		}
	default:
		e.marshal(value)
	}
}

func (e *encoder) marshal(value any) {
	data, err := json.Marshal(value)
	e.out, e.err = append(e.out, data...), cmp.Or(e.err, err)
}

func (e *encoder) text(text string) {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&' {
			e.marshal(text)
			return
		}
	}
	e.out = append(append(append(e.out, '"'), text...), '"')
}

func (e *encoder) keptTable(t *Table) {
	size := SizeOf(t)
	kept := &t.notes.Load().encoded
	if kept.Load() == nil {
		const usualEntryBytes = 12
		inner := encoder{out: make([]byte, 0, size.Bytes+usualEntryBytes*size.Entries), inside: true}
		if inner.table(t); inner.err != nil {
			e.err = inner.err
			return
		}
		kept.Store(&inner.out)
	}
	e.parts, e.out = append(e.parts, e.out, *kept.Load()), nil
}

func (e *encoder) table(t *Table) {
	if t = t.Flat(); len(t.Pairs) == 0 {
		e.list(t.List)
		return
	}
	if e.write("{"); len(t.List) > 0 {
		e.write(`"list":`)
		e.list(t.List)
		e.write(",")
	}
	e.write(`"pairs":[`)
	for i, pair := range t.Pairs {
		e.comma(i)
		e.list([]Value{pair.Key, pair.Value})
	}
	e.write("]}")
}

func (e *encoder) list(items []Value) {
	e.write("[")
	for i, item := range items {
		e.comma(i)
		e.value(item)
	}
	e.write("]")
}

func decodeValue(encoded any) (Value, error) {
	switch encoded := encoded.(type) {
	case []any:
		return decodeTable(encoded, nil)
	case map[string]any:
		if text, ok := encoded["bytes"].(string); ok {
			raw, err := base64.StdEncoding.DecodeString(text)
			return string(raw), err
		}
		if id, ok := encoded["handle"].(float64); ok {
			return Handle(id), nil
		}
		if id, ok := encoded["board"].(string); ok {
			return BoardHandle(id), nil
		}
		if pairs, ok := encoded["pairs"].([]any); ok {
			list, _ := encoded["list"].([]any)
			return decodeTable(list, pairs)
		}
		return nil, fmt.Errorf("an object of unknown form")
	}
	return encoded, nil
}

func decodeTable(list, pairs []any) (*Table, error) {
	table := &Table{}
	for _, encoded := range list {
		item, err := decodeValue(encoded)
		if err != nil {
			return nil, err
		}
		table.List = append(table.List, item)
	}
	for _, encoded := range pairs {
		both, _ := encoded.([]any)
		if len(both) != 2 || both[0] == nil {
			return nil, fmt.Errorf("a pair that is not a key and a value")
		}
		pair, err := decodeTable(both, nil)
		if err != nil {
			return nil, err
		}
		table.Pairs = append(table.Pairs, Pair{pair.List[0], pair.List[1]})
	}
	return table, nil
}
