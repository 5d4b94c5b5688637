package party

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// maxNameLength keeps a name from crowding out the status line.
const maxNameLength = 24

// Setup is the questions before play begins: the intro, the options, the leader and the roster.
type Setup struct {
	w     *world.World
	party *Party
}

// NewSetup returns the making of a party.
func NewSetup(party *Party) Setup { return Setup{party.w, party} }

// Begin starts a run.
func (s Setup) Begin() {
	w, st, defs := s.w, s.w.State(), s.w.Campaign()
	st.Setup = &state.Setup{Ready: st.Start.Quick}
	w.Options.Settle()
	w.Options.OwnMap(true)
	switch {
	case st.Start.Quick:
	case defs.Menu != "":
		w.Exits = append(w.Exits, world.Exit{Step: defs.Menu})
	default:
		if s.party.isFull() {
			st.Pause = view.AtIntro
		}
		w.Say(view.Ordinary, w.Hooks.Text(defs.Text))
	}
}

// Continue asks the next question, or else starts play.
func (s Setup) Continue() {
	w, st, defs := s.w, s.w.State(), s.w.Campaign()
	switch {
	case len(st.Setup.Asking) > 0:
		st.Pause = view.AtOption
		w.Say(view.Ordinary, w.Hooks.Text(s.askedOption().Text))
	case defs.Party == campaign.SoloParty:
		if s.party.Join(s.party.soloWalker()); defs.Walker != nil {
			s.party.things.Issue(defs.Walker.Kit, st.Party[0])
		}
		s.setOut()
	case defs.Party == campaign.NoParty:
		s.setOut()
	case st.Setup.Ready:
		s.makeLeader("")
		s.hireReadyParty()
		s.setOut()
	default:
		st.Pause = view.AtName
	}
}

func (s Setup) askedOption() *campaign.Option {
	return s.w.Campaign().Options.Get(s.w.State().Setup.Asking[0])
}

// NameLeader answers the question of the leader's name.
func (s Setup) NameLeader(name string) {
	st := s.w.State()
	name = strings.Join(strings.Fields(text.Clean(name)), " ")
	if utf8.RuneCountInString(name) > maxNameLength {
		s.w.Decline("name_too_long", maxNameLength)
	}
	st.Setup.Name, st.Pause = name, view.AtRace
	if races := s.party.races(); len(races) == 1 {
		s.pickRace(races[0].ID)
	}
}

// Pick answers any other question of the setup.
func (s Setup) Pick(o world.Offer) {
	w, st, id := s.w, s.w.State(), o.Choice.ID
	w.Dirty = true
	switch {
	case st.Pause == view.AtIntro && (id == ChoiceBegin || id == ChoiceReady):
		st.Pause, st.Setup.Ready = "", id == ChoiceReady
	case st.Pause == view.AtOption:
		w.Options.Set(st.Setup.Asking[0], id)
		st.Pause = ""
	case st.Pause == view.AtRace:
		s.pickRace(id)
	case st.Pause == view.AtCalling:
		s.pickCalling(id)
	case o.Who != nil && s.isHired(o.Who):
		st.Setup.Hired = slices.DeleteFunc(st.Setup.Hired, func(id int) bool { return id == o.Who.ID })
		w.Tell(view.Ordinary, "unhired", w.Who(o.Who))
	case o.Who != nil:
		st.Setup.Hired = append(st.Setup.Hired, o.Who.ID)
		w.Tell(view.Good, "hired", w.Who(o.Who))
	case st.Pause == view.AtRecruit:
		if id == choiceDone && len(st.Setup.Hired) == 0 {
			s.hireReadyParty()
		}
		s.setOut()
	}
}

func (s Setup) pickRace(id string) {
	s.w.State().Setup.Race, s.w.State().Pause = id, view.AtCalling
	if callings := s.party.callings(); len(callings) == 1 {
		s.pickCalling(callings[0].ID)
	}
}

func (s Setup) pickCalling(id string) {
	st := s.w.State()
	s.makeLeader(id)
	s.w.Tell(view.Ordinary, "will_lead", s.w.Who(st.Party[0]), s.party.Describe(st.Party[0]))
	if st.Pause = view.AtRecruit; len(st.Setup.Roster) == 0 {
		s.setOut()
	}
}

// makeLeader rolls the leader and the roster.
func (s Setup) makeLeader(calling string) {
	w, setup, defs := s.w, s.w.State().Setup, s.w.Campaign()
	s.party.Join(s.party.Recruit(campaign.Recruit{Name: setup.Name, Race: setup.Race, Calling: calling}))
	if !w.Reveals("party") && !w.Reveals("leader") {
		w.State().Party[0].Known = nil
	}
	size := defs.Recruiting.Roster
	setup.Points += defs.Recruiting.Points
	for _, trait := range w.Traits() {
		size, setup.Points = size+trait.Roster, setup.Points+trait.Points
	}
	for range size {
		s.Enlist(campaign.Recruit{})
	}
	w.ApplyAbout(world.Focus{}, defs.OnRoster)
}

// Enlist adds a recruit to the roster.
func (s Setup) Enlist(who campaign.Recruit) *state.Member {
	setup := s.w.State().Setup
	if setup == nil {
		s.w.Fail("the roster is closed once the party has set out")
	}
	m := s.party.Recruit(who)
	setup.Roster = append(setup.Roster, m)
	return m
}

func (s Setup) isHired(m *state.Member) bool { return slices.Contains(s.w.State().Setup.Hired, m.ID) }

// readyParty picks companions as a player might who knows only what is shown:
// the cheapest first, and new callings before repeated ones.
func (s Setup) readyParty() (picked []*state.Member) {
	st := s.w.State()
	roster := slices.Clone(st.Setup.Roster)
	slices.SortStableFunc(roster, func(a, b *state.Member) int { return a.Price - b.Price })
	left, callings := st.Setup.Points, []string{st.Party[0].Calling}
	for _, anyCalling := range []bool{false, true} {
		for _, m := range roster {
			if m.Price <= left && !slices.Contains(picked, m) && (anyCalling || !slices.Contains(callings, m.Calling)) {
				picked, callings, left = append(picked, m), append(callings, m.Calling), left-m.Price
			}
		}
	}
	return picked
}

func (s Setup) hireReadyParty() {
	setup := s.w.State().Setup
	for _, m := range s.readyParty() {
		setup.Hired = append(setup.Hired, m.ID)
	}
}

// setOut ends the setup, and starts play.
func (s Setup) setOut() {
	w, st, setup, defs := s.w, s.w.State(), s.w.State().Setup, s.w.Campaign()
	for _, id := range setup.Hired {
		s.party.Join(w.Member(id))
	}
	if s.End(); s.party.isFull() {
		w.Note("note_set_out", s.names(st.Party))
	}
	for _, m := range slices.Clone(st.Party) {
		s.party.welcome(m)
	}
	s.party.things.Issue(defs.Recruiting.Kit, nil)
	w.SetOut()
	for _, e := range st.Inventory {
		if e.Holder != 0 {
			w.Kinds.Identify(e.Def)
		}
	}
	w.ApplyAbout(world.Focus{}, defs.OnStart)
	for _, trait := range w.Traits() {
		w.ApplyAbout(world.Focus{}, trait.OnStart)
	}
	start := cmp.Or(setup.Board, defs.Start)
	if defs.Boards.Has(start) && !slices.ContainsFunc(w.Exits, func(e world.Exit) bool { return e.Board != "" }) {
		w.Exits = slices.Insert(w.Exits, 0, world.Exit{Board: start})
	}
}

// End closes any open question, and forgets the recruits who were not hired.
func (s Setup) End() {
	st := s.w.State()
	if st.Setup != nil {
		for _, m := range st.Setup.Roster {
			if !s.w.InParty(m) {
				s.w.Forget(m.ID)
			}
		}
	}
	st.Setup, st.Pause = nil, ""
}

func (s Setup) names(members []*state.Member) (all []tell.Noun) {
	for _, m := range members {
		all = append(all, s.w.Who(m))
	}
	return all
}
