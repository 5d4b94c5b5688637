package present

import (
	"slices"
	"strings"

	"gloam/core/internal/folk"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// evidenceListed is how much of each member's evidence the party's page has.
const evidenceListed = 3

// secretsExplained stands in a recital for the texts of all the secrets.
const secretsExplained = "\nsecrets"

// keepsDossiers reports whether the ledger has more of anyone than fits on a line.
func (p Presenter) keepsDossiers() bool {
	return p.c.Trials || p.c.SecretKinds != nil || slices.ContainsFunc(p.g.State().Party, func(m *state.Member) bool { return m.About != "" || m.Tells != nil })
}

func (p Presenter) claim(m *state.Member) view.Claim {
	if !p.c.Trials {
		return view.Claim{}
	}
	return folk.Claim(p.c, m)
}

// fillPerson adds what the player has found out about a member.
func (p Presenter) fillPerson(shown *view.Member, m *state.Member, kept *keptMember) {
	shown.Claim, shown.About, shown.Evidence = kept.claim.of(m, p), m.About, slices.Clip(m.Evidence)
	if p.c.Trials && m.Evidence == nil {
		shown.Evidence = []string{}
	}
	shown.Tells, shown.Secrets = openTells(m), p.guesses(m)
	if p.c.Picks > 0 || p.c.SecretKinds != nil {
		shown.Quirks = kept.quirks.of(m, p)
	}
}

// keptClaim is a rumour's claim, and all that it depends on.
type keptClaim struct {
	claim    view.Claim
	rumour   string
	possible view.Range
}

func (k *keptClaim) of(m *state.Member, p Presenter) view.Claim {
	if k.rumour != m.Rumour || k.claim.Stat != "" && k.possible != folk.Possible(m, k.claim.Stat) {
		if k.claim, k.rumour = p.claim(m), m.Rumour; k.claim.Stat != "" {
			k.possible = folk.Possible(m, k.claim.Stat)
		}
	}
	return k.claim
}

// keptQuirks is the known quirks that are no secrets, as shown. With a text that may vary, they are not kept.
type keptQuirks struct {
	shown []view.Quirk
	ids   []string
	vary  bool
}

func (k *keptQuirks) of(m *state.Member, p Presenter) []view.Quirk {
	if k.vary || !slices.Equal(k.ids, m.Shown) {
		*k = keptQuirks{ids: append(k.ids[:0], m.Shown...)}
		for _, id := range m.Shown {
			if quirk := p.c.Quirks.Get(id); quirk.Secret == "" {
				k.shown = append(k.shown, view.Quirk{ID: id, Name: quirk.Name, Text: p.g.Party.QuirkText(m, quirk)})
				k.vary = k.vary || quirk.Text.Func != nil || strings.Contains(quirk.Text.Plain, "{")
			}
		}
	}
	return slices.Clip(k.shown)
}

func (p Presenter) guesses(m *state.Member) []view.Guess {
	guesses := slices.Grow([]view.Guess(nil), len(p.c.SecretKinds))
	for _, kind := range p.c.SecretKinds {
		guess := view.Guess{Kind: kind, ID: folk.Named(p.c, m, kind)}
		if guess.Known = guess.ID != ""; !guess.Known {
			guess.ID = folk.Guessed(p.c, m, kind)
		}
		if guess.ID != "" {
			guess.Name = p.c.Quirks.Get(guess.ID).Name
		}
		guesses = append(guesses, guess)
	}
	return guesses
}

// secrets lists every secret there is, by kind. Their texts are about nobody in particular.
func (p Presenter) secrets() (all []view.Quirk) {
	for _, kind := range p.c.SecretKinds {
		for _, quirk := range p.c.Secrets(kind) {
			all = append(all, view.Quirk{ID: quirk.ID, Name: quirk.Name, Text: p.g.Party.QuirkText(nil, quirk), Secret: kind})
		}
	}
	return all
}

func (p Presenter) guessFacts(m *state.Member) (facts messages) {
	for _, guess := range p.guesses(m) {
		facts.add(guess.ID != "", "secret_held", guess.Kind, guess.Name, guess.Known)
	}
	return facts
}

// dossier is who a member is and what is said of them, with the latest of their evidence. A recital has each of those once.
func (p Presenter) dossier(page *tell.Events, m *state.Member, listed int) {
	about := m.About
	if !p.recital.isUnread(about) {
		about = ""
	}
	page.Tell(view.Ordinary, "ledger_person", p.g.Who(m), about, append(p.guessFacts(m), p.hearsay(m)...))
	earlier := max(len(m.Evidence)-listed, 0)
	for _, evidence := range m.Evidence[earlier:] {
		if p.recital.isUnread(m.Tag + evidence) {
			page.Tell(view.Learnt, "ledger_entry", evidence)
		} else {
			earlier++
		}
	}
	if earlier > 0 {
		page.Tell(view.Hint, "ledger_more", earlier, m.Tag)
	}
}

// openTells are a member's tells, but for those of a quirk that is known.
func openTells(m *state.Member) (open []string) {
	for _, sign := range m.Tells {
		if !slices.Contains(m.Shown, sign.Quirk) {
			open = append(open, sign.Text)
		}
	}
	return open
}

func (p Presenter) tells(page *tell.Events, m *state.Member) {
	for _, sign := range openTells(m) {
		page.Tell(view.Learnt, "ledger_entry", sign)
	}
}

// Guesses is what the secrets might be, and then each member's tells and guesses, or one member's. A recital has
// the secrets' texts once, and after that only those of the kinds that are asked for.
func (p Presenter) Guesses(only *state.Member, asked []string) (page tell.Events) {
	secrets, party, first := p.secrets(), p.g.State().Party, asked == nil && p.recital.isUnread(secretsExplained)
	for _, kind := range p.c.SecretKinds {
		var rows [][]string
		var names []tell.Message
		for _, secret := range secrets {
			if secret.Secret == kind {
				rows, names = append(rows, []string{secret.Name, secret.Text}), append(names, tell.Text(secret.Name))
			}
		}
		if first || slices.Contains(asked, kind) {
			page.Tell(view.Heading, "capital", tell.Text(kind))
			page.Table(rows)
		} else if asked == nil {
			page.Tell(view.Ordinary, "secrets_named", kind, names)
		}
	}
	for _, m := range party {
		if facts := p.guessFacts(m); only == m || only == nil && len(facts)+len(m.Tells) > 0 {
			page.Tell(view.Ordinary, "ledger_person", p.g.Who(m), "", facts)
			p.tells(&page, m)
		}
	}
	if len(party) > 0 && first {
		page.Tell(view.Hint, "how_to_guess", party[0].Tag, secrets[0].Name)
	}
	return page
}
