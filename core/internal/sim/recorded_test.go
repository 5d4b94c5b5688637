package sim

import (
	"flag"
	"os"
	"strconv"
	"strings"
	"testing"

	"gloam/core/internal/bot"
	"gloam/core/internal/dice"
	"gloam/core/internal/session"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/view"
)

var rerecord = flag.Bool("update", false, "have the careful bot record the games in testdata again")

// recordedGame is a file of testdata: a seed, and then the lines typed from the title screen on.
type recordedGame struct {
	file string
	// secret has the bot use the secret code when it records.
	secret bool
	ended  func(*state.State) bool
}

func TestRecordedGamesOfTheDefaultCampaign(t *testing.T) {
	for _, game := range []recordedGame{
		{"testdata/win.txt", true, func(st *state.State) bool { return st.End.Won && slewABoss(st) }},
		{"testdata/wipe-out.txt", false, func(st *state.State) bool { return !st.End.Won && len(st.Party) == 0 }},
	} {
		if *rerecord {
			game.record(t)
		}
		data, err := os.ReadFile(game.file)
		if err != nil {
			t.Fatal(err)
		}
		lines := strings.Split(strings.TrimSuffix(string(data), "\n"), "\n")
		sitting := atTitle(t, lines[0])
		for _, line := range lines[1:] {
			if sitting.Do(view.Input{Line: line}); sitting.Fault() != nil {
				t.Fatalf("%s: %q: %v", game.file, line, sitting.Fault())
			}
		}
		if st := sitting.Game().State(); st.End == nil || !game.ended(st) {
			t.Errorf("%s ends otherwise, on turn %d: %+v. If the game was meant to change, run this test with -update", game.file, st.Turn, st.End)
		}
	}
}

// slewABoss is true if the party traded blows with the Moth, and it is gone.
func slewABoss(st *state.State) bool {
	for _, e := range st.Boards[st.Board].Entities {
		if e.Def == "moth" {
			return false
		}
	}
	return st.Fought["moth"] > 0
}

func atTitle(t *testing.T, seed string) *session.Session {
	sitting, err := session.Open(session.Config{Home: store.Open(t.TempDir(), store.Disk{}), Start: state.Start{Seed: seed}})
	if err != nil || sitting.View().Pause != view.AtTitle {
		t.Fatal("there is no title screen:", err)
	}
	t.Cleanup(func() {
		if err := sitting.Close(); err != nil {
			t.Error(err)
		}
	})
	return sitting
}

func (game recordedGame) record(t *testing.T) {
	const mostSeeds = 50
	for seed := range mostSeeds {
		lines := []string{strconv.Itoa(seed), "new"}
		sitting := atTitle(t, lines[0])
		player := bot.NewCareful(&seat{session: sitting, rng: dice.Stream(seed), solve: 100}, dice.Stream(seed))
		for turn := sitting.Do(view.Input{Line: lines[1]}); turn.Ending == ""; {
			input, more := player.Next(&turn)
			if st := sitting.Game().State(); game.secret && !st.Secret && st.Setup == nil {
				input, more = view.Input{Line: sitting.Game().Campaign().Secret.Code}, true
			}
			if !more || input.Key != "" {
				break
			}
			lines, turn = append(lines, input.Line), sitting.Do(input)
		}
		if st := sitting.Game().State(); st.End != nil && game.ended(st) {
			if err := os.WriteFile(game.file, []byte(strings.Join(lines, "\n")+"\n"), 0o644); err != nil {
				t.Fatal(err)
			}
			return
		}
	}
	t.Fatalf("no seed gives %s", game.file)
}
