package help

import (
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/rules"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// EquipHint is the id of the hint that gear must be equipped.
const EquipHint = "equip"

// Hint is the message of a first run's hint. Saves hold these ids, of which one has a space.
func Hint(id string) tell.Message {
	return tell.Of("first_hint." + tell.ID(strings.ReplaceAll(id, " ", "_")))
}

// DueHints lists the ids of a first run's hints that matter just now, but for those given.
func DueHints(g *rules.Game, given []string) (due []string) {
	st := g.State()
	if st.Start.Legacy.Runs > 0 || g.Campaign().Party != campaign.FullParty || st.Setup != nil || st.End != nil {
		return nil
	}
	free := st.Pause == "" && g.Level() != nil
	for _, hint := range []struct {
		id      string
		applies func() bool
	}{
		{"start", func() bool { return free }},
		{"choice", func() bool { return st.Pause == view.AtChoice }},
		{"check", func() bool { return st.Pause == view.AtMember || st.Pause == view.AtSkill }},
		{"enemy", func() bool { return free && g.Sight.Menace(world.CalmDistance) != nil }},
		{"ledger", func() bool { return free && len(st.Party[0].Known) > 0 }},
		{"hurt", func() bool { return free && slices.ContainsFunc(st.Party, folk.HalfHurt) }},
		{"skills", func() bool { return free && st.Tally.Kills > 1 }},
		{"at once", func() bool { return free && st.Tally.Successes+st.Tally.Partials > 1 }},
		{EquipHint, func() bool { return st.Pause == "" && g.Things.NewestIsSpare() }},
	} {
		if !slices.Contains(given, hint.id) && hint.applies() {
			due = append(due, hint.id)
		}
	}
	return due
}
