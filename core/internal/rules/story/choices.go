package story

import (
	"cmp"
	"slices"
	"strconv"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// stepOffers lists the open step's choices, with one for each value of a multiplied choice.
func (s *Story) stepOffers() (offers []world.Offer) {
	w, base := s.w, s.focusOf(s.w.State().Open)
	offers = slices.Grow(offers, len(s.Scene().Choices))
	for _, choice := range s.Scene().Choices {
		base.Blame = choice.Def.Pos
		if choice.Fallback || choice.Each == nil && s.spent(choice, choice.ID) || choice.When != nil && !state.Truthy(w.Hooks.AskAbout(base, choice.When)) {
			continue
		}
		if choice.Each == nil {
			offers = append(offers, s.offer(choice, choice.ID, base))
			continue
		}
		values, isTable := w.Hooks.AskAbout(base, choice.Each).(*state.Table)
		if !isTable {
			w.FailAt(choice.Each.Pos, "each must return a list")
		}
		var spent []string
		for i, value := range values.List {
			id := choice.ID + "_" + s.eachKey(value, i)
			if slices.Contains(spent, id) || slices.ContainsFunc(offers, func(o world.Offer) bool { return o.Choice.ID == id }) {
				id += "_" + strconv.Itoa(i+1)
			}
			if s.spent(choice, id) {
				spent = append(spent, id)
				continue
			}
			handle, _ := value.(state.Handle)
			offers = append(offers, s.offer(choice, id, base.With("each", value).For(cmp.Or(w.Member(int(handle)), base.Member))))
		}
	}
	return offers
}

// eachKey names one of a multiplied choice's values, by what it is if possible.
func (s *Story) eachKey(value state.Value, index int) string {
	switch value := value.(type) {
	case string, float64:
		if item := s.w.Campaign().Items.Get(s.w.Hooks.Show(value)); s.w.Kinds.Unknown(item) {
			return s.w.Kinds.Seeming(item.ID).ID
		}
		return text.Slug(s.w.Hooks.Show(value))
	case state.Handle:
		switch found := s.w.Find(int(value)).(type) {
		case *state.Member:
			return found.Tag
		case *state.Entity:
			def, _, _ := s.w.Def(found)
			return def.ID
		}
	case *state.Table:
		if id := value.Get("id"); id != nil {
			return s.eachKey(id, index)
		}
	}
	return strconv.Itoa(index + 1)
}

func (s *Story) offer(choice *campaign.Choice, id string, focus world.Focus) world.Offer {
	w := s.w
	o := world.Offer{Def: choice, Item: w.Kinds.Seeming(choice.Offers), Choice: view.Choice{
		ID: id, Quest: choice.Quest, Risky: choice.Risky || choice.Fight != nil, Default: choice.Default,
		Leaves: onlyLeaves(choice) && (choice.Stay || s.gather() == ""),
	}}
	if each, _ := focus.Field("each").(string); o.Item == nil && choice.Each != nil {
		o.Item = w.Kinds.Seeming(each)
	}
	w.Within(focus, func() {
		o.Refusal = s.lack(choice.Needs)
		o.Label = tell.Of("capital", tell.Text(cmp.Or(w.Hooks.Line(choice.Def.Text), choice.Name)))
		o.Detail(tell.Text(w.Hooks.Line(choice.Detail)))
		o.Focus = *w.Focus()
		if s.price(&o); choice.Check != nil {
			s.Checks.describe(&o)
		}
	})
	return o
}

func onlyLeaves(c *campaign.Choice) bool {
	return c.Check == nil && c.Run == nil && c.ExitCount() == 0 && c.Cases == nil && c.Join == nil && c.Set == nil &&
		c.Give.Empty() && c.Add.Empty() && c.Cost.Empty() && c.Heal.Zero() && c.HealAll.Zero() && c.Learn == nil &&
		c.Train.Empty() && c.Boost.Empty() && c.Restore.Empty() && c.Reveal == nil && c.XP.Zero() && c.Tire.Zero() &&
		c.Identify == nil && !c.IdentifyAll
}

// lack says what the party is missing, or is zero. Whoever meets a need becomes the member.
func (s *Story) lack(needs campaign.Needs) tell.Message {
	if needs.Func != nil {
		verdict := s.w.Hooks.Ask(needs.Func)
		if reason, isText := verdict.(string); isText {
			return tell.Text(text.OneLine(s.w.Hooks.Fill(reason)))
		} else if !state.Truthy(verdict) {
			return tell.Of("not_now")
		}
	}
	for _, id := range needs.IDs {
		if need, name, met := s.meets(id); !met {
			return tell.Of(need, tell.Named(name))
		}
	}
	return tell.Message{}
}

func (s *Story) meets(id string) (need tell.ID, name string, met bool) {
	w, c := s.w, s.w.Campaign()
	someone := func(has func(*state.Member) bool) bool {
		found := slices.IndexFunc(w.State().Party, has)
		if found >= 0 {
			w.Focus().Member = w.State().Party[found]
		}
		return found >= 0
	}
	switch {
	case c.Items.Has(id):
		return "needs_one", w.Kinds.Seeming(id).Name, w.Places.Count(id) > 0
	case c.Skills.Has(id):
		return "needs_skill", c.Skills.Get(id).Name, someone(func(m *state.Member) bool { return m.Skill(id) != nil })
	case c.Quirks.Has(id):
		return "needs_quirk", c.Quirks.Get(id).Name, someone(func(m *state.Member) bool {
			return slices.Contains(m.Quirks, id) && (c.Quirks.Get(id).Secret == "" || slices.Contains(m.Shown, id))
		})
	case c.Callings.Has(id):
		return "needs_one", c.Callings.Get(id).Name, someone(func(m *state.Member) bool { return m.Calling == id })
	case c.Races.Has(id):
		return "needs_one", c.Races.Get(id).Name, someone(func(m *state.Member) bool { return m.Race == id })
	}
	return "needs_trait", world.Need(w, "item, skill, quirk, calling, race or trait", &c.Traits, id).Name, w.HasTrait(id)
}

func (s *Story) price(o *world.Offer) {
	w := s.w
	var parts []tell.Message
	for _, cost := range w.Hooks.Counts(o.Def.Cost) {
		if cost.N <= 0 {
			continue
		}
		part, have, shown := tell.Message{}, 0, cost.ID
		if item := w.Kinds.Seeming(cost.ID); item != nil {
			part, have, shown = tell.Of("some", tell.Named(item.Name).Times(cost.N)), w.Places.Count(cost.ID), item.ID
		} else {
			part, have = tell.Of("amount", cost.N, w.Campaign().Counted(cost.ID, cost.N)), int(w.Hooks.NumberVar(cost.ID))
		}
		if have < cost.N && o.Open() {
			o.Refusal = tell.Of("needs_price", part)
		}
		if o.Choice.Cost == nil {
			o.Choice.Cost = map[string]int{}
		}
		o.Choice.Cost[shown] += cost.N
		o.Costs, parts = append(o.Costs, cost), append(parts, part)
	}
	if len(parts) > 0 && o.Open() {
		o.Detail(tell.Of("costs", parts))
	}
}

// commit pays for a choice, and makes its own outcome happen.
func (s *Story) commit(o world.Offer) {
	w := s.w
	s.Resume()
	s.countPick(o)
	for _, cost := range o.Costs {
		if w.Campaign().Items.Has(cost.ID) {
			s.things.TakeAway(cost.ID, cost.N)
		} else {
			w.State().Vars[cost.ID] = w.Hooks.NumberVar(cost.ID) - float64(cost.N)
		}
	}
	for _, need := range o.Def.Needs.IDs {
		if w.Campaign().Quirks.Has(need) {
			s.party.Notice(w.Actor(), need)
		}
	}
	// A fallback shows no label, so a lone text is what happens.
	if o.Def.Fallback && o.Def.Outcome.Text.Empty() {
		w.Say(view.Ordinary, w.Hooks.Text(o.Def.Def.Text))
	}
	w.Apply(&o.Def.Outcome)
}
