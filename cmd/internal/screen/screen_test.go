package screen

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/charmbracelet/x/vt"

	"gloam/cmd/internal/screen/viewtest"
	"gloam/cmd/internal/words"
	"gloam/core/view"
)

var update = flag.Bool("update", false, "rewrite the golden frames")

// Golden frames can be looked at with cat.
func TestGoldenFrames(t *testing.T) {
	frames := map[string][]byte{}
	for name, options := range map[string]Options{
		"true-color": {Depth: TrueColor}, "256": {Depth: Colors256}, "16": {Depth: Colors16},
		"mono": {Depth: Mono}, "ascii-color": {Depth: TrueColor, ASCII: true},
	} {
		frames["explore-"+name+".ans"] = newScreen(options, 80, 24, viewtest.Turn(viewtest.Hall)).Paint(nil, Controls{})
	}
	for name, turn := range sampleTurns() {
		if name != "long" {
			frames[name+".txt"] = newScreen(Options{Flow: true}, 80, 24, turn).Print(nil, Controls{})
		}
	}
	for name, frame := range frames {
		path := filepath.Join("testdata", name)
		if *update {
			if err := os.WriteFile(path, frame, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(path); err != nil || !bytes.Equal(frame, want) {
			t.Errorf("%s differs (%v); look at it after go test -update:\n%q", path, err, frame)
		}
	}
}

func TestEachDepthUsesOnlyItsOwnEscapes(t *testing.T) {
	styles := regexp.MustCompile(`\x1b\[([0-9;]*)m`)
	for depth, allowed := range map[Depth]string{
		Bare: `^$`, Mono: `^([0127];)+$`, Colors16: `^(([0127]|[349][0-79]|10[0-7]);)+$`, Colors256: `^(([0127]|[34]9|[34]8;5;\d+);)+$`,
	} {
		allowed := regexp.MustCompile(allowed)
		for name, turn := range sampleTurns() {
			for _, match := range styles.FindAllSubmatch(newScreen(Options{Depth: depth}, 80, 24, turn).Paint(nil, Controls{Badge: "KEYS"}), -1) {
				if !allowed.MatchString(string(match[1]) + ";") {
					t.Fatalf("%s at depth %d holds %q", name, depth, match[0])
				}
			}
		}
	}
}

func TestASCIIIsSevenBit(t *testing.T) {
	for name, turn := range sampleTurns() {
		if turn.Chart != nil {
			turn.Chart.Marks[1].Glyph = "▓"
		}
		frame := string(newScreen(Options{Depth: TrueColor, ASCII: true}, 80, 24, turn).Paint(nil, Controls{Badge: "KEYS", Help: spaces(99)}))
		if i := strings.IndexFunc(frame, func(r rune) bool { return r >= utf8.RuneSelf && !strings.ContainsRune("ë李雷", r) }); i >= 0 {
			t.Errorf("%s holds %q", name, frame[i:i+3])
		}
	}
}

func TestNoTextIsLostAtAnySize(t *testing.T) {
	for name, turn := range sampleTurns() {
		for _, size := range [][2]int{{200, 50}, {80, 24}, {60, 16}, {40, 12}, {24, 6}} {
			terminal := painted(Options{Depth: TrueColor}, size[0], size[1], turn, Controls{})
			shown, wanted := everything(terminal), slices.Concat(turn.Text, turn.Reminder, turn.Status)
			for _, choice := range turn.Choices {
				wanted = append(wanted, choice.Key, choice.Detail, strings.TrimSuffix(choice.Disabled, "."))
			}
			for _, word := range strings.Fields(strings.Join(wanted, " ")) {
				if !strings.Contains(shown, word) {
					t.Fatalf("%s at %v lost %q:\n%s", name, size, word, shown)
				}
			}
			if at := terminal.CursorPosition(); at.X < 2 || terminal.CellAt(at.X-2, at.Y).Content != ">" {
				t.Errorf("%s at %v: the cursor is not after the prompt:\n%s", name, size, shown)
			}
			if name != "long" && size[0] >= 80 && terminal.ScrollbackLen() > 0 {
				t.Errorf("%s does not fit %v", name, size)
			}
		}
	}
}

func TestTinyScreensAreDrawnWithinTheirBounds(t *testing.T) {
	for name, turn := range sampleTurns() {
		for _, width := range []int{1, 2, 3, 7, 16, 17, 56} {
			for _, height := range []int{1, 2, 5, 9, 13} {
				s := newScreen(Options{Depth: Depth(width % 5)}, width, height, turn)
				s.Paint(nil, Controls{Line: "李雷 go", Cursor: 3, Notice: "go, goal"})
				if p := s.painter; p.x >= width || p.y >= height || len(p.shown) != width*height {
					t.Errorf("%s at %dx%d: the cursor is at %d,%d", name, width, height, p.x, p.y)
				}
			}
		}
	}
}

func TestRedrawingInPlaceMatchesDrawingAfresh(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	turns := []view.Turn{eventTurn(), titleTurn(), mazeTurn(), raceTurn(), longTurn(), puzzleTurn()}
	for col := 7; col < 13; col++ {
		turns = append(turns, viewtest.Turn(viewtest.At(viewtest.Hall, 3, col, "^>v<"[col%4])))
	}
	for _, options := range []Options{{Depth: TrueColor}, {Depth: Colors16}, {Depth: Mono}} {
		s := newScreen(options, 80, 24, turns[0])
		terminal := feed(vt.NewEmulator(80, 24), s.Enter(nil))
		for step := range 25 {
			turn, controls := turns[random.IntN(len(turns))], []Controls{{}, {Badge: "KEYS"}, {Line: "李雷", Cursor: 3, Notice: "go"}}[random.IntN(3)]
			s.Show(turn)
			feed(terminal, s.Paint(nil, controls))
			if want := painted(options, 80, 24, turn, controls); !slices.Equal(looks(terminal), looks(want)) {
				t.Fatalf("step %d at depth %d:\n%s\nwant:\n%s", step, options.Depth, terminal, want)
			}
		}
	}
}

func TestOnlyWhatChangedIsSent(t *testing.T) {
	turn := mazeTurn()
	s := newScreen(Options{Depth: TrueColor}, 80, 24, turn)
	keys := Controls{Badge: "KEYS"}
	terminal := feed(vt.NewEmulator(80, 24), s.Paint(nil, keys))
	if again := s.Paint(nil, keys); len(again) > 0 {
		t.Errorf("the same frame sent %q", again)
	}
	keys.Elapsed = time.Hour
	if tick := s.Paint(nil, keys); len(tick) > 100 || !strings.Contains(feed(terminal, tick).String(), "1:01:01") {
		t.Errorf("the clock sent %q", tick)
	}
}

func TestATurnEndsWithItsPromptEvenIfNothingChanged(t *testing.T) {
	s := newScreen(Options{Depth: TrueColor}, 80, 24, eventTurn())
	for range 2 {
		s.Show(eventTurn())
		if frame := s.Paint(nil, Controls{}); !bytes.HasSuffix(frame, []byte("> ")) {
			t.Errorf("the frame ends %q", frame[max(len(frame)-40, 0):])
		}
	}
}

func TestABoardGameIsShownExactlyAsGiven(t *testing.T) {
	turn := raceTurn()
	want := "\n" + strings.Join(slices.Concat(turn.Map, turn.Status), "\n") + "\n"
	shown := regexp.MustCompile(` +\n`).ReplaceAllString(painted(Options{Depth: TrueColor}, 80, 24, turn, Controls{}).String(), "\n")
	if !strings.Contains(shown, want) {
		t.Errorf("got:\n%s", shown)
	}
}

func TestTheMapScrollsWithTheParty(t *testing.T) {
	field := strings.TrimSuffix(strings.Repeat("#"+strings.Repeat(".", 98)+"#\n", 60), "\n")
	for _, at := range [][2]int{{0, 1}, {30, 50}, {59, 98}} {
		rows := strings.Split(painted(Options{}, 80, 24, viewtest.Turn(viewtest.At(field, at[0], at[1], '<')), Controls{}).String(), "\n")
		if !slices.ContainsFunc(rows[1:15], func(row string) bool { return strings.Contains(row[:32], "<") }) {
			t.Errorf("the party at %v is off the map:\n%s", at, strings.Join(rows, "\n"))
		}
	}
}

func TestThreatsAndMemoryShowWithoutColour(t *testing.T) {
	turn := viewtest.Turn("#####\n#.x~#\n#.^.#\n#####")
	turn.Chart.Marks[6].InSight = false
	s := newScreen(Options{Depth: Mono}, 80, 24, turn)
	shown := feed(vt.NewEmulator(80, 24), s.Paint(nil, Controls{})).String()
	for _, want := range []string{"#.x~#", "x about to be hit", "xxxxxxxx"} {
		if !strings.Contains(shown, want) {
			t.Errorf("no %q in:\n%s", want, shown)
		}
	}
	if s.markCell(&turn.Chart.Marks[6], 0).fore != faint || s.markCell(&turn.Chart.Marks[2], 0).fore != 0 {
		t.Error("what is remembered is not fainter than what is seen")
	}
}

func TestHistoryFillsOnlyABigScreen(t *testing.T) {
	later := viewtest.Turn(viewtest.Hall)
	later.Text = []string{"It flees."}
	for height, want := range map[int]bool{24: false, 45: true} {
		s := newScreen(Options{}, 160, height, viewtest.Turn(viewtest.Hall))
		s.Show(later)
		shown := feed(vt.NewEmulator(160, height), s.Paint(nil, Controls{})).String()
		if strings.Contains(shown, "| A goblin blocks") != want || !strings.Contains(shown, "It flees.") {
			t.Errorf("at height %d:\n%s", height, shown)
		}
	}
}

func TestColumnsLineUpWithWideAndCombiningLetters(t *testing.T) {
	turn := view.Turn{Mode: view.Menu}
	for _, name := range []string{"Zoë", "李雷", "Zoe\u0308", "Bartholomew"} {
		turn.Choices = append(turn.Choices, view.Choice{Key: "1", Label: name, Detail: "@"})
	}
	frame := string(newScreen(Options{Flow: true}, 80, 24, turn).Print(nil, Controls{}))
	for _, want := range []string{"Zoë          @", "李雷         @", "Zoe\u0308          @", "Bartholomew  @"} {
		if !strings.Contains(frame, want) {
			t.Errorf("no %q in:\n%s", want, frame)
		}
	}
}

func TestNoBreakSpacesPartOnlyWhereARowCannotHoldThem(t *testing.T) {
	for text, want := range map[string]string{"go on 5~km": "go on|5~km", "the~lamp~is~out~now": "the~lamp|is~out|now"} {
		var rows []string
		for _, l := range new(newTheme(Options{})).wrap(nil, line{{text: strings.ReplaceAll(text, "~", noBreakSpace)}}, 8, 0) {
			rows = append(rows, strings.ReplaceAll(l[len(l)-1].text, noBreakSpace, "~"))
		}
		if got := strings.Join(rows, "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWrappingKeepsEveryLetterAndSplitsOnlyLongWords(t *testing.T) {
	random, theme := rand.New(rand.NewPCG(7, 8)), newTheme(Options{})
	words := []string{"a", "lamp", "Zoë", "李雷", "e\u0301e\u0301", " ", "unquenchable"}
	for range 500 {
		var whole line
		text, width := "", 2+random.IntN(40)
		for range 1 + random.IntN(3) {
			part := ""
			for range random.IntN(8) {
				part += " " + words[random.IntN(len(words))]
			}
			whole, text = append(whole, span{text: part}), text+part
		}
		wrapped := ""
		for _, l := range theme.wrap(nil, whole, width, random.IntN(3)) {
			if l.width() > width && width > 3 {
				t.Fatalf("%q at %d has a row of %d", text, width, l.width())
			}
			for _, part := range l {
				wrapped += part.text
			}
			wrapped += "\n"
		}
		got, want := strings.Fields(wrapped), strings.Fields(text)
		if strings.Join(got, "") != strings.Join(want, "") || width >= 16 && !slices.Equal(got, want) {
			t.Fatalf("%q at %d became %q", text, width, wrapped)
		}
	}
}

func TestControlCharactersNeverReachTheTerminal(t *testing.T) {
	turn := view.Turn{Title: "a\x1b[2Jb", Text: []string{"c\a\u009bd\xff"}}
	frame := newScreen(Options{Flow: true}, 80, 24, turn).Print(nil, Controls{})
	if bytes.ContainsAny(frame, "\x1b\a\u009b") || !utf8.Valid(frame) {
		t.Errorf("got %q", frame)
	}
}

func TestDetectDepth(t *testing.T) {
	for environment, want := range map[string]Depth{
		"TERM=xterm-256color COLORTERM=truecolor": TrueColor, "TERM=xterm-direct": TrueColor, "TERM=xterm-kitty": TrueColor,
		"TERM=tmux-256color": Colors256, "TERM=xterm": Colors16, "TERM=linux": Colors16, "TERM=vt100": Mono, "TERM=dumb": Bare,

		"TERM=screen COLORTERM=truecolor": Colors256, "TERM=screen.xterm-direct": Colors256, "TERM=screen STY=1": Colors16,
		"TERM=xterm STY=1 TERM_PROGRAM=iTerm.app": Colors256, "TERM=screen TMUX=1 STY=1 COLORTERM=truecolor": Colors256,
		"TERM=screen-256color TMUX=1 COLORTERM=truecolor": TrueColor,

		"console=1": TrueColor, "console=1 TERM=xterm-256color": TrueColor, "console=1 TERM=dumb": Bare,
	} {
		values := map[string]string{}
		for setting := range strings.FieldsSeq(environment) {
			name, value, _ := strings.Cut(setting, "=")
			values[name] = value
		}
		if got := DetectDepth(func(name string) string { return values[name] }, values["console"] != ""); got != want {
			t.Errorf("%v: got %d, want %d", environment, got, want)
		}
	}
}

func TestNarratorSaysEverythingOnceAndRepeatsNoStatus(t *testing.T) {
	narrator := Narrator{Say: words.From(viewtest.Words())}
	turn := eventTurn()
	turn.Around, turn.Text, turn.Clock = []string{"A passage runs 4 north."}, []string{"Toll."}, &view.Clock{Milliseconds: 9000}
	want := `The toll
Toll.
Picture: a goblin
A passage runs 4 north.
Zoë, human 2, HP 14/18
李雷, dwarf 1, HP 3/12, mana 2/4
Oil 40, carrying 9/30
Time: 0:09
1. Pay: 3 buttons (not now: You have none)
2. Jump the rope: dexterity, strength 55% success, 25% partial [risky]
3. Ask the way [quest]
4. Step away [Enter]
What now? > `
	if got := string(narrator.Append(nil, &turn)); got != want {
		t.Errorf("got:\n%s", got)
	}
	turn.OK, turn.Choices, turn.Picture, turn.Prompt, turn.Status = false, puzzleTurn().Choices, nil, "", []string{turn.Status[0], "Oil 39"}
	if got := string(narrator.Append(nil, &turn)); got != "Toll.\nOil 39\nA. a goblin\nB. a flask\nC. a corner\n> " {
		t.Errorf("then got:\n%s", got)
	}
}

// BenchmarkPaint walks back and forth, so that every frame differs from the last.
func BenchmarkPaint(b *testing.B) {
	for _, c := range []struct {
		name          string
		width, height int
		show          view.Show
	}{{"turn-80x24", 80, 24, view.Show{Map: true, View: true}}, {"first-person-200x50", 200, 50, view.Show{View: true}}} {
		b.Run(c.name, func(b *testing.B) {
			var turns []view.Turn
			for i, board := range []string{viewtest.At(viewtest.Hall, 5, 3, '^'), viewtest.At(viewtest.Hall, 4, 3, '^'), viewtest.At(viewtest.Hall, 3, 4, '>'), viewtest.At(viewtest.Hall, 3, 9, '>')} {
				turns = append(turns, viewtest.Turn(board))
				turns[i].Show = c.show
			}
			s := newScreen(Options{Depth: TrueColor}, c.width, c.height, turns[0])
			var frame []byte
			count, sent := 0, 0
			for b.Loop() {
				s.Show(turns[count%len(turns)])
				frame = s.Paint(frame[:0], Controls{})
				count, sent = count+1, sent+len(frame)
			}
			b.ReportMetric(float64(sent)/float64(count), "bytes/frame")
		})
	}
}

func TestAGameOfRoomsKeepsItsPastOnScreen(t *testing.T) {
	room := func(text string) view.Turn {
		return view.Turn{OK: true, Mode: view.Explore, Room: true, Pos: &view.Pos{}, Text: []string{text}}
	}
	s := newScreen(Options{Depth: TrueColor}, 80, 24, room("A cold hall."))
	s.Echo("x rug")
	s.Show(room("One corner is curled."))
	shown := everything(feed(vt.NewEmulator(80, 24), s.Paint(nil, Controls{})))
	if hall, typed, rug := strings.Index(shown, "A cold hall."), strings.Index(shown, "> x rug"), strings.Index(shown, "One corner"); hall < 0 || typed < hall || rug < typed {
		t.Fatal(shown)
	}
}
