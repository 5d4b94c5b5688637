package run

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
)

// hallSize is the number of runs in each table.
const hallSize = 5

// milliseconds is the unit of a record that is a time.
const milliseconds = "ms"

// Untimed reports whether a run that has ended was against the clock, but no real clock measured it.
func Untimed(definitions *campaign.Campaign, ended *state.State) bool {
	againstTheClock := ended.Display.Clock
	for id, value := range ended.End.Records {
		// A time that is longer than the run was not read off the play clock.
		againstTheClock = againstTheClock || definitions.Records[id].Unit == milliseconds && int64(value) <= ended.Elapsed
	}
	return againstTheClock && !ended.Timed()
}

// unranked says why a run that is paid has no place in the Hall of Fame, if it has none.
func unranked(head store.Head, definitions *campaign.Campaign, ended *state.State) tell.Message {
	switch {
	case head.Rewound:
		return tell.Of("unranked_rewound")
	case Untimed(definitions, ended):
		return tell.Of("unranked_untimed")
	}
	return tell.Message{}
}

// enterHall ranks a run by its score and each record, and says where it placed.
// Entering it again changes nothing.
func enterHall(hall *store.Hall, engine Engine, entry store.Entry) (places []tell.Message) {
	definitions, end := engine.Campaign(), engine.State().End
	hall.Title = title(definitions)
	enter := func(id string, record campaign.Record, value int) {
		at, exists := slices.BinarySearchFunc(hall.Tables, id, func(table store.Table, id string) int { return cmp.Compare(table.Record, id) })
		if !exists {
			hall.Tables = slices.Insert(hall.Tables, at, store.Table{Record: id})
		}
		table := &hall.Tables[at]
		table.Name, table.Unit = cmp.Or(record.Name, engine.Words(tell.Of("title", strings.ReplaceAll(id, "_", " ")))), record.Unit
		entry.Value = value
		if place := rank(table, entry, record.Rank == "low"); place > 0 {
			places = append(places, tell.Of("hall_place", place, table.Name, Figure(value, table.Unit)))
		}
	}
	if definitions.Score != nil || end.Score != 0 {
		enter("", campaign.Record{Name: engine.Words(tell.Of("score_record")), Rank: definitions.Rank}, end.Score)
	}
	for _, id := range slices.Sorted(maps.Keys(end.Records)) {
		if record, declared := definitions.Records[id]; declared {
			enter(id, record, end.Records[id])
		}
	}
	return places
}

// rank returns the entry's place from 1, or 0. In a tie the earlier run stays ahead.
func rank(table *store.Table, entry store.Entry, lowIsBetter bool) int {
	same := func(other store.Entry) bool { return other.Run == entry.Run }
	if !slices.ContainsFunc(table.Entries, same) {
		table.Entries = append(table.Entries, entry)
	}
	slices.SortStableFunc(table.Entries, func(a, b store.Entry) int {
		if lowIsBetter {
			return cmp.Compare(a.Value, b.Value)
		}
		return cmp.Compare(b.Value, a.Value)
	})
	table.Entries = table.Entries[:min(len(table.Entries), hallSize)]
	return slices.IndexFunc(table.Entries, same) + 1
}

// Figure shows a value with its unit, and milliseconds as a time.
func Figure(value int, unit string) string {
	if unit == milliseconds && value >= 0 {
		return fmt.Sprintf("%d:%02d.%02d", value/60000, value/1000%60, value/10%100)
	}
	return strings.TrimSpace(strconv.Itoa(value) + " " + unit)
}
