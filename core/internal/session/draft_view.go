package session

import (
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/grid"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// orderKeys are single keys for a long list of orders. c and f go back and fight.
const orderKeys = "1234567890abdeghijklmnopqrstuvwxyz"

// target is a member or an enemy, and the number that picks it.
type target struct{ id, key int }

// targets keeps to the numbers on the screen: a member's place, and a twin's own. Other enemies take what is left.
func (s drafter) targets() (targets []target) {
	for _, id := range s.aimed.Targets {
		if s.game.Entity(id) != nil {
			targets = append(targets, target{id, s.state().Twins[id]})
		} else {
			targets = append(targets, target{id, slices.Index(s.state().Party, s.game.Member(id)) + 1})
		}
	}
	for i := range targets {
		for key := 1; targets[i].key == 0; key++ {
			if !slices.ContainsFunc(targets, func(other target) bool { return other.key == key }) {
				targets[i].key = key
			}
		}
	}
	slices.SortFunc(targets, func(a, b target) int { return a.key - b.key })
	return targets
}

// cellOf is the cell of a creature that an order at it is aimed at.
func (s drafter) cellOf(id int) grid.Point { return s.game.Sight.Cell(s.game.Entity(id)) }

// choices lists the open member's orders, or the targets of one.
func (s drafter) choices() (choices []view.Choice) {
	if s.aimed != nil {
		return s.targetChoices()
	}
	book, words := s.book(), s.words()
	for i, offer := range s.listed {
		choice := view.Choice{Key: strconv.Itoa(i + 1), ID: strings.Trim(string(offer.Order.Do)+":"+offer.Order.What, ":"), Disabled: words.Words(offer.Refusal)}
		if i < len(orderKeys) {
			choice.Key = orderKeys[i : i+1]
		}
		if e := s.game.Entity(offer.Order.Thing); e != nil {
			choice.ID += ":" + state.Ref(e.ID)
		}
		order, settled := offer.Settled()
		if choice.Label = words.Words(book.Name(order)); choice.Disabled == "" {
			if choice.Detail = words.Of("facts", offer.Facts); !settled {
				choice.Label = words.Of("order_unfinished", book.Name(order))
			}
		}
		choices = append(choices, choice)
	}
	return choices
}

func (s drafter) targetChoices() (choices []view.Choice) {
	book, words, onTarget := s.book(), s.words(), false
	for _, t := range s.targets() {
		choice := view.Choice{
			Key: strconv.Itoa(t.key), ID: state.Ref(t.id), Label: words.Of("target_name", book.Noun(t.id)),
			Detail: words.Words(book.Catches(s.aimed.At(t.id))), Default: t.id == s.aimed.Targets[0],
		}
		if m := s.game.Member(t.id); m != nil {
			choice.ID = m.Tag
		} else if s.aiming() {
			choice.Default = s.cellOf(t.id) == s.cursor
		}
		// Without intents twins have no numbers, and only their places tell them apart.
		if s.game.Entity(t.id) != nil && !s.c.Intents && !s.game.Level().IsRoom() {
			choice.Detail = words.Of("facts", slices.DeleteFunc([]tell.Message{book.Place(s.cellOf(t.id)), tell.Text(choice.Detail)}, tell.Message.IsZero))
		}
		choices, onTarget = append(choices, choice), onTarget || choice.Default
	}
	if s.aiming() && !onTarget {
		order := s.aimed.Order
		order.At = &s.cursor
		_, err := s.game.Fights.Foresight().Landing(order)
		choices = append(choices, view.Choice{
			Key: "0", ID: "cell", Label: words.Words(book.Place(s.cursor)), Detail: words.Words(book.Catches(order)), Disabled: words.Words(tell.Why(err)), Default: true,
		})
	}
	return choices
}

// fill puts the open list into a turn, and has key mode's reminder speak of a fight.
func (s drafter) fill(turn *view.Turn) {
	words := s.words()
	if turn.Fight && s.c.KeyHelp == "" && s.available() {
		turn.Show.KeyHelp = words.Of("key_line_fight", min(len(turn.Party), 9))
	}
	if !s.asking() || s.memory.Confirming != nil {
		return
	}
	who := s.game.Who(s.member)
	turn.Choices, turn.Pause, turn.Prompt, turn.Show.KeyHelp = s.choices(), view.AtOrder, words.Of("ask_order", who), words.Of("key_line_order")
	if s.aimed != nil {
		turn.Pause, turn.Prompt = view.AtTarget, words.Of("ask_target", who, s.book().Name(s.aimed.Order), s.aiming())
	}
	if s.aiming() {
		order := s.aimed.Order
		order.At = &s.cursor
		cells, _ := s.game.Fights.Foresight().Landing(order)
		turn.Aim, turn.Show.KeyHelp = &view.Aim{Cell: view.Cell(s.cursor), Area: []view.Cell{}}, words.Of("key_line_aim")
		for _, at := range cells {
			if l := s.game.Level(); !s.game.Sight.Foggy() || l.Visible(l.Index(at)) {
				turn.Aim.Area = append(turn.Aim.Area, view.Cell(at))
			}
		}
	}
}

// complete lists the lines that a line of orders could be the start of.
func (s drafter) complete(line string) (lines []string) {
	if !s.available() {
		return nil
	}
	start := strings.LastIndexAny(line, ",.;") + 1
	typed, book := strings.TrimLeft(line[start:], " "), s.book()
	offer := func(begun, candidate string) { lines = appendCompleted(lines, line, begun, candidate) }
	name, begun, spaced := strings.Cut(typed, " ")
	for _, m := range s.state().Party {
		if rest, whole := cutName(typed, m.Name); whole && rest != "" {
			name, begun = m.Name, rest[1:]
		} else if typed != "" || start > 0 {
			offer(typed, m.Name)
		}
	}
	m := orderReader{s.commands}.memberCalled(name)
	if m == nil || !spaced {
		return lines
	}
	for _, open := range book.For(m) {
		if open.Refusal.IsZero() && open.Targets == nil {
			offer(begun, s.words().Words(book.Name(open.Order)))
		}
		for _, id := range open.Targets {
			offer(begun, s.words().Words(book.Name(open.At(id))))
		}
	}
	return lines
}
