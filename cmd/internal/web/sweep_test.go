package web

import (
	"flag"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"testing"

	"gloam/core"
	"gloam/core/fixedseed"
	"gloam/core/view"
	"gloam/scripts"
)

var seeds = flag.Uint64("seeds", 0, "how many seeds the sweeps play the default campaign with")

// eachSeed runs a test with every seed of the sweep, at both sizes.
func eachSeed(t *testing.T, test func(t *testing.T, seed int, window size)) {
	if *seeds == 0 {
		t.Skip("a sweep needs -seeds")
	}
	for seed := uint64(1); seed <= *seeds; seed++ {
		for name, window := range map[string]size{"desktop": desktop, "phone": phone} {
			t.Run(fmt.Sprint(seed, "/", name), func(t *testing.T) {
				defer fixedseed.Set(seed)()
				test(t, int(seed), window)
			})
		}
	}
}

func TestSweepOfGames(t *testing.T) {
	eachSeed(t, func(t *testing.T, _ int, window size) {
		p := ends["served"](t, "lamplighters")
		p.resize(window)
		games["lamplighters"](player{p, window == phone})
	})
}

// storyInSight is a script for whether the story shows all of its last passage, or else four lines.
const storyInSight = `(({ clientHeight }) => clientHeight >= Math.min(100, document.querySelector(".standing")?.offsetHeight ?? 0))(document.getElementById("scroll"))`

// TestSweepOfQuestions opens a level's pick and a share of the events, so that any twelve seeds in a row open them all.
func TestSweepOfQuestions(t *testing.T) {
	const shares, deepest = 12, 3
	events := eventsOfLamplighters(t)
	eachSeed(t, func(t *testing.T, seed int, window size) {
		p := playInBrowser(t, core.Options{Campaign: "lamplighters", Quick: true, Dev: true})
		p.resize(window)
		start := p.download(`#entries [value="save"][name="download"]`)
		lines := []string{"lua g.leader:apply { xp = 20 }"}
		for i := seed % shares; i < len(events); i += shares {
			lines = append(lines, "jump "+events[i])
		}
		for _, line := range lines {
			p.open(start)
			p.enter(line)
			for step := range deepest {
				open := slices.DeleteFunc(p.state().Turn.Choices, func(c view.Choice) bool { return c.Disabled != "" })
				if len(open) == 0 {
					break
				}
				if !evaluate[bool](p, fitting+" && "+storyInSight) {
					t.Errorf("question %d after %q does not fit", step+1, line)
					p.look(fmt.Sprint(line, step+1))
				}
				p.enter(open[seed%len(open)].Key)
			}
		}
	})
}

func eventsOfLamplighters(t *testing.T) (ids []string) {
	declaration := regexp.MustCompile(`(?m)^event "(\w+)"`)
	err := fs.WalkDir(scripts.Files, "lamplighters", func(path string, _ fs.DirEntry, err error) error {
		source, _ := fs.ReadFile(scripts.Files, path)
		for _, match := range declaration.FindAllSubmatch(source, -1) {
			ids = append(ids, string(match[1]))
		}
		return err
	})
	if err != nil || len(ids) == 0 {
		t.Fatalf("no events were found: %v", err)
	}
	return ids
}
