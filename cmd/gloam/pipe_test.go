//go:build linux

package main

import (
	"bufio"
	"bytes"
	"io"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// BenchmarkPipe times steps through a pipe with --plain, saving on. Each process
// takes few enough for its party to outlive them.
func BenchmarkPipe(b *testing.B) {
	const commands = 400
	gloam, script := buildGloam(b), strings.Repeat("forward\nback\n", commands/2)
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
		rates = append(rates, commands/time.Since(began).Seconds())
		input.Close()
		if _, err := io.Copy(io.Discard, output); err != nil || game.Wait() != nil {
			b.Fatal("the game did not end cleanly")
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(rates), "commands/s")
}

func skipPrompts(b *testing.B, output *bufio.Reader, count int) {
	for count > 0 {
		said, err := output.ReadBytes('>')
		if err != nil || bytes.Contains(said, []byte("Pick one")) {
			b.Fatalf("the steps were interrupted: %v %s", err, said)
		}
		count--
	}
}
