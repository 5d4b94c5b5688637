package sim_test

import (
	"strings"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/internal/sim"
)

func TestARunThatComesToTheLimitOfCommandsSaysSo(t *testing.T) {
	endless := playtest.Start(t, `campaign "c" { party = false } event "road" {
  function(g) return (tostring(g:seen("road")):gsub("%d", function(digit) return string.char(97 + digit) end)) end,
  choice "walk" { go = "road" }, choice "run" { go = "road" } }`)
	report, err := sim.Run(sim.Config{Source: endless.Source(), Runs: 1, Seed: "1", Policy: sim.Careful})
	if err != nil {
		t.Fatal(err)
	} else if report.Unfinished != 1 || len(report.Problems) != 1 || !strings.Contains(report.Problems[0].Message, "still trying") {
		t.Errorf("%s", strings.Join(sim.Lines(report), "\n"))
	}
}
