package session

import (
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/parse"
	"gloam/core/internal/pilot"
	"gloam/core/internal/rules/trade"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// traders lists the one whose menu is open or who was named, or else those in sight, nearest first.
func (s *commands) traders(named string) (traders []*state.Entity) {
	g := s.game
	if serving := g.Trade.Serving(); serving != nil {
		return []*state.Entity{serving}
	}
	for _, e := range g.Level().Creatures() {
		if g.Trade.IsTrader(e) && g.Sight.Sees(e) && (named == "" || named == state.Ref(e.ID)) {
			traders = append(traders, e)
		}
	}
	slices.SortStableFunc(traders, func(a, b *state.Entity) int { return g.Sight.Gap(a) - g.Sight.Gap(b) })
	return traders
}

// mayTrade reports whether play is free, or at a trader's menu.
func (s *commands) mayTrade() bool {
	return s.game.Level() != nil && !s.finished() && (s.state().Pause == "" || s.game.Trade.Serving() != nil)
}

// wareOptions lists a trader's wares for the parser, which gets only what the player knows of them.
func wareOptions(wares []trade.Ware) (options []parse.Option) {
	for _, ware := range wares {
		options = append(options, parse.Option{ID: ware.Seeming.ID, Label: ware.Seeming.Name})
	}
	return options
}

// browse opens the nearest trader's menu, at the page for selling or the other.
func (s *commands) browse(selling bool) {
	traders := s.traders("")
	if traders == nil {
		s.reply.refuse("no_trader")
		return
	}
	if s.game.Trade.Serving() == nil {
		s.fly(func(p *pilot.Pilot) pilot.Report {
			return p.Deal(state.Action{Do: state.Browse, Target: traders[0].ID})
		})
	}
	switch {
	case s.game.Trade.Serving() == nil:
	case s.state().Open.Selling == selling && len(s.reply.lines) == 0:
		s.restate()
	case s.state().Open.Selling == selling:
	case !selling:
		s.act(state.Action{Do: state.Choose, What: view.ToBuying})
	case s.offered(view.ToSelling):
		s.act(state.Action{Do: state.Choose, What: view.ToSelling})
	default:
		s.reply.tell(view.Hint, "nothing_to_sell", s.game.Noun(traders[0]))
	}
}

func (s *commands) offered(id string) (found bool) {
	s.guard(func() {
		for _, offer := range s.game.Offers() {
			found = found || offer.Choice.ID == id
		}
	})
	return found
}

// buy takes a ware by its name, with a count before it or not, from the nearest trader who has it.
func buy(s *commands, c parse.Command) {
	if c.Text == "" {
		s.browse(false)
		return
	}
	wanted, count := c.Text, 1
	if first, rest, more := strings.Cut(c.Text, " "); more {
		if number, is := s.vocabulary().Count(first); is {
			wanted, count = rest, number
		}
	}
	why := tell.Of("no_trader")
	for i, trader := range s.traders(slot(c, "other")) {
		var wares []trade.Ware
		if !s.guard(func() { wares = s.game.Trade.Wares(trader) }) {
			return
		}
		index, rest, err := s.vocabulary().Pick(wanted, wareOptions(wares))
		if err != nil || rest != "" {
			if misread, _ := err.(*parse.Error); i == 0 && misread != nil && !misread.Unknown {
				why = tell.Why(err)
			} else if i == 0 {
				why = tell.Of("not_stocked", s.game.Noun(trader), wanted, stocked(wares))
			}
			continue
		}
		if count < 1 {
			s.reply.refuse("count_of_none")
			return
		}
		action := state.Action{Do: state.Buy, What: wares[index].ID, Target: trader.ID, Slots: withSlot(nil, state.CountSlot, strconv.Itoa(count))}
		s.fly(func(p *pilot.Pilot) pilot.Report { return p.Deal(action) })
		if bought := s.game.Places.Stacks(action.What); len(bought) > 0 && !s.reply.failed {
			s.memory.Parser.Mention(state.Ref(bought[len(bought)-1].ID))
		}
		return
	}
	if !s.asStockVerb("buy", c.Word+" "+c.Text) {
		s.reply.refuseWith(why)
	}
}

func stocked(wares []trade.Ware) (nouns []tell.Noun) {
	for _, ware := range wares {
		if ware.Left > 0 {
			nouns = append(nouns, tell.Named(ware.Seeming.Name).Times(ware.Left))
		}
	}
	return nouns
}

// asStockVerb plays a line as a stock verb if a thing that it names has an answer of its own, and reports whether it did.
func (s *commands) asStockVerb(id, line string) (answered bool) {
	var c parse.Command
	scope, memory := s.scope(), s.memory.Parser
	scope.Loose, scope.Allowed = true, func(verb string) bool { return verb == id && s.allows(id) }
	s.guard(func() {
		c, _, _ = s.grammar().Next(line, scope, &memory)
		e := s.game.Entity(state.ParseRef(slot(c, "thing")))
		answered = c.Verb == id && e != nil && s.game.Answer(e, id) != nil
	})
	if answered {
		s.perform(c)
	}
	return answered
}

// sell parts with one of each thing named, or as many as were counted or meant by a plural.
func sell(s *commands, c parse.Command) {
	refs := c.Nouns["thing"]
	if refs == nil {
		s.browse(true)
	}
	for _, ref := range refs {
		e, traders := s.game.Entity(state.ParseRef(ref)), s.traders(slot(c, "other"))
		switch {
		case s.reply.halted || e == nil:
		case s.game.Answer(e, "sell") != nil && s.asHeldVerb("sell", ref):
		case traders == nil:
			s.reply.refuse("no_trader")
		default:
			// Of several things, those that the trader will not have are passed over.
			var buyer *state.Entity
			s.guard(func() {
				for _, trader := range slices.Backward(traders) {
					if _, refusal := s.game.Trade.Bid(trader, e); refusal.IsZero() {
						buyer = trader
					}
				}
			})
			if buyer == nil && len(refs) > 1 {
				continue
			} else if buyer == nil {
				buyer = traders[0]
			}
			count := c.Amounts[ref]
			if count == 0 && len(refs) > 1 {
				count = e.Count
			}
			action := state.Action{Do: state.Sell, Thing: e.ID, Target: buyer.ID, Slots: withSlot(nil, state.CountSlot, strconv.Itoa(max(count, 1)))}
			s.fly(func(p *pilot.Pilot) pilot.Report { return p.Deal(action) })
		}
	}
	if len(refs) > 1 && len(s.reply.lines) == 0 {
		s.reply.refuse("nothing_to_sell", s.game.Noun(s.traders("")[0]))
	}
}

// asHeldVerb plays a stock verb on a carried thing, if it is a command just now.
func (s *commands) asHeldVerb(id, ref string) bool {
	if s.allows(id) {
		s.perform(parse.Command{Verb: id, Count: 1, Nouns: map[string][]string{"held": {ref}}})
		return true
	}
	return false
}

// completeWares lists the lines that buy what is on sale in sight.
func (s *commands) completeWares(verb string) (lines []string) {
	if s.allows("shop") && s.vocabulary().GoesBy("shop", verb) {
		for _, trader := range s.traders("") {
			for _, noun := range stocked(s.game.Trade.Wares(trader)) {
				lines = append(lines, verb+" "+noun.Name)
			}
		}
	}
	return lines
}

// disarm takes the nearest trap that is known, unless one is named.
func disarm(s *commands, c parse.Command) {
	g, ref := s.game, slot(c, "thing")
	var nearest *state.Entity
	for _, e := range g.Level().Entities {
		if ref == "" && g.Trap(e) != nil && e.Visited && (nearest == nil || g.Sight.Gap(e) < g.Sight.Gap(nearest)) {
			nearest = e
		}
	}
	if nearest != nil {
		ref = state.Ref(nearest.ID)
	} else if ref == "" {
		s.reply.refuse("no_trap_known")
		return
	}
	s.fly(func(p *pilot.Pilot) pilot.Report { return p.Handle(state.Action{Do: state.Disarm}, []string{ref}) })
}
