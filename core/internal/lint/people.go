package lint

import "gloam/core/internal/campaign"

// peopleChecker checks trials, secrets and picks.
type peopleChecker struct{ *checker }

func (c peopleChecker) check() {
	if c.Party != campaign.FullParty && (c.Trials || c.Picks > 0) {
		c.warn(c.near(c.Pos, "party"), "trials and picks are for a campaign with a full party")
	}
	for _, kind := range c.SecretKinds {
		if secrets := c.Secrets(kind); len(secrets) == 1 {
			c.warn(secrets[0].Pos, "%q is the only secret of the kind %q, so everybody has it", secrets[0].ID, kind)
		}
	}
	for _, quirk := range c.Quirks.All() {
		if quirk.Secret != "" && quirk.Chance > 0 {
			c.fail(c.near(quirk.Pos, "chance"), "the secret %q is dealt, so it cannot have a chance", quirk.ID)
		}
	}
	for _, race := range c.Races.All() {
		c.checkKnacks(race.Knacks, race.Pos)
	}
	for _, calling := range c.Callings.All() {
		c.checkKnacks(calling.Knacks, calling.Pos)
	}
	for _, stat := range c.Stats.All() {
		if words := stat.Evidence; !c.Trials && len(words.High)+len(words.Middling)+len(words.Low)+len(words.Better)+len(words.Worse) > 0 {
			c.warn(c.near(stat.Pos, "evidence"), "the evidence of %q is never given, without trials = true in the campaign", stat.ID)
		}
	}
}

func (c peopleChecker) checkKnacks(knacks campaign.Names, at campaign.Pos) {
	if len(knacks) > 0 && c.Picks == 0 {
		c.warn(c.near(at, "knacks"), "these knacks are never offered, without picks = 3 or the like in the campaign")
	}
	for _, id := range knacks {
		if quirk := c.Quirks.Get(id); quirk != nil && quirk.Secret != "" {
			c.fail(c.near(at, id), "%q is a secret, so it cannot be a knack", id)
		}
	}
}
