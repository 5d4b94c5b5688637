package web

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"gloam/core/view"
)

// timedGame has a running clock, and asks for a tick after each line but a tick.
type timedGame struct {
	Game
	inputs  []view.Input
	elapsed time.Duration
}

func (g *timedGame) SetDetail(view.Detail)  {}
func (g *timedGame) Options() []view.Option { return nil }
func (g *timedGame) View() view.Turn {
	return view.Turn{Clock: &view.Clock{Milliseconds: g.elapsed.Milliseconds(), Running: true}}
}

func (g *timedGame) Do(input view.Input) view.Turn {
	g.inputs, g.elapsed = append(g.inputs, input), g.elapsed+input.Elapsed
	turn := g.View()
	if input.Line != "tick" {
		turn.Text, turn.TickAfter = []string{input.Line}, 3000
	}
	return turn
}

func TestTimePassesOnlyWhileATabWatchesAndTicksOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		game := &timedGame{}
		table := newTable(game)
		time.Sleep(time.Hour)
		table.watch(+1)
		table.watch(+1)
		time.Sleep(time.Second)
		table.play(move{Line: "map"})
		time.Sleep(2 * time.Second)
		table.watch(-2)
		time.Sleep(time.Hour)
		if now, _ := table.look(0); now.Turn.Clock.Milliseconds != 3000 {
			t.Errorf("the clock reads %d", now.Turn.Clock.Milliseconds)
		}
		table.watch(+2)
		time.Sleep(5 * time.Second)
		if now, _ := table.look(0); now.Sequence != 1 || !slices.Equal(now.Turn.Text, []string{"map"}) || len(now.Story) != 1 {
			t.Errorf("a silent tick left %+v", now)
		}
		table.close()
		if _, played := table.play(move{Sequence: 1, Line: "late"}); played {
			t.Error("a move was played after closing")
		}
		want := []view.Input{{Line: "map", Elapsed: time.Second}, {Line: "tick", Elapsed: 3 * time.Second}, {Line: "tick", Elapsed: 4 * time.Second}}
		if !slices.Equal(game.inputs, want) {
			t.Errorf("the game was given %v", game.inputs)
		}
	})
}

func TestASilentTickKeepsTheReminderAndTheHeadingsPlace(t *testing.T) {
	table := newTable(&timedGame{})
	table.record("", view.Turn{Text: []string{"Yes."}, Tones: []view.Tone{""}, TitleAt: 1, Reminder: []string{"a  b"}, ReminderTones: []view.Tone{view.Verbatim}})
	table.showTick(view.Turn{})
	if turn := table.state.Turn; turn.TitleAt != 1 || len(turn.Reminder) != 1 || !slices.Equal(turn.ReminderTones, []view.Tone{view.Verbatim}) {
		t.Errorf("the heading is at %d, and the reminder is %q, in the tones %q", turn.TitleAt, turn.Reminder, turn.ReminderTones)
	}
}

func TestTheStoryIsBoundedAndSentFromWhereATabLeftOff(t *testing.T) {
	table := newTable(&timedGame{})
	const moves = mostPassages + 50
	for sequence := range moves {
		table.play(move{Sequence: sequence, Line: "look"})
	}
	all, _ := table.look(0)
	recent, _ := table.look(moves - 2)
	if len(all.Story) != mostPassages || len(recent.Story) != 3 || recent.Story[2].Version != recent.Version {
		t.Errorf("the story has %d passages, and its recent part is %v", len(all.Story), recent.Story)
	}
}
