package run

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"gloam/core/internal/campaign"
	"gloam/core/internal/phrase"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
)

// The functions here work on a legacy in memory. To change a stored one, call
// them inside Slot.UpdateLegacy, and Pay inside Slot.UpdateLegacyFor.

// Inherit returns what a legacy hands to a new run. Traits that the campaign no
// longer declares stay in the legacy, and are left out here.
func Inherit(legacy *store.Legacy, definitions *campaign.Campaign) state.Legacy {
	followRenames(legacy, definitions)
	inherited := state.Legacy{Vars: maps.Clone(legacy.Vars), Runs: legacy.Runs, Wins: legacy.Wins}
	for _, id := range definitions.Traits.IDs() {
		if slices.Contains(legacy.Traits, id) {
			inherited.Traits = append(inherited.Traits, id)
		}
	}
	return inherited
}

func followRenames(legacy *store.Legacy, definitions *campaign.Campaign) {
	var traits []*campaign.Trait
	// Only an id that is no longer declared can be an old one, and without any no definition need be unpacked.
	if slices.ContainsFunc(slices.Concat(legacy.Traits, legacy.Deeds), func(id string) bool { return !definitions.Traits.Has(id) }) {
		traits = definitions.Traits.All()
	}
	for _, trait := range traits {
		for _, old := range trait.Was {
			if !definitions.Traits.Has(old) {
				legacy.Traits, legacy.Deeds = renamed(legacy.Traits, old, trait.ID), renamed(legacy.Deeds, old, trait.ID)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(definitions.RenamedVars)) {
		old := definitions.RenamedVars[name]
		value, stored := legacy.Vars[old]
		_, declared := definitions.LegacyVars[name]
		if _, reused := definitions.LegacyVars[old]; !stored || !declared || reused {
			continue
		}
		if _, set := legacy.Vars[name]; !set {
			legacy.Vars[name] = value
		}
		delete(legacy.Vars, old)
	}
}

func renamed(ids []string, old, id string) []string {
	at := slices.Index(ids, old)
	if at < 0 {
		return ids
	}
	if slices.Contains(ids, id) {
		return slices.Delete(ids, at, at+1)
	}
	ids[at] = id
	return ids
}

// Offer is a trait as the shop shows it.
type Offer struct {
	Trait *campaign.Trait
	// Locked is true until a run does the trait's deed.
	Owned, Locked bool
	// Obstacle says why a trait that is not owned cannot be bought, in words that
	// follow its name. It is zero if it can be.
	Obstacle tell.Message
}

// ForSale reports whether it can be bought now.
func (o Offer) ForSale() bool { return !o.Owned && o.Obstacle.IsZero() }

// Offers lists the campaign's traits, in the order declared.
func Offers(legacy *store.Legacy, definitions *campaign.Campaign) []Offer {
	followRenames(legacy, definitions)
	offers := make([]Offer, definitions.Traits.Len())
	for i, trait := range definitions.Traits.All() {
		offers[i] = Offer{Trait: trait, Owned: slices.Contains(legacy.Traits, trait.ID), Locked: trait.Unlocked != nil && !slices.Contains(legacy.Deeds, trait.ID)}
		if !offers[i].Owned {
			offers[i].Obstacle = obstacle(legacy, definitions, offers[i])
		}
	}
	return offers
}

func obstacle(legacy *store.Legacy, definitions *campaign.Campaign, offer Offer) tell.Message {
	var lacking []tell.Noun
	for _, id := range offer.Trait.Requires {
		if !slices.Contains(legacy.Traits, id) {
			lacking = append(lacking, tell.Named(traitName(definitions, id)))
		}
	}
	switch {
	case offer.Locked:
		return tell.Of("trait_locked", offer.Trait.Deed)
	case len(lacking) > 0:
		return tell.Of("trait_needs", lacking)
	case offer.Trait.Cost > legacy.Points:
		return tell.Of("trait_too_dear", offer.Trait.Cost, legacy.Points)
	}
	return tell.Message{}
}

func traitName(definitions *campaign.Campaign, id string) string {
	if trait := definitions.Traits.Get(id); trait != nil {
		return cmp.Or(trait.Name, id)
	}
	return id
}

// Buy spends points on the trait with this id. A refusal is worded for the player.
func Buy(legacy *store.Legacy, definitions *campaign.Campaign, id string) error {
	var ids []string
	for _, offer := range Offers(legacy, definitions) {
		if ids = append(ids, offer.Trait.ID); offer.Trait.ID != id {
			continue
		}
		if offer.Owned {
			offer.Obstacle = tell.Of("trait_owned")
		}
		if !offer.ForSale() {
			return phrase.Errorf("trait_refused", tell.Named(traitName(definitions, id)), offer.Obstacle)
		}
		legacy.Points, legacy.Traits = legacy.Points-offer.Trait.Cost, append(legacy.Traits, id)
		return nil
	}
	return phrase.Errorf("no_such_trait", id, text.Nearest(id, ids))
}

// Finish identifies one ending of one run.
type Finish struct {
	// Run is the run's id, and Point tells its endings apart.
	Run, Point string
	Date       time.Time
}

// Pay adds a run that has ended to a legacy. A run that was paid before gets only
// its improvement, and the same finish again changes nothing and gives the same
// answer. A run with the secret code or the author's commands gets nothing.
func Pay(legacy *store.Legacy, definitions *campaign.Campaign, finish Finish, ended *state.State) store.Payment {
	end := ended.End
	if end == nil || cheated(ended) != "" {
		return store.Payment{}
	}
	followRenames(legacy, definitions)
	at := slices.IndexFunc(legacy.Past, func(past store.PastRun) bool { return past.Run == finish.Run })
	payment := store.Payment{Finish: finish.Point, Again: at >= 0}
	if !payment.Again {
		at, legacy.Past = len(legacy.Past), append(legacy.Past, store.PastRun{Run: finish.Run})
		legacy.Runs++
	}
	past := &legacy.Past[at]
	if payment.Again && past.Latest.Finish == finish.Point {
		return past.Latest
	}
	payment.Points = max(end.Points-past.Points, 0)
	legacy.Points += payment.Points
	for _, id := range end.Deeds {
		if !slices.Contains(legacy.Deeds, id) {
			legacy.Deeds, payment.Deeds = append(legacy.Deeds, id), append(payment.Deeds, id)
		}
	}
	firstWin := end.Won && !past.Won
	if firstWin {
		legacy.Wins++
	}
	if !payment.Again || firstWin || payment.Points > 0 || len(payment.Deeds) > 0 {
		if legacy.Vars == nil {
			legacy.Vars = state.Vars{}
		}
		maps.Copy(legacy.Vars, end.LegacyVars)
		maps.DeleteFunc(legacy.Vars, func(_ string, value state.Value) bool { return value == nil })
		if end.Won || !past.Won {
			past.Date, past.Seed, past.Leader, past.Turn = finish.Date, ended.Start.Seed, leader(ended), ended.Turn
			past.Ending, past.Cause, past.Won, past.Score = end.Ending, end.Cause, end.Won, end.Score
		}
	}
	past.Points, past.Latest = past.Points+payment.Points, payment
	return payment
}

// cheated names what a run used that makes it worth nothing, if anything.
func cheated(live *state.State) string {
	switch {
	case live.Dev || live.Start.Dev:
		return "dev"
	case live.Secret:
		return "secret"
	}
	return ""
}
