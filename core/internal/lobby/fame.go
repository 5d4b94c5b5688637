package lobby

import (
	"cmp"
	"fmt"
	"slices"

	"gloam/core/internal/phrase"
	"gloam/core/internal/run"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Fame is the campaign's Hall of Fame, or on the title screen all of them. Despite an error it has those that could be read.
func (l *Lobby) Fame() (tell.Events, error) {
	seat := l.Host.Seat()
	halls, err := l.Home.Halls()
	return FamePage(seat.Words, slices.DeleteFunc(halls, func(hall *store.Hall) bool {
		return seat.Slot != nil && !hall.Campaign.SameSlot(seat.Slot.Source())
	})), err
}

// FamePage lays out Halls of Fame.
func FamePage(words *phrase.Catalogue, halls []*store.Hall) (page tell.Events) {
	if len(halls) == 0 {
		page.Tell(view.Ordinary, "fame_empty")
	}
	for _, hall := range halls {
		if page.Tell(view.Heading, "fame_heading", cmp.Or(hall.Title, hall.Campaign.ID)); len(hall.Tables) == 0 {
			page.Tell(view.Ordinary, "hall_empty")
		}
		for _, table := range hall.Tables {
			page = append(page, ranking(words, table)...)
		}
	}
	return words.Paragraphs(page)
}

func ranking(words *phrase.Catalogue, table store.Table) tell.Events {
	rows, width := tell.Events{{Text: text.Clean(table.Name), Tone: view.Learnt}}, 0
	for _, entry := range table.Entries {
		width = max(width, len(run.Figure(entry.Value, table.Unit)))
	}
	for i, entry := range table.Entries {
		who := entry.Leader
		if entry.Profile != store.DefaultProfile {
			who = words.Of("leader_with_profile", who, entry.Profile)
		}
		fate := words.Of("run_fate", who, entry.Won, entry.Turn, entry.Cause)
		row := fmt.Sprintf("  %d. %*s  %s  %s", i+1, width, run.Figure(entry.Value, table.Unit), run.Day(entry.Date), fate)
		rows = append(rows, tell.Event{Text: text.Clean(row), Tone: view.Verbatim})
	}
	return rows
}
