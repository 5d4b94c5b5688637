package world

import (
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Kinds is what the party knows of each kind of item. Whatever tells the player of an item asks it for the definition.
type Kinds struct {
	w *World
	// disguised has a stand-in for each item with a disguise, in the run with this seed.
	disguised map[string]*campaign.Item
	seed      string
}

// Unknown reports whether a kind of item, which may be nil, has yet to be identified.
func (k *Kinds) Unknown(def *campaign.Item) bool {
	return def != nil && def.Unknown != nil && !slices.Contains(k.w.st.Identified, def.ID)
}

// Seeming is an item's definition as the player knows it, or nil if there is no such item.
func (k *Kinds) Seeming(id string) *campaign.Item { return k.disguise(k.w.defs.Items.Get(id)) }

// Of is Seeming, for an item in play.
func (k *Kinds) Of(e *state.Entity) *campaign.Item { return k.disguise(k.w.Item(e)) }

func (k *Kinds) disguise(def *campaign.Item) *campaign.Item {
	if !k.Unknown(def) {
		return def
	}
	if k.seed != k.w.st.Start.Seed || k.disguised == nil {
		k.seed, k.disguised = k.w.st.Start.Seed, map[string]*campaign.Item{}
	}
	if k.disguised[def.ID] == nil {
		k.deal(def.Type)
	}
	return k.disguised[def.ID]
}

// Noun is a kind of item as the player is told of it.
func (k *Kinds) Noun(id string) tell.Noun { return tell.Named(k.Seeming(id).Name) }

// deal hands out the looks of one type. They follow from the seed, so a save need not hold them.
func (k *Kinds) deal(typeOf string) {
	defs, rng := k.w.defs, dice.Derive(dice.Seed(k.seed), "looks "+typeOf)
	items := defs.Lookalikes(typeOf)
	owners, worth := slices.Clone(items), 0
	for i, item := range items {
		if worth += item.Price; defs.ShuffleLooks {
			other := rng.Intn(i + 1)
			owners[i], owners[other] = owners[other], owners[i]
		}
	}
	for i, item := range items {
		look := owners[i].Unknown
		name := look.Name
		if look.Gender == "" && typeOf != "item" && !strings.Contains(name, " ") {
			name = k.w.Words(tell.Of("unknown_name", name, typeOf))
		}
		k.disguised[item.ID] = defs.Disguise(item, look, "unknown_"+text.Slug(name), name)
		// A price of its own would give it away.
		k.disguised[item.ID].Price = (worth + len(items) - 1) / len(items)
	}
}

// Identify lets the party know a kind of item for the rest of the run, and says so.
func (k *Kinds) Identify(id string) {
	w := k.w
	if def := Need(w, "item", &w.defs.Items, id); k.Unknown(def) {
		w.Tell(view.Learnt, "identified", k.Noun(id), tell.Named(def.Name))
		w.st.Identified, w.Dirty, w.Result.Novel = append(w.st.Identified, id), true, true
	}
}

// IdentifyCarried identifies all that the party has to hand.
func (k *Kinds) IdentifyCarried() {
	state.Walk(k.w.st.Inventory, false, func(e *state.Entity) { k.Identify(e.Def) })
}
