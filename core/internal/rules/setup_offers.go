package rules

import (
	"fmt"
	"slices"
	"strings"

	"gloam/core/internal/folk"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

func (g *Game) setupOffers() (offers []Offer) {
	add := func(id, label, detail string) {
		offers = append(offers, Offer{Choice: view.Choice{ID: id, Label: text.Capital(label), Detail: detail, Default: len(offers) == 0}})
	}
	switch g.st.Pause {
	case view.AtIntro:
		add(ChoiceBegin, "Gather a party", "")
		add(ChoiceReady, "Set out with a ready party", "")
		add(ChoiceRules, "How to play", "")
		add(ChoiceCredits, "Credits", "")
	case view.AtOption:
		option := g.c.Options.Get(g.st.Setup.Asking[0])
		for _, value := range option.Values {
			add(value, strings.ReplaceAll(value, "_", " "), "")
			offers[len(offers)-1].Default = value == g.st.Options[option.ID]
		}
	case view.AtRace:
		for _, race := range g.races() {
			add(race.ID, race.Name, g.Phrase(race.Text))
		}
	case view.AtCalling:
		for _, calling := range g.callings() {
			add(calling.ID, calling.Name, g.Phrase(calling.Text))
		}
	case view.AtRecruit:
		return g.rosterOffers()
	}
	return offers
}

func (g *Game) rosterOffers() (offers []Offer) {
	setup, left := g.st.Setup, g.pointsLeft()
	for _, m := range setup.Roster {
		var skills []string
		for _, skill := range m.Skills {
			skills = append(skills, g.c.Skills.Get(skill.ID).Name)
		}
		o := Offer{Who: m, Choice: view.Choice{
			ID: m.Tag, Label: fmt.Sprintf("%s, %s (%s)", m.Name, g.Describe(m), text.Count(m.Price, "point")),
			Detail: strings.Join(skills, ", "), Cost: map[string]int{"points": m.Price},
		}}
		o.addDetail(OneLine(m.Rumour))
		o.addDetail(g.LedgerLine(m))
		if slices.Contains(setup.Hired, m.ID) {
			o.Label, o.Cost = "[hired] "+o.Label, nil
		} else if m.Price > left {
			o.Disabled = "too dear"
		}
		offers = append(offers, o)
	}
	done := Offer{Choice: view.Choice{ID: ChoiceDone, Label: "Set out", Default: true}}
	if ready := g.readyParty(); len(setup.Hired) == 0 && len(ready) > 0 {
		done.Label = "Set out with " + text.List(names(ready), "and")
		return append(offers, done, Offer{Choice: view.Choice{ID: ChoiceAlone, Label: "Go alone", Risky: true}})
	}
	return append(offers, done)
}

// LedgerLine writes what is known of a member's stats, briefly.
func (g *Game) LedgerLine(m *state.Member) string {
	var parts []string
	for _, stat := range g.c.Stats.All() {
		if known, begun := m.Known[stat.ID]; begun {
			parts = append(parts, stat.Short+" "+folk.Bounds(known))
		}
	}
	return strings.Join(parts, " ")
}
