package phrase

import (
	"slices"

	"gloam/core/internal/tell"
)

// GatherLessons moves all the lessons among some events to where the last one is, to be told as one.
func GatherLessons(events tell.Events) tell.Events {
	isLesson := func(event tell.Event) bool { return event.ID == tell.Lesson }
	var lessons tell.Events
	end := 0
	for i, event := range events {
		if isLesson(event) {
			event.Continues = lessons != nil
			lessons, end = append(lessons, event), i+1
		}
	}
	if lessons == nil {
		return events
	}
	return slices.Concat(slices.DeleteFunc(events[:end], isLesson), lessons, events[end:])
}

// learnt says in one sentence what was learnt. Of one stat, the last lesson counts.
func learnt(lessons tell.Events) tell.Message {
	const mostMembers, mostInFull = 4, 3
	var members []tell.Noun
	stats := map[tell.Noun][]tell.Message{}
	for _, lesson := range lessons {
		member, stat, short, bounds := lesson.Args[0].(tell.Noun), lesson.Args[1].(string), lesson.Args[2].(string), lesson.Args[3].(string)
		if stats[member] == nil {
			members = append(members, member)
		}
		if len(lessons) > mostInFull {
			stat = short
		}
		outdated := func(earlier tell.Message) bool { return earlier.Args[0] == stat }
		stats[member] = append(slices.DeleteFunc(stats[member], outdated), tell.Of("stat_known", stat, bounds))
	}
	others := 0
	if len(members) > mostMembers {
		members, others = members[:mostMembers-1], len(members)-mostMembers+1
	}
	parts := make([]tell.Message, len(members))
	for i, member := range members {
		parts[i] = tell.Of("learnt_of", member, stats[member])
	}
	return tell.Of("learnt", parts, others)
}
