//go:build !windows

package repl

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"gloam/core/view"
)

const up, left, deleteKey, interrupt = "\x1b[A", "\x1b[D", "\x1b[3~", "\x03"

func TestEditing(t *testing.T) {
	c := playing(t, Config{})
	c.send("tke 李雷" + left)
	c.seePrompt("> tke 李雷", 8)
	c.send("\x01\x1b[Ca\x05 now please\x17\x7f")
	c.seePrompt("> take 李雷 now", 15)
	c.send("\x1bb" + deleteKey + "\r")
	c.see("Got <take 李雷 ow>")
	c.seePrompt(">", 2)
	c.send(strings.Repeat("abcdefghi ", 10) + "end")
	c.see("abcdefghi end")
	c.send("\x15a\r\nb\n")
	c.expect("take 李雷 ow", "a", "b")
	c.finish("quit\r")
}

func TestCompletion(t *testing.T) {
	c := playing(t, Config{})
	c.send("TA\t")
	c.seePrompt("> take tonic", 12)
	c.send("\rexa\t")
	c.see("Zoë, goblin")
	c.seePrompt("> examine", 10)
	c.send("\t\t\rzz\t\r")
	c.expect("take tonic", "examine goblin", "zz")
	c.finish(interrupt)
}

func TestHistoryPersistsInAFolderThatWasMissing(t *testing.T) {
	config := Config{HistoryFile: filepath.Join(t.TempDir(), "new", "history")}
	playing(t, config).finish("first\rsecond\rhalf typed" + interrupt)
	c := playing(t, config)
	c.send(up + "\r\x12fir")
	c.see("search: fir > first")
	c.finish("\r\x12sec\x1b\r" + interrupt)
	c.expect("second", "first", "")
	if history, _ := os.ReadFile(config.HistoryFile); string(history) != "first\nsecond\nfirst\n" {
		t.Errorf("the history is %q", history)
	}
}

func TestTheKeysThatBreakReadlineAreHarmless(t *testing.T) {
	for name, keys := range map[string]string{
		"Ctrl-Space":                 "\x00",
		"Delete on an empty line":    deleteKey,
		"Ctrl-T on one letter":       "x\x14\x7f",
		"a search cancelled at once": "\x12\x07",
		"a cursor report":            "\x1b[5;5R",
	} {
		t.Run(name, func(t *testing.T) {
			c := playing(t, Config{})
			c.send(keys + "n\r")
			c.expect("n")
			c.finish("\x04")
		})
	}
}

func TestATerminalWithoutASizeIs80By24(t *testing.T) {
	c := newConsole(t, 0, 0)
	c.run(Config{})
	c.send("ac" + left + "b")
	c.seePrompt("> abc", 4)
	c.finish(interrupt)
}

func TestAQuestionIsNotReprintedAtEachKey(t *testing.T) {
	c := newConsole(t, 80, 24)
	c.game.turn.Prompt = "What is the name of the one who will carry the lantern?"
	c.run(Config{})
	for i, letter := range "abc" {
		c.send(string(letter))
		c.seePrompt("> "+"abc"[:i+1], 3+i)
	}
	c.until("the question once", func() bool { return bytes.Count(c.raw, []byte("carry the lantern")) == 1 })
	c.finish(interrupt)
}

func TestKeyMode(t *testing.T) {
	c := playing(t, Config{})
	c.send("keys\r")
	c.see("KEYS  wasd move")
	c.send("w?1é" + up + "\x1bOB \t\x7f\r:lo")
	c.seePrompt("one command > lo", 16)
	c.send("ok\rs:no\x1bNMara: I\rd\x1b")
	c.seePrompt(">", 2)
	c.send("w\r")
	c.expect("keys", "[w]", "[?]", "[1]", "[é]", "[up]", "[down]", "[space]", "[tab]", "[backspace]", "[enter]", "look", "[s]", "[N]", "Mara: I", "[d]", "w")
	c.finish(interrupt)
}

func TestNoKeyIsLostInABurstOrBetweenModes(t *testing.T) {
	c := playing(t, Config{Keys: true})
	var want []string
	for range 150 {
		want = append(want, "[w]", "[left]", "z", "back", "keys")
	}
	c.send(strings.Repeat("w"+left+":z\r\x1bback\rkeys\r", 150))
	c.expect(want...)
	c.finish(interrupt)
}

func TestAKeyCampaignStartsInKeyModeAndItsClockRuns(t *testing.T) {
	c := playing(t, Config{})
	c.send("maze\r")
	c.see("KEYS  w walks")
	c.until("a minute on the clock", func() bool { return regexp.MustCompile(`\b1:\d\d`).MatchString(c.emulator.String()) })
	c.send("\x1b")
	c.seePrompt(">", 2)
	c.send("n\rn\rkeys\r:title\rmaze\r")
	c.finish("w" + interrupt)
	c.expect("maze", "n", "n", "keys", "title", "maze", "[w]", "tick")
	if elapsed := c.game.inputs[1].Elapsed; elapsed < 200*time.Millisecond {
		t.Errorf("only %v passed while the clock went from 59.8 s to a minute", elapsed)
	}
}

func TestAStepIsAnimatedAndADragTurns(t *testing.T) {
	c := playing(t, Config{})
	c.send("maze\r" + up)
	c.see("Got <up>")
	var first string
	c.until("a frame", func() bool { first = c.emulator.Render(); return bytes.Contains(c.raw, []byte(mouseOn)) })
	c.until("another frame", func() bool { return c.emulator.Render() != first })
	c.send("\x1b[<0;10;5M\x1b[<32;25;5Ma\x1b[<32;35;5Mb\x1b[<32;75;5Mc\x1b[<32;60;5M\x1b[<0;60;5m\x1b[<32;1;5Md")
	c.expect("maze", "[up]", "[a]", "turn right", "[b]", "turn right", "[c]", "turn left", "[d]")
	c.finish(interrupt)
}

func TestATickKeepsAHalfTypedLineAndUnreadText(t *testing.T) {
	c := playing(t, Config{})
	c.send("alarm\rhu")
	c.see("Got <tick>")
	c.seePrompt("> hu", 4)
	c.send("sh\r")
	c.see("Ticked")
	c.see("Got <hush>")
	c.finish(interrupt)
	if tick := c.game.inputs[1]; tick.Elapsed < 150*time.Millisecond {
		t.Errorf("got %+v", tick)
	}
}

func TestCtrlLRepairsTheScreen(t *testing.T) {
	c := playing(t, Config{})
	c.send("ab")
	c.seePrompt("> ab", 4)
	_, _ = c.Write([]byte("\x1b[2J"))
	c.send("\x0c")
	c.see("goblin blocks")
	c.seePrompt("> ab", 4)
	c.finish(interrupt)
}

func TestNoColorAndDumbTerminalsAndPlain(t *testing.T) {
	t.Setenv("NO_COLOR", "1")
	c := playing(t, Config{})
	c.finish(interrupt)
	if bytes.Contains(c.raw, []byte("38;2")) || bytes.Contains(c.raw, []byte("▀")) {
		t.Errorf("NO_COLOR got %q", c.raw)
	}
	for terminal, config := range map[string]Config{"dumb": {}, "xterm": {Plain: true}} {
		t.Setenv("TERM", terminal)
		c = playing(t, config)
		c.send("alarm\n")
		c.see("Got <tick>")
		c.finish("\x04")
		if bytes.Contains(c.raw, []byte{0x1b}) {
			t.Errorf("%s got %q", terminal, c.raw)
		}
	}
}

func TestResizing(t *testing.T) {
	c := newConsole(t, 80, 24)
	c.spawn(os.Args[0])
	c.see("goblin blocks")
	c.send("half")
	for _, size := range [][2]int{{200, 50}, {1, 1}, {40, 16}, {80, 24}} {
		c.resize(size[0], size[1])
		c.until("the prompt on the last row", func() bool {
			at, heading := c.emulator.CursorPosition(), c.emulator.CellAt(size[0]-1, 0)
			return size[0] == 1 || at.X == 6 && at.Y == size[1]-1 && heading.Content == "h"
		})
	}
	c.finish("\r" + interrupt)
	c.see(`returned <nil> after ["half"]`)
}

func TestASignalRestoresTheTerminalAndRunsNoHalfTypedLine(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
		c := newConsole(t, 80, 24)
		child, _ := c.spawn(os.Args[0])
		c.see("goblin blocks")
		c.send("maze\r:quit")
		c.see("> quit")
		_ = child.Process.Signal(signal)
		c.finish("")
		c.see(`returned <nil> after ["maze" "tick"]`)
	}
}

func TestClosingTheTerminalEndsTheGame(t *testing.T) {
	c := &console{t: t, done: make(chan error, 1)}
	c.keyboard, c.tty = openPty(t, 80, 24)
	_, report := c.spawn(os.Args[0])
	for shown, buffer := "", make([]byte, 1<<16); !strings.Contains(shown, "> "); {
		count, err := c.keyboard.Read(buffer)
		if shown += string(buffer[:count]); err != nil {
			t.Fatal(err)
		}
	}
	_ = c.keyboard.Close()
	err := <-c.done
	if text, _ := os.ReadFile(report); err != nil || string(text) != "returned <nil> after []\n" {
		t.Errorf("got %q (%v)", text, err)
	}
}

func TestAPanicRestoresTheTerminal(t *testing.T) {
	c := newConsole(t, 80, 99)
	c.spawn(os.Args[0])
	c.see("goblin blocks")
	c.send("maze\r:panic\r")
	if c.wait() == nil {
		t.Error("the panic was swallowed")
	}
	c.seeRestored()
	c.see("the fake game broke")
}

func TestCtrlZStopsTheJobButNotTheShell(t *testing.T) {
	c := newConsole(t, 80, 24)
	c.spawn("sh", "-c", `set -m; "$0"; echo "the shell has it"; read answer; fg`, os.Args[0])
	c.see("goblin blocks")
	c.send("no\x1a")
	c.see("the shell has it")
	c.seeRestored()
	c.send("\n")
	c.seePrompt("> no", 4)
	c.finish("rth\r" + interrupt)
	c.see(`returned <nil> after ["north"]`)
}

func TestAStopSignalRestoresTheTerminalAndContinuingRedraws(t *testing.T) {
	c := newConsole(t, 80, 24)
	// After `bg` the game finds the shell's own line-editing mode, which stty stands in for.
	c.spawn("sh", "-c", `set -m; "$0"; for time in 1 2 3; do echo "the shell has it $time"; read answer; stty -echo; fg; done`, os.Args[0])
	c.see("goblin blocks")
	c.send("maze\r")
	for round, byKey := range []bool{false, true, false} {
		c.see("KEYS  w walks")
		if byKey {
			c.send("\x1a")
		} else {
			descriptor, _ := terminalOf(c.keyboard)
			game, err := unix.IoctlGetInt(descriptor, unix.TIOCGPGRP)
			if err != nil || syscall.Kill(game, syscall.SIGTSTP) != nil {
				t.Fatal("cannot signal the game: ", err)
			}
		}
		c.see(fmt.Sprint("the shell has it ", round+1))
		c.seeRestored()
		_, _ = c.Write([]byte("\x1b[2J"))
		c.send("\n")
	}
	c.see("KEYS  w walks")
	c.finish("w" + interrupt)
	c.see(`returned <nil> after ["maze" "[w]" "tick"]`)
}

func TestCtrlZDoesNotStopAGameThatNoShellCouldContinue(t *testing.T) {
	c := newConsole(t, 80, 24)
	c.spawn(os.Args[0])
	c.see("goblin blocks")
	c.finish("no\x1arth\r" + interrupt)
	c.see(`returned <nil> after ["north"]`)
}

func TestGNUScreenIsSentNoTrueColour(t *testing.T) {
	t.Setenv("TERM", "screen.xterm-256color")
	t.Setenv("STY", "4242.pts-0.host")
	c := playing(t, Config{})
	c.finish(interrupt)
	if bytes.Contains(c.raw, []byte("8;2;")) || !bytes.Contains(c.raw, []byte("38;5;")) {
		t.Errorf("screen got %.200q", c.raw)
	}
}

func TestThePagesOfAShopTurnWithoutTouchingTheLine(t *testing.T) {
	c := newConsole(t, 80, 24)
	c.game.turn.Mode, c.game.turn.Pause = view.Menu, view.AtLegacy
	for number := range 50 {
		c.game.turn.Choices = append(c.game.turn.Choices, view.Choice{Key: fmt.Sprint(number + 1), Label: "A trait", Detail: strings.Repeat("word ", 8)})
	}
	c.run(Config{})
	c.send(" ")
	c.see("Page 2 of 3")
	c.send("help a\x1b[6~")
	c.see("50. A trait")
	c.send("\x1b[5~\x1b[5~\r")
	c.expect("help a")
	c.send("keys\r ")
	c.see("Page 2 of 3")
	c.finish(interrupt)
	c.expect("help a", "keys")
}

func TestWatching(t *testing.T) {
	c := newConsole(t, 80, 24)
	go func() { c.done <- Watch(&fakeReplay{c.game, 5}, Config{In: c.tty, Out: c.tty}) }()
	c.see("goblin blocks")
	c.send("n\x1b[C")
	c.see("PAUSED")
	c.see("as number 2")
	c.send("+++++++-")
	c.see("speed x32")
	c.send(" ")
	c.see("THE END")
	c.finish("q")
	if got := c.game.received(); !slices.Equal(got, slices.Repeat([]string{"step"}, 5)) {
		t.Errorf("got %q", got)
	}
}
