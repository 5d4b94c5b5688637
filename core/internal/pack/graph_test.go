package pack

import (
	"math"
	"reflect"
	"strings"
	"testing"
)

type wick struct {
	Length int
	Lit    bool
}

type lamp struct {
	Name   string
	Wick   wick
	Spare  *wick
	Oil    float64
	Color  uint32
	Marks  []string
	Extras map[string]any
	Next   *lamp
}

var lamps = Graph{Dynamic: []reflect.Type{reflect.TypeFor[bool](), reflect.TypeFor[*wick]()}}

func TestAGraphComesBackEqualAndSharesWhatItShared(t *testing.T) {
	spare := &wick{Length: math.MinInt}
	first := &lamp{Name: "é", Wick: wick{-1, true}, Spare: spare, Oil: 0.1, Color: math.MaxUint32, Marks: []string{}}
	first.Extras = map[string]any{"none": nil, "no": false, "spare": spare}
	first.Next = &lamp{Spare: &first.Wick, Marks: []string{"é", ""}}
	var w Writer
	if err := lamps.Write(&w, first); err != nil {
		t.Fatal(err)
	}
	got := &lamp{}
	if lamps.Read(NewReader(w.String()), got); !reflect.DeepEqual(got, first) {
		t.Fatalf("got %+v, want %+v", got, first)
	}
	if got.Extras["spare"] != got.Spare || got.Next.Spare != &got.Wick {
		t.Error("what was shared is now copied")
	}
}

func TestWhatCannotComeBackIsRefused(t *testing.T) {
	circle, later := &lamp{}, &lamp{}
	circle.Next = circle
	for want, root := range map[string]any{
		"back to itself":     circle,
		"before what holds":  &lamp{Spare: &later.Wick, Next: later},
		"int in an":          &lamp{Extras: map[string]any{"n": 1}},
		"unexported field n": &struct{ n int }{1},
		"func()":             &struct{ Do func() }{func() {}},
	} {
		if err := lamps.Write(&Writer{}, root); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAStructThatHasGainedAFieldIsNotRead(t *testing.T) {
	var w Writer
	if err := lamps.Write(&w, &wick{Lit: true}); err != nil {
		t.Fatal(err)
	}
	defer func() {
		if message, _ := recover().(string); !strings.Contains(message, "has changed") {
			t.Errorf("got %q", message)
		}
	}()
	lamps.Read(NewReader(w.String()), &struct {
		Length     int
		Short, Lit bool
	}{})
}
