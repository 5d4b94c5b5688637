package sim

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
)

// mostAlike is how many problems with one message are listed and given a replay.
const mostAlike = 20

// sums adds runs up, in order.
type sums struct {
	config *Config
	c      *campaign.Campaign
	Report
	won, lost                                 effort
	boards, firstChecks, lengths              []int
	endings, lastBoards, causes, deaths, seen map[string]int
	alike                                     map[string]int
	reached                                   map[string]bool
	// drawn lists the random events of each first run that met any.
	drawn  [][]string
	warned []campaign.Pos
	measures
}

type effort struct{ runs, turns, commands int }

func newSums(config *Config, c *campaign.Campaign) *sums {
	return &sums{
		config: config, c: c, reached: map[string]bool{}, alike: map[string]int{}, seen: map[string]int{},
		endings: map[string]int{}, lastBoards: map[string]int{}, causes: map[string]int{}, deaths: map[string]int{},
		Report: Report{
			Campaign: c.ID, Policy: config.Policy, Legacy: config.Legacy, Seed: config.Seed, Solve: config.Solve,
			Problems: []Problem{}, Unreached: []Unreached{},
		},
	}
}

// add takes a run, or the runs of a career.
func (s *sums) add(runs []*result) error {
	for i, r := range runs {
		s.addRun(r)
		s.addWarnings(r.warnings)
		if i == 0 && len(r.drawn) > 0 {
			s.drawn = append(s.drawn, r.drawn)
			for _, event := range r.drawn {
				s.seen[event]++
			}
		}
		if err := s.addProblems(r); err != nil {
			return err
		}
	}
	if s.config.Careers > 0 && len(runs) > 0 {
		if s.Careers == nil {
			s.Careers = &Careers{}
		}
		firstWin := 0
		if runs[len(runs)-1].won() {
			firstWin = len(runs)
		}
		s.FirstWins = append(s.FirstWins, firstWin)
	}
	return nil
}

func (s *sums) addRun(r *result) {
	s.Runs, s.Turns, s.Commands = s.Runs+1, s.Turns+r.turns, s.Commands+r.commands
	s.boards = append(s.boards, r.boards)
	maps.Copy(s.reached, r.reached)
	s.checks, s.picked, s.blind = s.checks+r.checks, s.picked+r.picked, s.blind+r.blind
	s.members, s.statsKnown = s.members+r.members, s.statsKnown+r.statsKnown
	s.later, s.laterPassed, s.topSkill = s.later+r.later, s.laterPassed+r.laterPassed, max(s.topSkill, r.topSkill)
	s.tells, s.named = s.tells+r.tells, s.named+r.named
	if r.words > 0 {
		s.lengths = append(s.lengths, r.words)
	}
	if r.firstCheck > 0 {
		s.firstChecks = append(s.firstChecks, r.firstCheck)
	}
	for _, cause := range r.deaths {
		s.deaths[cause]++
	}
	if r.end == nil {
		s.Unfinished++
		return
	}
	s.endings[r.end.Ending]++
	spent := &s.won
	if !r.won() {
		spent = &s.lost
		s.causes[r.end.Cause]++
		if r.lastBoard != "" {
			s.lastBoards[r.lastBoard]++
		}
	}
	*spent = effort{spent.runs + 1, spent.turns + r.turns, spent.commands + r.commands}
}

func (s *sums) addWarnings(warnings []campaign.Problem) {
	earlier := s.warned
	for _, warning := range warnings {
		if !slices.Contains(earlier, warning.Pos) {
			s.warned, s.Warnings = append(s.warned, warning.Pos), append(s.Warnings, warning.Error())
		}
	}
}

func (s *sums) addProblems(r *result) error {
	has := func(kinds ...ProblemKind) int {
		if slices.ContainsFunc(r.problems, func(p problem) bool { return slices.Contains(kinds, p.Kind) }) {
			return 1
		}
		return 0
	}
	s.Errors += has(ScriptError, HiddenState)
	s.Stuck += has(Stuck)
	s.Baffled += has(Baffled)
	for i, p := range r.problems {
		if s.alike[p.Message]++; s.alike[p.Message] > mostAlike {
			continue
		}
		if p.replay != nil && s.config.Replays != "" {
			p.Replay = filepath.Join(s.config.Replays, fmt.Sprintf("%s-%s-%d.replay", s.c.ID, r.seed, i+1))
			if err := cmp.Or(os.MkdirAll(s.config.Replays, 0o777), p.replay.Write(p.Replay)); err != nil {
				return fmt.Errorf("a replay cannot be kept: %w", err)
			}
		}
		s.Problems = append(s.Problems, p.Problem)
	}
	return nil
}

// report finishes the sums. tested holds the outcomes that the campaign's tests reach.
func (s *sums) report(tested map[string]bool) *Report {
	s.Wins, s.Won, s.Lost = s.won.runs, s.won.means(), s.lost.means()
	s.Endings, s.LostOn, s.Causes, s.Deaths = shares(s.endings), shares(s.lastBoards), shares(s.causes), shares(s.deaths)
	s.Boards = make([]Depth, slices.Max(s.boards)+1)
	for _, boards := range s.boards {
		s.Boards[boards].Runs++
	}
	for boards, beyond := len(s.Boards)-1, 0; boards >= 0; boards-- {
		beyond += s.Boards[boards].Runs
		s.Boards[boards].Boards, s.Boards[boards].Reaching = boards, percent(beyond, s.Runs)
	}
	s.Checks = Checks{Count: s.checks, AsPicked: percent(s.picked, s.checks), AtRandom: percent(s.blind, s.checks)}
	if s.c.Trials {
		s.Trials = &Trials{Later: s.later, LaterPassed: percent(s.laterPassed, s.later), TopSkill: s.topSkill}
	}
	if s.c.SecretKinds != nil {
		s.Secrets = &Secrets{Tells: ratio(s.tells, s.Runs), Named: ratio(s.named, s.Runs)}
	}
	if len(s.firstChecks) > 0 {
		s.FirstCheck = new(median(s.firstChecks))
	}
	if len(s.lengths) > 0 {
		s.Words = new(median(s.lengths))
	}
	if s.members > 0 {
		s.StatsKnown = new(ratio(s.statsKnown, s.members))
	}
	s.SharedEvents = s.sharedEvents()
	if s.Careers != nil {
		s.MedianFirstWin = medianFirstWin(s.FirstWins)
	}
	for i := range s.Problems {
		s.Problems[i].Runs = s.alike[s.Problems[i].Message]
	}
	s.listUnreached(tested)
	return &s.Report
}

// sharedEvents is the mean, over every pair of first runs, of the percentage of
// one's random events that the other met too.
func (s *sums) sharedEvents() *float64 {
	if len(s.drawn) < 2 {
		return nil
	}
	sum := 0.0
	for _, events := range s.drawn {
		others := 0
		for _, event := range events {
			others += s.seen[event] - 1
		}
		sum += float64(others) / float64(len(events)*(len(s.drawn)-1))
	}
	return new(tenths(100 * sum / float64(len(s.drawn))))
}

// isPrelude reports whether an outcome is an item's answer to `use` that goes on to the item's own use, and so counts as one with it.
func (s *sums) isPrelude(outcome *campaign.Outcome) bool {
	item, answersUse := strings.CutSuffix(outcome.Path, "/on/use")
	return answersUse && outcome.Proceed && s.c.Outcome(item+"/use") != nil
}

func (s *sums) listUnreached(tested map[string]bool) {
	places := map[string]campaign.Pos{}
	for path, outcome := range s.c.Outcomes() {
		if path != "" && !strings.HasPrefix(path, "test ") && !strings.HasPrefix(outcome.Pos.File, "std/") && !s.isPrelude(outcome) {
			places[path] = outcome.Pos
		}
	}
	for _, ending := range s.c.Endings.All() {
		if !ending.Standard && ending.ID != s.c.Retired {
			places["ending "+ending.ID] = ending.Pos
		}
	}
	s.Outcomes = len(places)
	paths := slices.DeleteFunc(slices.Collect(maps.Keys(places)), func(path string) bool { return s.reached[path] })
	// The list is cut short for reading, so what mods add comes first.
	layer := func(path string) int {
		if strings.HasPrefix(places[path].File, s.config.Source.Folder()+"/") {
			return 1
		}
		return 0
	}
	slices.SortFunc(paths, func(a, b string) int {
		return cmp.Or(layer(a)-layer(b), cmp.Compare(places[a].File, places[b].File), places[a].Line-places[b].Line, cmp.Compare(a, b))
	})
	for _, path := range paths {
		s.Unreached = append(s.Unreached, Unreached{Path: path, Place: places[path].String(), Tested: tested[path]})
	}
}

func (e effort) means() Effort {
	return Effort{Runs: e.runs, Turns: ratio(e.turns, e.runs), Commands: ratio(e.commands, e.runs)}
}

func tenths(value float64) float64 { return math.Round(10*value) / 10 }

func ratio(sum, count int) float64 { return tenths(float64(sum) / float64(max(count, 1))) }

func percent(part, whole int) float64 { return ratio(100*part, whole) }

func median(values []int) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return float64(sorted[len(sorted)/2]+sorted[(len(sorted)-1)/2]) / 2
}

// medianFirstWin ranks a career without a win after all the others. It is nil if the middle one is such.
func medianFirstWin(firstWins []int) *float64 {
	const never = 1 << 29
	ranked := slices.Clone(firstWins)
	for i := range ranked {
		ranked[i] = cmp.Or(ranked[i], never)
	}
	if middle := median(ranked); middle < never/2 {
		return &middle
	}
	return nil
}

// shares lists counts, the greatest first.
func shares(counts map[string]int) []Share {
	all, total := []Share{}, 0
	for _, count := range counts {
		total += count
	}
	for name, count := range counts {
		all = append(all, Share{Name: name, Count: count, Percent: percent(count, total)})
	}
	slices.SortFunc(all, func(a, b Share) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Name, b.Name)) })
	return all
}
