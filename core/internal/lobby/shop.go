package lobby

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/phrase"
	"gloam/core/internal/rules/party"
	"gloam/core/internal/run"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// ShopThenBegin opens the shop if there is anything to be had in it, and otherwise starts a run.
func (l *Lobby) ShopThenBegin() error {
	seat := l.Host.Seat()
	if c := seat.Loaded.Campaign; seat.Slot == nil || c.Traits.Len() == 0 || !c.Fame {
		return l.Host.Begin()
	}
	legacy, err := seat.Slot.Legacy(false)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(run.Offers(legacy, seat.Loaded.Campaign), run.Offer.ForSale) {
		return l.Host.Begin()
	}
	l.openShop(legacy, nil)
	return nil
}

// openShop offers what can be bought now. `legacy` lists the rest. The ids that were listed before a purchase keep their places.
func (l *Lobby) openShop(legacy *store.Legacy, listed []string) {
	seat := l.Host.Seat()
	words, offers := seat.Words, run.Offers(legacy, seat.Loaded.Campaign)
	m := &Menu{pause: view.AtLegacy, title: words.Of("shop_title"), prompt: words.Of("shop_prompt", legacy.Points), leavable: seat.State != nil}
	m.text.Tell(view.Ordinary, "shop_explained")
	// The line that begins the run has no trait's id.
	const begin = ""
	if !seat.Loaded.Campaign.Has(campaign.SteadyShop) {
		listed = nil
	}
	for _, offer := range offers {
		if offer.ForSale() && !slices.Contains(listed, offer.Trait.ID) {
			listed = append(listed, offer.Trait.ID)
		}
	}
	if !slices.Contains(listed, begin) {
		listed = append(listed, begin)
	}
	for _, id := range listed {
		at := slices.IndexFunc(offers, func(offer run.Offer) bool { return offer.Trait.ID == id })
		if id == begin {
			m.add(view.Choice{ID: party.ChoiceBegin, Label: words.Of("shop_begin"), Default: true}, l.Host.Begin)
		} else if at >= 0 {
			m.add(traitChoice(words, offers[at]), func() error { return l.buy(offers[at].Trait, listed) })
		}
	}
	if next := nextToSaveFor(legacy, offers); next != nil {
		m.text.Tell(view.Hint, "shop_next", next.Cost-legacy.Points, tell.Named(next.Name), text.OneLine(next.Text.Plain))
	}
	l.Menu = m
}

func traitChoice(words *phrase.Catalogue, offer run.Offer) view.Choice {
	trait := offer.Trait
	choice := view.Choice{ID: trait.ID, Label: words.Of("shop_offer", tell.Named(trait.Name), trait.Cost), Cost: map[string]int{"points": trait.Cost}}
	switch {
	case offer.Owned:
		choice.Disabled = words.Of("shop_bought")
	case !offer.ForSale():
		choice.Disabled = words.Of("shop_too_dear")
	default:
		choice.Detail = text.OneLine(trait.Text.Plain)
	}
	return choice
}

// nextToSaveFor is the cheapest trait that only its price keeps out of reach, or nil.
func nextToSaveFor(legacy *store.Legacy, offers []run.Offer) (next *campaign.Trait) {
	for _, offer := range offers {
		trait := offer.Trait
		if !offer.Owned && !offer.Locked && len(trait.Requires) == 0 && trait.Cost > legacy.Points && (next == nil || trait.Cost < next.Cost) {
			next = trait
		}
	}
	return next
}

func (l *Lobby) buy(trait *campaign.Trait, listed []string) error {
	var after store.Legacy
	seat := l.Host.Seat()
	err := seat.Slot.UpdateLegacy(func(legacy *store.Legacy) error {
		defer func() { after = *legacy }()
		return run.Buy(legacy, seat.Loaded.Campaign, trait.ID)
	})
	if err == nil {
		l.tell(view.Good, "trait_bought", tell.Named(trait.Name))
		l.openShop(&after, listed)
	}
	return err
}

// Legacy returns a page of points, traits and past runs. After a run it opens the shop instead, and returns none.
func (l *Lobby) Legacy() (tell.Events, error) {
	seat := l.Host.Seat()
	legacy, err := seat.Slot.Legacy(true)
	if err != nil {
		return nil, err
	}
	if c := seat.Loaded.Campaign; l.Menu != nil || seat.State.End == nil || c.Traits.Len() == 0 {
		return briefLegacy(seat.Words, legacy, run.Offers(legacy, c)), nil
	}
	l.Host.Tell(balance(legacy))
	l.openShop(legacy, nil)
	return nil, nil
}
