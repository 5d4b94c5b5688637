package run

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"math"
	"os"
	"testing"
	"time"

	"gloam/core/internal/store"
)

// remember adds so many past runs to the legacy.
func (g *game) remember(runs int) *game {
	g.t.Helper()
	must(g.t, g.slot.UpdateLegacy(func(legacy *store.Legacy) error {
		for range runs {
			legacy.Runs++
			legacy.Past = append(legacy.Past, store.PastRun{
				Run: store.NewID(), Date: time.Now(), Seed: fmt.Sprint(legacy.Runs), Leader: "Ada", Ending: "lost", Cause: "a poor roll",
				Latest: store.Payment{Finish: store.NewID() + "-9"},
			})
		}
		return nil
	}))
	return g
}

func TestFinishingDoesNotCopyEveryPastRun(t *testing.T) {
	folder := t.TempDir()
	g := open(t, folder).remember(2000).start().enter("win")
	info, err := os.Stat(only(t, folder, "legacy.json"))
	must(t, err)
	if info.Size() > 2000*10 {
		t.Errorf("%d bytes are written for each finish", info.Size())
	}
	past := g.legacy().Past
	same(t, "past runs", fmt.Sprint(len(past), " ", past[0].Seed, " ", past[1999].Seed, " ", past[2000].Ending), "2001 1 2000 won")
}

func TestARunOfLongAgoIsNotPaidTwice(t *testing.T) {
	folder := t.TempDir()
	g := started(t, folder).roll(1)
	must(t, g.Save("early"))
	g.enter("win").remember(150)
	must(t, os.Truncate(only(t, folder, "past/1.json"), 99))
	g.load("early").enter("roll", "win").wantHeard("another 1 legacy point", "spare copy is used")
	g.remember(150).load("early").enter("roll", "win").wantHeard("earns nothing more")
	legacy := g.legacy()
	same(t, "points, runs, past runs and the first's points", fmt.Sprint(legacy.Points, legacy.Runs, len(legacy.Past), legacy.Past[0].Points), "3 301 301 3")
}

func TestTurningAPageMayFailAnywhere(t *testing.T) {
	for point := 1; ; point++ {
		folder, disk := t.TempDir(), &faulty{}
		g := openWith(t, newFake(), Config{Slot: slotIn(folder, disk)}).remember(99).start()
		disk.fail(point, math.MaxInt)
		g.enter("win")
		last := disk.count < point
		disk.fail(0, 0)
		legacy := g.enter("").legacy()
		same(t, "points, runs and past runs", fmt.Sprint(legacy.Points, legacy.Runs, len(legacy.Past)), "1 100 100")
		only(t, folder, "past/*.json")
		if last {
			return
		}
	}
}

func BenchmarkFinish(b *testing.B) {
	for _, runs := range []int{1000, 10000} {
		b.Run(fmt.Sprint(runs), func(b *testing.B) {
			g := open(b, b.TempDir()).remember(runs)
			b.ReportAllocs()
			for b.Loop() {
				g.start().enter("win").heard = ""
			}
		})
	}
}

// Gloam 1.0.0 reads a legacy that has pages, and writes it back without their index.
func TestPagesOutliveTheLossOfTheirIndex(t *testing.T) {
	folder := t.TempDir()
	g := open(t, folder).remember(100).remember(100).remember(3)
	path := only(t, folder, "legacy.json")
	data, err := os.ReadFile(path)
	must(t, err)
	body, _, _ := bytes.Cut(data, []byte(`"pages":`))
	must(t, os.WriteFile(path, fmt.Appendf(body, "\"crc32\":\"%08x\"}\n", crc32.ChecksumIEEE(body)), 0o666))
	same(t, "past runs", len(g.legacy().Past), 203)
	past := g.remember(100).legacy().Past
	same(t, "past runs, and the first's seed", fmt.Sprint(len(past), " ", past[0].Seed), "303 1")
	same(t, "notices", len(g.slot.Store().Notices()), 0)
}
