package session

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/nouns"
	"gloam/core/internal/parse"
	"gloam/core/internal/phrase"
	"gloam/core/internal/pilot"
	"gloam/core/internal/rules/fight"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// orderReader reads lines such as "gert kindle heron, flo guard gert", and those that end in a cell to aim at.
type orderReader struct{ *commands }

// part is one order as typed. member is nil if it names nobody.
type part struct {
	member *state.Member
	words  []string
	// rest is the line from this part on.
	rest string
}

// read plays the orders that a line starts with, and returns the rest. It takes no line that has none.
func (s orderReader) read(line string) (rest string, taken bool) {
	if rest, taken = s.drafter().read(line); taken {
		return rest, true
	} else if !strings.Contains(strings.TrimSpace(line), " ") || !s.allows("attack") {
		return "", false
	}
	parts, rest := s.split(line)
	if len(parts) == 0 || !slices.ContainsFunc(parts, func(p part) bool { return p.member != nil }) && !s.endsInCell(parts[0].words) {
		return "", false
	}
	remembered := s.memory.Parser
	var orders []state.Action
	isNew := false
	for i, p := range parts {
		order, err := s.order(p)
		if err != nil && p.member != nil {
			if _, asks := errors.AsType[*parse.Question](err); len(parts) > 1 && !asks {
				s.tellWhich(p.member.ID, tell.Text(strings.Join(p.words, " ")))
			}
			s.misread(line, err)
			return "", true
		} else if err != nil {
			rest = parts[i].rest
			break
		}
		orders, isNew = append(orders, order), isNew || order.At != nil || p.member != nil && order.Do != state.Perform
	}
	// Skills alone can also be read as one command after another.
	if together := s.c.Intents || s.c.Has(campaign.OrdersTogether); !isNew && !s.memory.draft.begun() && (!together || len(orders) < 2) {
		if len(orders) > 0 && orders[0].Member != 0 && s.asSkillUse(line) == "" {
			// No command spells the member's name, or the skill, this way.
			s.fly(func(p *pilot.Pilot) pilot.Report { return p.UseSkill(orders[0]) })
			if len(orders) > 1 {
				rest = parts[1].rest
			}
			return rest, true
		}
		s.memory.Parser = remembered
		return "", false
	}
	s.drafter().play(orders...)
	return rest, true
}

// tellRefused says which of several orders an error is about.
func (s orderReader) tellRefused(orders []state.Action, err error) {
	if failure, ours := errors.AsType[*state.Failure](err); ours && !failure.Script && failure.Order > 0 && len(orders) > 1 {
		order := orders[failure.Order-1]
		s.tellWhich(order.Member, s.drafter().book().Name(order))
	}
}

// tellWhich goes before the reason why an order is refused. Its member's id may be 0.
func (s orderReader) tellWhich(member int, order tell.Message) {
	if s.c.Has(campaign.OrdersTogether) {
		s.reply.tell(view.Refusal, "order_at_fault", s.drafter().book().Noun(member), order)
	}
}

// split cuts a line at its commas, and at an "and" before a member's name, up to the end of its first sentence.
func (s orderReader) split(line string) (parts []part, rest string) {
	v, fresh := s.vocabulary(), true
	for rest = strings.TrimSpace(line); rest != ""; {
		if fresh {
			m, after := s.cutMember(rest)
			parts = append(parts, part{member: m, rest: rest})
			if fresh = false; m != nil {
				rest = strings.TrimLeft(after, " ,:")
				continue
			}
		}
		end := strings.IndexAny(rest+" ", " ,.;")
		word, mark := rest[:end], (rest + " ")[end]
		rest = strings.TrimSpace(rest[min(end+1, len(rest)):])
		last := &parts[len(parts)-1]
		switch folded := text.Fold(word); {
		case v.Then.Has(folded):
			mark = '.'
		case v.And.Has(folded) && s.startsWithMember(rest):
			mark = ','
		case word != "":
			last.words = append(last.words, word)
		}
		if fresh = mark == ','; mark == '.' || mark == ';' {
			break
		}
	}
	return parts, rest
}

// cutMember takes a member's name off the front of a line that goes on: whole, or enough of it to be no command.
func (s orderReader) cutMember(line string) (m *state.Member, rest string) {
	const fewestLetters = 2
	end := strings.IndexAny(line, " ,:")
	if end < fewestLetters || strings.Trim(line[end:], " ,:.") == "" || s.c.Party != campaign.FullParty {
		return nil, line
	}
	word, begun := text.Fold(line[:end]), 0
	for _, candidate := range s.state().Party {
		if after, whole := cutName(line, candidate.Name); whole || word == candidate.Tag {
			if m, rest, begun = candidate, line[end:], 1; whole {
				rest = after
			}
			break
		} else if strings.HasPrefix(text.Fold(candidate.Name), word) {
			m, rest, begun = candidate, line[end:], begun+1
		}
	}
	if gone := slices.IndexFunc(s.state().Gone, func(other *state.Member) bool { return other.Tag == word }); begun == 0 && gone >= 0 {
		// The rules say that they are gone.
		m, rest, begun = s.state().Gone[gone], line[end:], 1
	}
	if begun != 1 || s.isCommand(word) {
		return nil, line
	}
	return m, rest
}

func (s orderReader) startsWithMember(line string) bool {
	m, _ := s.cutMember(line)
	return m != nil
}

// memberCalled is the member whom a name alone stands for, or nil.
func (s orderReader) memberCalled(name string) *state.Member {
	const order = " -"
	if m, rest := s.cutMember(name + order); rest == order {
		return m
	}
	return nil
}

// order reads one part. An enemy's name alone is an order to attack it.
func (s orderReader) order(p part) (state.Action, error) {
	words, aim := s.cutCell(p.words)
	line := strings.Join(words, " ")
	c, _, err := s.parseWithSkills(line)
	if parse.IsUnknown(err) && p.member != nil {
		if attack, _, failure := s.parse(s.vocabulary().Name("attack") + " " + line); failure == nil {
			c, err = attack, nil
		}
	}
	if err != nil {
		return state.Action{}, err
	}
	order, isOrder := s.asOrder(c)
	if p.member != nil && order.Do == state.Position && order.Member != 0 || !isOrder {
		return order, phrase.Errorf("not_an_order")
	} else if p.member != nil {
		order.Member = p.member.ID
	}
	if aim != nil && order.Do != state.Perform && order.Do != state.Use && order.AsHurl().Do != state.Hurl {
		return order, phrase.Errorf("not_aimed")
	} else if aim != nil {
		order.At = new(aim(s.reachOf(order)))
	}
	return order, nil
}

// asOrder is the action that a command stands for in a round.
func (s orderReader) asOrder(c parse.Command) (order state.Action, is bool) {
	thing, other, member := slot(c, "thing"), slot(c, "other"), state.ParseRef(slot(c, "member"))
	skill, withSkill := strings.CutPrefix(other, nouns.SkillRef)
	switch id, isOwn := strings.CutPrefix(c.Verb, campaignVerb); {
	case isOwn:
		verb := s.c.Verbs.Get(id)
		return verbAction(id, c), verb.Order || verb.Standard && id == string(state.Hurl)
	case id == "attack" && withSkill:
		return state.Action{Do: state.Perform, What: skill, Target: state.ParseRef(thing)}, true
	case id == "attack":
		return state.Action{Do: state.Attack, Thing: state.ParseRef(thing)}, true
	case id == "use" && strings.HasPrefix(thing, nouns.SkillRef):
		return state.Action{Do: state.Perform, What: slotValue(thing), Target: state.ParseRef(other), Member: member}, true
	case id == "use":
		return state.Action{Do: state.Use, Thing: state.ParseRef(thing), Target: state.ParseRef(other), Member: member}, true
	case id == "guard":
		return state.Action{Do: state.Guard, Target: member}, true
	case id == "front", id == "forward":
		return state.Action{Do: state.Position, What: fight.Front, Member: member}, true
	case id == "rear", id == "back":
		return state.Action{Do: state.Position, What: fight.Back, Member: member}, true
	}
	return state.Action{Do: state.Wait}, c.Verb == "wait"
}

// ordered is the handler of a command that is an order by itself.
func ordered(s *commands, c parse.Command) {
	order, _ := orderReader{s}.asOrder(c)
	s.fly(func(p *pilot.Pilot) pilot.Report { return p.Repeat(1, order) })
}

func (s orderReader) endsInCell(words []string) bool {
	rest, aim := s.cutCell(words)
	return aim != nil && len(rest) > 0
}

// cutCell takes a cell off the end of an order: "at 5 12", "2 north 1 east", or a direction alone.
// aim works it out, for what reaches so many steps.
func (s orderReader) cutCell(words []string) (rest []string, aim func(reach int) grid.Point) {
	number := func(back int) (int, bool) {
		if len(words) <= back {
			return 0, false
		}
		n, err := strconv.Atoi(words[len(words)-back])
		return n, err == nil && n >= 0 && n < campaign.MaxBoardSide
	}
	at := s.state().Pos
	if col, isNumber := number(1); isNumber {
		if row, isNumber := number(2); isNumber {
			words, aim = words[:len(words)-2], func(int) grid.Point { return grid.Point{Row: row, Col: col} }
		}
	} else {
		for len(words) > 1 {
			direction, isDirection := s.direction(words[len(words)-1])
			steps, counted := number(2)
			if isDirection && !counted && aim == nil {
				words, aim = words[:len(words)-1], func(reach int) grid.Point { return s.along(direction, reach) }
			}
			if !isDirection || !counted {
				break
			}
			for range steps {
				at = at.Step(direction)
			}
			if words, aim = words[:len(words)-2], func(int) grid.Point { return at }; s.vocabulary().And.Has(text.Fold(words[len(words)-1])) {
				words = words[:len(words)-1]
			}
		}
	}
	if last := len(words) - 1; aim != nil && last > 0 && s.vocabulary().AimLink.Has(text.Fold(words[last])) {
		words = words[:last]
	}
	return words, aim
}

func (s orderReader) direction(word string) (grid.Direction, bool) {
	if !s.grammar().HasDirection(word) {
		return grid.North, false
	}
	c, _, _ := s.grammar().Next(word, parse.Probe(), &parse.Memory{})
	return grid.ParseDirection(c.Direction)
}

// along is the first creature's cell in a direction, or else the last open one in sight and in reach.
func (s orderReader) along(direction grid.Direction, reach int) grid.Point {
	l, at := s.game.Level(), s.state().Pos.Step(direction)
	for ; reach > 1 && l.CreatureAt(at) == nil; reach-- {
		next := at.Step(direction)
		if l.Stops(at) || l.Stops(next) || s.game.Sight.Foggy() && !l.Visible(l.Index(next)) {
			break
		}
		at = next
	}
	return at
}

func (s orderReader) reachOf(order state.Action) int {
	if skill := s.c.Skills.Get(order.What); skill != nil && order.Do == state.Perform {
		return skill.Range
	}
	if e := s.game.Entity(order.AsHurl().Thing); e != nil && s.game.Item(e) != nil {
		return s.game.Kinds.Of(e).ThrowingRange()
	}
	return 1
}
