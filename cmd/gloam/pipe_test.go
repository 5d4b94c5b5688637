//go:build linux

package main

import (
	"bufio"
	"io"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"gloam/core"
	"gloam/core/view"
)

// pacing is a run of steps to and fro, with the answers to whatever interrupts
// them. It goes on from some opening lines until just before the run ends.
func pacing(b *testing.B, lines ...string) []string {
	session, err := core.Open(core.Options{Quick: true, Seed: "1", Storage: core.Storage{Saves: b.TempDir()}})
	if err != nil {
		b.Fatal(err)
	}
	for _, line := range lines {
		session.Do(core.Input{Line: line})
	}
	for turn := session.View(); turn.Ending == "" && len(lines) < 5000; {
		line := [...]string{"forward", "back"}[turn.Turn%2]
		if open := slices.IndexFunc(turn.Choices, func(c view.Choice) bool { return c.Disabled == "" }); open >= 0 {
			line = turn.Choices[open].Key
		} else if turn.Typing {
			line = "1"
		} else if !turn.OK {
			line = "wait"
		}
		lines, turn = append(lines, line), session.Do(core.Input{Line: line})
	}
	if err := session.Close(); err != nil {
		b.Fatal(err)
	}
	return lines[:len(lines)-1]
}

// BenchmarkPipe times such a run through a pipe with --plain, saving on. The
// secret code makes one long; in the short one, warming up is much of the time.
func BenchmarkPipe(b *testing.B) {
	gloam := buildGloam(b)
	b.Run("long", func(b *testing.B) { timePipe(b, gloam, pacing(b, "rise and shine")) })
	b.Run("short", func(b *testing.B) { timePipe(b, gloam, pacing(b)) })
}

func timePipe(b *testing.B, gloam string, lines []string) {
	script, commands := strings.Join(lines, "\n")+"\n", len(lines)
	var rates []float64
	for b.Loop() {
		game := exec.Command(gloam, "play", "--plain", "--quick", "--seed", "1", "--saves", b.TempDir())
		input, _ := game.StdinPipe()
		pipe, _ := game.StdoutPipe()
		if err := game.Start(); err != nil {
			b.Fatal(err)
		}
		output := bufio.NewReader(pipe)
		skipPrompts(b, output, 1)
		began := time.Now()
		if _, err := io.WriteString(input, script); err != nil {
			b.Fatal(err)
		}
		skipPrompts(b, output, commands)
		rates = append(rates, float64(commands)/time.Since(began).Seconds())
		input.Close()
		if _, err := io.Copy(io.Discard, output); err != nil || game.Wait() != nil {
			b.Fatal("the game did not end cleanly")
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(commands), "commands")
	b.ReportMetric(median(rates), "commands/s")
}

func skipPrompts(b *testing.B, output *bufio.Reader, count int) {
	for count > 0 {
		if _, err := output.ReadBytes('>'); err != nil {
			b.Fatal(err)
		}
		count--
	}
}
