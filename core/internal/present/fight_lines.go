package present

import (
	"slices"

	"gloam/core/internal/tell"
	"gloam/core/view"
)

// FoldRounds makes one of like lines in a fight: a campaign's line that is repeated, and like blows in a row at one member.
func FoldRounds(events tell.Events) (folded tell.Events) {
	events = slices.Clone(events)
	for len(events) > 0 {
		event, rest := events[0], events[1:]
		// A line of danger stays beside what caused it.
		if event.IsZero() && event.Tone != view.Verbatim && event.Tone != view.Danger {
			others := slices.DeleteFunc(rest, func(other tell.Event) bool { return other.IsZero() && other.Text == event.Text })
			if times := len(events) - len(others); times > 1 {
				event.Message, event.Text = tell.Of("log_repeated", event.Text, times), ""
			}
			rest = others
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
		folded, events = append(folded, FoldRounds(events[:times])...), events[times:]
	}
	return folded
}
