package state

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func built(entries map[Value]Value) *Table {
	table := &Table{}
	for _, key := range slices.SortedFunc(maps.Keys(entries), CompareKeys) {
		if entries[key] != nil {
			table.Add(key, entries[key])
		}
	}
	return table
}

// Patches go to any earlier version, as they do after undo, and no version may change.
func TestPatchIsLikeBuildingAfresh(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	values := []Value{nil, nil, 1.0, "text", false, &Table{}, ListOf([]*Table{{}})}
	for round := range 64 {
		// Tables are flat, on the brink of being trees, or trees of up to three levels.
		scale := []int{30, 30, flatEntries + 10, flatEntries + 10, 200, 200, 200, 1500}[round%8]
		models := []map[Value]Value{{}}
		for i := range scale - rng.IntN(30) {
			models[0][float64(i+1)] = 0.0
		}
		versions := []*Table{built(models[0])}
		for step := range 30 {
			from := max(len(versions)-1-rng.IntN(2), 0)
			model, changed, end := maps.Clone(models[from]), map[Value]Value{}, float64(versions[from].Listed())
			for range 1 + rng.IntN(3) {
				keys := []Value{end, end + 1, end + 1, end + 2, end - 1, float64(rng.IntN(2*scale)-2) / 2, "k" + strconv.Itoa(10+step), "k" + strconv.Itoa(10+rng.IntN(30)), true}
				changed[keys[rng.IntN(len(keys))]] = values[rng.IntN(len(values))]
			}
			if rng.IntN(10) == 0 {
				first, value := rng.IntN(scale), values[rng.IntN(3)]
				for i := range rng.IntN(scale) {
					changed[float64(first/2+i)] = value
				}
			}
			var changes []Pair
			for _, key := range slices.SortedFunc(maps.Keys(changed), CompareKeys) {
				changes, model[key] = append(changes, Pair{key, changed[key]}), changed[key]
			}
			versions, models = append(versions, versions[from].Patch(changes)), append(models, model)
		}
		for i, got := range versions {
			want := built(models[i])
			if !Identical(got, want) || SizeOf(got) != SizeOf(want) {
				t.Fatalf("got %v %v of %v, want %v %v of %v", got.List, got.Pairs, SizeOf(got), want.List, want.Pairs, SizeOf(want))
			}
			if got.Listed() != len(want.List) || got.IsSparse() != want.IsSparse() {
				t.Fatalf("%v %v lists %d, and is sparse: %v", want.List, want.Pairs, got.Listed(), got.IsSparse())
			}
			other := versions[max(i-1, 0)]
			if !Identical(got, want.Patch(nil)) || Equal(got, other) != Equal(want, other.Flat()) {
				t.Fatalf("%v %v is compared wrongly", want.List, want.Pairs)
			}
			walked := map[Value]Value{}
			for key := got.After(nil); key != nil; key = got.After(key) {
				walked[key] = got.At(key)
			}
			if !Identical(built(walked), want) {
				t.Fatalf("walked %v in %v %v", walked, got.List, got.Pairs)
			}
		}
	}
}

// documented is a value in the stored form, for package json to write.
func documented(value Value) any {
	switch value := value.(type) {
	case string:
		if !utf8.ValidString(value) {
			return map[string]any{"bytes": []byte(value)}
		}
	case Handle:
		return map[string]any{"handle": value}
	case BoardHandle:
		return map[string]any{"board": value}
	case *Table:
		list, pairs := []any{}, []any{}
		for _, item := range value.Flat().List {
			list = append(list, documented(item))
		}
		for _, pair := range value.Flat().Pairs {
			pairs = append(pairs, []any{documented(pair.Key), documented(pair.Value)})
		}
		if len(pairs) == 0 {
			return list
		} else if len(list) == 0 {
			return map[string]any{"pairs": pairs}
		}
		return map[string]any{"list": list, "pairs": pairs}
	}
	return value
}

func TestTheDigestIsThatOfPlainJSON(t *testing.T) {
	large := rapid.Custom(func(t *rapid.T) *Table {
		table := ListOf([]Value{math.Copysign(0, -1), 0.0, -7.0, 1e15, 1e21, 1e-7, "<&>\u2028\x7f", gapText})
		for range 2 * keptEntries {
			table.List = append(table.List, drawValue(t, 2))
		}
		return table
	})
	for seed := range 20 {
		table := large.Example(seed)
		vars := Vars{"": 1.0, "a<": table, "b": TableOf(Vars{"in": table, "next": table.Patch([]Pair{{1.0, "new"}})})}
		plain := map[string]any{}
		for name, value := range vars {
			plain[name] = documented(value)
		}
		want, _ := json.Marshal(plain)
		if got, err := vars.MarshalJSON(); string(got) != string(want) || err != nil {
			t.Fatalf("got %s, %v; want %s", got, err, want)
		}
		st := State{Start: Start{Seed: gapText}, Options: vars, Vars: vars, LegacyVars: Vars{"best": 2.0}}
		if seed%2 == 0 {
			st.Start.Legacy.Vars = Vars{"best": table}
		}
		whole, _ := json.Marshal(&st)
		if sum := sha256.Sum256(append(whole, '\n')); st.Digest() != hex.EncodeToString(sum[:16]) {
			t.Fatalf("the digest of %s is wrong", whole)
		}
	}
}
