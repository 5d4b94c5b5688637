package repl

import (
	"io"
	"strings"
	"unicode/utf8"

	"github.com/chzyer/readline"

	"gloam/cmd/internal/history"
	"gloam/cmd/internal/words"
)

const (
	keyCancelSearch key = readline.CharBell
	keySearchBack   key = readline.CharBckSearch
	keySearchOn     key = readline.CharFwdSearch
	keyTranspose    key = readline.CharTranspose
	keyKillFront    key = readline.CharCtrlU
)

// editor is the line being typed. readline does the editing and recalls the
// history, but never touches the terminal: it is handed one whole key at a time,
// and the screen draws the result. So it cannot take a key that belongs to key
// mode, erase part of a frame, or be shown the keys that stop it for good.
type editor struct {
	historyFile string
	complete    func(line string) []string
	say         words.Say

	line string
	// cursor is a byte offset in line.
	cursor int
	// notice lists the completions, until the next key.
	notice    string
	searching bool
	query     []rune

	// ahead is true while line has text that readline has not been told of, and
	// entered is a line that it has yet to add to the history. Each key that it is
	// handed costs two changes of goroutine, so plain typing goes without.
	ahead   bool
	entered string

	completion completion
	// replacement is what readline's line becomes when it is handed a Tab.
	replacement editState

	history  *history.History
	instance *readline.Instance
	keys     keyFeed
	states   chan editState
	stopped  chan struct{}
}

type editState struct {
	line   []rune
	cursor int
}

// keyFeed is readline's input. Each Read is one key.
type keyFeed chan string

func (f keyFeed) Read(buffer []byte) (int, error) {
	sequence, open := <-f
	if !open {
		return 0, io.EOF
	}
	return copy(buffer, sequence), nil
}

// noCompleter stops readline from completing: it can only add to a line, and not correct it.
type noCompleter struct{}

func (noCompleter) Do([]rune, int) ([][]rune, int) { return nil, 0 }

// earlier is the typed lines, which are not read until needed, so as not to delay a frame.
func (e *editor) earlier() *history.History {
	if e.history == nil {
		e.history = history.Load(e.historyFile)
	}
	return e.history
}

// start is put off until a key needs readline.
func (e *editor) start() {
	e.keys, e.states, e.stopped = make(keyFeed), make(chan editState), make(chan struct{})
	nothing := func() error { return nil }
	// NewEx has no way to fail in this version.
	e.instance, _ = readline.NewEx(&readline.Config{
		HistoryLimit: history.Most, HistorySearchFold: true,
		Stdin: io.NopCloser(e.keys), Stdout: io.Discard, Stderr: io.Discard,
		AutoComplete: noCompleter{}, Listener: readline.FuncListener(e.changed),
		FuncIsTerminal: func() bool { return false }, FuncGetWidth: func() int { return 80 },
		FuncMakeRaw: nothing, FuncExitRaw: nothing, FuncOnWidthChanged: func(func()) {},
	})
	// readline is not given the file: it would rename a file over it with both open, which Windows refuses.
	for _, line := range e.earlier().All() {
		_ = e.instance.SaveHistory(line)
	}
	go func() {
		defer close(e.stopped)
		for {
			if _, err := e.instance.Readline(); err != nil {
				return
			}
		}
	}()
	// Cancelling a search panics unless some key has come before it.
	e.exchange(keyLineStart)
}

// changed runs on readline's goroutine after each key, while send waits for it.
func (e *editor) changed(line []rune, cursor int, pressed rune) ([]rune, int, bool) {
	if pressed == 0 {
		return nil, 0, false
	}
	state := editState{line, cursor}
	if key(pressed) == keyTab {
		state = e.replacement
	}
	e.states <- state
	return append([]rune(nil), state.line...), state.cursor, key(pressed) == keyTab
}

// catchUp records the latest line. It is best called once that line's turn is drawn.
func (e *editor) catchUp() {
	if e.entered == "" {
		return
	}
	if e.instance != nil {
		e.replacement = editState{[]rune(e.entered), 0}
		e.exchange(keyTab)
		e.exchange(keyEnter)
	}
	e.earlier().Add(e.entered)
	e.entered = ""
}

// send has readline act on a key.
func (e *editor) send(pressed key) {
	if e.catchUp(); e.ahead {
		e.replacement, e.ahead = editState{[]rune(e.line), utf8.RuneCountInString(e.line[:e.cursor])}, false
		e.exchange(keyTab)
	}
	state := e.exchange(pressed)
	e.line, e.cursor = string(state.line), len(string(state.line[:min(state.cursor, len(state.line))]))
}

func (e *editor) exchange(pressed key) editState {
	if e.instance == nil {
		e.start()
	}
	switch pressed {
	case keyDelete:
		e.keys <- string(rune(keyEnd))
	case keyWordLeft, keyWordRight, keyDeleteWord, keyDeleteWordBack:
		e.keys <- "\x1b" + string("bfd\x7f"[keyWordLeft-pressed])
	default:
		e.keys <- string(rune(pressed))
	}
	return <-e.states
}

// press edits the line with any key but Enter.
func (e *editor) press(pressed key) {
	if pressed == keyTab {
		e.completeLine()
		return
	}
	e.notice, e.completion = "", completion{}
	if !e.accepts(pressed) {
		return
	}
	if pressed.printable() && !e.searching {
		typed := string(rune(pressed))
		e.line, e.cursor, e.ahead = e.line[:e.cursor]+typed+e.line[e.cursor:], e.cursor+len(typed), true
		return
	}
	e.send(pressed)
	switch {
	case pressed == keySearchBack || pressed == keySearchOn:
		e.searching = true
	case e.searching && pressed.printable():
		e.query = append(e.query, rune(pressed))
	case e.searching && pressed == keyBackspace:
		e.query = e.query[:max(len(e.query)-1, 0)]
	default:
		e.searching, e.query = false, nil
	}
}

// accepts keeps from readline the keys that it would take for the end of input, or panic on.
func (e *editor) accepts(pressed key) bool {
	switch pressed {
	case keyDelete, keyEnd:
		return e.line != ""
	case keyTranspose:
		return utf8.RuneCountInString(e.line) >= 2
	case keyLineStart, keyLeft, keyLineEnd, keyRight, keyDown, keyUp, keyBackspace,
		keyWordLeft, keyWordRight, keyDeleteWord, keyDeleteWordBack, keyCancelSearch, keySearchBack, keySearchOn,
		keyKillFront, readline.CharKill, readline.CharCtrlW, readline.CharCtrlY:
		return true
	}
	return pressed.printable() && len(e.line)+len(e.query) < longestLine
}

// replace sets the line, with the cursor between its two parts.
func (e *editor) replace(before, after string) {
	if e.searching {
		e.press(keyLineEnd)
	}
	e.line, e.cursor, e.ahead = before+after, len(before), true
}

func (e *editor) clear() {
	e.notice, e.completion = "", completion{}
	if e.line != "" || e.searching {
		e.replace("", "")
	}
}

// submit returns the line, and adds it to the history.
func (e *editor) submit() string {
	if e.searching {
		// readline would record the line as it was before the search.
		e.press(keyLineEnd)
	}
	line := e.line
	e.notice, e.completion = "", completion{}
	if strings.TrimSpace(line) == "" || len(line) >= longestLine {
		e.clear()
	} else {
		e.catchUp()
		e.entered, e.line, e.cursor, e.ahead = line, "", 0, false
	}
	return line[:min(len(line), longestLine)]
}

// close empties the line first, because the end of input would submit it, and
// waits for Readline to return, because Close hangs during it.
func (e *editor) close() {
	if e.catchUp(); e.instance == nil {
		return
	}
	e.clear()
	e.send(keyLineStart)
	close(e.keys)
	<-e.stopped
	_ = e.instance.Close()
}
