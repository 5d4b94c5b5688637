package world

import (
	"cmp"
	"fmt"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/state"
	"gloam/core/internal/weave"
)

// Seen counts the visits to an event, a step or a choice, named as for Campaign.Visitable.
func (h Hooks) Seen(within, name string) (int, error) {
	visited, err := h.w.defs.Visitable(within, name)
	if err != nil {
		return 0, err
	}
	// A save from before visits were counted knows at least how often an event began.
	return max(h.w.st.Seen[visited.Path], h.w.st.Opened[strings.TrimPrefix(visited.Path, "event ")]), nil
}

// telling is the run as a text or a written condition knows it.
type telling struct {
	Hooks
	// place is the text's, and event the one whose steps and choices it may name alone.
	place, event string
}

// vary picks among a template's alternatives. A script's own texts have no place, and share one.
func (h Hooks) vary(place, template string) string {
	if !weave.Varies(template) {
		return template
	}
	return weave.Tell(template, telling{h, cmp.Or(place, "#"), h.w.focus.Event})
}

// isWritten reports whether a condition, or one that it amends, is written as text.
func isWritten(hook *campaign.Func) bool {
	return hook != nil && (hook.Written != "" || isWritten(hook.Earlier))
}

// test works out such a condition.
func (h Hooks) test(hook *campaign.Func) (holds bool) {
	if !h.Holds(hook.Earlier) {
		return false
	} else if hook.Written == "" {
		alone := *hook
		alone.Earlier = nil
		return h.Holds(&alone)
	}
	condition, err := weave.ParseCondition(hook.Written)
	if err == nil {
		holds, err = condition.Holds(telling{Hooks: h, event: cmp.Or(hook.Event, h.w.focus.Event)})
	}
	if err != nil {
		h.w.FailAt(hook.Pos, "%v", err)
	}
	return holds
}

// Telling moves on only when an action tells the text. Whatever merely shows it again gets the latest.
func (t telling) Telling(key string) int {
	w := t.w
	if key = t.place + " " + key; !w.Acting || w.reading {
		return max(w.st.Seen[key]-1, 0)
	}
	w.Dirty = true
	return Increment(&w.st.Seen, key) - 1
}

func (t telling) Dice(labels ...string) dice.Stream {
	return dice.Derive(dice.Seed(t.w.st.Start.Seed), append([]string{"decoration", t.place}, labels...)...)
}

func (t telling) Typed(source string) bool { return t.wasTyped(source) }

func (t telling) Fact(operator weave.Operator, name string) (any, error) {
	switch w := t.w; operator {
	case weave.Seen:
		visits, err := t.Seen(t.event, name)
		return float64(visits), err
	case weave.Has:
		if !w.defs.Items.Has(name) {
			return nil, fmt.Errorf("there is no item %q", name)
		}
		return float64(w.Places.Count(name)), nil
	}
	return t.variable(name), nil
}

// variable is a context field, a variable of the thing or the board in focus, one of the run's, or an option.
func (t telling) variable(name string) any {
	w := t.w
	if own, isOwn := strings.CutPrefix(name, "self."); isOwn {
		if board, isBoard := w.focus.Self.(state.BoardHandle); isBoard && w.st.Boards[string(board)] != nil {
			return w.st.Boards[string(board)].Vars[own]
		} else if self, _ := w.focus.IDs(); w.Entity(self) != nil {
			return w.Entity(self).Vars[own]
		}
		return nil
	}
	return cmp.Or(w.focus.Field(name), w.st.Vars[name], w.st.Options[name])
}

// MoveOn counts one telling of a description that varies, which is then shown outside the action.
func (h Hooks) MoveOn(focus Focus, description campaign.Text) {
	if weave.Varies(description.Plain) {
		h.TextAbout(focus, description)
	}
}
