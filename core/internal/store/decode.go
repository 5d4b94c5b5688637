package store

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strings"
	"sync"

	"gloam/core/internal/phrase"
)

// Gloam's own files take up to five times their size once decoded. A list of
// {} where steps or things belong would take hundreds of times.
const (
	mostSwelling = 10
	leastRoom    = 256
)

var errHollow error = phrase.Errorf("error_hollow")

// decode is json.Unmarshal, but first refuses data that would swell in memory.
func decode(data []byte, into any) error {
	if weigh(data, reflect.TypeOf(into).Elem()) > leastRoom+mostSwelling*len(data) {
		return errHollow
	}
	return json.Unmarshal(data, into)
}

// container is a list or an object that weigh is inside of.
type container struct {
	// of is the type that it is decoded into, or nil if it is passed over.
	of     reflect.Type
	isList bool
}

// weigh returns the bytes that decoding allocates for the elements of lists and
// maps and behind pointers. For what is not JSON, the answer means nothing.
func weigh(data []byte, into reflect.Type) (weight int) {
	const deepest = 10000 // as package json
	inside := make([]container, 0, 8)
	// A value of the type into is due, or else a key, or else the end of one of those.
	valueDue, keyDue := true, false
	for at := 0; at < len(data) && len(inside) <= deepest; at++ {
		switch first := data[at]; {
		case first <= ' ' || first == ':':
		case first == ']' || first == '}':
			inside, valueDue, keyDue = inside[:max(len(inside)-1, 0)], false, false
		case first == ',' && len(inside) > 0:
			valueDue = inside[len(inside)-1].isList
			keyDue = !valueDue
		case keyDue:
			end := endOfString(data, at)
			into, valueDue, keyDue = fieldType(inside[len(inside)-1].of, data[at:end]), true, false
			at = end - 1
		case valueDue:
			if last := len(inside) - 1; last >= 0 && inside[last].of != nil && inside[last].of.Kind() != reflect.Struct {
				into = inside[last].of.Elem()
				weight += int(into.Size())
			}
			if into != nil && into.Kind() == reflect.Pointer {
				into = into.Elem()
				weight += int(into.Size())
			}
			if valueDue, keyDue = first == '[', first == '{'; valueDue || keyDue {
				inside, into = append(inside, containerOf(into, valueDue)), nil
			} else if first == '"' {
				at = endOfString(data, at) - 1
			}
		}
	}
	return weight
}

func containerOf(into reflect.Type, isList bool) container {
	if into != nil {
		if kind := into.Kind(); isList && kind == reflect.Slice || !isList && (kind == reflect.Struct || kind == reflect.Map) {
			return container{into, isList}
		}
	}
	return container{isList: isList}
}

// endOfString returns the place after the string that starts at start.
func endOfString(data []byte, start int) int {
	for at := start + 1; at < len(data); at++ {
		if data[at] == '"' {
			return at + 1
		} else if data[at] == '\\' {
			at++
		}
	}
	return len(data)
}

// fieldType returns the type of the field that package json would fill for a
// quoted key, or nil.
func fieldType(of reflect.Type, key []byte) reflect.Type {
	if of == nil || of.Kind() != reflect.Struct {
		return nil
	}
	fields := fieldsOf(of)
	if exact, known := fields[string(bytes.Trim(key, `"`))]; known {
		return exact
	}
	var unquoted string
	_ = json.Unmarshal(key, &unquoted)
	for name, alike := range fields {
		if strings.EqualFold(name, unquoted) {
			return alike
		}
	}
	return nil
}

var knownFields sync.Map

// fieldsOf maps the JSON names of a struct's fields to their types.
func fieldsOf(of reflect.Type) map[string]reflect.Type {
	if fields, known := knownFields.Load(of); known {
		return fields.(map[string]reflect.Type)
	}
	fields, depths := map[string]reflect.Type{}, map[string]int{}
	for _, field := range reflect.VisibleFields(of) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" {
			name = field.Name
		}
		if depth, taken := depths[name]; !taken || len(field.Index) < depth {
			fields[name], depths[name] = field.Type, len(field.Index)
		}
	}
	knownFields.Store(of, fields)
	return fields
}
