package session

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/condition"
	"gloam/core/internal/grid"
	"gloam/core/internal/help"
	"gloam/core/internal/parse"
	"gloam/core/internal/pilot"
	"gloam/core/internal/present"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// draft is the orders for the next round, as they are given one at a time. It is no part of the run until it is played.
type draft struct {
	orders []state.Action
	// turn and board say which round it is for.
	turn  int
	board string
	// member is whose orders are listed, and aimed is the one of them that wants a target.
	member *state.Member
	listed []present.Offer
	aimed  *present.Offer
	// cursor is where an offer that takes a cell is aimed.
	cursor grid.Point
}

func (d *draft) asking() bool { return d.member != nil }

func (d *draft) begun() bool { return d.asking() || len(d.orders) > 0 }

func (d *draft) aiming() bool { return d.aimed != nil && d.aimed.AtCells }

func (d *draft) stopAsking() { d.member, d.listed, d.aimed = nil, nil, nil }

// storedDraft is a draft by ids. Aimed counts the listed offers from 1.
type storedDraft struct {
	Orders []state.Action `json:"orders,omitempty"`
	Turn   int            `json:"turn"`
	Board  string         `json:"board"`
	Member int            `json:"member,omitempty"`
	Aimed  int            `json:"aimed,omitempty"`
	Cursor grid.Point     `json:"cursor"`
}

// stored is nil unless orders are being given.
func (d *draft) stored() *storedDraft {
	if !d.begun() {
		return nil
	}
	stored := &storedDraft{Orders: d.orders, Turn: d.turn, Board: d.board, Cursor: d.cursor}
	if d.asking() {
		stored.Member = d.member.ID
	}
	for i := range d.listed {
		if d.aimed == &d.listed[i] {
			stored.Aimed = i + 1
		}
	}
	return stored
}

// restoreDraft takes up the orders that were being given, if their round is still to come.
func (s *sitting) restoreDraft(stored *storedDraft) {
	if stored == nil || stored.Turn != s.state().Turn || stored.Board != s.state().Board || s.state().Pause != "" {
		return
	}
	d := draft{orders: stored.Orders, turn: stored.Turn, board: stored.Board, cursor: stored.Cursor}
	if m := s.game.Member(stored.Member); s.game.InParty(m) {
		s.guard(func() { d.listed, d.member = s.presenter.Given(d.orders).Orders().For(m), m })
	}
	if stored.Aimed > 0 && stored.Aimed <= len(d.listed) {
		d.aimed = &d.listed[stored.Aimed-1]
	}
	s.memory.draft = d
}

// with is the orders so far and then some more, which take the place of their members' earlier ones.
func (d *draft) with(more ...state.Action) []state.Action {
	return append(slices.DeleteFunc(slices.Clone(d.orders), func(earlier state.Action) bool {
		return slices.ContainsFunc(more, func(order state.Action) bool { return order.Member == earlier.Member })
	}), more...)
}

// drafter takes a round's orders by name, key or click.
type drafter struct {
	*commands
	*draft
}

func (s *commands) drafter() drafter { return drafter{s, &s.memory.draft} }

func (s drafter) inFight() bool { return s.game.Sight.Menace(world.MaxAmount) != nil }

func (s drafter) available() bool {
	return s.c != nil && s.c.TakesOrders() && s.allows("orders") && s.allows("attack") && (s.c.Ranks || s.inFight())
}

func (s drafter) book() present.Orders { return s.presenter.Given(s.orders).Orders() }

// dropStaleDraft forgets orders whose round has gone by.
func (s *sitting) dropStaleDraft() {
	d := &s.memory.draft
	if d.begun() && (!s.inRun() || s.state().Pause != "" || s.state().End != nil || s.state().Turn != d.turn || s.state().Board != d.board) {
		if len(d.orders) > 0 && s.inRun() {
			s.reply.tell(view.Hint, "orders_dropped")
		}
		*d = draft{}
	}
}

// askOrders is the command that opens a member's orders, or else those of the first who has none.
func askOrders(c *commands, command parse.Command) {
	s := c.drafter()
	if !s.available() {
		s.reply.refuse("no_orders_here")
	} else if m := s.game.Member(state.ParseRef(slot(command, "member"))); m != nil {
		s.open(m)
	} else {
		s.open(append(s.unordered(), s.state().Party[0])[0])
	}
}

// unordered lists those who could take an order, and have none.
func (s drafter) unordered() []*state.Member {
	return slices.DeleteFunc(slices.Clone(s.state().Party), func(m *state.Member) bool {
		return condition.OfMember(m).Has(condition.Overrules) || slices.ContainsFunc(s.orders, func(order state.Action) bool { return order.Member == m.ID })
	})
}

func (s drafter) open(m *state.Member) {
	if ruled := condition.OfMember(m).With(condition.Overrules); ruled.ID != "" {
		s.reply.refuse("will_not", s.game.Who(m), ruled.ID)
		return
	}
	s.memory.markHinted(help.OrdersHint)
	s.guard(func() {
		s.listed, s.member, s.aimed = s.book().For(m), m, nil
		s.turn, s.board = s.state().Turn, s.state().Board
	})
}

// openByPlace opens the orders of the member whose place in the party a digit is, and reports whether there is one.
func (s drafter) openByPlace(digit string) bool {
	place, err := strconv.Atoi(digit)
	if err != nil || len(digit) > 1 || !s.available() || place < 1 || place > len(s.state().Party) {
		return false
	}
	s.open(s.state().Party[place-1])
	return true
}

// give adds an order. The round is played once everyone has one, and at once where there is no fight.
func (s drafter) give(order state.Action) {
	if s.orders = s.with(order); !s.inFight() {
		s.play()
		*s.draft = draft{}
	} else if s.stopAsking(); len(s.unordered()) == 0 {
		s.play()
	} else {
		s.reply.tell(view.Hint, "order_given", s.book().Noun(order.Member), s.book().Name(order))
	}
}

// play fights a round with the orders so far, and some more. If it is refused they stay, to be changed.
func (s drafter) play(more ...state.Action) {
	round, given := state.Action{Do: state.Round, Orders: s.with(more...)}, *s.draft
	*s.draft = draft{}
	if s.fly(func(p *pilot.Pilot) pilot.Report { return p.Repeat(1, round) }); s.reply.failed {
		*s.draft = given
		s.stopAsking()
	}
}

// stepBack undoes the last pick: of an order, of a member, or else the last order given.
func (s drafter) stepBack() {
	switch last := len(s.orders) - 1; {
	case s.aimed != nil:
		s.aimed = nil
	case s.asking():
		s.stopAsking()
	default:
		s.reply.tell(view.Hint, "order_withdrawn", s.book().Noun(s.orders[last].Member))
		s.orders = s.orders[:last]
	}
}

// read takes a line that picks a member, and once orders are being given, one that adds to them or ends them.
func (s drafter) read(line string) (rest string, taken bool) {
	if !s.available() {
		return "", false
	}
	first, more, _ := strings.Cut(strings.TrimSpace(line), " ")
	if s.memory.Parser.Question == nil && strings.Trim(more, "0123456789 ") == "" && s.inFight() && s.openByPlace(first) {
		return more, true
	}
	reader := orderReader{s.commands}
	parts, rest := reader.split(line)
	if len(parts) != 1 || parts[0].member != nil && len(parts[0].words) > 0 {
		return "", false
	}
	if m := cmp.Or(parts[0].member, reader.memberCalled(strings.Join(parts[0].words, " "))); m != nil && s.memory.Parser.Question == nil {
		s.open(m)
		return rest, true
	} else if !s.begun() {
		return "", false
	}
	remembered := s.memory.Parser
	command, _, _ := s.peek(line)
	parts[0].member = s.member
	switch order, err := reader.order(parts[0]); {
	case command.Verb == "cancel":
		s.stepBack()
	case err != nil, !s.asking() && (command.Verb == "back" || command.Verb == "forward"):
		if c := commandOf(command.Verb); c != nil && c.has(needFree) {
			s.stopAsking()
		}
		s.memory.Parser = remembered
		return "", false
	case order.Do == state.Attack && order.Thing == 0, order.Do == state.Wait && !s.asking():
		if s.stopAsking(); !s.begun() {
			return "", false
		}
		s.play()
	case s.asking():
		s.give(order)
	default:
		s.play(order)
	}
	return rest, true
}

// answer plays the start of a line at the open list, and returns the rest.
func (s drafter) answer(line string, choices []view.Choice) (rest string) {
	if s.aiming() {
		if words, aim := (orderReader{s.commands}).cutCell(append([]string{""}, strings.Fields(line)...)); aim != nil && len(words) == 1 {
			s.aimAt(aim(orderReader{s.commands}.reachOf(s.aimed.Order)))
			return ""
		}
	}
	options := make([]parse.Option, len(choices))
	for i, choice := range choices {
		options[i] = parse.Option{Key: choice.Key, Label: choice.Label}
	}
	// `attack` alone plays the round, and more words may name a target that the list does not.
	index, rest, err := s.vocabulary().Pick(line, options)
	first, _, _ := strings.Cut(text.Fold(line), " ")
	if err == nil && (first == choices[index].Key || rest == "" && len(first) >= shortestFuzzy && !s.vocabulary().GoesBy("attack", text.Fold(line))) {
		s.pick(index)
		return rest
	} else if _, notNumber := strconv.Atoi(first); notNumber == nil && err != nil {
		s.fail(err)
		return ""
	}
	return s.readCommand(line)
}

// pick takes one of the choices.
func (s drafter) pick(index int) {
	if s.aimed != nil {
		if targets := s.targets(); index < len(targets) {
			s.give(s.aimed.At(targets[index].id))
		} else {
			s.aimAt(s.cursor)
		}
		return
	}
	offer := &s.listed[index]
	if !offer.Refusal.IsZero() {
		s.reply.refuse("order_refused", offer.Refusal)
	} else if order, settled := offer.Settled(); settled {
		s.give(order)
	} else if s.aimed, s.cursor = offer, s.state().Pos.Step(s.state().Facing); offer.AtCells && offer.Targets != nil {
		s.cursor = s.cellOf(offer.Targets[0])
	}
}

// aimAt takes a cell for the target: whoever stands there, or else the ground.
func (s drafter) aimAt(at grid.Point) {
	order, l := s.aimed.Order, s.game.Level()
	if l.Contains(at) {
		if e := l.CreatureAt(at); e != nil && slices.Contains(s.aimed.Targets, e.ID) && (!s.aimed.AtCells || at == s.cellOf(e.ID)) {
			s.give(s.aimed.At(e.ID))
			return
		}
	}
	if order.At = &at; !s.aimed.AtCells {
		s.reply.refuse("not_among_targets")
	} else if _, err := s.game.Fights.Foresight().Landing(order); err != nil {
		s.fail(err)
	} else {
		s.give(order)
	}
}

// press takes a key that stands for a line while a list is open, unless it is safe to play that line.
func (s drafter) press(line string) (taken bool) {
	direction, moves := orderReader{s.commands}.direction(line)
	if to := s.cursor.Step(direction); moves && s.aiming() {
		if s.game.Level().Contains(to) {
			s.cursor = to
		}
		return true
	}
	first, _, _ := strings.Cut(line, " ")
	if c := s.named(first, needFree); moves || c != nil && c.id != "attack" {
		s.reply.refuse("order_first")
		return true
	}
	return false
}
