package run

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/phrase"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
)

// ModsChanged means that a run was saved with other versions of these mods.
type ModsChanged struct{ Mods []tell.Noun }

func (m *ModsChanged) Error() string { return phrase.Standard().Words(m.Why()) }

// Why names the mods.
func (m *ModsChanged) Why() tell.Message { return tell.Of("mods_changed", m.Mods) }

// compareMods returns an error if a recorded mod is absent, and else a *ModsChanged if any differs.
func compareMods(recorded []store.Mod, loaded *campaign.Campaign) error {
	var changed []tell.Noun
	for _, was := range recorded {
		at := slices.IndexFunc(loaded.Mods, func(mod *campaign.Mod) bool { return mod.ID == was.ID })
		if at < 0 {
			return phrase.Errorf("error_mod_not_loaded", text.Clean(was.ID))
		} else if loaded.Mods[at].Digest != was.Digest {
			changed = append(changed, tell.Named(was.ID))
		}
	}
	if changed != nil {
		return &ModsChanged{changed}
	}
	return nil
}

// admitMods refuses a run whose mods are not the ones in play, unless they have only changed and the player agrees.
func (r *Run) admitMods(found *store.Found, consent Consent) error {
	err := compareMods(found.Head.Campaign.Mods, r.engine.Campaign())
	if _, onlyChanged := err.(*ModsChanged); onlyChanged && consent.ChangedMods {
		return nil
	}
	return err
}
