package repl

import (
	"io"
	"os"
	"testing"
	"unicode/utf16"
	"unsafe"

	"golang.org/x/sys/windows"
)

// keyEvent is an INPUT_RECORD that holds a KEY_EVENT_RECORD.
type keyEvent struct {
	kind                                     uint16
	down                                     uint32
	repeats, virtualKey, scanCode, character uint16
	modifiers                                uint32
}

func TestTypingAfterAltTabArrivesAsTyped(t *testing.T) {
	kernel := windows.NewLazySystemDLL("kernel32.dll")
	// This fails if there is a console already, which does as well.
	_, _, _ = kernel.NewProc("AllocConsole").Call()
	console, err := os.OpenFile("CONIN$", os.O_RDWR, 0)
	if err != nil {
		t.Fatal("there is no console: ", err)
	}
	defer console.Close()
	mode := func() (flags consoleMode) {
		_ = windows.GetConsoleMode(windows.Handle(console.Fd()), (*uint32)(&flags))
		return flags
	}
	cooked, k := mode(), keyboard{descriptor: int(console.Fd())}
	if err := k.makeRaw(); err != nil {
		t.Fatal(err)
	}
	defer func() {
		if k.restore(); mode() != cooked {
			t.Errorf("the mode was %#x, and is left as %#x", cooked, mode())
		}
	}()
	if k.wantMouse(true); mode()&(terminalInput|mouseInput|quickEdit|lineInput) != terminalInput|mouseInput {
		t.Errorf("the mode is %#x", mode())
	}

	// Alt goes down in this window, and comes up in another.
	events := []keyEvent{{kind: windows.KEY_EVENT, down: 1, repeats: 1, virtualKey: windows.VK_MENU, modifiers: windows.LEFT_ALT_PRESSED}}
	const typed = "bé李\x1af\r"
	for _, unit := range utf16.Encode([]rune(typed)) {
		events = append(events, keyEvent{kind: windows.KEY_EVENT, down: 1, repeats: 1, character: unit})
	}
	var written uint32
	write := kernel.NewProc("WriteConsoleInputW")
	if done, _, err := write.Call(console.Fd(), uintptr(unsafe.Pointer(&events[0])), uintptr(len(events)), uintptr(unsafe.Pointer(&written))); done == 0 {
		t.Fatal(err)
	}
	got := make([]byte, len(typed))
	if _, err := io.ReadFull(k.reader(console), got); err != nil || string(got) != typed {
		t.Errorf("got %q, %v", got, err)
	}
}
