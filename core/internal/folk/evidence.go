package folk

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// The degrees in which evidence speaks of a stat.
var (
	Low      = view.Range{Low: 1, High: 7}
	Middling = view.Range{Low: 8, High: 13}
	High     = view.Range{Low: 14, High: MaxStat}
)

// Degree is the one in which a value lies.
func Degree(value int) view.Range {
	switch {
	case value <= Low.High:
		return Low
	case value >= High.Low:
		return High
	}
	return Middling
}

// Overlap reports whether two ranges share a value.
func Overlap(a, b view.Range) bool { return a.Low <= b.High && b.Low <= a.High }

// Possible is all that a member's stat may be, by the ledger.
func Possible(m *state.Member, stat string) view.Range {
	if known, begun := m.Known[stat]; begun {
		return known
	}
	return view.Range{Low: 1, High: MaxStat}
}

// Witness narrows what is known of a stat to its degree, or once that is known, to the half that holds it.
func Witness(m *state.Member, stat string) {
	value, before := m.Stats[stat], Possible(m, stat)
	known := view.Range{Low: max(before.Low, Degree(value).Low), High: min(before.High, Degree(value).High)}
	switch middle := (known.Low + known.High) / 2; {
	case known != before:
	case value <= middle:
		known.High = middle
	default:
		known.Low = middle + 1
	}
	know(m, stat, known)
}

// PlainGap is the least difference between two members' stats that evidence speaks of.
const PlainGap = 4

// Compare narrows what is known of a stat in two members by the plain gap that there is between them.
func Compare(one, other *state.Member, stat string) {
	if one.Stats[stat] < other.Stats[stat] {
		one, other = other, one
	}
	higher, lower := Possible(one, stat), Possible(other, stat)
	higher.Low, lower.High = max(higher.Low, lower.Low+PlainGap), min(lower.High, higher.High-PlainGap)
	know(one, stat, higher)
	know(other, stat, lower)
}

// Claim is what a member's rumour says of a stat, and what the ledger makes of that. It is zero if the rumour is no stat's.
func Claim(c *campaign.Campaign, m *state.Member) view.Claim {
	for _, stat := range c.Stats.All() {
		high := slices.Contains(stat.High, m.Rumour)
		if !high && !slices.Contains(stat.Low, m.Rumour) {
			continue
		}
		claim, said, known := view.Claim{Stat: stat.ID, High: high}, Low, Possible(m, stat.ID)
		if high {
			said = High
		}
		if known.Low >= said.Low && known.High <= said.High {
			claim.Verdict = view.BorneOut
		} else if !Overlap(known, said) {
			claim.Verdict = view.Belied
		}
		return claim
	}
	return view.Claim{}
}

// SecretOf is a member's secret of a kind, or "".
func SecretOf(c *campaign.Campaign, m *state.Member, kind string) string {
	return ofKind(c, m.Quirks, kind)
}

// Guessed is the quirk that the player has pencilled in as a member's secret of a kind, or "".
func Guessed(c *campaign.Campaign, m *state.Member, kind string) string {
	return ofKind(c, m.Guesses, kind)
}

// Named is the secret of a kind that the player knows a member to have, or "".
func Named(c *campaign.Campaign, m *state.Member, kind string) string {
	return ofKind(c, m.Shown, kind)
}

func ofKind(c *campaign.Campaign, quirks []string, kind string) string {
	for _, id := range quirks {
		if c.Quirks.Get(id).Secret == kind {
			return id
		}
	}
	return ""
}

// TellsOf counts the tells of a quirk that a member has shown.
func TellsOf(m *state.Member, quirk string) (count int) {
	for _, shown := range m.Tells {
		if shown.Quirk == quirk {
			count++
		}
	}
	return count
}
