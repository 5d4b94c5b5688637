package session

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"gloam/core/internal/campaign"
	"gloam/core/internal/help"
	"gloam/core/internal/nouns"
	"gloam/core/internal/parse"
	"gloam/core/internal/pilot"
	"gloam/core/internal/rules/travel"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// steering has the commands that may walk, and whether the player picks each step.
var steering = map[string]bool{
	"move": true, "forward": true, "back": true, "turn": true, "turn_right": true, "turn_around": true, "face": true, "flee": true,
	"explore": false, "go": false, "go_through": false, "descend": false, "travel": false, "attack": false, "take": false, "talk": false,
}

// perform does one command that the parser has understood.
func (s *commands) perform(c parse.Command) {
	for _, name := range c.Assumed {
		s.reply.lines.Tell(view.Hint, "assumed", tell.Named(name))
	}
	tellTwins(s, c.Twins)
	if steers, moves := steering[c.Verb]; moves {
		s.memory.recital.Steering = steers && c.Direction != "down"
	}
	if id, isOwn := strings.CutPrefix(c.Verb, campaignVerb); isOwn {
		s.fly(func(p *pilot.Pilot) pilot.Report { return performVerb(p, id, c) })
	} else if s.bars(c.Verb) {
		s.reply.refuse("not_in_daily")
	} else {
		commandOf(c.Verb).do(s, c)
	}
}

// fly has a pilot run a command, and answers with its report.
func (s *commands) fly(command func(*pilot.Pilot) pilot.Report) {
	// afterTitle counts the last lines, if they belong under a new heading.
	afterTitle, moved, start := -1, false, s.state().Board
	p := pilot.New(s.game, &s.planner, func(action state.Action) (state.Result, error) {
		// The pilot decides what is told, so all that an action adds to the reply goes to it instead.
		told := s.reply.lines
		s.reply.lines = nil
		from, titleAt := s.state().Board, s.reply.titleAt
		result, err := s.commit(action)
		if result.Reply > 0 || result.Moved {
			afterTitle, s.reply.titleAt, moved = len(s.reply.lines)-result.Reply, titleAt, result.Moved
		} else if moved {
			afterTitle += len(s.reply.lines)
		}
		if to := s.state().Board; to != from {
			s.memory.CameFrom, s.memory.CameTo = from, to
		}
		result.Events, s.reply.lines = s.reply.lines, told
		return result, err
	})
	p.MayWalk = s.allows("go")
	p.Warned = s.memory.Warned
	report, r := command(p), &s.reply
	// A scene that asked nothing is over, and has left the heading as it was.
	if moved && s.state().Board == start && s.state().Pause == "" && !s.finished() {
		afterTitle = -1
	}
	if s.memory.Warned = report.Warned; s.c.Intents && afterTitle < 0 {
		report.Events = pilot.FoldRepeats(report.Events)
	}
	r.lines, r.explored = append(r.lines, report.Events...), r.explored || report.Explored
	if afterTitle >= 0 {
		r.titleAt = max(len(r.lines)-afterTitle, 0)
	}
	r.halted, r.failed = r.halted || report.Stop >= pilot.Halted, r.failed || report.Stop == pilot.Refused
	if report.Err != nil {
		orderReader{s}.tellRefused(report.Failed.Orders, report.Err)
		s.fail(report.Err)
		s.clearTimer(report.Failed, report.Err)
	} else if report.Why == pilot.FoundGear {
		s.memory.markHinted(help.EquipHint)
	}
}

// piloted makes the handler of a command that is nothing but its name.
func piloted(command func(*pilot.Pilot) pilot.Report) handler {
	return func(s *commands, _ parse.Command) { s.fly(command) }
}

// flown makes the handler of a command that needs only a pilot.
func flown(command func(*pilot.Pilot, parse.Command) pilot.Report) handler {
	return func(s *commands, c parse.Command) { s.fly(func(p *pilot.Pilot) pilot.Report { return command(p, c) }) }
}

// repeated makes the handler of a command that is one action, with a count.
func repeated(deed state.Deed, what string) handler {
	return flown(func(p *pilot.Pilot, c parse.Command) pilot.Report {
		return p.Repeat(c.Count, state.Action{Do: deed, What: what})
	})
}

// onThings makes the handler of a command that does something to each thing named. what is the action's.
func onThings(deed state.Deed, what string) handler {
	return flown(func(p *pilot.Pilot, c parse.Command) pilot.Report {
		action := state.Action{Do: deed, What: what, Text: c.Text, Member: state.ParseRef(slot(c, "member"))}
		p.Amounts = c.Amounts
		if other := slot(c, "other"); strings.HasPrefix(other, travel.WayRef) {
			action.Slots = withSlot(action.Slots, "other", other)
		} else if deed != state.Take {
			action.Target = state.ParseRef(other)
		}
		return p.Handle(action, c.Nouns["thing"])
	})
}

// performVerb plays a campaign's verb, once for each of several things.
func performVerb(p *pilot.Pilot, id string, c parse.Command) pilot.Report {
	several := ""
	for name, refs := range c.Nouns {
		if len(refs) > 1 && (several == "" || name < several) {
			several = name
		}
	}
	if several != "" {
		return p.VerbOnEach(verbAction(id, c), several, c.Nouns[several])
	}
	return p.Verb(verbAction(id, c), c.Count)
}

func verbAction(id string, c parse.Command) state.Action {
	slots := map[string]string{}
	for name, refs := range c.Nouns {
		slots[name] = slotValue(refs[0])
	}
	for name, value := range map[string]string{"text": c.Text, "direction": c.Direction} {
		if value != "" {
			slots[name] = value
		}
	}
	if c.Numbered {
		slots["number"] = strconv.Itoa(c.Number)
	}
	if slots = withCount(slots, c); c.Fetched != "" {
		slots[state.FetchSlot] = c.Fetched
	}
	return state.Action{Do: state.Verb, What: id, Slots: slots}
}

// slot is the first noun in a command's slot, or "".
func slot(c parse.Command, name string) string {
	if refs := c.Nouns[name]; len(refs) > 0 {
		return refs[0]
	}
	return ""
}

// slotValue gives a skill, a room or a tile by its id, and anything else by its ref.
func slotValue(ref string) string {
	for _, prefix := range []string{nouns.SkillRef, nouns.RoomRef, nouns.TileRef} {
		ref = strings.TrimPrefix(ref, prefix)
	}
	return ref
}

// orSay makes a handler say something if nothing else has been said.
func orSay(id tell.ID, do handler) handler {
	return func(s *commands, c parse.Command) {
		if do(s, c); len(s.reply.lines) == 0 {
			s.reply.lines.Tell(view.Ordinary, id)
		}
	}
}

func performAttack(p *pilot.Pilot, c parse.Command) pilot.Report {
	if skill, withSkill := strings.CutPrefix(slot(c, "other"), nouns.SkillRef); withSkill {
		return p.UseSkill(state.Action{Do: state.Perform, What: skill, Target: state.ParseRef(slot(c, "thing"))})
	}
	return p.Attack(slot(c, "thing"))
}

func lead(s *commands, c parse.Command) {
	s.act(state.Action{Do: state.Lead, Member: state.ParseRef(slot(c, "member"))})
}

func performUse(s *commands, c parse.Command) {
	thing, other := slot(c, "thing"), slot(c, "other")
	action := state.Action{Do: state.Use, Target: state.ParseRef(other), Member: state.ParseRef(slot(c, "member"))}
	if action.Slots = withCount(nil, c); c.Verb != "use" {
		action.What = c.Verb
	}
	skill, isSkill := strings.CutPrefix(thing, nouns.SkillRef)
	s.fly(func(p *pilot.Pilot) pilot.Report {
		switch way, _ := s.game.Travel.WayOf(other); {
		case way != nil:
			return p.Handle(state.Action{Do: state.OpenUp, What: "use", Target: state.ParseRef(thing)}, []string{other})
		case isSkill:
			action.Do, action.What = state.Perform, skill
			return p.UseSkill(action)
		case s.game.Member(action.Target) != nil:
			action.Target, action.Member = 0, action.Target
		}
		return p.Handle(action, []string{thing})
	})
}

func here(s *commands, _ parse.Command) { s.act(state.Action{Do: state.Here}) }

func answer(s *commands, c parse.Command) { s.act(state.Action{Do: state.Answer, Text: c.Text}) }

func tick(s *commands, c parse.Command) { s.tick(time.Duration(c.Number) * time.Millisecond) }

func cancel(s *commands, _ parse.Command) {
	if s.inMenu() {
		s.report(s.lobby.Back())
	} else {
		s.act(state.Action{Do: state.Cancel})
	}
}

// withCount adds to some slots, which may be nil, how many of its main stack a command asks for.
func withCount(slots map[string]string, c parse.Command) map[string]string {
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(c.Nouns))) {
		if refs := c.Nouns[name]; c.Amounts[refs[len(refs)-1]] > 0 && name != "other" {
			return withSlot(slots, state.CountSlot, strconv.Itoa(c.Amounts[refs[len(refs)-1]]))
		}
	}
	return slots
}

func withSlot(slots map[string]string, name, value string) map[string]string {
	if slots == nil {
		slots = map[string]string{}
	}
	slots[name] = value
	return slots
}

func tellTwins(s *commands, twins []parse.Twin) {
	for _, twin := range twins {
		if e := s.game.Entity(state.ParseRef(twin.Ref)); e != nil && s.c.Has(campaign.ParserManners) {
			s.reply.lines.Tell(view.Hint, "which_twin", s.game.Noun(e), twin.Position, s.game.Places.IsCarried(e))
		}
	}
}
