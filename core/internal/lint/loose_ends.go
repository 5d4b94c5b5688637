package lint

import (
	"cmp"
	"fmt"
	"slices"

	"gloam/core/internal/campaign"
)

// trail follows a story from its start, for the places where it stops without an ending.
// Play starts again there, which an author who wants it says with a gather.
type trail struct {
	*checker
	followed map[string]bool
	// ahead holds the scenes that are still to be followed, as "event.step".
	ahead []string
	// codeLeads holds where the outcomes' functions say that they lead.
	codeLeads map[string][]string
}

func (c *checker) checkLooseEnds() {
	if !c.IsStory() {
		return
	}
	t := &trail{checker: c, followed: map[string]bool{}, codeLeads: linker{c}.exitsInCode()}
	for t.reach("", c.Start); len(t.ahead) > 0; t.ahead = t.ahead[1:] {
		id, step := campaign.SplitStep(t.ahead[0])
		t.followScene(c.Events.Get(id), step)
	}
}

func (t *trail) reach(within, target string) {
	id, step := campaign.SplitStep(target)
	event := t.Events.Get(cmp.Or(id, within))
	if target == "" || event == nil || event.Step(step) == nil {
		return
	}
	if scene := event.ID + "." + step; !t.followed[scene] {
		t.followed[scene], t.ahead = true, append(t.ahead, scene)
	}
}

func (t *trail) followScene(event *campaign.Event, step string) {
	scene, gather := event.Step(step), event.GatherOf(step)
	t.reach(event.ID, gather)
	// last is an outcome after which nothing else of the scene happens.
	last := func(o *campaign.Outcome, what string) {
		if scripted := t.follow(event, o); gather == "" && !scripted && o.MayGather() {
			t.warn(o.Pos, "%s can stop without a way on, and the story then starts again at %q; give it a go or an ending, or its scene a gather", what, t.Start)
		}
	}
	if len(scene.Choices) == 0 && scene.Ask.Empty() {
		last(&scene.Outcome, "this scene")
		return
	}
	t.follow(event, &scene.Outcome)
	if scene.Answered != nil {
		last(scene.Answered, "this answer")
	}
	for _, choice := range scene.Choices {
		what := fmt.Sprintf("the choice %q", choice.ID)
		if choice.Check == nil {
			last(&choice.Outcome, what)
			continue
		}
		settled := t.follow(event, &choice.Outcome) || !choice.MayGather()
		for _, result := range choice.Results() {
			if t.follow(event, result); !settled {
				last(result, "a result of "+what)
			}
		}
	}
}

// follow reaches all that an outcome leads to, and reports whether a function or an amendment has a say in that.
func (t *trail) follow(event *campaign.Event, o *campaign.Outcome) (scripted bool) {
	for _, target := range slices.Concat([]string{o.Go}, o.Exits, t.codeLeads[o.Path]) {
		t.reach(event.ID, target)
	}
	for _, maybe := range o.Cases {
		scripted = t.follow(event, &maybe.Outcome) || scripted
	}
	for _, then := range o.Then {
		t.follow(event, then)
	}
	return scripted || o.Run != nil || o.Then != nil
}
