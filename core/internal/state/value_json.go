package state

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"unicode/utf8"
)

// MarshalJSON writes booleans, numbers, text and lists as themselves, and the
// rest as {"bytes": base64}, {"handle": id}, {"board": id} or
// {"list": [...], "pairs": [[key, value], ...]}.
func (v Vars) MarshalJSON() ([]byte, error) {
	plain := make(map[string]any, len(v))
	for name, value := range v {
		plain[name] = encodeValue(value)
	}
	return json.Marshal(plain)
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

func encodeValue(value Value) any {
	switch value := value.(type) {
	case string:
		if !utf8.ValidString(value) {
			return map[string]any{"bytes": []byte(value)}
		}
	case Handle:
		return map[string]any{"handle": int(value)}
	case BoardHandle:
		return map[string]any{"board": string(value)}
	case *Table:
		list := make([]any, len(value.List))
		for i, item := range value.List {
			list[i] = encodeValue(item)
		}
		if len(value.Pairs) == 0 {
			return list
		}
		pairs := make([][2]any, len(value.Pairs))
		for i, pair := range value.Pairs {
			pairs[i] = [2]any{encodeValue(pair.Key), encodeValue(pair.Value)}
		}
		if len(list) == 0 {
			return map[string]any{"pairs": pairs}
		}
		return map[string]any{"list": list, "pairs": pairs}
	}
	return value
}

func decodeValue(encoded any) (Value, error) {
	switch encoded := encoded.(type) {
	case []any:
		return decodeTable(encoded, nil)
	case map[string]any:
		if bytes, ok := encoded["bytes"].(string); ok {
			raw, err := base64.StdEncoding.DecodeString(bytes)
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
