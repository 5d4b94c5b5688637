package party

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// lesson is a stat of which the player has just learnt more.
type lesson struct {
	member *state.Member
	stat   *campaign.Stat
}

// Learn narrows what is known of a stat, once for each trial. With trials, only Witness teaches.
func (p *Party) Learn(m *state.Member, id, trial string) {
	if stat := p.w.Campaign().Stats.Get(id); p.isFull() && !p.w.Campaign().Trials && folk.Narrow(stat, m, trial, &p.w.State().Dice) {
		p.noteLesson(m, stat)
	}
}

// Reveal lets the player know one of a member's stats exactly.
func (p *Party) Reveal(m *state.Member, id string) {
	if stat := world.Need(p.w, "stat", &p.w.Campaign().Stats, id); folk.Reveal(stat, m) {
		p.noteLesson(m, stat)
	}
}

// Test is a roll of two bare stats against a difficulty, which teaches of both.
func (p *Party) Test(m *state.Member, primary, secondary string, dc int, trial string) string {
	w, stats := p.w, &p.w.Campaign().Stats
	value := (folk.Stat(m, world.Need(w, "stat", stats, primary).ID) + folk.Stat(m, world.Need(w, "stat", stats, secondary).ID)) / 2
	p.Learn(m, primary, trial)
	p.Learn(m, secondary, trial)
	p.Witness(m, primary, secondary, trial)
	return folk.Grade(folk.TwoDice(&w.State().Dice)+value-folk.Ordinary+folk.Form(m)+p.things.Gear(m, primary, secondary), dc)
}

func (p *Party) noteLesson(m *state.Member, stat *campaign.Stat) {
	if !slices.Contains(p.lessons, lesson{m, stat}) {
		p.lessons = append(p.lessons, lesson{m, stat})
	}
}

// TellLessons tells all that the action has taught so far, as one paragraph.
func (p *Party) TellLessons() {
	w, lessons, told := p.w, p.lessons, false
	p.lessons = nil
	for _, l := range lessons {
		if w.InParty(l.member) && w.State().Setup == nil {
			message := tell.Of(tell.Lesson, w.Who(l.member), l.stat.Name, l.stat.Short, folk.Bounds(l.member.Known[l.stat.ID]))
			w.Emit(tell.Event{Message: message, Tone: view.Learnt, Continues: told})
			told = true
		}
	}
	for _, l := range lessons {
		p.noticeConstitution(l.member, l.stat.ID)
	}
}

// noticeConstitution shows a member's special constitutions, if the stat that has been learnt of settles them.
func (p *Party) noticeConstitution(m *state.Member, learnt string) {
	if learnt != folk.Constitution || !folk.WellKnown(m, folk.Constitution) {
		return
	}
	for _, id := range m.Quirks {
		if quirk := p.w.Campaign().Quirks.Get(id); quirk.Constitution != nil && quirk.Secret == "" {
			p.Notice(m, id)
		}
	}
}

// Notice lets the player know of a quirk, if the member has it.
func (p *Party) Notice(m *state.Member, id string) {
	w, quirk := p.w, world.Need(p.w, "quirk", &p.w.Campaign().Quirks, id)
	if !w.InParty(m) || !slices.Contains(m.Quirks, id) || slices.Contains(m.Shown, id) {
		return
	}
	switch {
	case quirk.Secret != "":
		p.rubOut(m, quirk.Secret)
		p.makeKnown(m, quirk, view.Learnt, tell.Of("secret_named", w.Who(m), quirk.Secret, quirk.Name))
	case slices.Contains(knacksOf(w.Campaign(), m), id):
		p.makeKnown(m, quirk, view.Learnt, tell.Of("knack_noticed", w.Who(m), quirk.Name, p.QuirkText(m, quirk)))
	default:
		p.makeKnown(m, quirk, view.Learnt, tell.Of("quirk_noticed", w.Who(m), quirk.Name, p.QuirkText(m, quirk)))
	}
}

// makeKnown puts a member's quirk in the ledger, says so, and sets off what follows its naming.
func (p *Party) makeKnown(m *state.Member, quirk *campaign.Quirk, tone view.Tone, news tell.Message) {
	m.Shown = append(m.Shown, quirk.ID)
	p.w.Emit(tell.Event{Message: news, Tone: tone})
	p.w.ApplyAbout(world.Focus{Member: m}, quirk.Named)
}

// QuirkText is what a campaign says of a member's quirk.
func (p *Party) QuirkText(m *state.Member, quirk *campaign.Quirk) string {
	return text.OneLine(p.w.Hooks.TextAbout(world.Focus{Member: m}, quirk.Text))
}

// Known is what the ledger has of a member's stats, briefly. It is zero if there is nothing.
func (p *Party) Known(m *state.Member) tell.Message {
	var stats []tell.Message
	for _, stat := range p.w.Campaign().Stats.All() {
		if known, begun := m.Known[stat.ID]; begun {
			stats = append(stats, tell.Of("stat_known", stat.Short, folk.Bounds(known)))
		}
	}
	if stats == nil {
		return tell.Message{}
	}
	return tell.Of("stats_known", stats)
}

// applyRevealingTraits shows the stats that the legacy has earned.
func (p *Party) applyRevealingTraits() {
	for i, m := range p.w.State().Party {
		if p.w.Reveals("party") || i == 0 && p.w.Reveals("leader") {
			folk.RevealAll(p.w.Campaign(), m)
		}
	}
}
