package web

import (
	"slices"
	"strings"
	"sync"
	"time"

	"gloam/core/view"
)

const (
	mostPassages = 200
	// The chart is cut to this many cells a side, except for the turn that asks for the whole map.
	usualChartSide, wholeChartSide = 96, 512
)

// move is what a tab asks for: a key, a choice, a command, a new run with options, or else a line.
type move struct {
	// Sequence is that of the state which the move answers.
	Sequence int               `json:"sequence"`
	Line     string            `json:"line"`
	Key      string            `json:"key"`
	Options  map[string]string `json:"options"`
	// These are view.Input's.
	Choice  string `json:"choice"`
	Command string `json:"command"`
	Thing   string `json:"thing"`
	Other   string `json:"other"`
	Member  string `json:"member"`
	// Typed puts the line in the history.
	Typed bool `json:"typed"`
}

// passage is one turn's part of the story.
type passage struct {
	Version int `json:"version"`
	// Said is the typed line or the picked label that led to it.
	Said  string      `json:"said,omitempty"`
	Text  []string    `json:"text"`
	Tones []view.Tone `json:"tones"`
	// Kind is "page", "refused", "ending" for the result of a run, or else empty.
	Kind string `json:"kind,omitempty"`

	sequence int
}

// state is all that a tab shows.
type state struct {
	// Sequence counts the moves played. Version counts ticks too, so that a
	// tick never makes a move stale.
	Sequence int           `json:"sequence"`
	Version  int           `json:"version"`
	Turn     view.Turn     `json:"turn"`
	Story    []passage     `json:"story"`
	Options  []view.Option `json:"options,omitempty"`
	// Images holds the turn's picture under "", and its choices' under their keys.
	Images map[string]string `json:"images,omitempty"`
	// Reopen is the command that takes the game up again.
	Reopen string `json:"reopen,omitempty"`
	Closed bool   `json:"closed,omitempty"`
}

// table is the one game that all tabs share.
type table struct {
	game Game
	// reopen, if set, gives the state its Reopen.
	reopen func(campaign string) string
	// closed is closed once no more will be played.
	closed chan struct{}

	mutex sync.Mutex
	state state
	// changed is closed and replaced at each new version.
	changed  chan struct{}
	watchers int
	// ended is whether the run was over when it was last on show.
	ended bool
	// clock is the time since the last input, counted only while a tab is watching.
	clock stopwatch
	timer *time.Timer
}

func newTable(game Game) *table {
	t := &table{game: game, closed: make(chan struct{}), changed: make(chan struct{})}
	t.state.Story = []passage{}
	t.setChartSide(usualChartSide)
	t.record("", game.View())
	return t
}

func (t *table) setChartSide(side int) {
	t.game.SetDetail(view.Detail{Scene: true, Around: true, Names: true, Buttons: true, Description: true, ChartWidth: side, ChartHeight: side})
}

// play makes a move, unless the game has gone on from the state that it answers.
func (t *table) play(m move) (after state, played bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if m.Sequence != t.state.Sequence || t.state.Closed {
		return t.since(m.Sequence), false
	}
	said := saidBy(m, t.state.Turn.Choices)
	if pause := t.state.Turn.Pause; (pause == view.AtOrder || pause == view.AtTarget) && !m.Typed {
		// The order is told once it is whole.
		said = ""
	}
	var turn view.Turn
	if m.Options != nil {
		t.settleClock()
		turn = t.game.Begin(m.Options)
	} else {
		turn = t.game.Do(view.Input{
			Line: m.Line, Key: m.Key, Choice: m.Choice, Command: m.Command, Thing: m.Thing, Other: m.Other, Member: m.Member, Elapsed: t.clock.lap(),
		})
	}
	if turn.Request == view.WholeMap {
		t.setChartSide(wholeChartSide)
		turn = t.game.View()
		t.setChartSide(usualChartSide)
	}
	t.state.Sequence++
	t.record(said, turn)
	if turn.Request == view.Quit {
		t.finish()
	}
	return t.since(m.Sequence), true
}

func saidBy(m move, choices []view.Choice) string {
	halfANumber := slices.ContainsFunc(choices, func(c view.Choice) bool { return c.Key != m.Key && strings.HasPrefix(c.Key, m.Key) })
	for _, choice := range choices {
		if m.Key != "" && strings.EqualFold(choice.Key, m.Key) && !halfANumber || choice.Key == m.Choice || m.Typed && strings.EqualFold(choice.Key, m.Line) {
			if choice.Picture != nil {
				return choice.Key
			}
			return choice.Label
		}
	}
	if m.Typed {
		return m.Line
	}
	return ""
}

// record makes a turn the latest, and adds its text to the story.
func (t *table) record(said string, turn view.Turn) {
	s := &t.state
	if turn.Campaign != s.Turn.Campaign {
		s.Story = []passage{}
	}
	if said != "" || len(turn.Text) > 0 {
		kept := s.Story[max(len(s.Story)+1-mostPassages, 0):]
		text, tones := turn.Text, turn.Tones
		if at := turn.TitleAt; at > 0 && !slices.Contains(text, turn.Title) {
			text, tones = slices.Insert(slices.Clone(text), at, turn.Title), slices.Insert(slices.Clone(tones), at, view.Heading)
		}
		s.Story = append(kept, passage{s.Version + 1, said, text, tones, t.kindOf(&turn), s.Sequence})
	}
	if turn.Mode != view.Menu {
		t.ended = turn.Ending != ""
	}
	if turn.Page && turn.Pause == s.Turn.Pause && turn.Title == s.Turn.Title {
		// The page is read beside the question, not in its place.
		turn.Reminder, turn.ReminderTones = s.Turn.Reminder, s.Turn.ReminderTones
	}
	if s.Version == 0 || turn.Campaign != s.Turn.Campaign || turn.Mode == view.Menu || s.Turn.Mode == view.Menu || slices.Contains(turn.Marks, "dev") {
		// Only a purchase or an edit changes these, and finding out takes a look at the legacy.
		s.Options = t.game.Options()
	}
	s.Turn, s.Images = turn, imagesOf(&turn)
	t.publish()
}

func (t *table) kindOf(turn *view.Turn) string {
	switch {
	case turn.Ending != "" && !t.ended:
		return "ending"
	case turn.Page:
		return "page"
	case !turn.OK && turn.Turn == t.state.Turn.Turn:
		return "refused"
	}
	return ""
}

func (t *table) publish() {
	t.state.Version++
	close(t.changed)
	t.changed = make(chan struct{})
	t.scheduleTick()
}

// since returns the state, with the story from a sequence on and the clock up to date.
func (t *table) since(sequence int) state {
	s := t.state
	first, _ := slices.BinarySearchFunc(s.Story, sequence, func(p passage, sequence int) int { return p.sequence - sequence })
	s.Story = s.Story[first:]
	if t.reopen != nil {
		s.Reopen = t.reopen(s.Turn.Campaign)
	}
	if clock := s.Turn.Clock; clock != nil && clock.Running {
		s.Turn.Clock = &view.Clock{Milliseconds: clock.Milliseconds + t.clock.read().Milliseconds(), Running: true}
	}
	return s
}

// look returns the state as since does, and a channel that closes when there is a newer one.
func (t *table) look(sequence int) (state, <-chan struct{}) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.since(sequence), t.changed
}

// close ends play, and tells the tabs.
func (t *table) close() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if !t.state.Closed {
		t.settleClock()
		t.finish()
	}
}

func (t *table) finish() {
	t.state.Closed = true
	t.publish()
	close(t.closed)
}
