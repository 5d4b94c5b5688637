package atlas

import (
	"cmp"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/text"
)

// brancher follows the outcomes of a story.
type brancher struct {
	*drawing
	c       *campaign.Campaign
	linkFor map[[2]*box]*link
	// event and step are the scene in hand.
	event *campaign.Event
	step  string
}

func sceneNode(event, step string) string { return strings.TrimSuffix("event "+event+"."+step, ".") }

// addScenes has a box for each event, step and ending, and a link for all the choices that lead from one to another.
func (d *drawing) addScenes(c *campaign.Campaign) {
	events := startFirst(c.Events.All(), c.Start)
	for _, event := range events {
		d.addBox(sceneNode(event.ID, ""), "place", event.Name).write("aside", firstTelling(event.Def.Text.Plain), 2)
		for _, step := range event.Steps {
			d.addBox(sceneNode(event.ID, step.ID), "place step", event.ID+"."+step.ID).write("aside", firstTelling(step.Def.Text.Plain), 2)
		}
	}
	for _, ending := range c.Endings.All() {
		if class := "place lost"; !ending.Standard {
			if ending.Win {
				class = "place won"
			}
			d.addBox("ending "+ending.ID, class, ending.Name).write("aside", firstTelling(ending.Text.Plain), 2)
		}
	}
	b := brancher{drawing: d, c: c, linkFor: map[[2]*box]*link{}}
	for _, b.event = range events {
		for _, b.step = range b.event.StepIDs() {
			b.followScene(b.event.Step(b.step))
		}
	}
}

func startFirst[T campaign.Definition](all []T, start string) []T {
	all = slices.Clone(all)
	if at := slices.IndexFunc(all, func(def T) bool { return def.Base().ID == start }); at > 0 {
		first := all[at]
		all = slices.Insert(slices.Delete(all, at, at+1), 0, first)
	}
	return all
}

func (b brancher) followScene(scene *campaign.Scene) {
	b.follow(&scene.Outcome, "", nil, len(scene.Choices) == 0 && scene.Ask.Empty())
	if scene.Answered != nil {
		b.follow(scene.Answered, "an answer", nil, true)
	}
	for _, choice := range scene.Choices {
		label, terms := cmp.Or(firstTelling(choice.Def.Text.Plain), text.Capital(choice.Name)), []string{conditionOf(choice.When)}
		if choice.Fallback {
			label, terms = "", append(terms, "when no choice is left")
		}
		if choice.Once {
			terms = append(terms, "once")
		}
		needs := slices.Clone(choice.Needs.IDs)
		for _, cost := range choice.Cost.Entries {
			needs = append(needs, cost.ID)
		}
		if len(needs) > 0 {
			terms = append(terms, "needs "+text.List(needs, "and"))
		}
		b.follow(&choice.Outcome, label, terms, choice.Check == nil)
		for _, result := range choice.Results() {
			b.follow(result, label, append(slices.Clip(terms), result.Path[strings.LastIndexByte(result.Path, '/')+1:]), choice.ExitCount() == 0)
		}
	}
}

// follow links the scene to all that an outcome may lead to. With gathers, no exit means the scene's gather.
func (b brancher) follow(o *campaign.Outcome, label string, terms []string, gathers bool) {
	on := func(next *campaign.Outcome, term string) {
		if next != nil {
			b.follow(next, label, append(slices.Clip(terms), term), gathers)
		}
	}
	for i, maybe := range o.Cases {
		term, first := conditionOf(maybe.When), o.Cases[0]
		switch {
		case maybe.Chance > 0:
			term = strings.TrimSpace(term + " by chance")
		case term != "" || i == 0:
		case i == 1 && first.Chance == 0 && first.When != nil:
			term = "unless" + strings.TrimPrefix(conditionOf(first.When), "if")
		default:
			term = "otherwise"
		}
		b.follow(&maybe.Outcome, label, append(slices.Clip(terms), term), false)
	}
	for _, then := range o.Then {
		b.follow(then, label, terms, false)
	}
	exits := slices.Concat(o.Exits, b.exitsInCode[o.Path])
	targets := append([]string{o.Go}, exits...)
	switch {
	case o.Puzzle != nil && b.c.Puzzles.Has(o.Puzzle.ID):
		def := b.c.Puzzles.Get(o.Puzzle.ID)
		b.followPuzzle(cmp.Or(o.Puzzle.Solved, def.Solved), "solved", on)
		b.followPuzzle(cmp.Or(o.Puzzle.Failed, def.Failed), "failed", on)
	case o.Fight != nil:
		gathers = false
		on(o.Fight.Won, "won")
		on(o.Fight.Fled, "fled")
	case o.Draw != "":
		for _, card := range b.c.Cards {
			if slices.Contains(card.Decks, o.Draw) {
				b.join(sceneNode(card.Event, ""), label, append(slices.Clip(terms), "by chance"))
			}
		}
	case gathers && o.MayGather():
		targets = append(targets, b.event.GatherOf(b.step))
	}
	for _, target := range targets {
		if event, step := campaign.SplitStep(target); target != "" {
			b.join(sceneNode(cmp.Or(event, b.event.ID), step), label, terms)
		}
	}
	for _, ending := range append([]string{o.Ending}, exits...) {
		b.join("ending "+ending, label, terms)
	}
}

// followPuzzle stops at a puzzle that poses another, which may be itself.
func (b brancher) followPuzzle(end *campaign.Outcome, term string, on func(*campaign.Outcome, string)) {
	var poses func(o *campaign.Outcome) bool
	poses = func(o *campaign.Outcome) bool {
		return o.Puzzle != nil || o.Fight != nil || o.Then != nil || slices.ContainsFunc(o.Cases, func(maybe *campaign.Case) bool { return poses(&maybe.Outcome) })
	}
	if end = cmp.Or(end, &campaign.Outcome{}); !poses(end) {
		on(end, term)
	}
}

// join lists a choice that leads back to its own scene inside that scene's box.
func (b brancher) join(node, label string, terms []string) {
	from, to := b.boxOf[sceneNode(b.event.ID, b.step)], b.boxOf[node]
	if to == nil {
		return
	}
	written := from
	if to == from && label != "" {
		label = "↺ " + label
	} else if to != from {
		pair := [2]*box{from, to}
		if b.linkFor[pair] == nil {
			b.linkFor[pair] = &link{from: from, to: to}
			b.links = append(b.links, b.linkFor[pair])
		}
		written = &b.linkFor[pair].label
	}
	rows := len(written.rows)
	written.writeOnce("choice", label, 2)
	if said := strings.Join(slices.DeleteFunc(slices.Clone(terms), func(term string) bool { return term == "" }), ", "); len(written.rows) > rows {
		written.write("terms", said, 2)
	} else {
		written.writeOnce("terms", said, 2)
	}
}
