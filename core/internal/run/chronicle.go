package run

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
)

// Day is a date as the player is shown it.
func Day(date time.Time) string { return date.Local().Format(time.DateOnly) }

// chronicle tells the story of a run that has ended.
func chronicle(head store.Head, engine Engine, history *store.History) string {
	ended, definitions := engine.State(), engine.Campaign()
	words := func(id tell.ID, args ...any) string { return engine.Words(tell.Of(id, args...)) }
	label := func(id string) string { return words("chronicle_label", id) }
	page := []string{head.Title, "", words("capital", tell.Of("run_fate", head.Leader, ended.End.Won, ended.Turn, ended.End.Cause)), ""}
	fact := func(name, value string) {
		if value != "" {
			page = append(page, fmt.Sprintf("%-9s %s", name, value))
		}
	}
	fact(label("date"), Day(head.Saved))
	fact(label("seed"), head.Seed)
	var options, traits []string
	for _, name := range slices.Sorted(maps.Keys(ended.Options)) {
		options = append(options, fmt.Sprintf("%s=%v", name, ended.Options[name]))
	}
	for _, id := range ended.Start.Legacy.Traits {
		traits = append(traits, traitName(definitions, id))
	}
	fact(label("options"), strings.Join(options, ", "))
	fact(label("traits"), strings.Join(traits, ", "))
	fact(label("score"), Figure(ended.End.Score, ""))
	for _, id := range slices.Sorted(maps.Keys(ended.End.Records)) {
		record := definitions.Records[id]
		fact(words("chronicle_record", cmp.Or(record.Name, id)), Figure(ended.End.Records[id], record.Unit))
	}
	fact(label("versions"), engine.Words(DescribeVersions(head.Versions)))
	if cheat := cheated(ended); cheat != "" {
		page = append(page, words("chronicle_cheat", cheat))
	}
	if head.Rewound {
		page = append(page, words("chronicle_rewound"))
	}
	page = append(append(page, ""), engine.Summary()...)
	if events := timeline(history, words("timeline_gap")); len(events) > 0 {
		page = append(append(page, "", words("timeline"), fmt.Sprintf("%7s", words("timeline_turn"))), events...)
	}
	return text.Clean(strings.Join(page, "\n")) + "\n"
}

func timeline(history *store.History, gap string) (events []string) {
	add := func(turn int, notes ...string) {
		for _, note := range notes {
			events = append(events, fmt.Sprintf("%7d  %s", turn, note))
		}
	}
	add(0, history.Notes...)
	changes := history.Changes
	for i := 0; i <= len(history.Lines); i++ {
		for ; len(changes) > 0 && changes[0].Line <= i; changes = changes[1:] {
			if changes[0].Gap {
				add(changes[0].Turn, gap)
			}
		}
		if i < len(history.Lines) {
			for _, step := range history.Lines[i] {
				add(step.Turn, step.Notes...)
			}
		}
	}
	return events
}

// Chronicle tells the story of a replay that the engine has just played to its ending,
// as of a day such as 2026-12-25, or else of today.
func Chronicle(engine Engine, replay *store.Replay, day string) (story string) {
	live := engine.State()
	head := store.Head{Title: title(engine.Campaign()), Versions: replay.Versions, Seed: live.Start.Seed, Leader: leader(live), Saved: time.Now()}
	if date, err := time.ParseInLocation(time.DateOnly, day, time.Local); err == nil {
		head.Saved = date
	}
	engine.Again(func() { story = chronicle(head, engine, &replay.History) })
	return story
}
