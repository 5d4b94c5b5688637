package lobby

import (
	"strings"
	"testing"
	"time"

	"gloam/core/internal/campaign"
	"gloam/core/internal/phrase"
	"gloam/core/internal/run"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
)

var noon = time.Date(2020, 3, 4, 12, 0, 0, 0, time.Local)

func reads(t *testing.T, page tell.Events, want ...string) {
	t.Helper()
	var got []string
	for _, line := range page {
		got = append(got, line.Text)
	}
	if got, want := strings.Join(got, "\n"), strings.Join(want, "\n"); got != want {
		t.Errorf("the page is\n%s\nand not\n%s", got, want)
	}
}

func TestFamePage(t *testing.T) {
	reads(t, FamePage(phrase.Standard(), nil), "The Hall of Fame is empty. Finish a run, and it won't be.")
	fastest := store.Table{Name: "Fastest", Unit: "ms", Entries: []store.Entry{
		{Value: 3000, Profile: store.DefaultProfile, Leader: "Ada", Won: true, Turn: 3, Cause: "the last die", Date: noon},
		{Value: 601000, Profile: "bo", Turn: 9, Date: noon},
	}}
	reads(t, FamePage(phrase.Standard(), []*store.Hall{{Title: "Dice", Tables: []store.Table{fastest}}, {Campaign: store.Source{ID: "cards"}}}),
		"Hall of Fame: Dice", "Fastest",
		"  1.  0:03.00  2020-03-04  Ada, won on turn 3: the last die",
		"  2. 10:01.00  2020-03-04  (bo), ended on turn 9",
		"Hall of Fame: cards", "Nobody is in it yet. Finish a run to be the first.")
}

func TestLegacyPage(t *testing.T) {
	trait := func(name string) *campaign.Trait {
		made := &campaign.Trait{Cost: 1}
		made.Name, made.Text.Plain = name, "Good."
		return made
	}
	legacy := &store.Legacy{Points: 1, Runs: 2, Wins: 1, Past: []store.PastRun{{Date: noon, Turn: 4}, {Date: noon, Leader: "Ada", Won: true, Turn: 3, Points: 3}}}
	offers := []run.Offer{{Trait: trait("luck"), Owned: true}, {Trait: trait("sight")}, {Trait: trait("glory"), Obstacle: tell.Of("trait_locked", "")}}
	reads(t, LegacyPage(phrase.Standard(), legacy, offers),
		"1 point to spend, after 2 runs and 1 win.", "Luck (owned): Good.", "Sight (1 point): Good.", "Glory (is locked until a run does its deed): Good.",
		"  2020-03-04    +3  Ada, won on turn 3", "  2020-03-04    +0  ended on turn 4")
}
