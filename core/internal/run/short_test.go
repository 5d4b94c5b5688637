package run

import (
	"maps"
	"math"
	"testing"
)

// fallenShort leaves a run of five turns, resumed by an engine that fails its third.
func fallenShort(t *testing.T, folder string, disk *faulty) *game {
	started(t, folder).enter("roll", "roll note", "roll", "roll").crash()
	g := openWith(t, newFake(), Config{Slot: slotIn(folder, disk)})
	g.engine.banned = "note"
	must(t, g.hear(g.Resume(Consent{})))
	same(t, "turn", g.engine.live.Turn, 2)
	g.wantHeard("3 commands after that", "the next start tries them again")
	return g
}

var fiveTurns = []string{"roll roll note roll roll"}

func TestResumeThatFallsShortIsTriedAgain(t *testing.T) {
	folder := t.TempDir()
	g := fallenShort(t, folder, &faulty{})
	files := contents(t, folder)
	g.enter("", "refuse", "break").quit()
	same(t, "the files are untouched", maps.Equal(contents(t, folder), files), true)
	g = resumed(t, folder)
	same(t, "hash", g.hash(), hashAfter(t, fiveTurns...))
	must(t, g.verify())
}

func TestRollbackThatFallsShortIsTriedAgain(t *testing.T) {
	folder := t.TempDir()
	g := started(t, folder).enter("roll", "roll note", "roll", "roll")
	g.engine.banned = "note"
	same(t, "turn", g.enter("break").engine.live.Turn, 2)
	g.quit()
	same(t, "hash", resumed(t, folder).hash(), hashAfter(t, fiveTurns...))
}

func TestPlayingOnAfterFallingShortShelvesTheRest(t *testing.T) {
	for point := 1; ; point++ {
		folder, disk := t.TempDir(), &faulty{}
		g := fallenShort(t, folder, disk)
		disk.fail(point, math.MaxInt)
		g.roll(1)
		last := disk.count < point
		disk.fail(0, 0)
		g.roll(1).crash()

		g = resumed(t, folder)
		same(t, "hash", g.hash(), hashAfter(t, "roll roll roll roll"))
		same(t, "rewound", g.Rewound(), false)
		must(t, g.verify())
		shelved := g.shelved()
		same(t, "shelved runs", len(shelved), 1)
		same(t, "the shelved run's hash", g.load(shelved[0].Name).hash(), hashAfter(t, fiveTurns...))
		if last {
			same(t, "many changes were made to fail", point > 8, true)
			return
		}
	}
}

func TestSaveAfterFallingShortIsOfWhatIsShown(t *testing.T) {
	folder := t.TempDir()
	g := fallenShort(t, folder, &faulty{})
	must(t, g.Save("camp"))
	g.quit()
	g = resumed(t, folder).load("camp")
	same(t, "hash", g.hash(), hashAfter(t, "roll roll"))
	must(t, g.verify())
}

// The edit fails a step from before the snapshot too, so the journal alone leads nowhere near.
func TestKillWhileBranchingOffLosesNoShownTurn(t *testing.T) {
	for point := 1; ; point++ {
		folder, disk := t.TempDir(), &faulty{}
		resumeEdited := func() *game {
			g := openWith(t, editedFake(), Config{Slot: slotIn(folder, disk)})
			g.engine.banned = "note"
			must(t, g.hear(g.Resume(Consent{})))
			return g
		}
		started(t, folder).enter("roll", "note", "roll").quit()
		resumed(t, folder).enter("roll", "note").crash()
		g := resumeEdited()
		same(t, "turn", g.engine.live.Turn, 4)
		disk.fail(point, math.MaxInt)
		saved := 5
		if g.roll(1).Unsaved() {
			saved = 4
		}
		g.crash()
		last := disk.count < point
		disk.fail(0, 0)
		if turn := resumeEdited().engine.live.Turn; turn < saved {
			t.Fatalf("after a kill at change %d the run is at turn %d, want %d", point, turn, saved)
		}
		if last {
			return
		}
	}
}
