package core_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"gloam/core"
	"gloam/core/view"
)

const classicMaze = "#######\n#J..P.#\n#.###.#\n#..@#.#\n#@#.@.#\n#######"

func withMaze(t testing.TB, contents string) core.Options {
	t.Helper()
	file := filepath.Join(t.TempDir(), "maze.txt")
	if err := os.WriteFile(file, []byte(contents), 0o600); err != nil {
		t.Fatal(err)
	}
	return core.Options{Campaign: "ratrace", MapFile: file, Quick: true, Storage: core.Storage{Saves: t.TempDir()}}
}

// letTheComputerEat has Paul clear the maze while Jen pushes north.
func letTheComputerEat(s *sitting) {
	s.t.Helper()
	s.play("computer")
	for lines := 0; s.turn.Ending == ""; lines++ {
		if s.play(strings.Repeat("w", 50)); lines > 40 {
			s.t.Fatalf("the race does not end:\n%s", strings.Join(s.turn.Map, "\n"))
		}
	}
	if left := strings.Count(strings.Join(s.turn.Map, ""), "@"); left > 0 {
		s.t.Errorf("the race ended with %d sprouts left", left)
	}
}

func TestRatRaceStartsAtTheClassicMaze(t *testing.T) {
	for _, quick := range []bool{false, true} {
		turn := sitAt(t, core.Options{Campaign: "ratrace", Quick: quick}).turn
		wantLines(t, turn.Map, strings.Split(classicMaze, "\n")...)
		wantLines(t, turn.Status, "J at (1, 1) ate 0 sprouts.", "P at (1, 4) ate 0 sprouts.")
		if !turn.Show.Keys || turn.Pos != nil {
			t.Errorf("key mode is %v, and the party is at %v", turn.Show.Keys, turn.Pos)
		}
	}
}

func TestRatRaceRecordedGame(t *testing.T) {
	s := sitAt(t, core.Options{Campaign: "ratrace", Seed: "1"})
	if turn := s.play("wasssi"); turn.Turn != 6 {
		t.Errorf("six letters, three into walls, took %d turns", turn.Turn)
	}
	s.saveAndResume()
	s.press("l", "k", "K", "up", "d", "d", "k")
	if turn := s.play("j"); turn.Ending != "jen_wins" {
		t.Fatalf("the ending is %q", turn.Ending)
	}
	s.verifyReplay()
	turn := s.play("sd")
	wantLines(t, turn.Status, "J at (4, 4) ate 2 sprouts.", "P at (4, 4) ate 1 sprouts.")
	wantLines(t, turn.Map, "#######", "#.....#", "#.###.#", "#...#.#", "#.#.J.#", "#######")
	if s.session.Do(core.Input{Key: "2"}).OK {
		t.Error("a stray digit changed the maze")
	}
	if turn = s.press("m", "2"); turn.Ending != "" || len(turn.Map[0]) != 21 {
		t.Errorf("no race began in the garden: %q", turn.Map)
	}
	wantLines(t, s.play("maze cla").Map, strings.Split(classicMaze, "\n")...)
}

func TestRatRaceMazesAreFairAndCanBeCleared(t *testing.T) {
	for seed, name := range []string{"garden", "pantry", "spiral", "warren", "random", "random", "random", "random"} {
		s := sitAt(t, core.Options{Campaign: "ratrace", Seed: strconv.Itoa(seed), Set: map[string]string{"maze": name}})
		var mirrored []string
		for _, row := range s.turn.Map {
			cells := []byte(strings.NewReplacer("J", "P", "P", "J").Replace(row))
			slices.Reverse(cells)
			mirrored = append(mirrored, string(cells))
		}
		if !slices.Equal(mirrored, s.turn.Map) {
			slices.Reverse(mirrored)
			wantLines(t, s.turn.Map, mirrored...)
		}
		letTheComputerEat(s)
	}
}

func TestRatRaceReadsAMazeHoweverItWasSaved(t *testing.T) {
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(classicMaze)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	between := func(s string) string { return strings.ReplaceAll(classicMaze, "\n", s) }
	for name, contents := range map[string]string{
		"CRLF": between("\r\n"), "CR": between("\r"), "mark": "\ufeff" + classicMaze, "UTF-16": string(wide),
		"blank lines": "\n \n" + between("\n\n") + "\n\n", "indented": "\t" + between("\n\t"), "pasted": between("\n    "),
		"trailing blanks": between(" \t\u00a0\n"), "lower case": strings.ToLower(classicMaze),
		"title": "Jen and Paul's maze\n====\n" + classicMaze, "heading": "## Maze #2 ##\n#2\n" + classicMaze,
		"note below": classicMaze + "\nJ at (1, 1) ate 0 sprouts.",
	} {
		t.Run(name, func(t *testing.T) {
			turn := sitAt(t, withMaze(t, contents)).turn
			wantLines(t, turn.Map, strings.Split(classicMaze, "\n")...)
			wantLines(t, turn.Text)
		})
	}
}

func TestRatRaceWarnsOfOddMazes(t *testing.T) {
	for _, c := range []struct{ maze, warning string }{
		{"Title\n######\n#Jé@P#\n######", `maze.txt:3: warning: row 1, column 2: the stray character "é"`},
		{"######\n#J @P#\n######", "maze.txt:2: warning: row 1, column 2: the stray space"},
		{"######\n#J.@P##\n######", "maze.txt:1: warning: row 0, column 6: the outline is ragged"},
		{" ####\n#J.@P#\n ####", "maze.txt:1: warning: row 0, column 0: the outline is ragged"},
		{"########\n#J.@P#@#\n########", "maze.txt:2: warning: row 1, column 6: no rat can reach this sprout"},
	} {
		s := sitAt(t, withMaze(t, c.maze))
		wantWords(t, s.turn.Text, c.warning)
		if turn := s.play("dd"); turn.Ending != "jen_wins" {
			t.Errorf("%q ends in %q", c.maze, turn.Ending)
		}
	}
}

func walledSquare(width, height int, filling string) string {
	wall := strings.Repeat("#", width) + "\n"
	return wall + "#JP@" + strings.Repeat(filling, width-5) + "#\n" + strings.Repeat("#"+strings.Repeat(filling, width-2)+"#\n", height-3) + wall
}

func TestRatRaceRefusesBrokenMazes(t *testing.T) {
	for _, c := range []struct{ maze, reason string }{
		{"", "maze.txt:1: there is no maze"},
		{"\n#####\n#J.@#\n#####", "maze.txt:2: Paul (P) is missing"},
		{"#####\n#JP@#\n#.j.#\n#####", "maze.txt:3: row 2, column 2: Jen (J) is repeated; the first is at row 1, column 1"},
		{"#####\n#JPP#\n#####", "maze.txt:2: row 1, column 3: Paul (P) is repeated"},
		{"##.##\n#JP@#\n#####", "maze.txt:1: row 0, column 2: there is a gap"},
		{"#####\n#JP@#\n### #", "maze.txt:3: row 2, column 3: there is a gap"},
		{"#####\n#JP@\n#####", "maze.txt:2: row 1, column 4: there is a gap"},
		{"#####\n JP@#\n#####", "maze.txt:2: row 1, column 0: there is a gap"},
		{"#####\nJ.P@#\n#####", "maze.txt:2: row 1, column 0: there is a gap"},
		{walledSquare(513, 4, "."), "too wide: the limit is 512 x 512"},
		{walledSquare(5, 100_000, "."), "too tall: the limit is 512 x 512"},
	} {
		if _, err := core.Open(withMaze(t, c.maze)); err == nil || !strings.Contains(err.Error(), c.reason) {
			t.Errorf("%.40q gave %v, want %q", c.maze, err, c.reason)
		}
	}
}

func TestRatRaceLoadsTheLargestMaze(t *testing.T) {
	if turn := sitAt(t, withMaze(t, walledSquare(512, 512, "."))).play("dl"); len(turn.Map) != 512 || turn.Ending != "paul_wins" {
		t.Errorf("%d rows, ending %q", len(turn.Map), turn.Ending)
	}
}

// windingSquare is one hallway of sprouts that goes to and fro, with a rat at each end.
func windingSquare(side int) string {
	rows := []string{strings.Repeat("#", side)}
	for row := 1; row < side-2; row += 2 {
		wall := []byte(rows[0])
		wall[[]int{side - 2, 1}[row/2%2]] = '@'
		rows = append(rows, "#"+strings.Repeat("@", side-2)+"#", string(wall))
	}
	rows[1], rows[len(rows)-1] = "#J"+rows[1][2:], rows[0]
	rows[len(rows)-2] = "#P" + rows[len(rows)-2][2:]
	return strings.Join(rows, "\n")
}

func TestTheComputerEatsInTheLargestMazeFullOfSprouts(t *testing.T) {
	for _, maze := range []string{walledSquare(512, 512, "@"), windingSquare(512)} {
		s := sitAt(t, withMaze(t, maze))
		s.session.SetDetail(view.Detail{})
		if turn := s.play("computer", "wwwww"); !strings.Contains(turn.Status[1], "ate 5 sprouts") {
			t.Errorf("got %q", turn.Status)
		}
	}
}

// The larger maze has ten times the cells. Each turn, Paul eats a sprout and picks the next.
func BenchmarkComputerRat(b *testing.B) {
	for _, side := range []int{162, 512} {
		b.Run(strconv.Itoa(side), func(b *testing.B) {
			options := withMaze(b, walledSquare(side, side, "@"))
			options.Set = map[string]string{"opponent": "computer"}
			s, err := core.Open(options)
			if err != nil {
				b.Fatal(err)
			}
			defer s.Close()
			s.SetDetail(onTerminal)
			for b.Loop() {
				if turn := s.Do(view.Input{Line: "w"}); !turn.OK {
					b.Fatal(turn.Text)
				}
			}
		})
	}
}

func TestRatRacePlaysRealMazes(t *testing.T) {
	files, _ := filepath.Glob("../../shared/samples/mazes/*.txt")
	if len(files) == 0 {
		t.Skip("../shared is absent")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			letTheComputerEat(sitAt(t, core.Options{Campaign: "ratrace", MapFile: file}))
		})
	}
}
