package repl

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"

	"gloam/cmd/internal/screen"
	"gloam/cmd/internal/tick"
	"gloam/cmd/internal/words"
	"gloam/core/view"
)

// printer writes turns one after another, as JSON, words or frames.
type printer struct {
	detailer
	config   *Config
	say      words.Say
	out      *bufio.Writer
	encoder  *json.Encoder
	narrator screen.Narrator
	screen   *screen.Screen
}

func newPrinter(viewer Viewer, config *Config) *printer {
	p := &printer{config: config, say: words.From(viewer), out: bufio.NewWriterSize(config.Out, 32<<10)}
	p.viewer, p.narrator.Say = viewer, p.say
	switch {
	case config.JSON:
		p.wanted = func(*view.Turn) view.Detail { return view.Detail{Map: true, Scene: true, Hash: true} }
		p.encoder = json.NewEncoder(p.out)
		p.encoder.SetEscapeHTML(false)
	case config.Plain:
		p.wanted = func(*view.Turn) view.Detail { return view.Detail{Around: true, Brief: true, NoGoal: true} }
	default:
		p.screen = screen.New(config.screenOptions(true), viewer.Sprite, p.say)
		p.screen.Resize(config.size())
		p.wanted = p.screen.Detail
	}
	return p
}

func (p *printer) print(turn *view.Turn) error {
	if p.encoder != nil {
		if err := p.encoder.Encode(turn); err != nil {
			return err
		}
		return p.out.Flush()
	}
	if turn.Request == view.KeyMode {
		noted := *turn
		noted.Text = append(slices.Clip(turn.Text), p.say("keys_need_terminal"))
		turn = &noted
	}
	text := p.out.AvailableBuffer()
	if turn.Request == view.Quit {
		// Nothing has moved and nothing more will be typed, so there is no frame or prompt.
		for _, line := range turn.Text {
			text = append(append(text, line...), '\n')
		}
	} else if p.screen == nil {
		text = p.narrator.Append(text, turn)
	} else {
		p.screen.Show(*turn)
		text = p.screen.Print(text, screen.Controls{})
	}
	_, err := p.out.Write(text)
	return err
}

// endLine closes the prompt's line with what a terminal would have echoed there.
// A failure to write shows at the next flush.
func (p *printer) endLine(typed string) {
	const longestEcho = 200
	if p.encoder != nil {
		return
	}
	_, _ = p.out.WriteString(strings.Map(func(character rune) rune {
		if unicode.IsControl(character) {
			return ' '
		}
		return character
	}, typed[:min(len(typed), longestEcho)]))
	_ = p.out.WriteByte('\n')
}

// lineReader splits a source into lines, keeping only the start of one that is too long.
type lineReader struct {
	*source
	line []byte
	// begun is false before the first line, which may start with a byte order mark.
	begun bool
	// idle is called before waiting for input.
	idle func() error
}

func (r *lineReader) next(deadline time.Time) (string, error) {
	if err := r.interruption(); err != nil {
		return "", err
	}
	for {
		part, rest, whole := bytes.Cut(r.pending, []byte{'\n'})
		// There is room for the mark and a carriage return, which are not part of the line.
		r.line, r.pending = append(r.line, part[:min(len(part), longestLine+4-len(r.line))]...), rest
		if whole || r.err != nil && len(r.line) > 0 {
			line := bytes.TrimSuffix(r.line, []byte{'\r'})
			if !r.begun {
				line = bytes.TrimPrefix(line, []byte("\ufeff"))
			}
			r.line, r.begun = r.line[:0], true
			return string(line[:min(len(line), longestLine)]), nil
		}
		if err := r.idle(); err != nil {
			return "", err
		}
		if err := r.wait(deadline); err != nil {
			return "", err
		}
	}
}

// playStream plays line by line: through a pipe, or on a terminal that does its own editing.
func playStream(game Game, config *Config) error {
	p := newPrinter(game, config)
	lines := lineReader{source: newSource(config.In), idle: p.out.Flush}
	lines.catch(stopSignals())
	// A program may write its first line before it reads the first turn.
	lines.beginRead()
	defer lines.close()
	var clock stopwatch
	typed := isTerminal(config.In)
	if typed && !config.JSON {
		clock.since = time.Now()
	}
	echoed := typed && isTerminal(config.Out)

	turn := p.first()
	err := p.print(&turn)
	for err == nil && turn.Request != view.Quit {
		var line string
		line, err = lines.next(clock.tickDue(&turn))
		switch {
		case errors.Is(err, errDeadline):
			before := turn
			turn, err = p.complete(game.Do(tick.Of(clock.lap()))), nil
			if len(turn.Text) > 0 || turn.Abridged && len(turn.Around) > 0 || turn.Show != before.Show || turn.Mode != before.Mode || !slices.Equal(turn.Status, before.Status) {
				p.endLine("")
				err = p.print(&turn)
			}
		case err != nil:
			p.endLine("")
		default:
			if !echoed {
				p.endLine(line)
			}
			turn = p.complete(game.Do(view.Input{Line: line, Elapsed: clock.lap()}))
			err = p.print(&turn)
		}
	}
	clock.settleClock(game, &turn)
	return cmp.Or(outcome(err), outcome(p.out.Flush()))
}

func watchStream(replay Replay, config *Config) error {
	p := newPrinter(replay, config)
	for turn, more := p.first(), true; more; turn, _, more = replay.Step() {
		turn.Request = ""
		turn = p.complete(turn)
		if err := p.print(&turn); err != nil {
			return outcome(err)
		}
		p.endLine("")
	}
	return outcome(p.out.Flush())
}
