package store

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"testing"

	"gloam/core/internal/state"
)

// Whatever is done to a replay's lines, it is read as package json reads it, or refused by both.
func TestPlainStepsAreReadAsJSONReadsThem(t *testing.T) {
	recorded := Replay{History: History{Lines: [][]Step{
		{{Action: state.Action{Do: state.Move, What: "west", Careful: true, Elapsed: 250}, Turn: 1, Check: 4294967295}, {Action: state.Action{Do: state.Wait}, Turn: 2}},
		{{Action: state.Action{Do: state.Use, Thing: 7, Target: 20, Member: 3}, Turn: 30, Check: 9}},
		{{Action: state.Action{Do: state.Answer, Text: "ré \"no\""}, Turn: 30, Check: 1, Notes: []string{"a note"}}},
	}}}
	whole, rng := recorded.Encode(), rand.New(rand.NewPCG(1, 2))
	if _, lines := cutLines(string(whole)); !reflect.DeepEqual(lines, recorded.Lines) {
		t.Fatalf("the lines were cut as %+v", lines)
	}
	const bytesToTry, linesLength = "0195-+.e,:\"\\[]{} \n\ta", 300
	for range 5000 {
		file := []byte(string(whole))
		for range 1 + rng.IntN(2) {
			at := len(file) - 1 - rng.IntN(linesLength)
			file = append(append(file[:at:at], bytesToTry[rng.IntN(len(bytesToTry))]), file[at+rng.IntN(2):]...)
		}
		var want Replay
		wantErr := json.Unmarshal(file, &want)
		got, err := DecodeReplay(file)
		if (err == nil) != (wantErr == nil) || err == nil && len(got.Lines) != len(want.Lines) {
			t.Fatalf("%s\ngave %v, and package json %v", file, err, wantErr)
		}
		if rest, lines := cutLines(string(file)); err == nil && lines != nil && !reflect.DeepEqual(lines, want.Lines) {
			t.Fatalf("%s\nwas cut into %s and %+v", file, rest, lines)
		}
	}
}
