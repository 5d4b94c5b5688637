package repl

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"gloam/core/view"
)

func piped(t *testing.T, config Config, input string) (*fakeGame, string) {
	t.Helper()
	game, out := newFakeGame(), &bytes.Buffer{}
	config.In, config.Out = strings.NewReader(input), out
	if err := Run(game, config); err != nil {
		t.Fatal(err)
	}
	return game, out.String()
}

func TestAPipeIsSplitIntoLines(t *testing.T) {
	longest := strings.Repeat("x", 8192)
	for input, want := range map[string][]string{
		"":                             nil,
		"\ufeffn\r\n\r\ns":             {"n", "", "s"},
		"a\x00\xffb\n":                 {"a\x00\xffb"},
		"quit\nn\n":                    {"quit"},
		"alarm\nmaze\n":                {"alarm", "maze"},
		longest + "\r\nn\n":            {longest, "n"},
		strings.Repeat(longest, 99):    {longest + "x"},
		longest + "\r\r\r\r\r\ry\nn\n": {longest + "\r", "n"},
	} {
		game, _ := piped(t, Config{Plain: true}, input)
		if got := game.received(); !slices.Equal(got, want) {
			t.Errorf("%.20q: got %.20q, want %.20q", input, got, want)
		}
		if slices.ContainsFunc(game.inputs, func(input view.Input) bool { return input.Elapsed != 0 }) {
			t.Errorf("%.20q: time passed in a pipe", input)
		}
	}
}

func TestAHugeLineIsNeverHeldWhole(t *testing.T) {
	lines := lineReader{source: newSource(strings.NewReader(strings.Repeat("x", 4<<20))), idle: func() error { return nil }}
	defer lines.close()
	if line, err := lines.next(time.Time{}); len(line) != longestLine || err != nil || cap(lines.line)+cap(lines.pending) > 64<<10 {
		t.Errorf("got %d bytes (%v), holding %d", len(line), err, cap(lines.line)+cap(lines.pending))
	}
}

func TestJSONAnswersEachLineAtOnce(t *testing.T) {
	game := newFakeGame()
	in, typist := io.Pipe()
	answers, out := io.Pipe()
	done := make(chan error)
	go func() { done <- errors.Join(Run(game, Config{JSON: true, In: in, Out: out}), out.Close()) }()
	reader := bufio.NewReader(answers)
	for i, line := range []string{"", "n\n", "\n", "keys\n"} {
		_, _ = io.WriteString(typist, line)
		answer, _ := reader.ReadBytes('\n')
		var turn view.Turn
		if err := json.Unmarshal(answer, &turn); err != nil || turn.Turn != 12+i || i > 0 && !bytes.Contains(answer, []byte("Got <")) {
			t.Fatalf("answer %d (%v): %.200s", i, err, answer)
		}
	}
	_ = typist.Close()
	if rest, _ := io.ReadAll(reader); len(rest) > 0 || <-done != nil {
		t.Errorf("after the last line: %q", rest)
	}
	if want := []view.Detail{{Map: true, Scene: true, Hash: true}}; !slices.Equal(game.details, want) {
		t.Errorf("asked for %+v", game.details)
	}
}

func TestPipedOutputHasNoEscapes(t *testing.T) {
	t.Setenv("COLORTERM", "truecolor")
	for _, plain := range []bool{false, true} {
		game, out := piped(t, Config{Plain: plain, Keys: true}, "n\x1b\nkeys\nquit\n")
		if strings.Contains(strings.Replace(out, "<n\x1b>", "", 1), "\x1b") || !strings.Contains(out, "\n> n \n") || !strings.HasSuffix(out, "number 3.\n") {
			t.Errorf("plain %v: got %q", plain, out)
		}
		if strings.Contains(out, "#.###.#") == plain || game.details[0].Around != plain || !strings.Contains(out, "Key mode needs") {
			t.Errorf("plain %v, with %+v: got\n%s", plain, game.details, out)
		}
	}
}

func TestColourCanBeForcedThroughAPipe(t *testing.T) {
	t.Setenv("NO_COLOR", "1")
	t.Setenv("COLORTERM", "truecolor")
	if _, out := piped(t, Config{Color: "always"}, ""); !strings.Contains(out, "\x1b[0;1;38;2;") || strings.Contains(out, "\x1b[H") {
		t.Errorf("got %q", out)
	}
}

func TestTheWholeMapAsksForALargerChartForOneTurn(t *testing.T) {
	game, _ := piped(t, Config{Width: 100, Height: 30}, "n\nmap\nn\n")
	if d := game.details; len(d) != 3 || d[0] != d[2] || d[0].ChartWidth != 40 || d[1].ChartWidth != 100 || d[1].Scene {
		t.Errorf("asked for %+v", d)
	}
}

type brokenWriter struct{}

func (brokenWriter) Write([]byte) (int, error) { return 0, errors.New("disk full") }

func TestFailuresNameTheirCause(t *testing.T) {
	for want, config := range map[string]Config{
		"disk full":    {In: strings.NewReader("n\n"), Out: brokenWriter{}},
		"bad sector":   {In: iotest.ErrReader(errors.New("bad sector")), Out: io.Discard},
		"auto, always": {Color: "red"},
		"negative":     {Width: -1},
	} {
		if err := Run(newFakeGame(), config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAReplayIsPipedWholeAndOnce(t *testing.T) {
	var out bytes.Buffer
	err := Watch(&fakeReplay{newFakeGame(), 3}, Config{Plain: true, Out: &out})
	if err != nil || strings.Count(out.String(), "Got <step>") != 3 || !strings.Contains(out.String(), "goblin blocks") {
		t.Errorf("got (%v):\n%s", err, &out)
	}
}

// stillGame costs nothing, so that a benchmark measures the front end alone.
type stillGame struct {
	*fakeGame
	turns [2]view.Turn
	count int
}

func newStillGame() *stillGame {
	g := &stillGame{fakeGame: newFakeGame()}
	g.turns[0], g.turns[1] = g.fakeGame.Do(view.Input{Key: "up"}), g.fakeGame.Do(view.Input{Key: "down"})
	return g
}

func (g *stillGame) Do(view.Input) view.Turn {
	g.count++
	return g.turns[g.count%2]
}

func BenchmarkPlainTurn(b *testing.B) {
	config := Config{Plain: true, In: strings.NewReader(strings.Repeat("north\n", b.N)), Out: io.Discard}
	b.ResetTimer()
	if err := Run(newStillGame(), config); err != nil {
		b.Fatal(err)
	}
}
