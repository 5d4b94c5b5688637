package screen

import (
	"slices"
	"testing"

	"gloam/cmd/internal/screen/viewtest"
	"gloam/core/view"
)

func TestStatusLinesArePickedOutByPlaceAndNotByTheirWords(t *testing.T) {
	turn := viewtest.Turn(viewtest.Hall)
	turn.Status = []string{"Mana 3/9, 3 von 9: Ma", "and 4 more: HP 9/9"}
	turn.Party = []view.Member{
		{Name: "Ma", HP: 3, MaxHP: 9, BadlyHurt: true, NameAt: [2]int{19, 21}, HealthAt: [2]int{10, 17}},
		{Name: "more", HP: 9, MaxHP: 9},
	}
	s := newScreen(Options{Depth: TrueColor}, 80, 24, turn)
	look := &s.theme
	want := []line{
		{{"Mana 3/9, ", look.quiet}, {"3 von 9", look.danger}, {": ", look.quiet}, {"Ma", look.text}, {"", look.quiet}},
		{{turn.Status[1], look.quiet}},
	}
	if got := s.partyLines(2, 0); !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %v", got)
	}
}
