package rules

import (
	"fmt"

	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Question is the open question: its heading, its text, and its last few words.
type Question struct {
	Title, Text, Prompt string
	Picture             *view.Sprite
	Check               *view.Check
}

// Question describes what the game is waiting for. It is empty when play is free.
func (g *Game) Question() (q Question) {
	st := g.st
	if st.Open != nil && st.Pause != view.AtPuzzle {
		g.within(g.focusOf(st.Open), func() { q = g.stepQuestion() })
		return q
	}
	q.Title = g.c.Title
	switch st.Pause {
	case view.AtIntro:
		q.Text, q.Picture = g.Text(g.c.Text), g.Sprite(g.c.Picture)
	case view.AtOption:
		option := g.c.Options.Get(st.Setup.Asking[0])
		q.Text, q.Prompt = g.Text(option.Text), "Which "+option.Name+"?"
	case view.AtName:
		q.Title, q.Prompt = "The leader", "What is the leader's name? Enter leaves it to chance."
	case view.AtRace:
		q.Title, q.Prompt = "The leader", "Of what people?"
	case view.AtCalling:
		q.Title, q.Prompt = "The leader", "Of what calling?"
	case view.AtRecruit:
		q.Title, q.Prompt = "The roster", fmt.Sprintf("Who else goes? You have %s left.", text.Count(g.pointsLeft(), "point"))
	case view.AtPuzzle:
		def, posed := g.c.Puzzles.Get(st.Posed.Puzzle), st.Posed
		q.Title, q.Text, q.Picture, q.Prompt = text.Capital(def.Name), g.puzzleText(), posed.Picture, "Your answer?"
		if def.Judge == nil {
			q.Prompt = posed.Round.Form()
		}
		if def.Tries > 1 {
			q.Prompt += " (" + text.Count(posed.Tries, "try") + " left)"
		}
	}
	return q
}

func (g *Game) stepQuestion() Question {
	st, scene := g.st, g.scene()
	q := Question{Title: text.Capital(g.c.Events.Get(st.Open.Event).Name), Picture: g.Sprite(scene.Picture)}
	if st.Pause != view.AtMember && st.Pause != view.AtSkill {
		q.Text, q.Prompt = g.Text(scene.Text), g.Phrase(scene.Ask)
		return q
	}
	pending := *g.pending()
	q.Text, q.Check, q.Prompt = fmt.Sprintf("%s (%s).", pending.Label, pending.Detail), pending.Check, "Who tries?"
	if m, _ := g.Find(st.Open.Trying).(*state.Member); st.Pause == view.AtSkill {
		q.Prompt = "Which of " + m.Name + "'s skills?"
	}
	return q
}

// Sprite returns a sprite as front ends get it, or nil.
func (g *Game) Sprite(id string) *view.Sprite {
	if sprite := g.c.Sprites.Get(id); sprite != nil {
		return sprite.View()
	}
	return nil
}
