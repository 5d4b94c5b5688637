package main

import (
	"fmt"
	"io"
	"strings"
	"time"
)

// progressBar is one line of a terminal. It is not a library's, whose tables would be built at every start of a game.
type progressBar struct {
	out          io.Writer
	began, drawn time.Time
	// width is the columns that have been drawn on.
	width int
}

// show draws the bar, at most ten times a second.
func (b *progressBar) show(done, total int, now time.Time) {
	const length, pause = 30, 100 * time.Millisecond
	if now.Sub(b.drawn) < pause {
		return
	}
	left := time.Duration(float64(now.Sub(b.began)) * float64(total-done) / float64(done))
	line := fmt.Sprintf("[%-*s] %d/%d, %v left", length, strings.Repeat("=", length*done/total), done, total, left.Round(time.Second))
	b.drawn, b.width = now, max(b.width, len(line))
	// A bar that cannot be drawn is no reason to stop.
	_, _ = fmt.Fprintf(b.out, "\r%-*s", b.width, line)
}

func (b *progressBar) erase() { _, _ = fmt.Fprintf(b.out, "\r%*s\r", b.width, "") }
