package repl

import (
	"bytes"
	"fmt"
	"unicode"
	"unicode/utf8"
)

// key is a character, a control character, or one of the named keys below.
type key rune

const (
	keyInterrupt key = 'C' & 0x1f
	keyEnd       key = 'D' & 0x1f
	keyTab       key = '\t'
	keyRedraw    key = 'L' & 0x1f
	keyEnter     key = '\r'
	keySuspend   key = 'Z' & 0x1f
	keyEscape    key = 0x1b
	keyBackspace key = 0x7f

	// The keys that move the cursor are the control characters that readline knows them by.
	keyLineStart key = 'A' & 0x1f
	keyLeft      key = 'B' & 0x1f
	keyLineEnd   key = 'E' & 0x1f
	keyRight     key = 'F' & 0x1f
	keyDown      key = 'N' & 0x1f
	keyUp        key = 'P' & 0x1f
)

const (
	// keyNone is a sequence that means nothing here.
	keyNone key = -1 - iota
	keyDelete
	keyWordLeft
	keyWordRight
	keyDeleteWord
	keyDeleteWordBack
	keyPageUp
	keyPageDown
	keyMousePress
	keyMouseDrag
	keyMouseRelease
)

// press is one key, or something that the mouse did in a column.
type press struct {
	key    key
	column int
}

func (k key) printable() bool { return k >= ' ' && !unicode.IsControl(rune(k)) }

// name returns what view.Input calls a key, or "" if a game has no use for it.
func (k key) name() string {
	switch k {
	case keyUp:
		return "up"
	case keyDown:
		return "down"
	case keyLeft:
		return "left"
	case keyRight:
		return "right"
	case keyEnter:
		return "enter"
	case keyTab:
		return "tab"
	case keyBackspace:
		return "backspace"
	case ' ':
		return "space"
	}
	if k.printable() {
		return string(rune(k))
	}
	return ""
}

// decode returns the first key in some input, and its length. The length is 0
// if the rest of the key may be on its way, unless final says that it is not.
// With meta, Esc and then b, f, d or Backspace is one key that edits by words.
func decode(input []byte, meta, final bool) (press, int) {
	if len(input) == 0 {
		return press{}, 0
	}
	if input[0] != byte(keyEscape) {
		if !utf8.FullRune(input) && !final {
			return press{}, 0
		}
		character, length := utf8.DecodeRune(input)
		if character == '\b' {
			character = rune(keyBackspace)
		}
		return press{key: key(character)}, length
	}
	if len(input) == 1 && !final {
		return press{}, 0
	}
	if len(input) > 1 {
		if input[1] == '[' || input[1] == 'O' {
			if result, length := decodeSequence(input); length > 0 || !final {
				return result, length
			}
		} else if index := bytes.IndexByte([]byte("bfd\x7f"), input[1]); meta && index >= 0 {
			return press{key: keyWordLeft - key(index)}, 2
		}
	}
	return press{key: keyEscape}, 1
}

// decodeSequence reads what starts with Esc [ or Esc O.
func decodeSequence(input []byte) (press, int) {
	const longest = 32
	end := 2
	for end < len(input) && end < longest && input[end] >= ' ' && input[end] < '@' {
		end++
	}
	if end == len(input) {
		return press{}, 0
	}
	if input[end] < '@' || input[end] > '~' {
		return press{key: keyNone}, end
	}
	parameters, result := string(input[2:end]), press{key: keyNone}
	switch last := input[end]; {
	case last == 'C' && len(parameters) > 1:
		result.key = keyWordRight
	case last == 'D' && len(parameters) > 1:
		result.key = keyWordLeft
	case last >= 'A' && last <= 'D':
		result.key = [...]key{keyUp, keyDown, keyRight, keyLeft}[last-'A']
	case last == 'H', last == '~' && (parameters == "1" || parameters == "7"):
		result.key = keyLineStart
	case last == 'F', last == '~' && (parameters == "4" || parameters == "8"):
		result.key = keyLineEnd
	case last == '~' && parameters == "3":
		result.key = keyDelete
	case last == '~' && parameters == "5":
		result.key = keyPageUp
	case last == '~' && parameters == "6":
		result.key = keyPageDown
	case last == 'M' && input[1] == 'O':
		result.key = keyEnter
	case last == 'M' || last == 'm':
		result = decodeMouse(parameters, last == 'm')
	}
	return result, end + 1
}

// decodeMouse reads a report of the left button. Other buttons and the wheel mean nothing.
func decodeMouse(parameters string, released bool) press {
	const left, leftMoving = 0, 32
	var button, column int
	if _, err := fmt.Sscanf(parameters, "<%d;%d", &button, &column); err != nil {
		return press{key: keyNone}
	}
	switch {
	case button == left && released:
		return press{keyMouseRelease, column}
	case button == left:
		return press{keyMousePress, column}
	case button == leftMoving:
		return press{keyMouseDrag, column}
	}
	return press{key: keyNone}
}
