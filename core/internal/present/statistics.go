package present

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Statistics counts what the run has done.
func (p Presenter) Statistics() (page tell.Events) {
	st := p.g.State()
	var rows [][]string
	if score, known := p.g.Story.Endings.Score(); known {
		rows = append(rows, []string{p.words("statistic", "score"), strconv.Itoa(score)})
	}
	tally := st.Tally
	for _, counted := range []struct {
		id    string
		count int
	}{
		{"turns", st.Turn}, {"boards", tally.Boards}, {"fights", tally.Fights}, {"kills", tally.Kills}, {"items", tally.Items},
		{"checks", tally.Checks}, {"events", tally.Events}, {"puzzles", tally.Puzzles}, {"deaths", tally.Deaths},
	} {
		value := strconv.Itoa(counted.count)
		if counted.id == "checks" {
			value = p.words("checks_tallied", tally.Checks, tally.Successes, tally.Partials)
		}
		if counted.count != 0 || counted.id == "turns" || p.c.Party == campaign.FullParty {
			rows = append(rows, []string{p.words("statistic", counted.id), value})
		}
	}
	for _, option := range p.c.Options.All() {
		if value := st.Options[option.ID]; value != nil {
			rows = append(rows, []string{option.Name, fmt.Sprint(value)})
		}
	}
	page.Table(append(rows, []string{p.words("statistic", "seed"), st.Start.Seed}))
	return page
}

// Summary is the body of a chronicle: the party with its stats revealed, the
// statistics, the last map and the cause of the end.
func (p Presenter) Summary() (lines []string) {
	st := p.g.State()
	var page tell.Events
	if everyone := slices.Concat(st.Party, st.Gone); p.c.Party == campaign.FullParty {
		page.Say(view.Heading, p.words("summary_party"))
		p.ledger(&page, everyone, func(m *state.Member, stat *campaign.Stat) string {
			if !folk.Shown(stat, m) {
				return ""
			}
			return strconv.Itoa(m.Stats[stat.ID])
		})
		for _, m := range everyone {
			page.Say(view.Ordinary, p.words("summary_member", p.g.Who(m), p.g.Party.Describe(m), m.Level, m.Fate, m.Cause))
		}
	}
	page.Say(view.Heading, p.words("summary_statistics"))
	page = append(page, p.Statistics()...)
	if p.g.Level() != nil {
		page.Say(view.Heading, p.words("summary_map", tell.Named(p.g.Level().Def.Name)))
		for _, row := range text.Rows(strings.Join(mapper(p).whole(), "\n")) {
			page.Table([][]string{{row}})
		}
	}
	if st.End != nil {
		page.Say(view.Heading, p.words("summary_cause", st.End.Cause))
	}
	for _, line := range page {
		if line.Tone == view.Heading && lines != nil {
			lines = append(lines, "")
		}
		lines = append(lines, line.Text)
	}
	return lines
}

// Score tells the points that outcomes have given, each with its reason.
func (p Presenter) Score() (page tell.Events) {
	st := p.g.State()
	page.Tell(view.Ordinary, "score_so_far", st.Score(), p.c.MaxScore, st.Turn)
	var rows [][]string
	for _, award := range st.Awards {
		rows = append(rows, []string{strconv.Itoa(award.Points), p.words("score_reason", award.Reason)})
	}
	page.Table(rows)
	return page
}
