package session

import (
	"fmt"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/parse"
	"gloam/core/internal/rules/party"
	"gloam/core/internal/run"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// shopThenBegin opens the shop first, if there is anything to be had in it.
func (s *Session) shopThenBegin() error {
	if s.slot == nil || s.config.Start.Quick || s.c.Traits.Len() == 0 {
		return s.begin()
	}
	legacy, err := s.slot.Legacy(false)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(run.Offers(legacy, s.c), func(offer run.Offer) bool { return !offer.Owned && offer.Obstacle == "" }) {
		return s.begin()
	}
	s.openShop(legacy)
	return nil
}

// openShop offers what can be bought now. `legacy` lists the rest.
func (s *Session) openShop(legacy *store.Legacy) {
	m := &menu{pause: view.AtLegacy, title: "Legacy", prompt: "You have " + text.Count(legacy.Points, "point") + " to spend."}
	m.text.Say(view.Ordinary, "Traits change every later run. `help TRAIT` explains one; `legacy` lists all.")
	for _, offer := range run.Offers(legacy, s.c) {
		if trait := offer.Trait; !offer.Owned && offer.Obstacle == "" {
			m.add(view.Choice{
				ID: trait.ID, Label: text.Capital(trait.Name) + " (" + text.Count(trait.Cost, "point") + ")",
				Detail: text.OneLine(trait.Text.Plain), Cost: map[string]int{"points": trait.Cost},
			}, func() { s.buy(trait.ID) })
		}
	}
	if next := nextToSaveFor(legacy, run.Offers(legacy, s.c)); next != nil {
		m.text.Say(view.Hint, fmt.Sprintf("With %d more: %s. %s", next.Cost-legacy.Points, text.Capital(next.Name), text.OneLine(next.Text.Plain)))
	}
	m.add(view.Choice{ID: party.ChoiceBegin, Label: "Begin the run", Default: true}, func() { s.report(s.begin()) })
	if s.playing() {
		m.back = func() { s.menu = nil }
	}
	s.menu = m
}

// nextToSaveFor is the cheapest trait that only its price keeps out of reach, or nil.
func nextToSaveFor(legacy *store.Legacy, offers []run.Offer) (next *campaign.Trait) {
	for _, offer := range offers {
		trait := offer.Trait
		unlocked := trait.Unlocked == nil || slices.Contains(legacy.Deeds, trait.ID)
		if !offer.Owned && unlocked && len(trait.Requires) == 0 && trait.Cost > legacy.Points && (next == nil || trait.Cost < next.Cost) {
			next = trait
		}
	}
	return next
}

func (s *Session) buy(id string) {
	var after store.Legacy
	err := s.slot.UpdateLegacy(func(legacy *store.Legacy) error {
		defer func() { after = *legacy }()
		return run.Buy(legacy, s.c, id)
	})
	if s.report(err); err == nil {
		s.say(view.Good, text.Capital(s.c.Traits.Get(id).Name)+" is yours.")
		s.openShop(&after)
	}
}

// showLegacy lists points, traits and past runs. After a run it opens the shop too.
func (s *Session) showLegacy(parse.Command) {
	if !s.needStore() {
		return
	}
	legacy, err := s.slot.Legacy(true)
	if s.report(err); err != nil {
		return
	}
	if s.menu == nil && s.state().End != nil && s.c.Traits.Len() > 0 {
		s.say(view.Heading, balance(legacy))
		s.openShop(legacy)
		return
	}
	s.showPage(briefLegacy(legacy, run.Offers(legacy, s.c)))
}

func balance(legacy *store.Legacy) string {
	return fmt.Sprintf("%s to spend, after %s and %s.", text.Count(legacy.Points, "point"), text.Count(legacy.Runs, "run"), text.Count(legacy.Wins, "win"))
}

// briefLegacy is a legacy on one screen.
func briefLegacy(legacy *store.Legacy, offers []run.Offer) (page tell.Events) {
	const mostPast, mostDeeds = 2, 3
	var owned, priced, deeds []string
	for _, offer := range offers {
		switch trait := offer.Trait; {
		case offer.Owned:
			owned = append(owned, trait.Name)
		case trait.Unlocked != nil && !slices.Contains(legacy.Deeds, trait.ID):
			deeds = append(deeds, trait.Deed+" ("+trait.Name+")")
		default:
			priced = append(priced, fmt.Sprintf("%s (%d)", trait.Name, trait.Cost))
		}
	}
	page.Say(view.Heading, balance(legacy))
	if len(owned) > 0 {
		page.Say(view.Good, "Owned: "+strings.Join(owned, ", ")+".")
	}
	if len(priced) > 0 {
		page.Say(view.Ordinary, "To buy: "+strings.Join(priced, ", ")+".")
	}
	if len(deeds) > 0 {
		page.Say(view.Ordinary, fmt.Sprintf("%s to do, such as: %s.", text.Count(len(deeds), "deed"), strings.Join(deeds[:min(len(deeds), mostDeeds)], "; ")))
	}
	if len(offers) > 0 {
		page.Say(view.Hint, "`help TRAIT` explains one, and `gloam legacy` lists them all.")
	}
	return append(page, run.PastLines(legacy, mostPast)...)
}

// LegacyPage lays out a legacy: its points, its traits and its latest runs.
func LegacyPage(legacy *store.Legacy, offers []run.Offer) (page tell.Events) {
	const mostPast = 5
	page.Say(view.Heading, balance(legacy))
	for _, offer := range offers {
		name, about := text.Capital(offer.Trait.Name), text.OneLine(offer.Trait.Text.Plain)
		switch {
		case offer.Owned:
			page.Say(view.Good, fmt.Sprintf("%s (owned): %s", name, about))
		case offer.Obstacle == "":
			page.Say(view.Ordinary, fmt.Sprintf("%s (%s): %s", name, text.Count(offer.Trait.Cost, "point"), about))
		default:
			page.Say(view.Hint, fmt.Sprintf("%s (%s): %s", name, offer.Obstacle, about))
		}
	}
	return append(page, run.PastLines(legacy, mostPast)...)
}
