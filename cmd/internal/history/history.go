// Package history keeps the typed lines, which the terminal and the window share.
// It reports no errors: the game goes on with a history or without.
package history

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"unicode"
)

// Most is how many lines are kept.
const Most = 500

// History is the typed lines. Its file has one to a line, and is never held
// open, because Windows will not replace a file that is.
type History struct {
	file  string
	mutex sync.Mutex
	lines []string
}

// Load reads a file, and trims it to the latest lines. With no file, nothing is stored.
func Load(file string) *History {
	data, _ := os.ReadFile(file)
	h := &History{file: file, lines: strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })}
	if len(h.lines) > Most {
		h.lines = h.All()
		h.rewrite()
	}
	return h
}

// rewrite replaces the file, or leaves it whole for the next Load to try.
func (h *History) rewrite() {
	draft, err := os.CreateTemp(filepath.Dir(h.file), filepath.Base(h.file)+".*.tmp")
	if err != nil {
		return
	}
	_, err = draft.WriteString(strings.Join(h.lines, "\n") + "\n")
	if errors.Join(err, draft.Close()) != nil || os.Rename(draft.Name(), h.file) != nil {
		_ = os.Remove(draft.Name())
	}
}

// All returns the latest lines, oldest first.
func (h *History) All() []string {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return append([]string{}, h.lines[max(len(h.lines)-Most, 0):]...)
}

// Add stores a line, unless it is blank or repeats the last.
func (h *History) Add(line string) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	line = strings.TrimSpace(line)
	if line == "" || strings.ContainsFunc(line, unicode.IsControl) || len(h.lines) > 0 && line == h.lines[len(h.lines)-1] {
		return
	}
	h.lines = append(h.lines, line)
	if h.file == "" {
		return
	}
	if err := h.write(line); errors.Is(err, fs.ErrNotExist) && os.MkdirAll(filepath.Dir(h.file), 0o755) == nil {
		_ = h.write(line)
	}
}

func (h *History) write(line string) error {
	file, err := os.OpenFile(h.file, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(line + "\n")
	return errors.Join(err, file.Close())
}
