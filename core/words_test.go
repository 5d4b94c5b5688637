package core_test

import (
	"testing"

	"gloam/core"
)

func TestWordsAreGivenOrTheMistakeIsNamed(t *testing.T) {
	session := mustOpen(t, core.Options{Title: true, Storage: core.Storage{Saves: t.TempDir()}})
	defer mustClose(t, session)
	for _, c := range []struct {
		id   string
		args []any
		want string
	}{
		{"panel_item", []any{"{count} <b>", 2}, "{count} <b> ×2"},
		{"completions", []any{[]string{"a", "b"}, 3}, "a, b, and 3 more"},
		{"legend_threat", []any{false}, "about to be hit"},
		{"nothing_such", nil, `there is no message "nothing_such"`},
		{"scroll_up", nil, `the message "scroll_up" takes (lines number)`},
		{"scroll_up", []any{"3"}, `the message "scroll_up" takes (lines number)`},
		{"scroll_up", []any{nil}, `the message "scroll_up" takes (lines number)`},
		{"capital", []any{"word"}, `the message "capital" takes (words message)`},
		{"completions", []any{"a", 3}, `the message "completions" takes (names [text], more number)`},
	} {
		got, err := session.Words(c.id, c.args...)
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%s%v gives %q", c.id, c.args, got)
		}
	}
}
