package repl

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"gloam/cmd/internal/screen/viewtest"
	"gloam/cmd/internal/tick"
	"gloam/core/view"
)

// fakeGame says what it was sent, walks with "up", and takes a few commands that set its state.
type fakeGame struct {
	mutex   sync.Mutex
	inputs  []view.Input
	details []view.Detail
	turn    view.Turn
}

func newFakeGame() *fakeGame {
	return &fakeGame{turn: viewtest.Turn(viewtest.At(viewtest.Hall, 5, 3, '^'))}
}

func (g *fakeGame) View() view.Turn              { return g.turn }
func (g *fakeGame) Sprite(id string) view.Sprite { return viewtest.Sprite(id) }

func (g *fakeGame) Words(id string, args ...any) (string, error) {
	return viewtest.Words().Words(id, args...)
}

func (g *fakeGame) SetDetail(detail view.Detail) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.details = append(g.details, detail)
}

func (g *fakeGame) Complete(line string) []string {
	return slices.DeleteFunc([]string{"examine Zoë", "examine goblin", "explore", "take tonic"}, func(candidate string) bool {
		return !strings.HasPrefix(strings.ToLower(candidate), strings.ToLower(line))
	})
}

func (g *fakeGame) Do(input view.Input) view.Turn {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.inputs = append(g.inputs, input)
	turn, pos := &g.turn, *g.turn.Pos
	turn.Turn++
	turn.Text, turn.Tones = []string{fmt.Sprintf("Got <%.60s%s> as number %d.", input.Line, input.Key, len(g.inputs))}, []view.Tone{""}
	turn.Request, turn.Typing, turn.TickAfter = "", false, 0
	facings := []string{"north", "east", "south", "west"}
	switch input.Line + input.Key {
	case "quit":
		turn.Request = view.Quit
	case "keys":
		turn.Request = view.KeyMode
	case "map":
		turn.Request = view.WholeMap
	case "N":
		turn.Typing = true
	case "alarm":
		turn.TickAfter = 150
	case "hush":
		turn.TickAfter, turn.Title = 20, "Hushed"
	case tick.Line:
		if turn.Title == "Hushed" {
			turn.Text, turn.Title = nil, "Ticked"
		}
	case "maze":
		turn.Campaign, turn.Show = "maze", view.Show{View: true, Keys: true, KeyHelp: "w walks"}
		turn.Clock = &view.Clock{Milliseconds: 59800, Running: true}
	case "title":
		turn.Campaign, turn.Show, turn.Clock = "", view.Show{}, nil
	case "up":
		pos.Row--
	case "down":
		pos.Row++
	case "turn right":
		pos.Facing = facings[(slices.Index(facings, pos.Facing)+1)%4]
	case "turn left":
		pos.Facing = facings[(slices.Index(facings, pos.Facing)+3)%4]
	case "panic":
		panic("the fake game broke")
	}
	turn.Pos = &pos
	return *turn
}

// received returns the lines, and the keys in brackets.
func (g *fakeGame) received() []string {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	var result []string
	for _, input := range g.inputs {
		if input.Key != "" {
			input.Line = "[" + input.Key + "]"
		}
		result = append(result, input.Line)
	}
	return result
}

// fakeReplay has a number of steps.
type fakeReplay struct {
	*fakeGame
	left int
}

func (r *fakeReplay) Step() (view.Turn, time.Duration, bool) {
	if r.left == 0 {
		return r.turn, 0, false
	}
	r.left--
	return r.Do(view.Input{Line: "step"}), time.Second, true
}
