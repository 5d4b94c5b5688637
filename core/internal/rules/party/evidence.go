package party

import (
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// finding is what a trial shows of one stat: how it stands to another member's, or else its degree.
type finding struct {
	stat  *campaign.Stat
	other *state.Member
	// leaning is above 0 for high or better, and below for low or worse.
	leaning int
}

// Witness gives the evidence of a trial of two stats, in a campaign with trials: one line, which is
// kept under the member. A trial teaches once, and an action has only one such line.
func (p *Party) Witness(m *state.Member, primary, secondary, trial string) {
	w, defs := p.w, p.w.Campaign()
	if !defs.Trials || p.witnessed || !p.isFull() || !w.InParty(m) {
		return
	}
	findings := p.find(m, trial, primary, secondary)
	if findings == nil {
		return
	}
	p.witnessed = true
	var clauses [2]string
	var ranges, others []tell.Message
	wasSettled := folk.Claim(defs, m).Verdict != ""
	for i, f := range findings {
		clauses[i] = p.clause(m, f)
		if folk.Witness(m, f.stat.ID); f.other != nil {
			folk.Witness(f.other, f.stat.ID)
			folk.Compare(m, f.other, f.stat.ID)
			others = append(others, tell.Of("others_stat", w.Who(f.other), f.stat.Name, folk.Bounds(f.other.Known[f.stat.ID])))
		}
		ranges = append(ranges, tell.Of("stat_known", f.stat.Name, folk.Bounds(m.Known[f.stat.ID])))
	}
	seen := tell.Of("evidence", clauses[0], clauses[1], len(findings) > 1 && findings[0].leaning*findings[1].leaning < 0)
	var verdict, rumoured string
	if claim := folk.Claim(defs, m); claim.Verdict != "" && !wasSettled {
		verdict, rumoured = claim.Verdict, defs.Stats.Get(claim.Stat).Name
	}
	w.Tell(view.Learnt, "evidence_given", w.Who(m), seen, verdict, rumoured, ranges, others)
	m.Evidence = append(m.Evidence, w.Words(tell.Of("evidence_kept", w.Cause(), seen)))
	for _, f := range findings {
		p.noticeConstitution(m, f.stat.ID)
	}
}

// find lists what a trial has to teach, by comparisons where there are any to make.
func (p *Party) find(m *state.Member, trial string, stats ...string) (findings []finding) {
	for _, id := range stats {
		stat := p.w.Campaign().Stats.Get(id)
		if !folk.TakeLesson(stat, m, trial) {
			continue
		}
		f := finding{stat: stat, leaning: folk.Degree(m.Stats[id]).Low - folk.Middling.Low}
		if f.other = p.foil(m, stat); f.other != nil {
			f.leaning = m.Stats[id] - f.other.Stats[id]
		}
		findings = append(findings, f)
	}
	return findings
}

// foil is the member who plainly differs from another in a stat, where that is news, and of whom least is known. It may be nil.
// Somebody low is never said to be better, nor somebody high worse, as that would read as the opposite of the truth.
func (p *Party) foil(m *state.Member, stat *campaign.Stat) (foil *state.Member) {
	widest, degree := 0, folk.Degree(m.Stats[stat.ID])
	for _, other := range p.w.State().Party {
		gap, known := m.Stats[stat.ID]-other.Stats[stat.ID], folk.Possible(other, stat.ID)
		plain := gap >= folk.PlainGap && degree != folk.Low || gap <= -folk.PlainGap && degree != folk.High
		if plain && folk.Doubted(stat, other) && folk.Overlap(known, folk.Possible(m, stat.ID)) && known.High-known.Low > widest {
			foil, widest = other, known.High-known.Low
		}
	}
	return foil
}

// clause is the campaign's words for a finding, unheard in this party if it can be, or else the engine's.
func (p *Party) clause(m *state.Member, f finding) string {
	w, words, focus := p.w, f.stat.Evidence, world.Focus{Member: m}
	lines, plain := words.Middling, tell.Of("showed_middling", f.stat.Name)
	switch {
	case f.other != nil && f.leaning > 0:
		lines, plain = words.Better, tell.Of("showed_more", f.stat.Name, w.Who(f.other))
	case f.other != nil:
		lines, plain = words.Worse, tell.Of("showed_less", f.stat.Name, w.Who(f.other))
	case f.leaning > 0:
		lines, plain = words.High, tell.Of("showed_much", f.stat.Name)
	case f.leaning < 0:
		lines, plain = words.Low, tell.Of("showed_little", f.stat.Name)
	}
	if len(lines) == 0 {
		return w.Words(plain)
	} else if f.other != nil {
		focus = focus.With("other", state.Handle(f.other.ID))
	}
	first, clause := w.State().Dice.Intn(len(lines)), ""
	for _, line := range slices.Concat(lines[first:], lines[:first]) {
		w.Within(focus, func() { clause = w.Hooks.Line(campaign.Text{Plain: line}) })
		if !p.anyone(func(heard *state.Member) bool {
			return slices.ContainsFunc(heard.Evidence, func(kept string) bool { return strings.Contains(kept, clause) })
		}) {
			break
		}
	}
	return clause
}
