package repl

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"gloam/cmd/internal/history"
	"gloam/cmd/internal/raycast"
	"gloam/cmd/internal/words"
	"gloam/core/view"
)

// A panic on readline's goroutine could not be recovered, and would leave the terminal raw.
func TestNoRunOfKeysStopsTheEditor(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	keys := []key{'e', 'x', ' ', '李', 'e', 'x', keyBackspace, keySearchBack, keyDelete, keyWordLeft, keyWordRight, keyDeleteWord, keyDeleteWordBack}
	for range 150 {
		e := editor{complete: newFakeGame().Complete, say: words.From(newFakeGame())}
		for range 120 {
			pressed := keys[random.IntN(len(keys))]
			if random.IntN(2) == 0 {
				pressed = key(random.IntN(32))
			}
			if pressed == keyEnter {
				e.submit()
			} else {
				e.press(pressed)
			}
			if !utf8.ValidString(e.line[:e.cursor]) {
				t.Fatalf("the cursor is at %d in %q", e.cursor, e.line)
			}
		}
		e.submit()
		if e.press('n'); e.submit() != "n" {
			t.Fatal("the editor no longer takes a line")
		}
		e.close()
	}
}

// On Windows this fails if the file is open when it is replaced.
func TestALongHistoryIsTrimmedAndRecalled(t *testing.T) {
	var lines []string
	for number := range history.Most + 100 {
		lines = append(lines, fmt.Sprint("line ", number))
	}
	e := editor{historyFile: filepath.Join(t.TempDir(), "history.txt")}
	// Under Wine 8, the RemoveAll that clears up after a test can remove only an empty folder.
	t.Cleanup(func() { _, _ = os.Remove(e.historyFile), os.Remove(filepath.Dir(e.historyFile)) })
	if err := os.WriteFile(e.historyFile, []byte(strings.Join(lines, "\n")+"\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	e.press(keyUp)
	e.press(keyUp)
	if line := e.submit(); line != "line 598" {
		t.Errorf("two lines up is %q", line)
	}
	e.close()
	stored, _ := os.ReadFile(e.historyFile)
	beside, _ := os.ReadDir(filepath.Dir(e.historyFile))
	if string(stored) != strings.Join(lines[100:], "\n")+"\nline 598\n" || len(beside) != 1 {
		t.Errorf("%d lines are stored, among %v", strings.Count(string(stored), "\n"), beside)
	}
}

func TestKeysDecodeTheSameHoweverTheyArrive(t *testing.T) {
	input := []byte("w李\x1b[A\x1bOD\x1b[3~\x1b[1;5D\x1b[15~\x1b[<32;40;3M\x1b[<64;1;1M\x1b[H\x1b[4~\x1bb\x1bn\b\xff")
	want := []press{
		{key: 'w'}, {key: '李'}, {key: keyUp}, {key: keyLeft}, {key: keyDelete}, {key: keyWordLeft}, {key: keyNone}, {keyMouseDrag, 40}, {key: keyNone},
		{key: keyLineStart}, {key: keyLineEnd}, {key: keyWordLeft}, {key: keyEscape}, {key: 'n'}, {key: keyBackspace}, {key: utf8.RuneError},
	}
	for size := 1; size <= len(input); size++ {
		var got []press
		var pending []byte
		for part := range slices.Chunk(input, size) {
			pending = append(pending, part...)
			for pressed, length := decode(pending, true, false); length > 0; pressed, length = decode(pending, true, false) {
				got, pending = append(got, pressed), pending[length:]
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("in parts of %d: got %v", size, got)
		}
	}
}

func TestAStepIsDrawnInTenFramesAndAKeyOnTheWayDoesNotJump(t *testing.T) {
	start, middle, end := view.Pos{Row: 5, Facing: "north"}, view.Pos{Row: 4, Facing: "north"}, view.Pos{Row: 4, Facing: "east"}
	var m motion
	now := time.Now()
	m.follow(start, middle, now)
	frames, last := 0, raycast.CameraAt(start)
	for ; !now.IsZero(); now = m.frameDue() {
		camera := m.camera(middle, now)
		if camera.Y >= last.Y {
			t.Fatalf("frame %d did not move on", frames)
		}
		frames, last = frames+1, camera
	}
	if frames != 10 || last != raycast.CameraAt(middle) {
		t.Errorf("%d frames ended at %+v", frames, last)
	}
	now = time.Now()
	m.follow(start, middle, now)
	m.follow(middle, end, now.Add(frameTime))
	if camera := m.camera(end, now.Add(frameTime)); camera.Y < 4.8 || camera.Angle > math.Pi/4 {
		t.Errorf("the camera jumped to %+v", camera)
	}
	if m.follow(end, view.Pos{Row: 9}, now); !m.frameDue().IsZero() {
		t.Error("a long move is animated")
	}
}
