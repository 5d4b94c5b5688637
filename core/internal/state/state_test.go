package state

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"
)

// full returns a state in which every field is set, whatever fields there are.
func full() *State {
	s := &State{}
	fill(reflect.ValueOf(s).Elem(), nil)
	s.Board = "1"
	return s
}

func fill(value reflect.Value, within []reflect.Type) {
	kind := value.Type()
	switch value.Kind() {
	case reflect.Struct:
		// A type that holds itself is filled two deep.
		if at := slices.Index(within, kind); at >= 0 && slices.Contains(within[at+1:], kind) {
			return
		}
		for i := range value.NumField() {
			if field := kind.Field(i); field.IsExported() && field.Tag.Get("json") != "-" {
				fill(value.Field(i), append(within, kind))
			}
		}
	case reflect.Pointer:
		value.Set(reflect.New(kind.Elem()))
		fill(value.Elem(), within)
	case reflect.Slice:
		value.Set(reflect.MakeSlice(kind, 1, 1))
		fill(value.Index(0), within)
	case reflect.Array:
		fill(value.Index(0), within)
	case reflect.Map:
		key, entry := reflect.New(kind.Key()).Elem(), reflect.New(kind.Elem()).Elem()
		fill(key, within)
		fill(entry, within)
		value.Set(reflect.MakeMap(kind))
		value.SetMapIndex(key, entry)
	case reflect.Interface:
		value.Set(reflect.ValueOf(ListOf([]string{"1"})))
	case reflect.String:
		value.SetString("1")
	case reflect.Bool:
		value.SetBool(true)
	default:
		value.Set(reflect.ValueOf(1).Convert(kind))
	}
}

// neverChanges lists the fields that are documented as never changing in place.
var neverChanges = []string{
	"State.Start", "State.End", "State.Before", "Fight.Foes", "Creature.Stats", "Creature.Signal",
	"Condition.Changes", "Posed.Round", "Posed.Picture", "Posed.Images", "Posed.Data", "Open.Context",
}

// shared lists the paths at which a and b hold the same memory.
func shared(a, b reflect.Value, path string) (paths []string) {
	switch a.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		if a.IsNil() {
			return nil
		}
		if a.Pointer() == b.Pointer() {
			return []string{path}
		}
	}
	switch a.Kind() {
	case reflect.Struct:
		for i := range a.NumField() {
			if name := a.Type().Field(i).Name; !slices.Contains(neverChanges, a.Type().Name()+"."+name) {
				paths = append(paths, shared(a.Field(i), b.Field(i), path+"."+name)...)
			}
		}
	case reflect.Pointer:
		return shared(a.Elem(), b.Elem(), path)
	case reflect.Slice, reflect.Array:
		return shared(a.Index(0), b.Index(0), path+"[]")
	case reflect.Map:
		key := a.MapKeys()[0]
		return shared(a.MapIndex(key), b.MapIndex(key), path+"[]")
	}
	return paths
}

func TestCloneSharesNothingThatChanges(t *testing.T) {
	original := full()
	clone := original.Clone()
	if !reflect.DeepEqual(clone, original) {
		t.Fatal("the clone differs")
	}
	if paths := shared(reflect.ValueOf(original), reflect.ValueOf(clone), "State"); len(paths) > 0 {
		t.Errorf("a clone shares %v", paths)
	}
	if paths := shared(reflect.ValueOf(*original), reflect.ValueOf(*original), "State"); !slices.Contains(paths, "State.Party") {
		t.Errorf("a shallow copy was found to share only %v", paths)
	}
}

func TestEveryFieldRoundTrips(t *testing.T) {
	data, err := json.Marshal(full())
	if err != nil {
		t.Fatal(err)
	}
	read := &State{}
	if err := json.Unmarshal(data, read); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(read, full()) {
		again, _ := json.Marshal(read)
		t.Errorf("wrote %s\nread  %s", data, again)
	}
}

func TestDigestAndCheckFollowPlayButNotTheClock(t *testing.T) {
	original, later := full(), full()
	later.Elapsed, later.TickAt, later.Before = 99, 99, nil
	if later.Digest() != original.Digest() || later.Check() != original.Check() {
		t.Error("the clock or the fallback state made a difference")
	}
	for name, change := range map[string]func(*State){
		"dice":     func(s *State) { s.Dice++ },
		"place":    func(s *State) { s.Pos.Col++ },
		"step":     func(s *State) { s.Open.Step = "other" },
		"health":   func(s *State) { s.Party[0].HP++ },
		"item":     func(s *State) { s.Inventory[0].Count++ },
		"creature": func(s *State) { s.Boards["1"].Entities[0].HP++ },
		"flag":     func(s *State) { s.Vars["1"] = true },
		"number":   func(s *State) { s.Vars["1"] = 2.0 },
		"text":     func(s *State) { s.Vars["1"] = "2" },
		"handle":   func(s *State) { s.Vars["1"] = Handle(2) },
	} {
		changed := full()
		if change(changed); changed.Digest() == original.Digest() || changed.Check() == original.Check() {
			t.Errorf("a change of %s made no difference", name)
		}
	}
}
