package present

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/rules/story"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// membersAcross is how many members' columns fit on a screen.
const membersAcross = 5

// Party is the ledger: who is in the party, and what is known of them.
func (p Presenter) Party() (page tell.Events) {
	party := p.g.State().Party
	if len(party) == 0 {
		page.Say(view.Ordinary, "There is nobody in the party.")
		return page
	}
	p.ledger(&page, party, func(m *state.Member, stat *campaign.Stat) string {
		if _, known := m.Known[stat.ID]; !known && stat.Chance < 100 {
			return ""
		}
		return folk.Bounds(m.Known[stat.ID])
	})
	for _, m := range party {
		if about := p.hearsay(m); about != "" {
			page.Say(view.Ordinary, fmt.Sprintf("%s: %s", m.Name, about))
		}
	}
	return page
}

// ledger sets members side by side, with a row for each stat that has anything to show.
func (p Presenter) ledger(page *tell.Events, members []*state.Member, show func(*state.Member, *campaign.Stat) string) {
	for group := range slices.Chunk(members, membersAcross) {
		row := func(heading string, cell func(*state.Member) string) []string {
			cells := []string{heading}
			for _, m := range group {
				cells = append(cells, cell(m))
			}
			return cells
		}
		rows := [][]string{
			row("", func(m *state.Member) string { return m.Name }),
			row("", func(m *state.Member) string {
				return fmt.Sprintf("%s, %d", p.c.Callings.Get(m.Calling).Name, m.Age)
			}),
		}
		for _, stat := range p.c.Stats.All() {
			cells := row(stat.Name, func(m *state.Member) string { return show(m, stat) })
			if !stat.Hidden && strings.Join(cells[1:], "") != "" {
				rows = append(rows, cells)
			}
		}
		page.Table(rows)
	}
}

// hearsay is a member's rumour, and the quirks and lore that are known.
func (p Presenter) hearsay(m *state.Member) string {
	var facts []string
	for _, quirk := range m.Shown {
		facts = append(facts, p.c.Quirks.Get(quirk).Name)
	}
	if folk.WellKnown(m, folk.Knowledge) {
		for _, area := range slices.Sorted(maps.Keys(m.Lore)) {
			if m.Lore[area] != 0 {
				facts = append(facts, fmt.Sprintf("%+d on %s", m.Lore[area], area))
			}
		}
	}
	if m.Rumour != "" {
		facts = append(facts, "it is said that "+m.Name+" "+strings.TrimSuffix(m.Rumour, "."))
	}
	if len(facts) == 0 {
		return ""
	}
	return strings.Join(facts, "; ") + "."
}

// Skills lists each member's skills, or one member's.
func (p Presenter) Skills(only *state.Member) (page tell.Events) {
	var rows [][]string
	for _, m := range p.g.State().Party {
		name := m.Name
		for _, known := range m.Skills {
			if only == nil || only == m {
				skill := p.c.Skills.Get(known.ID)
				rows = append(rows, []string{name, rankedName(skill, known.Rank), p.statsOf(skill, m), p.skillUse(skill)})
				name = ""
			}
		}
	}
	if page.Table(rows); rows == nil {
		page.Say(view.Ordinary, "No skills.")
	}
	return page
}

func rankedName(skill *campaign.Skill, rank int) string {
	if rank == 0 {
		return skill.Name
	}
	return skill.Name + " +" + strconv.Itoa(rank)
}

func (p Presenter) statsOf(skill *campaign.Skill, m *state.Member) string {
	var parts []string
	for _, id := range p.shownStats(skill) {
		parts = append(parts, p.c.Stats.Get(id).Short+" "+folk.Bounds(m.Known[id]))
	}
	return strings.Join(parts, ", ")
}

// skillUse says what a skill does outside a check, and what it costs.
func (p Presenter) skillUse(skill *campaign.Skill) string {
	var parts []string
	add := func(has bool, part string) {
		if has {
			parts = append(parts, part)
		}
	}
	add(!skill.Damage.Zero(), amountWords(skill.Damage)+" damage")
	add(skill.Stuns > 0, "stuns")
	add(skill.Charms > 0, "charms")
	add(skill.Hostile() && skill.Range > 1, "range "+strconv.Itoa(skill.Range))
	add(!skill.Heal.Zero(), "heals "+amountWords(skill.Heal))
	if skill.Use != nil {
		for _, boost := range skill.Use.Boost.Entries {
			add(!p.c.Stats.Has(boost.ID) || !p.c.Stats.Get(boost.ID).Hidden, "+"+amountWords(boost.Amount)+" "+boost.ID+" for a while")
		}
		add(len(parts) == 0, "see `help "+skill.Name+"`")
	}
	add(len(skill.Cost) > 0, p.g.Words(story.SkillCost(p.c, skill)))
	return strings.Join(parts, ", ")
}

func amountWords(amount campaign.Amount) string {
	if amount.Func != nil {
		return "some"
	}
	return amount.Roll.String()
}

// ExamineSkill describes a skill.
func (p Presenter) ExamineSkill(skill *campaign.Skill) (page tell.Events) {
	var stats []string
	for _, id := range p.shownStats(skill) {
		stats = append(stats, p.c.Stats.Get(id).Name)
	}
	page.Say(view.Ordinary, p.g.Hooks.Text(skill.Text))
	page.Say(view.Hint, fmt.Sprintf("%s draws on %s. %s", text.Capital(skill.Name), text.List(stats, "and"), sentence(p.skillUse(skill))))
	return page
}

func sentence(words string) string {
	if words == "" {
		return ""
	}
	return text.Capital(words) + "."
}

// ExamineMember tells all that is known of one member.
func (p Presenter) ExamineMember(m *state.Member) (page tell.Events) {
	if p.c.Party == campaign.SoloParty {
		page.Say(view.Ordinary, "You are much as you were this morning.")
		return page
	}
	page.Say(view.Ordinary, fmt.Sprintf("%s is %s, of level %d, with %d of the %d experience for the next. %s", m.Name, p.g.Words(p.g.Party.Describe(m)),
		m.Level, m.XP, folk.XPFor(m.Level+1), text.Capital(p.hearsay(m))))
	if known := p.g.Words(p.g.Party.Known(m)); known != "" {
		page.Say(view.Learnt, "Known: "+known)
	}
	for _, quirk := range m.Shown {
		page.Say(view.Learnt, fmt.Sprintf("%s: %s", text.Capital(p.c.Quirks.Get(quirk).Name), p.g.Party.QuirkText(m, p.c.Quirks.Get(quirk))))
	}
	return append(page, p.Skills(m)...)
}

// Statistics counts what the run has done.
func (p Presenter) Statistics() (page tell.Events) {
	st := p.g.State()
	tally := st.Tally
	rows := [][]string{
		{"turns", strconv.Itoa(st.Turn)}, {"boards", strconv.Itoa(tally.Boards)},
		{"fights", strconv.Itoa(tally.Fights)}, {"kills", strconv.Itoa(tally.Kills)}, {"items", strconv.Itoa(tally.Items)},
		{"checks", fmt.Sprintf("%d (%d succeeded, %d in part)", tally.Checks, tally.Successes, tally.Partials)},
		{"events", strconv.Itoa(tally.Events)}, {"puzzles", strconv.Itoa(tally.Puzzles)}, {"deaths", strconv.Itoa(tally.Deaths)},
	}
	if p.c.Party != campaign.FullParty {
		rows = slices.DeleteFunc(rows, func(row []string) bool { return row[0] != "turns" && row[1][0] == '0' })
	}
	if score, known := p.g.Story.Endings.Score(); known {
		rows = slices.Insert(rows, 0, []string{"score", strconv.Itoa(score)})
	}
	for _, option := range p.c.Options.All() {
		if value := st.Options[option.ID]; value != nil {
			rows = append(rows, []string{option.Name, fmt.Sprint(value)})
		}
	}
	page.Table(append(rows, []string{"seed", st.Start.Seed}))
	return page
}

// Summary is the body of a chronicle: the party with its stats revealed, the
// statistics, the last map and the cause of the end.
func (p Presenter) Summary() (lines []string) {
	st := p.g.State()
	var page tell.Events
	if everyone := slices.Concat(st.Party, st.Gone); p.c.Party == campaign.FullParty {
		page.Say(view.Heading, "The party")
		p.ledger(&page, everyone, func(m *state.Member, stat *campaign.Stat) string {
			if !folk.Shown(stat, m) {
				return ""
			}
			return strconv.Itoa(m.Stats[stat.ID])
		})
		for _, m := range everyone {
			fate := map[string]string{"": "lived", "dead": "died: " + m.Cause, "left": "left the party"}[m.Fate]
			page.Say(view.Ordinary, fmt.Sprintf("%s, %s, of level %d, %s.", m.Name, p.g.Words(p.g.Party.Describe(m)), m.Level, fate))
		}
	}
	page.Say(view.Heading, "Statistics")
	page = append(page, p.Statistics()...)
	if p.g.Level() != nil {
		page.Say(view.Heading, "The last map: "+p.g.Level().Def.Name)
		for _, row := range text.Rows(strings.Join(p.Map(), "\n")) {
			page.Table([][]string{{row}})
		}
	}
	if st.End != nil {
		page.Say(view.Heading, "The cause of the end: "+st.End.Cause)
	}
	for _, line := range page {
		if line.Tone == view.Heading && lines != nil {
			lines = append(lines, "")
		}
		lines = append(lines, line.Text)
	}
	return lines
}
