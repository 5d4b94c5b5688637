package rules

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// maxNameLength keeps a name from crowding out the status line.
const maxNameLength = 24

// The ids of the choices in setup that are not a campaign's.
const (
	ChoiceBegin   = "begin"
	ChoiceReady   = "ready"
	ChoiceRules   = "rules"
	ChoiceCredits = "credits"
	ChoiceDone    = "done"
	ChoiceAlone   = "alone"
)

func (g *Game) beginSetup() {
	st := g.st
	st.Setup = &state.Setup{}
	g.settleOptions()
	g.readOwnMap(true)
	switch {
	case st.Start.Quick:
		st.Setup.Ready = true
	case g.c.Menu != "":
		g.exits = append(g.exits, exit{step: g.c.Menu})
	case g.c.Party == campaign.FullParty:
		st.Pause = view.AtIntro
		g.Say(view.Ordinary, g.Text(g.c.Text))
	default:
		g.Say(view.Ordinary, g.Text(g.c.Text))
	}
}

// continueSetup asks the next question, or else starts play.
func (g *Game) continueSetup() {
	st, setup := g.st, g.st.Setup
	switch {
	case len(setup.Asking) > 0:
		st.Pause = view.AtOption
		g.Say(view.Ordinary, g.Text(g.c.Options.Get(setup.Asking[0]).Text))
	case g.c.Party == campaign.SoloParty:
		g.Join(g.soloWalker())
		g.setOut()
	case g.c.Party == campaign.NoParty:
		g.setOut()
	case setup.Ready:
		g.makeLeader("")
		g.hireReadyParty()
		g.setOut()
	default:
		st.Pause = view.AtName
	}
}

func (g *Game) nameLeader(name string) {
	name = strings.Join(strings.Fields(text.Clean(name)), " ")
	if utf8.RuneCountInString(name) > maxNameLength {
		g.decline("A name can have at most %d letters.", maxNameLength)
	}
	g.st.Setup.Name, g.st.Pause = name, view.AtRace
	if races := g.races(); len(races) == 1 {
		g.pickRace(races[0].ID)
	}
}

func (g *Game) pickRace(id string) {
	g.st.Setup.Race, g.st.Pause = id, view.AtCalling
	if callings := g.callings(); len(callings) == 1 {
		g.pickCalling(callings[0].ID)
	}
}

func (g *Game) pickCalling(id string) {
	g.makeLeader(id)
	leader := g.st.Party[0]
	g.sayf(view.Ordinary, "%s, %s, will lead.", leader.Name, g.Describe(leader))
	if g.st.Pause = view.AtRecruit; len(g.st.Setup.Roster) == 0 {
		g.setOut()
	}
}

// makeLeader rolls the leader and the roster.
func (g *Game) makeLeader(calling string) {
	setup := g.st.Setup
	g.Join(g.Recruit(campaign.Recruit{Name: setup.Name, Race: setup.Race, Calling: calling}))
	if !g.Reveals("party") && !g.Reveals("leader") {
		g.st.Party[0].Known = nil
	}
	size := g.c.Recruiting.Roster
	setup.Points += g.c.Recruiting.Points
	for _, trait := range g.traits() {
		size, setup.Points = size+trait.Roster, setup.Points+trait.Points
	}
	for range size {
		g.Offer(campaign.Recruit{})
	}
	g.applyAbout(Focus{}, g.c.OnRoster)
}

// Offer adds a recruit to the roster.
func (g *Game) Offer(who campaign.Recruit) *state.Member {
	if g.st.Setup == nil {
		g.Fail("the roster is closed once the party has set out")
	}
	m := g.Recruit(who)
	g.st.Setup.Roster = append(g.st.Setup.Roster, m)
	return m
}

// pointsLeft is what can still be spent on companions.
func (g *Game) pointsLeft() int {
	left := g.st.Setup.Points
	for _, m := range g.st.Setup.Roster {
		if slices.Contains(g.st.Setup.Hired, m.ID) {
			left -= m.Price
		}
	}
	return left
}

// readyParty picks companions as a player might who knows only what is shown:
// the cheapest first, and new callings before repeated ones.
func (g *Game) readyParty() (picked []*state.Member) {
	roster := slices.Clone(g.st.Setup.Roster)
	slices.SortStableFunc(roster, func(a, b *state.Member) int { return a.Price - b.Price })
	left, callings := g.st.Setup.Points, []string{g.st.Party[0].Calling}
	for _, anyCalling := range []bool{false, true} {
		for _, m := range roster {
			if m.Price <= left && !slices.Contains(picked, m) && (anyCalling || !slices.Contains(callings, m.Calling)) {
				picked, callings, left = append(picked, m), append(callings, m.Calling), left-m.Price
			}
		}
	}
	return picked
}

func (g *Game) hireReadyParty() {
	for _, m := range g.readyParty() {
		g.st.Setup.Hired = append(g.st.Setup.Hired, m.ID)
	}
}

// setOut ends the setup, and starts play.
func (g *Game) setOut() {
	st, setup := g.st, g.st.Setup
	for _, id := range setup.Hired {
		g.Join(g.Find(id).(*state.Member))
	}
	g.endSetup()
	if g.c.Party == campaign.FullParty {
		g.Note(g.partyNames() + " set out.")
	}
	for _, m := range slices.Clone(st.Party) {
		g.welcome(m)
	}
	g.issue(g.c.Recruiting.Kit, nil)
	g.applyAbout(Focus{}, g.c.OnStart)
	for _, trait := range g.traits() {
		g.applyAbout(Focus{}, trait.OnStart)
	}
	start := g.c.Start
	if setup.Board != "" {
		start = setup.Board
	}
	if g.c.Boards.Has(start) && !slices.ContainsFunc(g.exits, func(e exit) bool { return e.board != "" }) {
		g.exits = slices.Insert(g.exits, 0, exit{board: start})
	}
}

// endSetup forgets the recruits who were not hired.
func (g *Game) endSetup() {
	if setup := g.st.Setup; setup != nil {
		for _, m := range setup.Roster {
			if !g.InParty(m) {
				delete(g.index, m.ID)
			}
		}
	}
	g.st.Setup, g.st.Pause = nil, ""
}

func (g *Game) partyNames() string { return text.List(names(g.st.Party), "and") }

func names(members []*state.Member) (all []string) {
	for _, m := range members {
		all = append(all, m.Name)
	}
	return all
}

func (g *Game) pickInSetup(o Offer) {
	st, setup := g.st, g.st.Setup
	g.dirty = true
	switch {
	case st.Pause == view.AtIntro && (o.ID == ChoiceBegin || o.ID == ChoiceReady):
		st.Pause, setup.Ready = "", o.ID == ChoiceReady
	case st.Pause == view.AtOption:
		g.SetOption(setup.Asking[0], o.ID)
		st.Pause = ""
	case st.Pause == view.AtRace:
		g.pickRace(o.ID)
	case st.Pause == view.AtCalling:
		g.pickCalling(o.ID)
	case o.Who != nil && slices.Contains(setup.Hired, o.Who.ID):
		setup.Hired = slices.DeleteFunc(setup.Hired, func(id int) bool { return id == o.Who.ID })
		g.sayf(view.Ordinary, "%s stays behind after all.", o.Who.Name)
	case o.Who != nil:
		setup.Hired = append(setup.Hired, o.Who.ID)
		g.sayf(view.Good, "%s signs on.", o.Who.Name)
	case st.Pause == view.AtRecruit:
		if o.ID == ChoiceDone && len(setup.Hired) == 0 {
			g.hireReadyParty()
		}
		g.setOut()
	}
}
