package lint

import (
	"cmp"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
)

// flow checks how a story gets from one scene to the next.
type flow struct{ *checker }

// asksFor reports whether a choice takes something that may be lacking.
func asksFor(choice *campaign.Choice) bool {
	return choice.Each != nil || choice.Needs.IDs != nil || choice.Needs.Func != nil || !choice.Cost.Empty()
}

func isAlwaysOpen(choice *campaign.Choice) bool {
	return choice.When == nil && !choice.Once && !asksFor(choice)
}

func (c flow) checkFallback(choice *campaign.Choice, at campaign.Pos) {
	if choice.Check != nil || asksFor(choice) {
		c.fail(at, "the fallback %q is taken without asking, so it cannot have check, each, needs or cost", choice.ID)
	}
}

// checkFlow finds the fallbacks and gathers of an event that cannot work.
func (c flow) checkFlow(event *campaign.Event) {
	c.checkStepFlow(event, "", event.Def.Pos)
	for _, step := range event.Steps {
		c.checkStepFlow(event, step.ID, step.Def.Pos)
	}
}

func (c flow) checkStepFlow(event *campaign.Event, step string, at campaign.Pos) {
	scene, gather := event.Step(step), event.GatherOf(step)
	leadsBack := func(target string) bool {
		toEvent, toStep := campaign.SplitStep(target)
		return target != "" && cmp.Or(toEvent, event.ID) == event.ID && toStep == step
	}
	returns := func(o *campaign.Outcome) bool {
		return o.Run == nil && o.Cases == nil && (leadsBack(o.Go) || o.ExitCount() == 0 && !o.Stay && leadsBack(gather))
	}
	if len(scene.Choices) == 0 && scene.Ask.Empty() && scene.ExitCount() == 0 && returns(&scene.Outcome) {
		c.fail(at, "this step has no choices and gathers at itself, so it would never end")
	}
	var lasting, fallback *campaign.Choice
	for _, choice := range scene.Choices {
		always := choice.When == nil && !choice.Once
		switch {
		case !choice.Fallback && isAlwaysOpen(choice):
			lasting = choice
		case !choice.Fallback:
		case fallback != nil && fallback.When == nil && !fallback.Once:
			c.warn(choice.Def.Pos, "the fallback %q is never taken, since %q comes first and always holds", choice.ID, fallback.ID)
		case always && returns(&choice.Outcome) && choice.Set == nil && choice.Add.Empty() && choice.Give.Empty():
			c.warn(choice.Def.Pos, "the fallback %q leads back to its own step, where it would be taken for ever; give it an exit", choice.ID)
			fallthrough
		default:
			fallback = choice
		}
	}
	runsOut := len(scene.Choices) > 0 && !slices.ContainsFunc(scene.Choices, func(choice *campaign.Choice) bool {
		return !choice.Once || choice.Check != nil || !returns(&choice.Outcome)
	})
	switch {
	case fallback != nil && lasting != nil:
		c.warn(fallback.Def.Pos, "the fallback %q is never taken, since the choice %q is always on offer", fallback.ID, lasting.ID)
	case fallback == nil && runsOut && c.Events.Has(c.Start):
		c.warn(at, "every choice here is offered once and leads back, so they will run out; add one with fallback = true")
	}
}

// checkFame finds what a campaign without fame declares in vain.
func (c flow) checkFame() {
	var unused []string
	for name, declared := range map[string]bool{"points": c.Points != nil, "records": len(c.Records) > 0, "score": c.Score != nil, "traits": c.Traits.Len() > 0} {
		if declared {
			unused = append(unused, name)
		}
	}
	if slices.Sort(unused); !c.Fame && unused != nil {
		c.warn(c.near(c.Pos, "fame"), "with fame = false, nothing comes of its %s", strings.Join(unused, ", "))
	}
}
