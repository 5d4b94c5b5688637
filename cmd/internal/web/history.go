package web

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"unicode"
)

const mostHistory = 500

// history is the typed lines, oldest first. Its file is the terminal's too, a line each.
type history struct {
	file  string
	mutex sync.Mutex
	lines []string
}

// loadHistory starts empty if the file cannot be read: the game goes on either way.
func loadHistory(file string) *history {
	data, _ := os.ReadFile(file)
	return &history{file: file, lines: strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })}
}

func (h *history) all() []string {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return append([]string{}, h.lines[max(len(h.lines)-mostHistory, 0):]...)
}

func (h *history) add(line string) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	line = strings.TrimSpace(line)
	if line == "" || strings.ContainsFunc(line, unicode.IsControl) || len(h.lines) > 0 && line == h.lines[len(h.lines)-1] {
		return
	}
	h.lines = append(h.lines, line)
	if h.file == "" || os.MkdirAll(filepath.Dir(h.file), 0o755) != nil {
		return
	}
	if file, err := os.OpenFile(h.file, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644); err == nil {
		_, _ = file.WriteString(line + "\n")
		_ = file.Close()
	}
}
