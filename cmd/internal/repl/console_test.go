package repl

import (
	"io"
	"slices"
	"testing"
	"testing/iotest"
	"unicode/utf16"
	"unicode/utf8"
)

func TestTheConsoleGivesEveryKeyHoweverItsUnitsArrive(t *testing.T) {
	// Alt-Tab sends nothing, or at most the focus going and coming. Half a pair follows the last letter.
	typed := append(utf16.Encode([]rune("\x1b[O\x1b[Ibé🕯🕯\x1b[H\x1b[F\x1b[3~\x1b[<0;7;2M\x1af")), 0xd83d, '\r')
	want := []press{
		{key: keyNone}, {key: keyNone}, {key: 'b'}, {key: 'é'}, {key: '🕯'}, {key: '🕯'}, {key: keyLineStart}, {key: keyLineEnd},
		{key: keyDelete}, {keyMousePress, 7}, {key: keySuspend}, {key: 'f'}, {key: utf8.RuneError}, {key: keyEnter},
	}
	for size := 1; size <= len(typed); size++ {
		left := typed
		input, err := io.ReadAll(iotest.OneByteReader(&consoleReader{read: func(units []uint16) (int, error) {
			if len(left) == 0 {
				return 0, io.EOF
			}
			count := copy(units[:size], left)
			left = left[count:]
			return count, nil
		}}))
		var got []press
		for pressed, length := decode(input, true, true); length > 0; pressed, length = decode(input, true, true) {
			got, input = append(got, pressed), input[length:]
		}
		if err != nil || !slices.Equal(got, want) {
			t.Fatalf("in parts of %d: got %v, %v", size, got, err)
		}
	}
}

func TestTheConsoleSendsSequencesAndLendsTheMouseOnlyWhenAsked(t *testing.T) {
	const fresh consoleMode = 0x1f7
	if typing, dragging := fresh.raw(false), (fresh &^ mouseInput).raw(true); typing != 0x3f0 || dragging != 0x3b0 {
		t.Errorf("the modes are %#x and %#x", typing, dragging)
	}
}
