package tell

import (
	"reflect"
	"testing"

	"gloam/core/view"
)

func TestSayMakesParagraphs(t *testing.T) {
	var told Events
	told.Say(view.Ordinary, "One\n  and\n\u00a0\u00a0more.\n\"Two.\"\n\n  Three.\n  | a  b")
	want := Events{{Text: "One and more."}, {Text: `"Two."`, Tone: view.Speech}, {Text: "Three."}, {Text: " a  b", Tone: view.Verbatim}}
	if !reflect.DeepEqual(told, want) {
		t.Errorf("got %+v", told)
	}
}
