package party

import (
	"strings"

	"gloam/core/internal/rules/world"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// The ids of the choices in the setup that are not a campaign's.
const (
	ChoiceBegin   = "begin"
	ChoiceReady   = "ready"
	ChoiceRules   = "rules"
	ChoiceCredits = "credits"
	choiceDone    = "done"
	choiceAlone   = "alone"
)

// Question describes the setup's open question.
func (s Setup) Question() (q world.Question) {
	w, defs := s.w, s.w.Campaign()
	switch q.Title = tell.Of("leader_title"); w.State().Pause {
	case view.AtIntro:
		q.Title, q.Text, q.Picture = tell.Text(defs.Title), w.Hooks.Text(defs.Text), world.Sprite(defs, defs.Picture)
	case view.AtOption:
		q.Title, q.Text, q.Prompt = tell.Text(defs.Title), w.Hooks.Text(s.askedOption().Text), tell.Of("ask_option", s.askedOption().Name)
	case view.AtName:
		q.Prompt = tell.Of("ask_name")
	case view.AtRace:
		q.Prompt = tell.Of("ask_race")
	case view.AtCalling:
		q.Prompt = tell.Of("ask_calling")
	case view.AtRecruit:
		q.Title, q.Prompt = tell.Of("roster_title"), tell.Of("ask_recruits", s.pointsLeft())
	}
	return q
}

// Offers lists the answers to the setup's open question.
func (s Setup) Offers() (offers []world.Offer) {
	w := s.w
	add := func(id string, label tell.Message, detail string) {
		offers = append(offers, world.Offer{Choice: view.Choice{ID: id, Default: len(offers) == 0}, Label: tell.Of("capital", label)})
		offers[len(offers)-1].Detail(tell.Text(detail))
	}
	switch w.State().Pause {
	case view.AtIntro:
		add(ChoiceBegin, tell.Of("gather_party"), "")
		add(ChoiceReady, tell.Of("take_ready_party"), "")
		add(ChoiceRules, tell.Of("how_to_play"), "")
		add(ChoiceCredits, tell.Of("credits"), "")
	case view.AtOption:
		option := s.askedOption()
		for _, value := range option.Values {
			add(value, tell.Text(strings.ReplaceAll(value, "_", " ")), "")
			offers[len(offers)-1].Choice.Default = value == w.State().Options[option.ID]
		}
	case view.AtRace:
		for _, race := range s.party.races() {
			add(race.ID, tell.Text(race.Name), w.Hooks.Line(race.Text))
		}
	case view.AtCalling:
		for _, calling := range s.party.callings() {
			add(calling.ID, tell.Text(calling.Name), w.Hooks.Line(calling.Text))
		}
	case view.AtRecruit:
		return s.rosterOffers()
	}
	return offers
}

// pointsLeft is what can still be spent on companions.
func (s Setup) pointsLeft() int {
	setup := s.w.State().Setup
	left := setup.Points
	for _, m := range setup.Roster {
		if s.isHired(m) {
			left -= m.Price
		}
	}
	return left
}

func (s Setup) rosterOffers() (offers []world.Offer) {
	w, setup, left := s.w, s.w.State().Setup, s.pointsLeft()
	for _, m := range setup.Roster {
		var skills []string
		for _, skill := range m.Skills {
			skills = append(skills, w.Campaign().Skills.Get(skill.ID).Name)
		}
		o := world.Offer{Choice: view.Choice{ID: m.Tag}, Who: m, Label: tell.Of("recruit", w.Who(m), s.party.Describe(m), m.Price, s.isHired(m))}
		if skills != nil {
			o.Detail(tell.Of("recruit_skills", skills))
		}
		o.Detail(tell.Text(text.OneLine(m.Rumour)))
		o.Detail(s.party.Known(m))
		if !s.isHired(m) {
			if o.Choice.Cost = map[string]int{"points": m.Price}; m.Price > left {
				o.Refusal = tell.Of("too_dear")
			}
		}
		offers = append(offers, o)
	}
	var ready []tell.Noun
	if len(setup.Hired) == 0 {
		ready = s.names(s.readyParty())
	}
	offers = append(offers, world.Offer{Choice: view.Choice{ID: choiceDone, Default: true}, Label: tell.Of("set_out", ready)})
	if ready != nil {
		offers = append(offers, world.Offer{Choice: view.Choice{ID: choiceAlone, Risky: true}, Label: tell.Of("go_alone")})
	}
	return offers
}
