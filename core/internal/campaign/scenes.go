package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gloam/core/internal/text"
)

// Headed reports whether an event or an ending with this `heading` shows one.
func (c *Campaign) Headed(heading *bool) bool {
	if heading == nil {
		return c.Heading
	}
	return *heading
}

// StepIDs lists the event's scenes as Step takes them: "" for its own, and then its steps.
func (e *Event) StepIDs() []string {
	ids := make([]string, 1, 1+len(e.Steps))
	for _, step := range e.Steps {
		ids = append(ids, step.ID)
	}
	return ids
}

// Results lists those that a choice has for its check.
func (c *Choice) Results() []*Outcome {
	return slices.DeleteFunc([]*Outcome{c.Success, c.Partial, c.Fail}, func(result *Outcome) bool { return result == nil })
}

// GatherOf is where a step's choices go on when they have no exit, or "". The event's gather
// holds for the steps that are declared before the one that it names: the rest lie beyond it.
func (e *Event) GatherOf(step string) string {
	if own := e.Step(step).Gather; own != "" || e.Gather == "" {
		return own
	}
	place := func(id string) int { return slices.IndexFunc(e.Steps, func(s *Step) bool { return s.ID == id }) }
	if event, target := SplitStep(e.Gather); cmp.Or(event, e.ID) == e.ID && target != "" && place(target) <= place(step) {
		return ""
	}
	return e.Gather
}

// Visitable finds "event", "event.step", "event.choice" or "event.step.choice". Without
// its event, a name is looked for in the one given.
func (c *Campaign) Visitable(within, name string) (*Outcome, error) {
	id, part := SplitStep(name)
	event := c.Events.Get(cmp.Or(id, within))
	switch {
	case event == nil && id == "":
		return nil, fmt.Errorf("%q needs its event here: write \"event%s\"", name, name)
	case event == nil:
		return nil, fmt.Errorf("there is no event %q%s", id, text.Hint(id, c.Events.IDs()))
	case event.Step(part) != nil:
		return &event.Step(part).Outcome, nil
	}
	var names, meant []string
	var found *Choice
	for _, choice := range event.Choices {
		if names = append(names, choice.ID); choice.ID == part {
			return &choice.Outcome, nil
		}
	}
	stepID, choiceID, exact := strings.Cut(part, ".")
	for _, step := range event.Steps {
		names = append(names, step.ID)
		for _, choice := range step.Choices {
			if names = append(names, choice.ID); choice.ID == part || exact && step.ID == stepID && choice.ID == choiceID {
				found, meant = choice, append(meant, fmt.Sprintf(`"%s.%s.%s"`, event.ID, step.ID, choice.ID))
			}
		}
	}
	switch len(meant) {
	case 0:
		return nil, fmt.Errorf("the event %q has no step or choice %q%s", event.ID, part, text.Hint(part, names))
	case 1:
		return &found.Outcome, nil
	}
	return nil, fmt.Errorf("%q could be %s", name, text.List(meant, "or"))
}

// IsStory reports whether the campaign is only scenes and endings, so that no turn passes in it.
func (c *Campaign) IsStory() bool { return c.Has(StoryManners) && c.Boards.Len() == 0 }

// MayGather reports whether an outcome can end without an exit, and without staying or being refused.
func (o *Outcome) MayGather() bool {
	certain := slices.ContainsFunc(o.Cases, func(maybe *Case) bool { return maybe.When == nil && maybe.Chance == 0 })
	return o.ExitCount() == 0 && !o.Stay && !o.Refuse && (!certain || slices.ContainsFunc(o.Cases, (*Case).MayGather))
}
