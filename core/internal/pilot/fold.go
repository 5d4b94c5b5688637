package pilot

import (
	"slices"

	"gloam/core/internal/tell"
	"gloam/core/view"
)

// foldRounds makes one of like lines in a fight: a campaign's line that is repeated, and like blows in a row at one member.
func foldRounds(events tell.Events) (folded tell.Events) {
	events = slices.Clone(events)
	for len(events) > 0 {
		event, rest := events[0], events[1:]
		// A line of danger stays beside what caused it.
		if line, times := repetition(event); times > 0 && event.Tone != view.Verbatim && event.Tone != view.Danger {
			rest = slices.DeleteFunc(rest, func(other tell.Event) bool {
				same, more := repetition(other)
				if same != line || more == 0 {
					return false
				}
				times += more
				return true
			})
			if times > 1 {
				event.Message, event.Text = tell.Of("log_repeated", line, times), ""
			}
		}
		var more []tell.Message
		for ; len(rest) > 0 && isLikeBlow(event, rest[0]); rest = rest[1:] {
			more = append(more, tell.Of("also_hits", rest[0].Args[0].(tell.Noun), rest[0].Args[3].(int)))
		}
		if more != nil {
			event.Message = tell.Of("creatures_hit", event.Args[0].(tell.Noun), event.Args[1].(string), event.Args[2].(tell.Noun), event.Args[3].(int), more)
		}
		folded, events = append(folded, event), rest
	}
	return folded
}

// repetition is a campaign's line, and how many times an event stands for it: none if it is the engine's.
func repetition(event tell.Event) (line string, times int) {
	switch {
	case event.IsZero():
		return event.Text, 1
	case event.ID == "log_repeated":
		return event.Args[0].(string), event.Args[1].(int)
	}
	return "", 0
}

// isLikeBlow reports whether two events are creatures' blows with the same verb and victim.
func isLikeBlow(a, b tell.Event) bool {
	return a.ID == "creature_hits" && b.ID == a.ID && a.Args[1] == b.Args[1] && a.Args[2] == b.Args[2]
}

// FoldRepeats makes one of a campaign's line that comes several times running, as over the steps of a walk.
func FoldRepeats(events tell.Events) (folded tell.Events) {
	for len(events) > 0 {
		times := 1
		for times < len(events) && events[0].IsZero() && events[times].IsZero() && events[times].Text == events[0].Text {
			times++
		}
		folded, events = append(folded, foldRounds(events[:times])...), events[times:]
	}
	return folded
}
