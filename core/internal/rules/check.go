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

// The results of a check.
const (
	Success = "success"
	Partial = "partial"
	Failure = "fail"
)

// What a skill adds to a check, by how well it fits.
const (
	fitFavoured = 4
	fitBoth     = 2
	fitOne      = -2
	fitNone     = -8
)

// partialMargin is how far below the dc a total may be, and still partly succeed.
const partialMargin = 4

// attempt is one way of trying a check. skill is nil for a member with none to use.
type attempt struct {
	check  *campaign.Check
	member *state.Member
	skill  *campaign.Skill
}

func (a attempt) stats() (string, string) {
	if a.skill == nil {
		return a.check.Primary, a.check.Secondary
	}
	return a.skill.Stats[0], a.skill.Stats[len(a.skill.Stats)-1]
}

func (g *Game) fit(a attempt) (int, string) {
	switch {
	case g.c.Party == campaign.SoloParty:
		return 0, ""
	case a.skill == nil:
		return fitNone, "hopeless"
	case slices.Contains(a.check.Favours, a.skill.ID):
		return fitFavoured, "fits best"
	}
	primary, secondary := slices.Contains(a.skill.Stats, a.check.Primary), slices.Contains(a.skill.Stats, a.check.Secondary)
	switch {
	case primary && secondary:
		return fitBoth, "fits well"
	case primary || secondary:
		return fitOne, "half fits"
	}
	return fitNone, "hopeless"
}

// skillBonus is what fit and rank add to an attempt.
func (g *Game) skillBonus(a attempt) int {
	bonus, _ := g.fit(a)
	if a.skill != nil {
		bonus += a.member.Skill(a.skill.ID).Rank
	}
	return bonus
}

// plainBonus is all that the player can see of an attempt's bonus.
func (g *Game) plainBonus(a attempt) int {
	weariness, _ := folk.Weariness(a.member)
	return g.skillBonus(a) - weariness + g.gear(a.member, a.check.Primary, a.check.Secondary)
}

// attempts lists the ways in which a member can try a check, best fit first.
func (g *Game) attempts(check *campaign.Check, m *state.Member) []attempt {
	var all []attempt
	for _, known := range m.Skills {
		if skill := g.c.Skills.Get(known.ID); !slices.Contains(check.Bars, skill.ID) && folk.Shortfall(m, skill) == "" {
			all = append(all, attempt{check, m, skill})
		}
	}
	if len(all) == 0 {
		return []attempt{{check, m, nil}}
	}
	slices.SortStableFunc(all, func(a, b attempt) int { return g.skillBonus(b) - g.skillBonus(a) })
	return all
}

// candidates lists who can try a check: the charmed and the excluded only if nobody else can.
func (g *Game) candidates(o *Offer) []*state.Member {
	var excluded state.Value
	if without := o.choice.Check.Without; without != nil {
		excluded = g.AskAbout(o.focus, without)
	}
	free := slices.DeleteFunc(slices.Clone(g.st.Party), func(m *state.Member) bool { return m.Charmed > 0 || excluded == state.Handle(m.ID) })
	if len(free) == 0 {
		return g.st.Party
	}
	return free
}

// pending is the choice whose check waits for a member or a skill, or nil.
func (g *Game) pending() *Offer {
	if g.checking == nil {
		g.peek(func() {
			for _, o := range g.stepOffers() {
				if o.ID == g.st.Open.Choice && o.choice.Check != nil {
					g.checking = &o
				}
			}
		})
	}
	return g.checking
}

// dropVanishedCheck goes back to the step if time or an edit has taken its choice away.
func (g *Game) dropVanishedCheck() {
	if (g.st.Pause == view.AtMember || g.st.Pause == view.AtSkill) && g.pending() == nil {
		g.waitAtStep()
	}
}

func (g *Game) beginCheck(o Offer) {
	candidates := g.candidates(&o)
	if len(candidates) == 0 {
		g.within(o.focus, func() { g.Fail("a check needs a party") })
	}
	g.st.Open.Choice, g.st.Pause, g.checking, g.dirty = o.ID, view.AtMember, &o, true
	switch {
	case len(g.st.Rigged) > 0:
		g.roll(o, g.attempts(o.choice.Check, candidates[0])[0])
	case len(candidates) == 1:
		g.pickMember(candidates[0])
	}
}

func (g *Game) pickMember(m *state.Member) {
	o := *g.pending()
	g.st.Open.Trying, g.st.Pause, g.dirty = m.ID, view.AtSkill, true
	if all := g.attempts(o.choice.Check, m); len(all) == 1 {
		g.roll(o, all[0])
	}
}

func (g *Game) pickSkill(skill *campaign.Skill) {
	o := *g.pending()
	g.roll(o, attempt{o.choice.Check, g.member(g.st.Open.Trying), skill})
}

// roll makes the check, and lets its result happen.
func (g *Game) roll(o Offer, a attempt) {
	m, choice := a.member, o.choice
	o.focus.Member = m
	g.within(o.focus, func() {
		g.st.Open.Member, g.st.Open.Trying = m.ID, 0
		result := g.resolve(a, g.Amount(a.check.DC))
		outcome, tone, words, xp := choice.Fail, view.Bad, "failure", 1
		switch result {
		case Success:
			outcome, tone, words, xp = choice.Success, view.Good, "success", 4
		case Partial:
			outcome, tone, words, xp = choice.Partial, view.Danger, "partial success", 2
		}
		first := increment(&g.st.Tried, choice.Path) == 1
		g.tryOut(a, tone, words, choice.Path, first)
		g.commit(o)
		if outcome != nil {
			g.Apply(outcome)
		}
		skill := state.Value(nil)
		if a.skill != nil {
			skill = a.skill.ID
		}
		g.applyAbout(Focus{Member: m}.with("skill", skill).with("result", result), g.c.OnCheck)
		if first {
			g.gainXP(xp)
		}
	})
}

// tryOut tells the result, and takes the toll and the lessons of an attempt.
func (g *Game) tryOut(a attempt, tone view.Tone, words, trial string, first bool) {
	const effort, usesInCheck = 3, 3
	m := a.member
	if a.skill == nil {
		g.sayf(tone, "%s a go: %s.", g.does(m, "take"), words)
	} else {
		g.sayf(tone, "%s tries %s: %s.", m.Name, a.skill.Name, words)
		folk.Pay(m, a.skill)
		if first {
			g.practise(m, a.skill, usesInCheck)
		}
	}
	g.tire(m, effort)
	primary, secondary := a.stats()
	g.learnOf(m, primary, trial)
	g.learnOf(m, secondary, trial)
}

// resolve rolls an attempt against a difficulty.
func (g *Game) resolve(a attempt, dc int) string {
	m := a.member
	value := func(stat string) int {
		if stat == folk.Knowledge {
			return folk.Stat(m, stat) + m.Lore[a.check.Area]
		}
		return folk.Stat(m, stat)
	}
	primary, secondary := a.stats()
	thrown := g.twoDice()
	bonus := (value(primary)+value(secondary))/2 - folk.Ordinary + g.plainBonus(a) + folk.Edge(folk.Stat(m, folk.Luck), 4)
	result := grade(thrown+bonus, dc)
	if len(g.st.Rigged) > 0 {
		result, g.st.Rigged = g.st.Rigged[0], g.st.Rigged[1:]
	}
	if g.ShowRolls {
		g.sayf(view.Hint, "[2d10 gave %d, %+d for %s and %s, against %d]", thrown, bonus, primary, secondary, dc)
	}
	tally := &g.st.Tally
	tally.Checks++
	switch result {
	case Success:
		tally.Successes++
	case Partial:
		tally.Partials++
	}
	return result
}

func (g *Game) twoDice() int { return g.st.Dice.Range(1, 10) + g.st.Dice.Range(1, 10) }

func grade(total, dc int) string {
	switch {
	case total >= dc:
		return Success
	case total >= dc-partialMargin:
		return Partial
	}
	return Failure
}

// Test is a check that a script makes on the spot, of bare stats.
func (g *Game) Test(m *state.Member, primary, secondary string, dc int, trial string) string {
	value := (folk.Stat(m, Need(g, "stat", &g.c.Stats, primary).ID) + folk.Stat(m, Need(g, "stat", &g.c.Stats, secondary).ID)) / 2
	g.learnOf(m, primary, trial)
	g.learnOf(m, secondary, trial)
	return grade(g.twoDice()+value-folk.Ordinary+folk.Form(m)+g.gear(m, primary, secondary), dc)
}

// statsKnown writes two stats with what is known of them: "strength 9-16, dexterity ?".
func (g *Game) statsKnown(a attempt) string {
	primary, secondary := a.stats()
	var parts []string
	for _, id := range slices.Compact([]string{primary, secondary}) {
		if stat := g.c.Stats.Get(id); !stat.Hidden {
			parts = append(parts, fmt.Sprintf("%s %s", stat.Name, folk.Bounds(a.member.Known[id])))
		}
	}
	return strings.Join(parts, ", ")
}
