package pilot_test

import (
	"fmt"
	"strings"
	"testing"

	"gloam/core/internal/pilot"
	"gloam/core/internal/playtest"
	"gloam/core/internal/route"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

func TestAReportSaysWhyItStopped(t *testing.T) {
	const things = `item "club" { type = "weapon", damage = "9d9" } creature "ox" { hp = 999, damage = 1, resists = 100 } creature "gnat" { hp = 1, damage = 1 }`
	attack := func(p *pilot.Pilot) pilot.Report { return p.Attack("") }
	for _, c := range []struct {
		row     string
		command func(*pilot.Pilot) pilot.Report
		stop    pilot.Stop
		why     tell.ID
	}{
		{"#@....#", (*pilot.Pilot).Explore, pilot.Done, "board_explored"},
		{"#@.c..#", (*pilot.Pilot).Explore, pilot.Interrupted, pilot.FoundGear},
		{"#@o...#", (*pilot.Pilot).Explore, pilot.Refused, "no_exploring_beside"},
		{"#@....#", (*pilot.Pilot).Descend, pilot.Refused, "no_way_on"},
		{"#@.o..#", attack, pilot.Halted, "fight_futile"},
		{"#@.g..#", attack, pilot.Done, ""},
	} {
		legend := `c = { item = "club" }, o = { creature = "ox" }, g = { creature = "gnat" }`
		game := playtest.Start(t, playtest.World("#######\n"+c.row+"\n#######", "", legend)+things).Play(hardy).Game()
		if report := c.command(pilot.New(game, new(route.Planner), game.Do)); report.Stop != c.stop || report.Why != c.why {
			t.Errorf("in %s it ends with %d and %q, not %d and %q", c.row, report.Stop, report.Why, c.stop, c.why)
		}
	}
}

// BenchmarkTakeAll takes things that are each of their own kind, that are alike but do not stack, and that lie all over a grid.
func BenchmarkTakeAll(b *testing.B) {
	for _, count := range []int{900, 9000} {
		kinds, listed := "", make([]string, count)
		for i := range listed {
			listed[i] = fmt.Sprintf(`"t%d"`, i)
			kinds += "item " + listed[i] + " {}\n"
		}
		for name, lua := range map[string]string{
			"kinds": `board "r" { links = {}, contents = { ` + strings.Join(listed, ", ") + ` } }` + kinds,
			"grid": `board "r" { map = { "@" .. ("."):rep(99), ` + strings.Repeat(`("p"):rep(100), `, count/100) + `},
				legend = { ["@"] = { start = true }, p = { item = "pin" } } } item "pin" { vars = { bent = false } }`,
			"copies": fmt.Sprintf(`board "r" { links = {}, on_arrive = { spawn = { pin = %d } } } item "pin" { vars = { bent = false } }`, count),
		} {
			b.Run(fmt.Sprint(name, "/", count), func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					g := playtest.Saved(b, `campaign "heap" { start = "r", party = "solo", fog = false, walks_past = "item" }`+lua)
					g.SetDetail(view.Detail{})
					b.StartTimer()
					if len(g.Play("take all").Turn.Inventory) != count {
						b.Fatal(g.Text())
					}
				}
			})
		}
	}
}

func TestAVerbOnSeveralThingsStopsAtAQuestion(t *testing.T) {
	playtest.Start(t, `campaign "c" { start = "r", party = "solo" } board "r" { links = {}, contents = { "bell", "drum" } }
verb "buff" { "Dull.", patterns = { "buff {thing:item+}" } } item "bell" { on = { buff = { go = "genie" } } } item "drum" {}
event "genie" { "Smoke.", choice "wish" {} }`).Play("buff bell and drum").Says("Smoke.").Omits("just now")
}
