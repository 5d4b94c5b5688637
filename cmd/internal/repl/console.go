package repl

import (
	"unicode/utf16"
	"unicode/utf8"
)

// This file is what can be said of the Windows console without calling Windows, so any system tests it.

// consoleMode is the flags of SetConsoleMode for input.
type consoleMode uint32

const (
	processedInput consoleMode = 0x1
	lineInput      consoleMode = 0x2
	echoInput      consoleMode = 0x4
	mouseInput     consoleMode = 0x10
	quickEdit      consoleMode = 0x40
	// terminalInput has keys and the mouse arrive as the sequences that any other terminal sends.
	terminalInput consoleMode = 0x200
)

// raw returns the mode to play in. Selecting text takes the mouse from the game,
// so it is switched off for just as long as the game wants the mouse.
func (cooked consoleMode) raw(mouse bool) consoleMode {
	mode := cooked&^(processedInput|lineInput|echoInput) | terminalInput
	if mouse {
		return mode&^quickEdit | mouseInput
	}
	return mode
}

// consoleReader turns the console's UTF-16 into UTF-8. os.Stdin does that too,
// but takes Ctrl-Z for the end of the input.
type consoleReader struct {
	read  func(units []uint16) (int, error)
	units [1024]uint16
	// held is 1 while the first unit is half of a pair whose other half has yet to be read.
	held    int
	decoded []byte
}

func (r *consoleReader) Read(buffer []byte) (int, error) {
	for len(r.decoded) == 0 {
		count, err := r.read(r.units[r.held:])
		if err != nil {
			return 0, err
		}
		units := r.units[:r.held+count]
		if r.held = 0; len(units) > 0 && startsPair(units[len(units)-1]) {
			r.held = 1
		}
		whole := len(units) - r.held
		for _, character := range utf16.Decode(units[:whole]) {
			r.decoded = utf8.AppendRune(r.decoded, character)
		}
		copy(r.units[:], units[whole:])
	}
	count := copy(buffer, r.decoded)
	r.decoded = r.decoded[count:]
	return count, nil
}

func startsPair(unit uint16) bool { return unit >= 0xd800 && unit < 0xdc00 }
