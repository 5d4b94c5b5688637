package folk

import (
	"slices"
	"strconv"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Shown reports whether the player can ever learn this stat of a member.
func Shown(stat *campaign.Stat, m *state.Member) bool {
	return stat != nil && !stat.Hidden && m.Stats[stat.ID] != 0
}

// Narrow tightens what is known of a stat after a trial, and reports whether it
// did. Each trial teaches once. The value is equally likely to lie anywhere in
// the new range, so its middle gives nothing away.
func Narrow(stat *campaign.Stat, m *state.Member, trial string, rng *dice.Stream) bool {
	if !TakeLesson(stat, m, trial) {
		return false
	}
	known, begun := m.Known[stat.ID]
	width := 7
	if begun {
		width = (known.High - known.Low) / 2
	} else {
		known = view.Range{Low: 1, High: MaxStat}
	}
	low := m.Stats[stat.ID] - rng.Range(0, width)
	know(m, stat.ID, view.Range{Low: max(low, known.Low), High: min(low+width, known.High)})
	return true
}

// TakeLesson reports whether a trial has anything to teach of a stat, which it then has no more.
func TakeLesson(stat *campaign.Stat, m *state.Member, trial string) bool {
	if !Doubted(stat, m) {
		return false
	}
	lesson := stat.ID + ": " + trial
	if slices.Contains(m.Lessons, lesson) {
		return false
	}
	m.Lessons = append(m.Lessons, lesson)
	return true
}

// Doubted reports whether there is more to learn of a member's stat.
func Doubted(stat *campaign.Stat, m *state.Member) bool {
	if !Shown(stat, m) {
		return false
	}
	known, begun := m.Known[stat.ID]
	return !begun || known.Low < known.High
}

// Reveal makes a stat known exactly, and reports whether that is news.
func Reveal(stat *campaign.Stat, m *state.Member) bool {
	if !Shown(stat, m) {
		return false
	}
	exact := view.Range{Low: m.Stats[stat.ID], High: m.Stats[stat.ID]}
	news := m.Known[stat.ID] != exact
	know(m, stat.ID, exact)
	return news
}

// RevealAll makes every stat that can be shown known exactly.
func RevealAll(c *campaign.Campaign, m *state.Member) {
	for _, stat := range c.Stats.All() {
		Reveal(stat, m)
	}
}

// know replaces the ledger rather than changing it, since views share it.
func know(m *state.Member, stat string, known view.Range) {
	ledger := make(map[string]view.Range, len(m.Known)+1)
	for id, bounds := range m.Known {
		ledger[id] = bounds
	}
	if ledger[stat] = known; known.High == 0 {
		delete(ledger, stat)
	}
	m.Known = ledger
}

// Train changes a stat for good, and moves what is known of it in step.
func Train(m *state.Member, stat string, change int) {
	value := min(max(m.Stats[stat]+change, 0), MaxStat)
	m.Stats[stat] = value
	known, begun := m.Known[stat]
	switch {
	case value == 0:
		know(m, stat, view.Range{})
	case begun:
		know(m, stat, view.Range{
			Low: min(max(known.Low+change, 1), MaxStat), High: min(max(known.High+change, 1), MaxStat),
		})
	}
}

// Bounds writes what is known of a stat: "?", "9-16" or "12".
func Bounds(known view.Range) string {
	switch {
	case known.High == 0:
		return "?"
	case known.Low == known.High:
		return strconv.Itoa(known.Low)
	}
	return strconv.Itoa(known.Low) + "-" + strconv.Itoa(known.High)
}

// Belief is the range in which the player would expect a stat to lie.
func Belief(m *state.Member, stat string) view.Range {
	if known, begun := m.Known[stat]; begun {
		return known
	}
	return view.Range{Low: 6, High: 15}
}

// WellKnown reports whether a stat is known to within four values, which shows what goes with it.
func WellKnown(m *state.Member, stat string) bool {
	known, begun := m.Known[stat]
	return begun && known.High-known.Low <= 3
}

// KnownOf says what is known of some of a member's stats, but for hidden ones.
func KnownOf(c *campaign.Campaign, m *state.Member, stats ...string) (known []tell.Message) {
	for i, id := range stats {
		if stat := c.Stats.Get(id); !stat.Hidden && !slices.Contains(stats[:i], id) {
			known = append(known, tell.Of("stat_known", stat.Name, Bounds(m.Known[id])))
		}
	}
	return known
}
