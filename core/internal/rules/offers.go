package rules

import (
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Offer is one answer to the open question.
type Offer struct {
	view.Choice
	// Item is what it plainly offers, and Who the recruit that it is about.
	Item *campaign.Item
	Who  *state.Member

	choice *campaign.Choice
	focus  Focus
	cost   []folk.Count
}

// Offers lists the answers to the open question.
func (g *Game) Offers() []Offer {
	if g.offers == nil && g.st.Pause != "" {
		var offers []Offer
		g.peek(func() { offers = g.listOffers() })
		for i := range offers {
			if offers[i].Key == "" {
				offers[i].Key = strconv.Itoa(i + 1)
			}
		}
		g.offers = offers
	}
	return g.offers
}

func (g *Game) listOffers() []Offer {
	switch g.st.Pause {
	case view.AtChoice:
		offers := g.stepOffers()
		if !slices.ContainsFunc(offers, func(o Offer) bool { return o.Disabled == "" }) {
			offers = append(offers, Offer{Choice: view.Choice{ID: "move_on", Label: "Move on", Leaves: true}})
		}
		return offers
	case view.AtMember:
		return g.memberOffers()
	case view.AtSkill:
		return g.skillOffers()
	case view.AtPuzzle:
		return g.puzzleOffers()
	}
	return g.setupOffers()
}

func (g *Game) stepOffers() (offers []Offer) {
	base := g.focusOf(g.st.Open)
	for _, choice := range g.scene().Choices {
		base.blame = choice.Def.Pos
		if choice.Each == nil {
			offers = g.offer(offers, choice, choice.ID, base)
			continue
		}
		if choice.When != nil && !state.Truthy(g.AskAbout(base, choice.When)) {
			continue
		}
		values, isTable := g.AskAbout(base, choice.Each).(*state.Table)
		if !isTable {
			g.failIn(choice.Each, "each must return a list")
		}
		for i, value := range values.List {
			id := choice.ID + "_" + g.eachKey(value, i)
			if slices.ContainsFunc(offers, func(o Offer) bool { return o.ID == id }) {
				id += "_" + strconv.Itoa(i+1)
			}
			focus := base.with("each", value)
			if handle, isHandle := value.(state.Handle); isHandle {
				if m, isMember := g.Find(int(handle)).(*state.Member); isMember {
					focus.Member = m
				}
			}
			offers = g.offer(offers, choice, id, focus)
		}
	}
	return offers
}

// eachKey names one of a multiplied choice's values, by what it is if possible.
func (g *Game) eachKey(value state.Value, index int) string {
	switch value := value.(type) {
	case string, float64:
		return slug(g.show(value))
	case state.Handle:
		switch found := g.Find(int(value)).(type) {
		case *state.Member:
			return found.Tag
		case *state.Entity:
			return found.Def
		}
	case *state.Table:
		if id := value.Get("id"); id != nil {
			return g.eachKey(id, index)
		}
	}
	return strconv.Itoa(index + 1)
}

// slug makes one word of a name.
func slug(name string) string {
	return strings.Join(strings.FieldsFunc(text.Fold(OneLine(name)), func(r rune) bool {
		return r < 0x80 && (r < 'a' || r > 'z') && (r < '0' || r > '9')
	}), "_")
}

func (g *Game) offer(offers []Offer, choice *campaign.Choice, id string, focus Focus) []Offer {
	g.within(focus, func() {
		if choice.Each == nil && !g.Holds(choice.When) {
			return
		}
		o := Offer{choice: choice, Choice: view.Choice{
			ID: id, Quest: choice.Quest, Risky: choice.Risky || choice.Fight != nil, Default: choice.Default,
			Leaves: onlyLeaves(choice), Disabled: g.lack(choice.Needs),
		}}
		o.Label, o.Detail = text.Capital(g.Phrase(choice.Def.Text)), g.Phrase(choice.Detail)
		if o.Label == "" {
			o.Label = text.Capital(choice.Name)
		}
		each, _ := focus.field("each").(string)
		if o.Item = g.c.Items.Get(choice.Offers); o.Item == nil && choice.Each != nil {
			o.Item = g.c.Items.Get(each)
		}
		o.focus = g.focus
		g.price(&o)
		if choice.Check != nil {
			g.describeCheck(&o)
		}
		offers = append(offers, o)
	})
	return offers
}

func onlyLeaves(c *campaign.Choice) bool {
	return c.Check == nil && c.Run == nil && c.ExitCount() == 0 && c.Cases == nil && c.Join == nil && c.Set == nil &&
		c.Give.Empty() && c.Add.Empty() && c.Cost.Empty() && c.Heal.Zero() && c.HealAll.Zero() && c.Learn == nil &&
		c.Train.Empty() && c.Boost.Empty() && c.Restore.Empty() && c.Reveal == nil && c.XP.Zero() && c.Tire.Zero()
}

func (o *Offer) addDetail(detail string) {
	if o.Detail != "" && detail != "" {
		o.Detail += "; "
	}
	o.Detail += detail
}

// lack says what the party is missing, or "". Whoever meets a need becomes the member.
func (g *Game) lack(needs campaign.Needs) string {
	if needs.Func != nil {
		switch verdict := g.Ask(needs.Func).(type) {
		case string:
			return OneLine(g.Fill(verdict))
		default:
			if !state.Truthy(verdict) {
				return "not now"
			}
		}
	}
	for _, id := range needs.IDs {
		if name, met := g.meets(id); !met {
			return "needs " + name
		}
	}
	return ""
}

func (g *Game) meets(id string) (name string, met bool) {
	c := g.c
	someone := func(has func(*state.Member) bool) bool {
		found := slices.IndexFunc(g.st.Party, has)
		if found >= 0 {
			g.focus.Member = g.st.Party[found]
		}
		return found >= 0
	}
	switch {
	case c.Items.Has(id):
		return text.Indefinite(c.Items.Get(id).Name), g.Carried(id) > 0
	case c.Skills.Has(id):
		return "the skill " + c.Skills.Get(id).Name, someone(func(m *state.Member) bool { return m.Skill(id) != nil })
	case c.Quirks.Has(id):
		return "someone " + c.Quirks.Get(id).Name, someone(func(m *state.Member) bool { return slices.Contains(m.Quirks, id) })
	case c.Callings.Has(id):
		return text.Indefinite(c.Callings.Get(id).Name), someone(func(m *state.Member) bool { return m.Calling == id })
	case c.Races.Has(id):
		return text.Indefinite(c.Races.Get(id).Name), someone(func(m *state.Member) bool { return m.Race == id })
	}
	return "the trait " + Need(g, "item, skill, quirk, calling, race or trait", &c.Traits, id).Name, g.HasTrait(id)
}

func (g *Game) price(o *Offer) {
	var parts []string
	for _, cost := range g.Counts(o.choice.Cost) {
		if cost.N <= 0 {
			continue
		}
		part, have := "", 0
		if item := g.c.Items.Get(cost.ID); item != nil {
			part, have = quantity(item.Name, cost.N), g.Carried(cost.ID)
		} else {
			part, have = strconv.Itoa(cost.N)+" "+strings.ReplaceAll(cost.ID, "_", " "), int(g.numberVar(cost.ID))
		}
		if have < cost.N && o.Disabled == "" {
			o.Disabled = "needs " + part
		}
		if o.Cost == nil {
			o.Cost = map[string]int{}
		}
		o.Cost[cost.ID] += cost.N
		o.cost, parts = append(o.cost, cost), append(parts, part)
	}
	if len(parts) > 0 && o.Disabled == "" {
		o.addDetail("costs " + text.List(parts, "and"))
	}
}

func (g *Game) choose(id string) {
	offers := g.Offers()
	index := slices.IndexFunc(offers, func(o Offer) bool { return o.ID == id })
	if index < 0 {
		g.decline("%q is not one of the choices now.", id)
	}
	o := offers[index]
	if o.Disabled != "" {
		g.decline("You can't pick that: %s.", strings.TrimSuffix(o.Disabled, "."))
	}
	switch g.st.Pause {
	case view.AtChoice:
		g.pickChoice(o)
	case view.AtMember:
		g.pickMember(o.focus.Member)
	case view.AtSkill:
		g.pickSkill(g.c.Skills.Get(id))
	case view.AtPuzzle:
		g.answerPuzzle(o.Key)
	default:
		g.pickInSetup(o)
	}
}

func (g *Game) pickChoice(o Offer) {
	switch {
	case o.choice == nil:
		g.resume()
		g.st.Open.Stay = true
	case o.choice.Check != nil:
		g.beginCheck(o)
	default:
		g.within(o.focus, func() { g.commit(o) })
	}
}

// commit pays for a choice, and makes its own outcome happen.
func (g *Game) commit(o Offer) {
	g.resume()
	for _, cost := range o.cost {
		if g.c.Items.Has(cost.ID) {
			g.TakeAway(cost.ID, cost.N)
		} else {
			g.st.Vars[cost.ID] = g.numberVar(cost.ID) - float64(cost.N)
		}
	}
	for _, need := range o.choice.Needs.IDs {
		if g.c.Quirks.Has(need) {
			g.Notice(g.Actor(), need)
		}
	}
	g.Apply(&o.choice.Outcome)
}
