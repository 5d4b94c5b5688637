package rules

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// findScene resolves ".step", "event" or "event.step".
func (g *Game) findScene(target string) (*campaign.Event, string) {
	id, step := campaign.SplitStep(target)
	if id == "" {
		if id = g.focus.event; id == "" {
			g.Fail("%q is a step, but this is not inside an event", target)
		}
	}
	event := Need(g, "event", &g.c.Events, id)
	if event.Step(step) == nil {
		var steps []string
		for _, known := range event.Steps {
			steps = append(steps, known.ID)
		}
		g.Fail("the event %q has no step %q%s", id, step, text.Hint(step, steps))
	}
	return event, step
}

// scene is the open step.
func (g *Game) scene() *campaign.Scene { return g.c.Events.Get(g.st.Open.Event).Step(g.st.Open.Step) }

// goTo enters a step, or queues it if a question is already open. Entered while
// an event is under way, it carries on that event's chain.
func (g *Game) goTo(event *campaign.Event, step string) {
	st := g.st
	next := state.Open{Event: event.ID, Step: step, Context: g.focus.lasting()}
	next.Self, next.Member = g.focus.ids()
	if st.Pause != "" || st.Open != nil && st.Open.Self != next.Self {
		st.Queue = append(st.Queue, next)
		return
	}
	scene := event.Step(step)
	waits := len(scene.Choices) > 0 || !scene.Ask.Empty()
	if st.Open != nil {
		next.Begun = st.Open.Begun
	} else if waits || scene.ExitCount() > 0 || scene.Run != nil || len(scene.Cases) > 0 {
		st.Before = nil
		st.Before = st.Clone()
	}
	if st.Open == nil || st.Open.Event != event.ID {
		if increment(&st.Opened, event.ID) == 1 && st.Setup == nil {
			st.Tally.Events++
		}
	}
	st.Open = &next
	g.focus = g.focusOf(&next)
	exits := len(g.exits)
	g.Apply(&scene.Outcome)
	_, next.Member = g.focus.ids()
	// What a side effect sets off, such as a death's own event, waits its turn.
	if waits && !slices.ContainsFunc(g.exits[exits:], func(e exit) bool { return e.focus.event == event.ID }) {
		g.waitAtStep()
		g.result.Entered = true
	}
}

// waitAtStep asks the open step's question.
func (g *Game) waitAtStep() {
	g.st.Open.Choice = ""
	g.st.Pause = view.AtChoice
	if !g.scene().Ask.Empty() {
		g.st.Pause = view.AtText
	}
}

// closeEvent spends the placed event that the chain began with, unless told to stay.
func (g *Game) closeEvent() {
	open := g.st.Open
	g.st.Open, g.st.Before = nil, nil
	if self, _ := g.Find(open.Self).(*state.Entity); self != nil && self.Kind == view.KindEvent && !open.Stay {
		g.Remove(self)
	}
}

// meet opens a placed event, once the turn is over.
func (g *Game) meet(e *state.Entity) {
	e.Seen, e.Visited = true, true
	g.exits = append(g.exits, exit{step: e.Def, focus: about(e)})
}

// reopen opens a placed event where the party stands: the one with an id, or with 0 the first.
func (g *Game) reopen(id int) {
	for _, e := range g.level.Lying(g.st.Pos) {
		if e.Kind == view.KindEvent && (id == 0 || e.ID == id) {
			g.turns = 0
			g.meet(e)
			return
		}
	}
	g.decline("There is nothing here to come back to.")
}

// draw picks an event from some decks, or nil. One that has been seen is less
// likely to come again.
func (g *Game) draw(decks []string) *campaign.Event {
	var events []*campaign.Event
	var weights []int
	for _, card := range g.c.Cards {
		if !slices.ContainsFunc(card.Decks, func(deck string) bool { return slices.Contains(decks, deck) }) {
			continue
		}
		event, opened := g.c.Events.Get(card.Event), g.st.Opened[card.Event]
		if (opened == 0 || !event.Once) && g.Holds(event.When) {
			events, weights = append(events, event), append(weights, max(10*g.weightOf(event)/(1+9*opened), 1))
		}
	}
	if len(events) == 0 {
		return nil
	}
	return events[g.st.Dice.Weighted(weights)]
}

func (g *Game) weightOf(event *campaign.Event) int {
	if g.c.Weigh == nil {
		return event.Weight
	}
	return g.number(g.c.Weigh, g.AskAbout(Focus{}.with("event", event.ID).with("weight", float64(event.Weight)), g.c.Weigh))
}

// maybeDraw counts a step toward the board's next random event.
func (g *Game) maybeDraw() {
	def := g.level.Def
	if len(def.Deck) == 0 || len(g.exits) > 0 {
		return
	}
	g.level.Quiet++
	if half := def.Every / 2; g.level.Quiet < half || g.st.Dice.Intn(half) != 0 || g.Menace(CalmDistance) != nil {
		return
	}
	g.level.Quiet = 0
	if event := g.draw(def.Deck); event != nil {
		g.exits = append(g.exits, exit{step: event.ID})
	}
}

func (g *Game) answer(typed string) {
	switch g.st.Pause {
	case view.AtName:
		g.nameLeader(typed)
	case view.AtPuzzle:
		g.answerPuzzle(typed)
	case view.AtText:
		g.resume()
		g.applyAbout(g.focusOf(g.st.Open).with("text", typed), g.scene().Answered)
	default:
		g.decline("Nothing is waiting for an answer.")
	}
}

// resume lets the open event go on, now that its question is answered.
func (g *Game) resume() {
	g.st.Pause, g.dirty = "", true
	if open := g.st.Open; open != nil {
		open.Choice, open.Begun, open.Stay = "", true, false
	}
}

// CanCancel reports whether the open question can be stepped out of.
func (g *Game) CanCancel() bool {
	switch g.st.Pause {
	case view.AtMember, view.AtSkill, view.AtPuzzle, view.AtRace, view.AtCalling:
		return true
	case view.AtChoice, view.AtText:
		return !g.st.Open.Begun && g.st.Open.Self != 0 && !g.c.Events.Get(g.st.Open.Event).Forced
	}
	return false
}

func (g *Game) cancel() {
	st := g.st
	switch {
	case st.Pause == "":
		g.decline("There is nothing to step out of.")
	case !g.CanCancel():
		g.decline("There is no stepping out of this: it needs an answer.")
	case st.Pause == view.AtRace:
		st.Pause = view.AtName
	case st.Pause == view.AtCalling:
		st.Pause = view.AtRace
	case st.Pause == view.AtSkill && len(g.candidates(g.pending())) > 1:
		st.Pause = view.AtMember
	case st.Pause == view.AtMember || st.Pause == view.AtSkill:
		g.waitAtStep()
	case st.Pause == view.AtPuzzle && st.Open != nil && len(g.scene().Choices) > 0:
		g.Say(view.Ordinary, "You leave the puzzle as it is, for now.")
		g.waitAtStep()
	default:
		g.Say(view.Ordinary, "You step back.")
		if st.Pause = ""; st.Open != nil {
			st.Open.Stay = true
		}
	}
}
