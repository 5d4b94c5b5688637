//go:build linux

package main

import (
	"os/exec"
	"testing"
	"time"
)

func BenchmarkModdedStart(b *testing.B) { timeStart(b, "--mod", "../../docs/examples/wick_thief") }

func BenchmarkGermanStart(b *testing.B) { timeStart(b, "../../docs/examples/mantel") }

// timeStart times a game from exec to the exit after its first turn.
func timeStart(b *testing.B, what ...string) {
	gloam := buildGloam(b)
	var took, worked []float64
	for b.Loop() {
		game := exec.Command(gloam, append([]string{"play", "--plain", "--quick", "--seed", "1", "--saves", b.TempDir()}, what...)...)
		began := time.Now()
		if output, err := game.CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, output)
		}
		took = append(took, milliseconds(time.Since(began)))
		worked = append(worked, milliseconds(game.ProcessState.UserTime()+game.ProcessState.SystemTime()))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(took), "ms")
	b.ReportMetric(median(worked), "cpu-ms")
}
