package sim

import (
	"fmt"
	"slices"
	"strings"

	"gloam/core/internal/text"
)

const (
	barWidth = 40
	// mostShares and mostUnreached keep the lists short. The JSON has them whole.
	mostShares, mostUnreached = 10, 60
)

type page []string

func (p *page) add(format string, args ...any) { *p = append(*p, fmt.Sprintf(format, args...)) }

func (p *page) heading(title string) { *p = append(*p, "", title) }

// Lines lays a report out for reading.
func Lines(r *Report) []string {
	var p page
	p.add("%s: %s by the %s bot, legacy %s, seed %s", r.Campaign, text.Count(r.Runs, "run"), r.Policy, r.Legacy, r.Seed)
	p.add("%s (%.1f%%), %d lost, %d unfinished; %d with errors, %d stuck, %d baffled",
		text.Count(r.Wins, "win"), percent(r.Wins, r.Runs), r.Lost.Runs, r.Unfinished, r.Errors, r.Stuck, r.Baffled)
	if r.Careers != nil {
		p.careers(r.Careers)
	}
	p.depths(r.Boards)
	p.shares("Endings", r.Endings)
	p.shares("Where runs were lost", r.LostOn)
	p.shares("What ended lost runs", r.Causes)
	p.shares("What members died of", r.Deaths)
	p.figures(r)
	p.unreached(r)
	for _, warning := range r.Warnings {
		p.heading(text.Clean(warning))
	}
	p.problems(r.Problems)
	return p
}

func (p *page) careers(c *Careers) {
	wins := slices.DeleteFunc(slices.Clone(c.FirstWins), func(run int) bool { return run == 0 })
	p.add("%d of %s came to a win.", len(wins), text.Count(len(c.FirstWins), "career"))
	if c.MedianFirstWin != nil {
		p.add("The median first win was run %g (from %d to %d).", *c.MedianFirstWin, slices.Min(wins), slices.Max(wins))
	}
}

func bar(percent float64) string { return strings.Repeat("#", int(percent*barWidth/100+0.5)) }

func (p *page) depths(depths []Depth) {
	if len(depths) <= 1 {
		return
	}
	p.heading("Boards   runs  reaching")
	for _, depth := range depths {
		if depth.Boards > 0 || depth.Runs > 0 {
			*p = append(*p, strings.TrimRight(fmt.Sprintf("%6d %6d    %5.1f%% %s", depth.Boards, depth.Runs, depth.Reaching, bar(depth.Reaching)), " "))
		}
	}
}

func (p *page) shares(title string, shares []Share) {
	if len(shares) == 0 {
		return
	}
	p.heading(title)
	for _, share := range shares[:min(len(shares), mostShares)] {
		p.add("  %5.1f%% %6d  %s", share.Percent, share.Count, text.Clean(share.Name))
	}
	if len(shares) > mostShares {
		p.add("  and %d more", len(shares)-mostShares)
	}
}

// length leaves out the turns where none pass, as in a story.
func (p *page) length(fate string, turns, commands float64) {
	if turns == 0 {
		p.add("A %s run takes %.0f commands.", fate, commands)
	} else {
		p.add("A %s run takes %.0f turns and %.0f commands.", fate, turns, commands)
	}
}

func (p *page) figures(r *Report) {
	*p = append(*p, "")
	if r.Lost.Runs > 0 {
		p.length("lost", r.Lost.Turns, r.Lost.Commands)
	}
	if r.Won.Runs > 0 {
		p.length("won", r.Won.Turns, r.Won.Commands)
	}
	if r.Words != nil {
		const wordsInMinute = 250
		p.add("A run has %.0f words (median), or %.0f minutes of reading.", *r.Words, *r.Words/wordsInMinute)
	}
	if r.Checks.Count > 0 {
		p.add("Checks succeed %.1f%% as picked, and %.1f%% with random picks (%d rolled).", r.Checks.AsPicked, r.Checks.AtRandom, r.Checks.Count)
	}
	if t := r.Trials; t != nil && t.Later > 0 {
		p.add("From the third board on, %.1f%% succeed (%d rolled).", t.LaterPassed, t.Later)
	}
	if t := r.Trials; t != nil && t.TopSkill > 0 {
		p.add("No skill makes more than %.1f%% of a long run's checks.", t.TopSkill)
	}
	if r.Secrets != nil {
		p.add("A run shows %.1f tells, and %.1f secrets become known.", r.Secrets.Tells, r.Secrets.Named)
	}
	if r.FirstCheck != nil {
		p.add("The first check comes at command %g (median, setup included).", *r.FirstCheck)
	}
	if r.StatsKnown != nil && (r.FirstCheck != nil || *r.StatsKnown > 0) {
		p.add("On the third board, something is known of %.1f stats a member.", *r.StatsKnown)
	}
	if r.SharedEvents != nil {
		p.add("Two first runs share %.1f%% of their random events.", *r.SharedEvents)
	}
}

func (p *page) unreached(r *Report) {
	untested := slices.DeleteFunc(slices.Clone(r.Unreached), func(u Unreached) bool { return u.Tested })
	p.heading(fmt.Sprintf("Of %d steps and outcomes, bots reached %d, and tests %d more.", r.Outcomes, r.Outcomes-len(r.Unreached), len(r.Unreached)-len(untested)))
	if len(untested) > 0 {
		p.add("Never reached:")
	}
	for _, missed := range untested[:min(len(untested), mostUnreached)] {
		p.add("  %s: %s", missed.Place, missed.Path)
	}
	if len(untested) > mostUnreached {
		p.add("  and %d more, which --json lists", len(untested)-mostUnreached)
	}
}

func (p *page) problems(problems []Problem) {
	shown := map[string]bool{}
	for _, problem := range problems {
		if shown[problem.Message] {
			continue
		}
		shown[problem.Message] = true
		p.heading(text.Clean(problem.Message))
		where := fmt.Sprintf("  %s in %s, first with seed %s at turn %d", strings.ReplaceAll(string(problem.Kind), "_", " "), text.Count(problem.Runs, "run"), problem.Seed, problem.Turn)
		if problem.Command != "" {
			where += ": " + text.Clean(problem.Command)
		}
		if *p = append(*p, where); problem.Replay != "" {
			p.add("  gloam replay %s", problem.Replay)
		}
	}
}
