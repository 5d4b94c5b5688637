package party

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// DealSecrets gives a character each kind of secret that they lack, from those that are rarest in the run.
func (p *Party) DealSecrets(m *state.Member) {
	defs := p.w.Campaign()
	for _, kind := range defs.SecretKinds {
		if folk.SecretOf(defs, m, kind) != "" {
			continue
		}
		held := map[string]int{}
		p.w.State().EachMember(func(other *state.Member) { held[folk.SecretOf(defs, other, kind)]++ })
		var rarest []string
		for _, lot := range defs.Lots {
			switch {
			case lot.Secret != kind:
			case rarest == nil || held[lot.Quirk] == held[rarest[0]]:
				rarest = append(rarest, lot.Quirk)
			case held[lot.Quirk] < held[rarest[0]]:
				rarest = append(rarest[:0], lot.Quirk)
			}
		}
		p.AddQuirk(m, rarest[p.w.State().Dice.Intn(len(rarest))])
	}
}

// Guess pencils in a member's secret, or with "" rubs out all their guesses. What it says depends on nothing hidden.
func (p *Party) Guess(m *state.Member, id string) {
	w, quirk := p.w, p.w.Campaign().Quirks.Get(id)
	switch {
	case !w.InParty(m) || id != "" && (quirk == nil || quirk.Secret == ""):
		w.Decline("no_such_choice", id)
	case id == "":
		m.Guesses = nil
		w.Tell(view.Ordinary, "guesses_rubbed_out", w.Who(m))
	case folk.Named(w.Campaign(), m, quirk.Secret) != "":
		w.Decline("secret_known", w.Who(m), quirk.Secret)
	default:
		p.rubOut(m, quirk.Secret)
		m.Guesses = append(m.Guesses, id)
		w.Tell(view.Ordinary, "guessed", w.Who(m), quirk.Secret, quirk.Name)
	}
	w.Dirty = true
}

func (p *Party) rubOut(m *state.Member, kind string) {
	m.Guesses = slices.DeleteFunc(m.Guesses, func(id string) bool { return p.w.Campaign().Quirks.Get(id).Secret == kind })
}

// Confirm makes the right guesses known, if there are at least so many or they are all that is left to know, and counts them.
func (p *Party) Confirm(least int) int {
	defs, party, unknown, right := p.w.Campaign(), slices.Clone(p.w.State().Party), 0, 0
	isRight := func(m *state.Member, kind string) bool { return slices.Contains(m.Quirks, folk.Guessed(defs, m, kind)) }
	for _, m := range party {
		for _, kind := range defs.SecretKinds {
			if isRight(m, kind) {
				right++
			}
			if folk.Named(defs, m, kind) == "" {
				unknown++
			}
		}
	}
	if right < min(least, unknown) {
		return 0
	}
	for _, m := range party {
		for _, kind := range defs.SecretKinds {
			if isRight(m, kind) {
				p.Notice(m, folk.Guessed(defs, m, kind))
			}
		}
	}
	return right
}

// Tell shows and keeps a sign of a quirk that a member has. It reports false if they have not, if it has
// been shown before, or if the action has had a tell or a remark.
func (p *Party) Tell(m *state.Member, quirk, words string) bool {
	world.Need(p.w, "quirk", &p.w.Campaign().Quirks, quirk)
	words = p.aside(m, words)
	if words == "" || !slices.Contains(m.Quirks, quirk) || slices.ContainsFunc(m.Tells, func(shown state.Tell) bool { return shown.Text == words }) {
		return false
	}
	m.Tells, p.spoken = append(m.Tells, state.Tell{Quirk: quirk, Text: words}), true
	p.w.Say(view.Learnt, words)
	return true
}

// Remark has a member say something, unless the action has had a tell or a remark.
func (p *Party) Remark(m *state.Member, words string) bool {
	if words = p.aside(m, words); words == "" {
		return false
	}
	p.spoken = true
	p.w.Tell(view.Speech, "remark", p.w.Who(m), words)
	return true
}

// aside fills in a line about a member. It is "" if there is no room for one.
func (p *Party) aside(m *state.Member, template string) (words string) {
	if !p.spoken && p.w.InParty(m) {
		p.w.Within(p.w.Focus().For(m), func() { words = p.w.Hooks.Line(campaign.Text{Plain: template}) })
	}
	return words
}
