//go:build linux

package main

import (
	"os/exec"
	"testing"
	"time"
)

// BenchmarkModdedStart times the main game with the example mod, from exec to the exit after its first turn.
func BenchmarkModdedStart(b *testing.B) {
	gloam := buildGloam(b)
	var took, worked []float64
	for b.Loop() {
		game := exec.Command(gloam, "play", "--mod", "../../docs/examples/wick_thief", "--plain", "--quick", "--seed", "1", "--saves", b.TempDir())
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
