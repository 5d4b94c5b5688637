package lobby

import (
	"fmt"
	"slices"

	"gloam/core/internal/phrase"
	"gloam/core/internal/run"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

func balance(legacy *store.Legacy) tell.Event {
	return tell.Event{Message: tell.Of("legacy_balance", legacy.Points, legacy.Runs, legacy.Wins), Tone: view.Heading}
}

// briefLegacy is a legacy on one screen.
func briefLegacy(words *phrase.Catalogue, legacy *store.Legacy, offers []run.Offer) tell.Events {
	const mostPast, mostDeeds = 2, 3
	var owned []tell.Noun
	var priced, deeds []tell.Message
	for _, offer := range offers {
		switch trait := tell.Named(offer.Trait.Name); {
		case offer.Owned:
			owned = append(owned, trait)
		case offer.Locked:
			deeds = append(deeds, tell.Of("legacy_deed", offer.Trait.Deed, trait))
		default:
			priced = append(priced, tell.Of("legacy_price", trait, offer.Trait.Cost))
		}
	}
	page := tell.Events{balance(legacy)}
	if len(owned) > 0 {
		page.Tell(view.Good, "legacy_owned", owned)
	}
	if len(priced) > 0 {
		page.Tell(view.Ordinary, "legacy_for_sale", priced)
	}
	if len(deeds) > 0 {
		page.Tell(view.Ordinary, "legacy_deeds", len(deeds), deeds[:min(len(deeds), mostDeeds)])
	}
	if len(offers) > 0 {
		page.Tell(view.Hint, "legacy_explained")
	}
	return append(page, pastRuns(words, legacy, mostPast)...)
}

// LegacyPage lays out a legacy: its points, its traits and its latest runs.
func LegacyPage(words *phrase.Catalogue, legacy *store.Legacy, offers []run.Offer) tell.Events {
	const mostPast = 5
	page := tell.Events{balance(legacy)}
	for _, offer := range offers {
		switch trait, about := tell.Named(offer.Trait.Name), text.OneLine(offer.Trait.Text.Plain); {
		case offer.Owned:
			page.Tell(view.Good, "legacy_trait_owned", trait, about)
		case offer.ForSale():
			page.Tell(view.Ordinary, "legacy_trait_for_sale", trait, offer.Trait.Cost, about)
		default:
			page.Tell(view.Hint, "legacy_trait_barred", trait, offer.Obstacle, about)
		}
	}
	return words.Paragraphs(append(page, pastRuns(words, legacy, mostPast)...))
}

// pastRuns lists the latest of a legacy's runs, the latest first.
func pastRuns(words *phrase.Catalogue, legacy *store.Legacy, most int) (rows tell.Events) {
	for _, past := range slices.Backward(legacy.Past[max(len(legacy.Past)-most, 0):]) {
		fate := words.Of("run_fate", past.Leader, past.Won, past.Turn, past.Cause)
		rows = append(rows, tell.Event{Text: text.Clean(fmt.Sprintf("  %s  %+4d  %s", run.Day(past.Date), past.Points, fate)), Tone: view.Verbatim})
	}
	return rows
}
