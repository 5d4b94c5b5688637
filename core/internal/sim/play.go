package sim

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"gloam/core/internal/bot"
	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/folk"
	"gloam/core/internal/session"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/view"
)

const (
	// The most commands in a run of each policy.
	longestCareful, longestRandom = 20_000, 3_000
	// fumbles is how many random commands in a row must find nothing new, once the
	// careful bot is out of ideas.
	fumbles = 500
	// mostRefusals in a row mean that the game takes no command at all.
	mostRefusals = 400
)

// result is what is kept of a run.
type result struct {
	seed            string
	end             *state.End
	turns, commands int
	boards          int
	lastBoard       string
	// deaths lists what killed each member, and drawn the random events that were met.
	deaths, drawn []string
	reached       map[string]bool
	problems      []problem
	warnings      []campaign.Problem
	measures
}

func (r *result) won() bool { return r.end != nil && r.end.Won }

// problem is something that went wrong, with the run up to there.
type problem struct {
	Problem
	replay *store.Replay
}

// table is one run in play.
type table struct {
	*worker
	*result
	session *session.Session
	seat    *seat
	// playing is the seed in play, which a script's new run changes.
	playing string
	// rng is for the harness's own samples.
	rng  dice.Stream
	turn view.Turn
	last *view.Input
	// refusals counts the latest refusals in a row.
	refusals int
	// asked is true once the campaign has asked for free text.
	asked     bool
	fork      *fork
	blindRoll *blindRoll
	// skills counts the checks by the skill that they were made with.
	skills map[string]int
}

// play plays a run to its end, or as far as it goes. It returns the last state too,
// unless the engine failed.
func (w *worker) play(start state.Start, sampled bool) (played *result, last *state.State, err error) {
	seed := dice.Seed(start.Seed)
	t := &table{worker: w, result: &result{seed: start.Seed, reached: map[string]bool{}}, rng: dice.Derive(seed, "sim samples"), skills: map[string]int{}}
	defer func() {
		if caught := recover(); caught != nil {
			t.reportPanic(caught)
			played, last, err = t.result, nil, nil
		}
	}()
	t.seat = &seat{rng: dice.Derive(seed, "sim answers"), solve: w.Solve}
	if sampled {
		t.fork = &fork{}
	}
	err = t.open(start)
	if failure, ours := errors.AsType[*state.Failure](err); ours && failure.Script {
		t.report(ScriptError, failure.Message)
		return t.result, nil, nil
	} else if err != nil {
		return nil, nil, err
	}
	t.see(t.session.View())
	if err := t.playOut(seed); err != nil {
		return nil, nil, err
	}
	if err := t.compareFresh(); err != nil {
		return nil, nil, err
	}
	t.sumUp()
	if t.Careers > 0 && t.end == nil {
		t.session.Act(state.Action{Do: state.Retire})
	}
	return t.result, t.session.Game().State(), nil
}

func (t *table) open(start state.Start) error {
	opened, err := session.Open(session.Config{
		Campaign: t.loaded, Start: start, Reached: func(path string) { t.reached[path] = true },
		// The sampled runs put everything into words, so that a fault in those is still met.
		Unwatched: t.Watch == nil && t.fork == nil,
	})
	if err != nil {
		return err
	}
	t.session, t.seat.session, t.playing = opened, opened, start.Seed
	opened.Game().Story.Checks.Rolled = t.countCheck
	if t.fork != nil {
		*t.fork = fork{since: t.commands}
	}
	return nil
}

// reseed starts again a run that a script has begun, with a seed that is not left to chance.
func (t *table) reseed() view.Turn {
	start := t.session.Game().State().Start
	start.Seed = fmt.Sprint(t.seed, "-", t.commands)
	if err := t.open(start); err != nil {
		t.playing = t.session.Game().State().Start.Seed
		t.report(ScriptError, err.Error())
	}
	return t.session.View()
}

func (t *table) playOut(seed uint64) error {
	fumbler := bot.NewRandom(t.seat, dice.Derive(seed, "random bot"))
	player, longest := bot.Player(fumbler), longestRandom
	if t.Policy != Random {
		careful := bot.NewCareful(t.seat, dice.Derive(seed, "careful bot"))
		player, longest, careful.Plain, careful.Blind = careful, longestCareful, t.Policy == Plain, t.Policy == Blind
	} else {
		t.seat.solve = 0
	}
	for typedFirst := t.First == ""; t.turn.Ending == "" && t.commands < longest; {
		if !typedFirst && t.session.Game().State().Setup == nil {
			if typedFirst = true; !t.do(view.Input{Line: t.First}) && t.session.Fault() == nil {
				return fmt.Errorf("the first command, %q, was refused: %s", t.First, strings.Join(t.turn.Text, " "))
			}
			continue
		}
		if input, more := player.Next(&t.turn); more {
			t.do(input)
		} else if !t.fumble(fumbler) {
			return nil
		}
		if t.refusals >= mostRefusals && (t.Policy == Random || t.turn.Pos == nil) {
			t.report(Stuck, "no command is accepted "+t.whereabouts())
			return nil
		}
	}
	if t.turn.Ending == "" && t.Policy != Random {
		t.report(Baffled, fmt.Sprintf("the bot was still trying things after %d commands, %s", longest, t.whereabouts()))
	}
	return nil
}

// fumble types at random for a bot that is out of ideas, and reports whether that
// led to anything new.
func (t *table) fumble(fumbler bot.Player) bool {
	news := func() int { return len(t.reached) + t.session.Game().State().Tally.Boards }
	before, where := news(), t.whereabouts()
	atLoss := t.describe(Baffled, "the bot ran out of ideas "+where)
	for i := 0; i < fumbles && t.turn.Ending == ""; i++ {
		input, _ := fumbler.Next(&t.turn)
		if t.do(input); news() > before && t.turn.Ending == "" {
			return true
		}
	}
	switch {
	case t.turn.Won:
		return true
	case t.refusals >= mostRefusals:
		atLoss.Kind, atLoss.Message = Stuck, "no command is accepted "+t.whereabouts()
	case t.turn.Ending == "" && !t.asked && !t.seat.takesSecrets():
		atLoss.Kind, atLoss.Message = Stuck, "nothing leads any further "+where
	}
	t.problems = append(t.problems, atLoss)
	return false
}

func (t *table) whereabouts() string {
	if open := t.session.Game().State().Open; open != nil {
		return fmt.Sprintf("in the event %q", strings.TrimSuffix(open.Event+"."+open.Step, "."))
	}
	if t.turn.Board == "" {
		return "at " + t.turn.Title
	}
	return fmt.Sprintf("on the board %q", t.turn.Board)
}

// do plays an input, and reports whether it was accepted.
func (t *table) do(input view.Input) bool {
	t.considerFork()
	t.last = &input
	t.commands++
	turn := t.session.Do(input)
	if t.session.Game().State().Start.Seed != t.playing {
		turn = t.reseed()
	}
	t.see(turn)
	if t.refusals++; t.turn.OK && !t.turn.Page {
		t.refusals = 0
	}
	return t.turn.OK
}

func (t *table) see(turn view.Turn) {
	before := t.turn
	if t.turn, t.asked = turn, t.asked || turn.Pause == view.AtText; t.fork != nil {
		t.countWords(&before)
	}
	if t.Watch != nil {
		t.Watch(t.seed, t.last, &t.turn)
	}
	if fault := t.session.Fault(); fault != nil {
		t.report(ScriptError, fault.Error())
	}
	t.measure()
}

func (t *table) describe(kind ProblemKind, message string) problem {
	p := problem{Problem: Problem{Kind: kind, Message: message, Seed: t.seed, Turn: t.turn.Turn}}
	if kind == ScriptError && t.last != nil {
		p.Command = t.last.Line + t.last.Key
	}
	if t.session != nil {
		// A run in memory always has its whole history.
		p.replay, _ = t.session.Replay()
	}
	return p
}

// report records a problem, once in a run.
func (t *table) report(kind ProblemKind, message string) {
	if !slices.ContainsFunc(t.problems, func(p problem) bool { return p.Message == message }) {
		t.problems = append(t.problems, t.describe(kind, message))
	}
}

// reportPanic records a fault of the engine's own, and gives up the Lua states that it may have spoilt.
func (t *table) reportPanic(caught any) {
	place := ""
	_, below, _ := strings.Cut(string(debug.Stack()), "\npanic(")
	for line := range strings.Lines(below) {
		if strings.HasPrefix(line, "gloam/") {
			place = " in " + line[:max(strings.LastIndex(line, "("), 0)]
			break
		}
	}
	t.report(ScriptError, fmt.Sprintf("Gloam itself failed%s: %v", place, caught))
	t.loaded, t.spare = nil, nil
}

func (t *table) sumUp() {
	st, c := t.session.Game().State(), t.loaded.Campaign
	t.end, t.turns, t.boards, t.lastBoard = st.End, st.Turn, st.Tally.Boards, st.Board
	t.topSkill = topShare(t.skills)
	st.EachMember(func(m *state.Member) {
		for _, kind := range c.SecretKinds {
			if folk.Named(c, m, kind) != "" {
				t.named++
			}
		}
		t.tells += len(m.Tells)
	})
	for _, m := range st.Gone {
		if m.Fate == "dead" {
			t.deaths = append(t.deaths, m.Cause)
		}
	}
	for _, event := range c.Events.All() {
		if len(event.Deck) > 0 && st.Opened[event.ID] > 0 {
			t.drawn = append(t.drawn, event.ID)
		}
	}
}
