package core_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"gloam/core"
	"gloam/core/view"
)

// size is how much of each thing a made-up campaign and its run have.
type size struct{ events, area, creatures, party, turns int }

var usual = size{events: 80, area: 1000, creatures: 12, party: 4, turns: 1000}

// tenfold lists the usual size, and then each measure of it ten times over.
func tenfold() []struct {
	name string
	size
} {
	sizes := []struct {
		name string
		size
	}{{"usual", usual}, {"campaign", usual}, {"area", usual}, {"creatures", usual}, {"party", usual}, {"length", usual}}
	sizes[1].events *= 10
	sizes[2].area *= 10
	sizes[3].creatures *= 10
	sizes[4].party *= 10
	sizes[5].turns *= 10
	return sizes
}

func (s size) options(b *testing.B) core.Options {
	side := 1
	for 2*side*side < s.area {
		side++
	}
	folder := b.TempDir()
	lua := fmt.Sprintf(`
campaign "scale" {
  start = "field", vars = { oil = 0 }, recruiting = { points = 0 },
  on_start = function(g) for _ = 2, %d do g:join() end end,
  on_turn = function(g) g.vars.oil = g.vars.oil + 1 end, status = function(g) return "oil " .. g.vars.oil end,
}
board "field" { generate = { "plain", width = %d, height = %d }, spawn = { hare = %d } }
creature "hare" { moves = "flee" }
for i = 1, %d do
  event("e" .. i) { "Text.", deck = "unused", choice "try" { "Try", check = { "strength", "wisdom" }, success = "A.", partial = "B.", fail = "C." } }
end`, s.party, 2*side, side, s.creatures, s.events)
	if err := os.WriteFile(filepath.Join(folder, "campaign.lua"), []byte(lua), 0o600); err != nil {
		b.Fatal(err)
	}
	return core.Options{Campaign: folder, Quick: true, Seed: "1", Storage: core.Storage{Saves: b.TempDir()}}
}

// onTerminal is what a front end at 80x24 asks for.
var onTerminal = view.Detail{Scene: true, ChartWidth: 32, ChartHeight: 14}

func pace(b *testing.B, session *core.Session, turn int) {
	if answer := session.Do(core.Input{Line: [...]string{"forward", "back"}[turn%2]}); !answer.OK {
		b.Fatal(answer.Text)
	}
}

func (s size) played(b *testing.B) (*core.Session, core.Options) {
	options := s.options(b)
	session := mustOpen(b, options)
	session.SetDetail(onTerminal)
	for turn := range s.turns {
		pace(b, session, turn)
	}
	options.Seed = ""
	return session, options
}

func BenchmarkScaleTurn(b *testing.B) {
	for _, each := range tenfold() {
		b.Run(each.name, func(b *testing.B) {
			session, _ := each.played(b)
			for turn := 0; b.Loop(); turn++ {
				pace(b, session, turn)
			}
			mustClose(b, session)
		})
	}
}

// BenchmarkScaleResume includes loading and checking the campaign.
func BenchmarkScaleResume(b *testing.B) {
	for _, each := range tenfold() {
		b.Run(each.name, func(b *testing.B) {
			session, options := each.played(b)
			for mustClose(b, session); b.Loop(); {
				session = mustOpen(b, options)
				b.StopTimer()
				mustClose(b, session)
				b.StartTimer()
			}
		})
	}
}

// BenchmarkLongRun reports how the live heap grows over 100,000 turns.
func BenchmarkLongRun(b *testing.B) {
	live := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1024
	}
	for b.Loop() {
		session, _ := usual.played(b)
		before := live()
		for turn := range 100_000 {
			pace(b, session, turn)
		}
		b.ReportMetric(live()-before, "KiB-grown")
		mustClose(b, session)
	}
}

// BenchmarkStart is the engine's part of starting a run of the default campaign.
func BenchmarkStart(b *testing.B) {
	for b.Loop() {
		b.StopTimer()
		options := core.Options{Quick: true, Seed: "1", Storage: core.Storage{Saves: b.TempDir()}}
		b.StartTimer()
		session := mustOpen(b, options)
		b.StopTimer()
		mustClose(b, session)
		b.StartTimer()
	}
}

// BenchmarkTurn is the engine's part of a step in the default campaign, saving on.
// When something interrupts the steps, a new run begins, outside the time.
func BenchmarkTurn(b *testing.B) {
	for name, detail := range map[string]view.Detail{"terminal": onTerminal, "plain": {Around: true}} {
		b.Run(name, func(b *testing.B) {
			session := mustOpen(b, core.Options{Quick: true, Seed: "1", Storage: core.Storage{Saves: b.TempDir()}})
			session.SetDetail(detail)
			for turn := session.View(); b.Loop(); {
				if turn = session.Do(core.Input{Line: [...]string{"forward", "back"}[turn.Turn%2]}); turn.OK && turn.Mode == view.Explore {
					continue
				}
				b.StopTimer()
				turn = session.Do(core.Input{Line: "new"})
				b.StartTimer()
			}
			mustClose(b, session)
		})
	}
}
