package session_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/internal/session"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

const kitchenSink = `
campaign "sink" { start = "hall", secret = { code = "plugh" }, recruiting = { kit = { "rope", "club", "bag", "tonic" } } }
board "hall" { map = "#########\n#@.?.%.m>\n#.c~.r..#\n#########", legend = {
  ["@"] = { start = true }, ["?"] = { event = "well" }, ["%"] = { item = "bun" }, m = { creature = "monk" }, r = { creature = "rat" },
  c = { item = "chest" }, ["~"] = { tile = "pit" }, [">"] = { gate = "cell" } } }
board "cell" { links = { out = "hall", up = "loft" }, contents = { "rat", "monk", "chest", "bun", "well" } }
board "loft" { links = { down = "cell" } }
tile "pit" { solid = true }
item "rope" {} item "club" { type = "weapon", damage = 2 } item "bag" { container = true }
item "tonic" { type = "potion", heal = 2 } item "bun" { type = "food", heal = 1 }
item "chest" { fixed = true, closed = true, contents = { "rope", "bun" } }
creature "rat" { hp = 9, damage = 2, moves = "wander", drops = "rope" }
creature "monk" { talk = { go = "well.ask" } }
puzzle "sum" { answer = "int", round = function() return { text = "1", targets = { 1 } } end }
event "well" {
  choice "try" { "Try it", check = { "strength", "wisdom" }, success = { join = true }, partial = { fight = "rat" }, fail = { hurt = 9 } },
  choice "sum" { "Do a sum", puzzle = "sum" }, step "ask" { ask = "Well?", answered = { travel = "loft" } },
  choice "ask" { "Ask", go = ".ask" },
}
verb "rub" { patterns = { "rub {thing+}", "rub {member} with {skill}", "rub {place}" }, run = function(g, c) g:say(tostring(c.thing)) end }`

// playLines fails on an engine fault, and on anything unsafe to show.
func playLines(t *testing.T, g *playtest.Game, lines []string) {
	for _, line := range lines {
		if key, isKey := strings.CutPrefix(line, "@"); isKey && key != "" {
			g.Turn = g.Do(view.Input{Key: key})
		} else {
			g.Try(line)
		}
		g.Complete(line)
		if g.Fault() != nil || text.Clean(g.Text()) != g.Text() {
			t.Fatalf("%q gave %q", line, g.Text())
		}
	}
}

func sink(t *testing.T) *playtest.Game {
	return playtest.Open(t, kitchenSink, session.Config{Start: state.Start{Quick: true}, Detail: view.Detail{ChartWidth: 7, ChartHeight: 3}})
}

func FuzzLines(f *testing.F) {
	f.Add("e 2\ntry 1 1\nx it\ntake all except rope\ngo to gate\nundo\n@?")
	f.Add("\x00\n\xff\nn -5\n“take”  the.. then;\noops\nagain")
	f.Fuzz(func(t *testing.T, lines string) { playLines(t, sink(t), strings.Split(lines, "\n")) })
}

func TestBabbleBreaksNothing(t *testing.T) {
	verbs := strings.Fields(`n e e s w up out down forward back explore attack take drop equip unequip use talk open close put lead here cancel answer look x i
		party skills map log hint rest wait rub go_to travel 1 2 3 try sum ask undo again oops plugh new retire yes @w @d @f @g @t @enter @1 @> have_me_use`)
	nouns := strings.Fields(`rope club bag tonic bun chest rat monk well gate all it them me heave smash spark mend soothe loft cell 1 2 on in with . then`)
	rng := rand.New(rand.NewPCG(5, 5))
	for range 8 {
		lines := make([]string, 500)
		for i := range lines {
			lines[i] = strings.ReplaceAll(verbs[rng.IntN(len(verbs))], "_", " ")
			for _, joint := range []string{" ", []string{" on ", " in ", " with "}[rng.IntN(3)]} {
				if lines[i][0] == '@' || rng.IntN(2) == 0 {
					break
				}
				lines[i] += joint + nouns[rng.IntN(len(nouns))]
			}
		}
		playLines(t, sink(t), lines)
	}
}
