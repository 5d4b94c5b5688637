package atlas

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/library"
	"gloam/core/internal/lint"
)

// picture is an SVG as it is read back.
type picture struct {
	Title  string  `xml:"title"`
	Groups []group `xml:"g"`
	Paths  []struct {
		Class string `xml:"class,attr"`
	} `xml:"path"`
}

type group struct {
	Rect struct {
		Class  string  `xml:"class,attr"`
		X      float64 `xml:"x,attr"`
		Y      float64 `xml:"y,attr"`
		Width  float64 `xml:"width,attr"`
		Height float64 `xml:"height,attr"`
	} `xml:"rect"`
	Rows []string `xml:"text"`
}

func (g group) overlaps(other group) bool {
	a, b := g.Rect, other.Rect
	return a.X < b.X+b.Width && b.X < a.X+a.Width && a.Y < b.Y+b.Height && b.Y < a.Y+a.Height
}

// draw also requires what holds of every drawing: it is the same each time, and nothing covers a place.
func draw(t *testing.T, lua string) (p picture) {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "campaign.lua"), []byte(lua), 0o600); err != nil {
		t.Fatal(err)
	}
	loaded, problems, err := library.Source{Path: folder}.Check()
	if loaded == nil {
		t.Fatal(problems, err)
	}
	svg, err := Draw(loaded.Campaign, lint.Unreached(loaded.Program), lint.ExitsInCode(loaded.Program))
	again, _ := Draw(loaded.Campaign, lint.Unreached(loaded.Program), lint.ExitsInCode(loaded.Program))
	if err != nil || xml.Unmarshal(svg, &p) != nil || !bytes.Equal(svg, again) || bytes.Contains(svg, []byte("NaN")) {
		t.Fatalf("%v:\n%s\n%s", err, lua, svg)
	}
	for i, place := range p.Groups {
		if place.Rect.Class != "note" && slices.ContainsFunc(p.Groups[:i], place.overlaps) {
			t.Fatalf("%v is covered in:\n%s", place.Rows, lua)
		}
	}
	return p
}

func (p picture) find(t *testing.T, rows ...string) group {
	t.Helper()
	at := slices.IndexFunc(p.Groups, func(g group) bool { return slices.Equal(g.Rows, rows) })
	if at < 0 {
		t.Fatalf("there is no %q among %v", rows, p.Groups)
	}
	return p.Groups[at]
}

func TestRoomsLieWhereTheCompassSays(t *testing.T) {
	p := draw(t, `campaign "c" { title = "<b> & co", start = "hall", party = "solo" } item "key" {} ending "won" {}
board "vault" { links = { south = "hall" }, on_arrive = { ending = "won" } }
board "hall" { links = { north = { "vault", key = "key" }, east = "yard", down = "pit", west = "misspelt" } }
board "yard" { name = "</text>", links = { west = "hall" } } board "pit" {}`)
	hall, vault, yard := p.find(t, "hall", "start").Rect, p.find(t, "vault", "cannot be reached", "ending: won").Rect, p.find(t, "</text>").Rect
	if vault.X != hall.X || vault.Y >= hall.Y || yard.Y != hall.Y || yard.X <= hall.X || p.find(t, "pit").Rect.Y <= hall.Y || p.Title != "<b> & co" {
		t.Errorf("%+v", p)
	}
	p.find(t, "needs key")
	p.find(t, "down to pit")
	if got := fmt.Sprint(p.Paths); got != "[{way} {way} {way stairs} {arrow}]" {
		t.Errorf("the lines are %s", got)
	}
}

func TestAStoryRunsDownThePage(t *testing.T) {
	p := draw(t, `campaign "c" { party = false, vars = { trust = 0 } } ending "ally" { win = true } ending "cell" {}
event "hub" { "{cycle: Snow. | Sleet.}", gather = "hub", choice { "Wait" }, choice { "Ask", once = true, go = ".ring" },
  choice { "Tell", cases = { { when = "trust > 1", ending = "ally" }, { ending = "cell" } } },
  step "ring" { choice { "Nod", add = "trust" } } }`)
	last := math.Inf(-1)
	for _, rows := range [][]string{{"hub", "start", "Snow.", "↺ Wait"}, {"Ask", "once"}, {"hub.ring"}} {
		if y := p.find(t, rows...).Rect.Y; y <= last {
			t.Errorf("%v is too high", rows)
		} else {
			last = y
		}
	}
	p.find(t, "Nod")
	p.find(t, "Tell", "if trust > 1")
	p.find(t, "Tell", "unless trust > 1")
}

func TestAnyTangleCanBeDrawn(t *testing.T) {
	rng := dice.Derive(1, "atlas")
	for round := range 16 {
		count := rng.Range(1, 25)
		lua := `campaign "c" { start = "p0", party = "solo" }`
		for place := range count {
			var ways []string
			for i, direction := range campaign.Directions() {
				if to := rng.Intn(count); rng.Chance(80) {
					continue
				} else if round%2 == 0 {
					ways = append(ways, fmt.Sprintf(`["%s"] = { "p%d", when = "true" }`, direction, to))
				} else {
					ways = append(ways, fmt.Sprintf(`choice { "%s", go = "p%d" }`, strings.Repeat("長い ", i)+direction, to))
				}
			}
			lua += fmt.Sprintf([]string{"\nboard 'p%d' { links = { %s } }", "\nevent 'p%d' { %s }"}[round%2], place, strings.Join(ways, ", "))
		}
		if places := slices.DeleteFunc(draw(t, lua).Groups, func(g group) bool { return g.Rect.Class == "note" }); len(places) != count {
			t.Errorf("%d places are drawn of:\n%s", len(places), lua)
		}
	}
}

func TestAWayThatAFunctionNamesIsDrawn(t *testing.T) {
	p := draw(t, `campaign "c" { party = false } ending "home" {}
event "door" { ask = "Name?", answered = function(g) g:go("shop") end }
event "shop" { choice { "Leave", run = function(g) g:finish "home" end } }`)
	p.find(t, "an answer")
	p.find(t, "Leave")
}
