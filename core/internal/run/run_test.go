package run

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"gloam/core/internal/state"
	"gloam/core/internal/store"
)

func TestFailedActionChangesNothing(t *testing.T) {
	g := started(t, t.TempDir()).roll(200).enter("roll break roll", "refuse", "break", "roll")
	same(t, "hash", g.hash(), hashAfter(t, strings.Repeat("roll ", 202)))
	must(t, g.verify())
}

func TestPanicIsNeverSaved(t *testing.T) {
	for _, goOn := range []bool{false, true} {
		folder := t.TempDir()
		g := started(t, folder).roll(2)
		func() {
			defer func() { _ = recover() }()
			g.enter("panic")
		}()
		if goOn {
			g.enter("")
		}
		g.quit()
		same(t, "hash", resumed(t, folder).hash(), hashAfter(t, "roll roll"))
	}
}

// Whatever mix of lines, undos, quits and crashes, the run is what its standing
// lines make it.
func TestRestartsChangeNothing(t *testing.T) {
	for seed := range uint64(6) {
		random, folder := rand.New(rand.NewPCG(seed, 1)), t.TempDir()
		g := started(t, folder)
		var standing []string
		furthest, rewound := 0, false
		for range 260 {
			if len(standing) > max(furthest-UndoDepth, 0) && random.IntN(4) == 0 {
				g.enter("undo")
				standing, rewound = standing[:len(standing)-1], true
			} else {
				standing = append(standing, strings.Repeat("roll ", 1+random.IntN(3))+[]string{"", "note", "break"}[random.IntN(3)])
				g.enter(standing[len(standing)-1])
				furthest = max(furthest, len(standing))
			}
			if restart := random.IntN(2 << seed); restart < 2 {
				hash := g.hash()
				[]func(){g.quit, g.crash}[restart]()
				g = resumed(t, folder)
				same(t, "hash after a restart", g.hash(), hash)
				same(t, "rewound", g.Rewound(), rewound)
			}
		}
		same(t, "hash", g.hash(), hashAfter(t, standing...))
		must(t, g.verify())
	}
}

func TestUndoGoesFiftyDeepAcrossRestarts(t *testing.T) {
	for _, lines := range []int{50, 99, 100, 101} {
		folder := t.TempDir()
		started(t, folder).roll(lines).quit()
		g := resumed(t, folder).enter(slices.Repeat([]string{"undo"}, UndoDepth)...)
		same(t, "hash", g.hash(), hashAfter(t, strings.Repeat("roll ", lines-UndoDepth)))
		g.crash()
		same(t, "hash after a crash", resumed(t, folder).hash(), g.hash())
	}
	g := started(t, t.TempDir())
	same(t, "error", g.Undo(), ErrNoUndo)
	same(t, "rewound", g.Rewound(), false)
}

func TestUnrepeatableScriptIsReported(t *testing.T) {
	folder := t.TempDir()
	g := started(t, folder).roll(3)
	hash := g.hash()
	g.engine.bias = 1
	if err := g.Undo(); err == nil || g.hash() != hash {
		t.Fatalf("undo gave %v, or changed the run", err)
	}
	g.enter("roll break").wantHeard("did not play out the same way")
	g.crash()
	same(t, "hash", resumed(t, folder).hash(), g.hash())
}

func TestTextIsJournalledAsPlayed(t *testing.T) {
	g := open(t, t.TempDir())
	must(t, g.hear(g.Start(state.Start{Seed: "\xff", Options: map[string]string{"a": "\xfe"}})))
	must(t, g.hear(g.Do(state.Action{Do: state.Answer, What: "say", Text: "\"\n\xff\xfe", Elapsed: 30})))
	must(t, g.verify())
}

func TestNothingInPlay(t *testing.T) {
	g := open(t, t.TempDir())
	_, err := g.Resume(Consent{})
	same(t, "resuming", err, store.ErrNoRun)
	same(t, "acting", g.hear(g.Do(state.Action{})), errNoPlay)
	same(t, "undoing", g.Undo(), errNoPlay)
	same(t, "saving", g.Save("a"), errNoPlay)
	same(t, "playing", g.Playing(), false)

	g = openWith(t, newFake(), Config{}).start().enter("roll", "win")
	same(t, "saving without a store", g.Save("a"), ErrNoStore)
	same(t, "loading without a store", g.hear(g.Load("a", Consent{})), ErrNoStore)
	must(t, errors.Join(g.verify(), g.Close()))
}

func TestFailedStartKeepsTheRun(t *testing.T) {
	g := started(t, t.TempDir()).roll(1)
	if _, err := g.Start(state.Start{Seed: "bad"}); err == nil {
		t.Fatal("it started")
	}
	same(t, "hash", g.roll(1).hash(), hashAfter(t, "roll roll"))
}

func TestStartingAndPlayingDoNotSync(t *testing.T) {
	folder, disk := t.TempDir(), &faulty{}
	started(t, folder).enter("win").quit()
	g := openWith(t, newFake(), Config{Slot: slotIn(folder, disk)}).start()
	disk.fail(0, 0)
	g.enter("roll roll roll", "roll")
	same(t, "syncs", disk.synced, 0)
	same(t, "writes", disk.count, 2)
}

func TestMemoryComesBackFromTheLastSnapshot(t *testing.T) {
	folder := t.TempDir()
	openWith(t, newFake(), Config{Slot: slotIn(folder, &faulty{}), Memory: func() []byte { return []byte("{\n\"it\": 3}") }}).start().roll(1).quit()
	g := resumed(t, folder)
	same(t, "memory", string(g.Memory()), `{"it":3}`)
	g.roll(1).crash()
	g = resumed(t, folder)
	same(t, "the memory after a crash", string(g.Memory()), `{"it":3}`)
	same(t, "what is shown", g.heard, "Turn 2.\n")
}

func TestIdleSnapshot(t *testing.T) {
	folder := t.TempDir()
	var lock sync.Mutex
	g := openWith(t, newFake(), Config{Slot: slotIn(folder, &faulty{}), Lock: &lock, Idle: time.Millisecond})
	for turn := range 30 {
		lock.Lock()
		if turn == 0 {
			g.start()
		}
		g.roll(1)
		lock.Unlock()
		time.Sleep(time.Duration(turn%3) * time.Millisecond)
	}
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(time.Millisecond) {
		if found, err := slotIn(folder, store.Disk{}).Current(); err == nil && found.Snapshot != nil && found.Snapshot.Head.Turn == 30 {
			return
		}
		if time.Now().After(deadline) {
			t.Fatal("no snapshot was taken")
		}
	}
}

func TestLongRunStaysSmallAndResumesFromItsTail(t *testing.T) {
	folder := t.TempDir()
	heap := func() int {
		var statistics runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&statistics)
		return int(statistics.HeapAlloc)
	}
	g := started(t, folder).roll(1000)
	before := heap()
	for range 99 {
		g.roll(1000).collect(true)
	}
	if growth := heap() - before; growth > 200<<10 {
		t.Errorf("memory grew by %d bytes", growth)
	}
	g.roll(500).crash()
	again := resumed(t, folder)
	same(t, "hash", again.hash(), g.hash())
	if again.engine.done > snapshotEvery {
		t.Errorf("resuming played %d actions", again.engine.done)
	}
}

// populated gives a state about as large as a long run's: nine boards of forty things.
func populated(g *game) *game {
	live := g.engine.live
	live.Boards, live.Board = map[string]*state.Board{}, "0"
	for id := range 9 {
		board := &state.Board{Cells: slices.Repeat([]byte("0"), 41*21), Memory: slices.Repeat([]byte(" "), 41*21)}
		for i := range 40 {
			board.Entities = append(board.Entities, &state.Entity{ID: i, Def: "thing"})
			if i%3 == 0 {
				board.Entities[i].Creature = &state.Creature{HP: 3}
			}
		}
		live.Boards[fmt.Sprint(id)] = board
	}
	return g.roll(2 * UndoDepth)
}

func BenchmarkTurn(b *testing.B) {
	for name, slot := range map[string]*store.Slot{"memory": nil, "disk": slotIn(b.TempDir(), store.Disk{})} {
		b.Run(name, func(b *testing.B) {
			g := populated(openWith(b, newFake(), Config{Slot: slot}).start())
			for b.Loop() {
				_, err := g.Do(state.Action{Do: state.Move, What: "north", Elapsed: 120})
				if told := g.EndLine(); err != nil || told != nil {
					b.Fatal(err, told)
				}
			}
		})
	}
}

func BenchmarkResume(b *testing.B) {
	for _, turns := range []int{1000, 100000} {
		b.Run(fmt.Sprint(turns), func(b *testing.B) {
			folder := b.TempDir()
			populated(started(b, folder)).roll(turns).quit()
			for b.Loop() {
				resumed(b, folder).crash()
			}
		})
	}
}

func BenchmarkStart(b *testing.B) {
	folder := b.TempDir()
	for b.Loop() {
		openWith(b, newFake(), Config{Slot: slotIn(folder, store.Disk{})}).start().crash()
	}
}
