package main

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"
	"time"

	"gloam/core"
	"gloam/core/view"
)

var kills = flag.Int("kills", 25, "how often TestKillingLosesNoTurn kills the game")

// killAtRandom feeds the game lines, kills it, and returns how many answers it had shown.
func killAtRandom(t *testing.T, saves string, lines []string, rng *rand.Rand) (shown int) {
	game := exec.Command("gloam", "play", "--json", "--saves", saves)
	input, _ := game.StdinPipe()
	output, _ := game.StdoutPipe()
	if err := game.Start(); err != nil {
		t.Fatal(err)
	}
	fmt.Fprintln(input, strings.Join(lines, "\n"))
	killAfter, delay := rng.IntN(len(lines))-1, time.Duration(rng.IntN(3000))*time.Microsecond
	kill := func() { time.AfterFunc(delay, func() { _ = game.Process.Kill() }) }
	if killAfter < 0 {
		delay *= 10
		kill()
	}
	answers := bufio.NewScanner(output)
	answers.Buffer(nil, 1<<20)
	for count := 0; answers.Scan() && json.Valid(answers.Bytes()); count++ {
		if shown = count; count == killAfter {
			kill()
		}
	}
	_ = game.Wait()
	return shown
}

// TestKillingLosesNoTurn plays beside a twin that is never killed. After each kill
// the run must stand where the twin did at the last answer shown, or at a later one.
func TestKillingLosesNoTurn(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 9))
	var twin *core.Session
	var saves string
	for kill := 0; kill < *kills; kill++ {
		if twin == nil {
			saves = t.TempDir()
			options := core.Options{Seed: fmt.Sprint(kill), Quick: true, Storage: core.Storage{Saves: saves}}
			hashAfterResuming(t, options)
			options.Saves = t.TempDir()
			var err error
			if twin, err = core.Open(options); err != nil {
				t.Fatal(err)
			}
		}
		lines, hashes, ended := playAhead(twin, rng)
		shown := killAtRandom(t, saves, lines, rng)
		reached := hashAfterResuming(t, core.Options{Storage: core.Storage{Saves: saves}})
		at := shown
		for at < len(hashes) && hashes[at] != reached {
			at++
		}
		if at == len(hashes) {
			t.Fatalf("kill %d: %d answers were shown, but the run is at none from there on", kill, shown)
		}
		if hashAfterResuming(t, core.Options{Storage: core.Storage{Saves: saves}}, lines[at:]...) != hashes[len(lines)] {
			t.Fatalf("kill %d: the run has drifted from its twin", kill)
		}
		if ended || kill == *kills-1 {
			if err := twin.Close(); err != nil {
				t.Fatal(err)
			}
			twin = nil
		}
	}
}

// playAhead returns some lines and the hash before and after each, short of the run's end.
func playAhead(twin *core.Session, rng *rand.Rand) (lines, hashes []string, ended bool) {
	turn := twin.View()
	lines, hashes = []string{"look"}, []string{turn.Hash, turn.Hash}
	for range 20 {
		line := []string{"explore", "attack", "n", "e", "s", "w", "wait"}[rng.IntN(7)]
		if turn.Mode != view.Explore {
			line = fmt.Sprint(1 + rng.IntN(max(len(turn.Choices), 1)))
		}
		if turn = twin.Do(core.Input{Line: line}); turn.Ending != "" {
			return lines, hashes, true
		}
		lines, hashes = append(lines, line), append(hashes, turn.Hash)
	}
	return lines, hashes, false
}

func hashAfterResuming(t *testing.T, options core.Options, lines ...string) string {
	session, err := core.Open(options)
	if err != nil {
		t.Fatal(err)
	}
	turn := session.View()
	for _, line := range lines {
		turn = session.Do(core.Input{Line: line})
	}
	if err := session.Close(); err != nil {
		t.Fatal(err)
	}
	return turn.Hash
}
