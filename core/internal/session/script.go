package session

import (
	"fmt"
	"strings"
	"time"

	"gloam/core/internal/parse"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// beginScript has the rest of the sitting written to a file, as the player reads it.
func beginScript(s *commands, _ parse.Command) {
	if !byPlayer(s) || !needStore(s) {
		return
	}
	name := s.script
	if name == "" {
		name = s.c.ID + time.Now().Format("-2006-01-02")
	}
	path, err := s.config.Home.Transcribe(name, "")
	if s.report(err); err == nil {
		s.script = name
		s.reply.tell(view.Good, "script_begun", path)
	}
}

func endScript(s *commands, _ parse.Command) {
	var path string
	if s.script != "" {
		// A failure would have ended the transcript at the line before.
		path, _ = s.config.Home.Transcribe(s.script, "")
	}
	s.script = ""
	s.reply.tell(view.Ordinary, "script_ended", path)
}

// transcribe adds a line and its answer to the transcript, if one is being written. If it cannot, the answer says so.
func (s *sitting) transcribe(turn *view.Turn) {
	if s.script == "" || len(turn.Text) == 0 && (s.reply.typed == "" || s.reply.typed == frontEndTick) {
		return
	}
	var page strings.Builder
	fmt.Fprintf(&page, "\n> %s\n", s.reply.typed)
	for _, line := range turn.Text {
		fmt.Fprintln(&page, line)
	}
	for _, choice := range turn.Choices {
		fmt.Fprintf(&page, "  %s. %s\n", choice.Key, choice.Label)
	}
	if _, err := s.config.Home.Transcribe(s.script, page.String()); err != nil {
		s.script = ""
		turn.Text, turn.Tones = append(turn.Text, s.words().Of("script_failed", tell.Why(err))), append(turn.Tones, view.Bad)
	}
}
