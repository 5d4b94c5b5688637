package rules

import (
	"fmt"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// lesson is a stat of which the player has just learnt more.
type lesson struct {
	member *state.Member
	stat   *campaign.Stat
}

// learnOf narrows what is known of a stat, once for each trial.
func (g *Game) learnOf(m *state.Member, id, trial string) {
	if stat := g.c.Stats.Get(id); g.c.Party == campaign.FullParty && folk.Narrow(stat, m, trial, &g.st.Dice) {
		g.noteLesson(m, stat)
	}
}

// Reveal lets the player know one of a member's stats exactly.
func (g *Game) Reveal(m *state.Member, id string) {
	if stat := Need(g, "stat", &g.c.Stats, id); folk.Reveal(stat, m) {
		g.noteLesson(m, stat)
	}
}

func (g *Game) noteLesson(m *state.Member, stat *campaign.Stat) {
	if !slices.Contains(g.lessons, lesson{m, stat}) {
		g.lessons = append(g.lessons, lesson{m, stat})
	}
}

// LessonLine says in one line what was learnt. Of one stat, the last lesson counts.
func LessonLine(lessons []state.Lesson) state.Line {
	const mostMembers, mostInFull = 4, 3
	var members []string
	stats := map[string][]string{}
	for _, l := range lessons {
		if stats[l.Member] == nil {
			members = append(members, l.Member)
		}
		if len(lessons) > mostInFull {
			l.Stat = l.Short
		}
		outdated := func(earlier string) bool { return strings.HasPrefix(earlier, l.Stat+" ") }
		stats[l.Member] = append(slices.DeleteFunc(stats[l.Member], outdated), l.Stat+" "+l.Bounds)
	}
	parts := make([]string, len(members))
	for i, member := range members {
		parts[i] = member + "'s " + strings.Join(stats[member], ", ")
	}
	if len(parts) > mostMembers {
		parts = append(parts[:mostMembers-1], fmt.Sprintf("something of %d others", len(parts)-mostMembers+1))
	}
	return state.Line{Text: "You learn: " + strings.Join(parts, "; ") + ".", Tone: view.Learnt, Lessons: lessons}
}

// tellLessons says all that the action has taught.
func (g *Game) tellLessons() {
	var lessons []state.Lesson
	for _, l := range g.lessons {
		if g.InParty(l.member) {
			lessons = append(lessons, state.Lesson{Member: l.member.Name, Stat: l.stat.Name, Short: l.stat.Short, Bounds: folk.Bounds(l.member.Known[l.stat.ID])})
		}
	}
	if len(lessons) > 0 && g.st.Setup == nil {
		g.result.Lines, g.joinNext = append(g.result.Lines, LessonLine(lessons)), false
	}
	for _, l := range g.lessons {
		if known := l.member.Known[l.stat.ID]; l.stat.ID == folk.Constitution && known.High-known.Low <= 3 {
			g.noticeConstitution(l.member)
		}
	}
}

func (g *Game) noticeConstitution(m *state.Member) {
	for _, quirk := range m.Quirks {
		if g.c.Quirks.Get(quirk).Constitution != nil {
			g.Notice(m, quirk)
		}
	}
}

// Notice lets the player know of a quirk, if the member has it.
func (g *Game) Notice(m *state.Member, id string) {
	quirk := Need(g, "quirk", &g.c.Quirks, id)
	if g.InParty(m) && slices.Contains(m.Quirks, id) && !slices.Contains(m.Shown, id) {
		m.Shown = append(m.Shown, id)
		g.sayf(view.Learnt, "You learn that %s is %s. %s", m.Name, quirk.Name, g.TextFor(m, quirk.Text))
	}
}

// applyRevealingTraits shows the stats that the legacy has earned.
func (g *Game) applyRevealingTraits() {
	for i, m := range g.st.Party {
		if g.Reveals("party") || i == 0 && g.Reveals("leader") {
			folk.RevealAll(g.c, m)
		}
	}
}
