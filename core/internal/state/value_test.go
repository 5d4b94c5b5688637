package state

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func drawValue(t *rapid.T, depth int) Value {
	switch rapid.IntRange(0, 5+min(depth, 2)).Draw(t, "kind") {
	case 0:
		return rapid.Bool().Draw(t, "bool")
	case 1:
		return rapid.Float64Range(-math.MaxFloat64, math.MaxFloat64).Draw(t, "number")
	case 2:
		return rapid.String().Draw(t, "text")
	case 3:
		return string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes"))
	case 4:
		return Handle(rapid.Int32().Draw(t, "handle"))
	case 5:
		return BoardHandle(rapid.String().Draw(t, "board"))
	}
	table := &Table{}
	for range rapid.IntRange(0, 3).Draw(t, "items") {
		table.List = append(table.List, drawValue(t, depth-1))
	}
	for range rapid.IntRange(0, 3).Draw(t, "pairs") {
		table.Pairs = append(table.Pairs, Pair{drawValue(t, 0), drawValue(t, depth-1)})
	}
	return table
}

func roundTrip(t *testing.T, value Value) Value {
	t.Helper()
	data, err := json.Marshal(Vars{"v": value})
	if err != nil {
		t.Fatal(err)
	}
	var vars Vars
	if err := json.Unmarshal(data, &vars); err != nil {
		t.Fatalf("%s: %v", data, err)
	}
	got, present := vars["v"]
	if !present || !Equal(got, value) {
		t.Fatalf("%#v came back from %s as %#v", value, data, got)
	}
	return got
}

func TestValuesRoundTrip(t *testing.T) {
	values := rapid.Custom(func(t *rapid.T) *Table { return &Table{List: []Value{drawValue(t, 4)}} })
	for seed := range 1000 {
		roundTrip(t, values.Example(seed).List[0])
	}
	for _, value := range []Value{
		nil, "", "\x00\xff", "\uFFFD", "<\u2028>", "\xed\xa0\x80", &Table{},
		TableOf(Vars{"bytes": "AA==", "handle": 1.0, "board": "a", "pairs": &Table{}}),
		&Table{Pairs: []Pair{{1.0, "number"}, {"1", "text"}, {true, false}, {1e9, "sparse"}}},
	} {
		roundTrip(t, value)
	}
	for _, number := range []float64{math.Copysign(0, -1), 0.1, 1<<53 + 2, math.MaxFloat64, math.SmallestNonzeroFloat64} {
		if got := roundTrip(t, number).(float64); math.Float64bits(got) != math.Float64bits(number) {
			t.Errorf("%v came back as %v", number, got)
		}
	}
}

func TestMalformedValueNamesItsVariable(t *testing.T) {
	for _, value := range []string{`{}`, `{"bytes":"!"}`, `[{"x":1}]`, `{"pairs":[[1]]}`, `{"pairs":[[null,1]]}`, `{"pairs":[[1,{}]]}`} {
		var vars Vars
		if err := json.Unmarshal([]byte(`{"gold":`+value+`}`), &vars); err == nil || !strings.Contains(err.Error(), "gold") {
			t.Errorf("%s gave %v", value, err)
		}
	}
}

func TestEqualTellsValuesApart(t *testing.T) {
	values := func() []Value {
		return []Value{
			nil, false, 1.0, "1", Handle(1), BoardHandle("1"), &Table{}, ListOf([]float64{1}), ListOf([]float64{2}),
			TableOf(Vars{"a": 1.0}), TableOf(Vars{"b": 1.0}), TableOf(Vars{"a": &Table{}}),
		}
	}
	for i, a := range values() {
		for j, b := range values() {
			if Equal(a, b) != (i == j) {
				t.Errorf("Equal(%v, %v) is %v", a, b, i != j)
			}
		}
		if Truthy(a) != (i > 1) {
			t.Errorf("Truthy(%v) is wrong", a)
		}
	}
}

func TestTableOfIsSortedWithoutNil(t *testing.T) {
	table := TableOf(Vars{"b": 2.0, "a": 1.0, "c": nil})
	if !Equal(table, &Table{Pairs: []Pair{{"a", 1.0}, {"b", 2.0}}}) || table.Get("b") != 2.0 || table.Get("c") != nil {
		t.Errorf("got %v", table)
	}
}
