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

// The ids of the hints that gear must be equipped, and that members take orders.
const EquipHint, OrdersHint = "equip", "orders"

// Hint is the message of a first run's hint. Saves hold these ids, of which some have spaces.
func Hint(id string) tell.Message {
	return tell.Of("first_hint." + tell.ID(strings.ReplaceAll(id, " ", "_")))
}

// DueHints lists the ids of a first run's hints that matter just now, but for those given.
func DueHints(g *rules.Game, given []string) (due []string) {
	st, c := g.State(), g.Campaign()
	if st.Start.Legacy.Runs > 0 || c.Party != campaign.FullParty || st.Setup != nil || st.End != nil {
		return nil
	}
	free := st.Pause == "" && g.Level() != nil
	pending := func(id string) bool { return !slices.Contains(given, id) }
	for _, hint := range [...]struct {
		id      string
		applies bool
	}{
		{"start", free},
		{"choice", st.Pause == view.AtChoice},
		{"check", !c.Trials && (st.Pause == view.AtMember || st.Pause == view.AtSkill)},
		{"trial", c.Trials && st.Pause == view.AtMember},
		{"intents", free && c.Intents && pending("intents") && g.Sight.Menace(world.CalmDistance) != nil},
		{OrdersHint, free && c.Intents && pending(OrdersHint) && len(g.Fights.Foresight().Incoming(nil)) > 0},
		{"enemy", free && !c.Intents && pending("enemy") && g.Sight.Menace(world.CalmDistance) != nil},
		{"ledger", free && len(st.Party) > 0 && len(st.Party[0].Known) > 0},
		{"hurt in ranks", free && c.Ranks && slices.ContainsFunc(st.Party, folk.HalfHurt)},
		{"hurt", free && !c.Ranks && slices.ContainsFunc(st.Party, folk.HalfHurt)},
		{"skills", free && st.Tally.Kills > 1},
		{"at once", free && !c.Trials && st.Tally.Successes+st.Tally.Partials > 1},
		{"trial at once", free && c.Trials && st.Tally.Checks > 1},
		{EquipHint, st.Pause == "" && pending(EquipHint) && g.Things.NewestIsSpare()},
	} {
		if hint.applies && pending(hint.id) {
			due = append(due, hint.id)
		}
	}
	return due
}
