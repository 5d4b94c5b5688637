package core_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"gloam/core"
	"gloam/core/view"
)

// wayToTheDoor searches a look at the map, and returns the directions to walk.
func wayToTheDoor(t *testing.T, turn view.Turn) []string {
	t.Helper()
	start := view.Cell{Row: turn.Pos.Row, Col: turn.Pos.Col}
	routes := map[view.Cell]string{start: ""}
	for queue := []view.Cell{start}; len(queue) > 0; queue = queue[1:] {
		for i, step := range []view.Cell{{Row: -1}, {Col: 1}, {Row: 1}, {Col: -1}} {
			next := view.Cell{Row: queue[0].Row + step.Row, Col: queue[0].Col + step.Col}
			route := routes[queue[0]] + " " + []string{"north", "east", "south", "west"}[i]
			if _, seen := routes[next]; !seen && turn.Map[next.Row][next.Col] == '.' {
				routes[next], queue = route, append(queue, next)
			} else if turn.Map[next.Row][next.Col] == 'D' {
				return strings.Fields(route)
			}
		}
	}
	t.Fatalf("there is no way to the door:\n%s", strings.Join(turn.Map, "\n"))
	return nil
}

func TestLabyrinthRecordedGame(t *testing.T) {
	s := sitAt(t, core.Options{Campaign: "labyrinth", Seed: "1"})
	if s.pace = time.Microsecond; s.turn.Mode != view.Menu {
		t.Fatalf("it starts in mode %s", s.turn.Mode)
	}
	if turn := s.play("rules", "back", "easy"); len(turn.Map) > 0 || turn.Show.Map || !turn.Show.View || turn.Scene == nil {
		t.Errorf("play shows %+v, and the map %q", turn.Show, turn.Map)
	}
	way := wayToTheDoor(t, s.play("map"))
	s.play(way[:10]...)
	s.wait(30 * time.Second)
	s.play("pause")
	s.wait(9 * time.Second)
	s.saveAndResume()
	s.play("resume")
	s.wait(1500 * time.Millisecond)
	turn := s.play(way[10:]...)
	if turn.Ending != "escaped" || len(turn.Map) > 0 {
		t.Fatalf("the ending is %q, with the map %q", turn.Ending, turn.Map)
	}
	wantWords(t, turn.Text, "0:31.5 (your first)")
	wantWords(t, turn.Text, strconv.Itoa(len(way))+" (the shortest way takes "+strconv.Itoa(len(way))+")")
	s.verifyReplay()

	s.reopen(core.Options{Seed: "1", Quick: true})
	s.wait(40 * time.Second)
	wantWords(t, s.play(way...).Text, "0:40.0 (your best is 0:31.5)")
	wantWords(t, s.reopen(core.Options{Seed: "2", Quick: true}).Status, "Best: 0:31.5")
}

func TestLabyrinthCoursesGrowAndCanBeSolved(t *testing.T) {
	solve := func(option, value string) (look view.Turn) {
		s := sitAt(t, core.Options{Campaign: "labyrinth", Seed: value, Set: map[string]string{option: value}})
		look = s.play("map")
		if turn := s.play(strings.Join(wayToTheDoor(t, look), ". ")); turn.Ending != "escaped" {
			t.Errorf("%s=%s ends in %q: %q", option, value, turn.Ending, turn.Text)
		}
		return look
	}
	for difficulty, want := range map[string][3]int{"easy": {13, 13, 10}, "hard": {41, 21, 3}} {
		look := solve("difficulty", difficulty)
		if len(look.Map[0]) != want[0] || len(look.Map) != want[1] {
			t.Errorf("%s is %dx%d", difficulty, len(look.Map[0]), len(look.Map))
		}
		wantWords(t, look.Status, "Looks left: "+strconv.Itoa(want[2]-1))
	}
	area := 0
	for level := 1; level <= 10; level++ {
		look, before := solve("level", strconv.Itoa(level)), area
		if area = len(look.Map) * len(look.Map[0]); area <= before {
			t.Errorf("level %d has %d cells, after %d", level, area, before)
		}
	}
}

func TestLabyrinthAlwaysHasAWayOut(t *testing.T) {
	s := sitAt(t, core.Options{Campaign: "labyrinth", Quick: true})
	for seed := range 60 {
		s.reopen(core.Options{Seed: strconv.Itoa(seed), Set: map[string]string{"level": strconv.Itoa(seed%10 + 1)}})
		if way := wayToTheDoor(t, s.play("map")); len(way) < 7 {
			t.Errorf("seed %d has its door %d steps away", seed, len(way))
		}
	}
}

func TestLabyrinthCanBeFinishedFromWordsAlone(t *testing.T) {
	s := sitAt(t, core.Options{Campaign: "labyrinth", Seed: "3", Quick: true})
	leg := regexp.MustCompile(`(north|east|south|west) \d+`)
	for s.turn.Ending == "" {
		s.play(leg.FindAllString(s.play("map").Text[0], -1)...)
	}
	if s.turn.Ending != "escaped" {
		t.Errorf("the ending is %q", s.turn.Ending)
	}
}

func TestLabyrinthKeysAndLooks(t *testing.T) {
	s := sitAt(t, core.Options{Campaign: "labyrinth", Seed: "1", Quick: true})
	start := *s.turn.Pos
	for _, keys := range [][2]string{{"w", "s"}, {"up", "down"}, {"a", "d"}, {"right", "left"}} {
		if look := s.press("m"); len(look.Map) == 0 || look.TickAfter != 5000 {
			t.Errorf("a look has %d rows, for %d ms", len(look.Map), look.TickAfter)
		}
		if moved := s.press(keys[0]); *moved.Pos == start || len(moved.Map) > 0 {
			t.Errorf("%s leaves the walker at %v, with %d rows of map", keys[0], *moved.Pos, len(moved.Map))
		}
		if back := *s.press(keys[1]).Pos; back != start {
			t.Errorf("%s then %s goes from %v to %v", keys[0], keys[1], start, back)
		}
	}
	s.press("m")
	if turn := s.session.Do(core.Input{Line: "tick", Elapsed: 5 * time.Second}); len(turn.Map) > 0 || turn.Clock.Milliseconds != 5000 {
		t.Errorf("after five seconds the map has %d rows, and the clock is %+v", len(turn.Map), turn.Clock)
	}
	if paused := s.press("m", "p"); paused.Clock.Running || len(paused.Map) > 0 || !s.press("p").Clock.Running {
		t.Errorf("p does not hide the map, stop the clock and start it again")
	}
	for _, cheat := range []string{"explore", "go to door", "travel 1 1"} {
		if s.session.Do(core.Input{Line: cheat}).OK {
			t.Errorf("%q is allowed", cheat)
		}
	}
}

func TestLabyrinthKeepsOnlyHonestTimes(t *testing.T) {
	for verdict, lines := range map[string][]string{"(not timed)": nil, "0:00.1 (not timed)": {"tick 100"}, "does not count": {"tick 2000", "turn left", "undo"}} {
		s := sitAt(t, core.Options{Campaign: "labyrinth", Seed: "1", Set: map[string]string{"level": "1"}})
		way := wayToTheDoor(t, s.play("map"))
		s.play(lines...)
		wantWords(t, s.play(way...).Text, verdict)
		wantWords(t, s.turn.Text, "left out of the Hall of Fame")
		s.verifyReplay()
		offered := []string{s.reopen(core.Options{}).Choices[0].Label, s.play("levels").Choices[0].Detail}
		wantLines(t, offered, "Climb the ladder: level 2", "7x7, 10 looks")
	}
}

func TestLabyrinthPlaysTheFirstReleasesReplays(t *testing.T) {
	for _, name := range []string{"easy", "hard"} {
		replay, err := core.OpenReplay("testdata/release1/replays/labyrinth-"+name+".replay", "labyrinth")
		if err == nil {
			err = replay.Verify()
		}
		if err != nil {
			t.Error(err)
		}
	}
}
