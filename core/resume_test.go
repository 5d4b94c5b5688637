package core_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"gloam/core"
	"gloam/core/view"
)

const saltmine = "../../shared/samples/saltmine"

// everyCampaign lists the built-in ids, and the shared sample if it is there.
func everyCampaign(t *testing.T) (names []string) {
	campaigns, err := core.Campaigns()
	if err != nil {
		t.Fatal(err)
	}
	for _, campaign := range campaigns {
		names = append(names, campaign.ID)
	}
	if _, err := os.Stat(saltmine); err == nil {
		names = append(names, saltmine)
	}
	return names
}

func mustOpen(t testing.TB, options core.Options) *core.Session {
	t.Helper()
	session, err := core.Open(options)
	if err != nil {
		t.Fatal(err)
	}
	return session
}

func mustClose(t testing.TB, session *core.Session) {
	t.Helper()
	if err := session.Close(); err != nil {
		t.Fatal(err)
	}
}

// wanderingLine is something that a restless player might type next.
func wanderingLine(turn view.Turn, rng *rand.Rand) string {
	lines := []string{"explore", "explore", "explore", "attack", "n", "e", "s 2", "w", "d", "k", "forward", "turn left", "again", "x it", "take all", "rest", "undo", "tick 700", "map"}
	switch {
	case turn.Typing:
		lines = []string{"1", "2", "Zoë", "hint", "undo"}
	case len(turn.Choices) > 0 && rng.IntN(8) > 0:
		// The last choices of a menu tend to be the ways out of the game.
		return turn.Choices[rng.IntN(max(len(turn.Choices)-1, 1))].Key
	}
	return lines[rng.IntN(len(lines))]
}

func TestRestartingAfterEveryCommandChangesNothing(t *testing.T) {
	for _, campaign := range everyCampaign(t) {
		t.Run(campaign, func(t *testing.T) {
			t.Parallel()
			straight := mustOpen(t, core.Options{Campaign: campaign, Seed: "moth", Storage: core.Storage{Saves: t.TempDir()}})
			defer mustClose(t, straight)
			restarted := core.Options{Campaign: campaign, Seed: "moth", Storage: core.Storage{Saves: t.TempDir()}}
			rng, turn, hashes := rand.New(rand.NewPCG(1, 2)), straight.View(), map[string]bool{}
			for i := 0; i < 80 && turn.Ending == ""; i++ {
				line := wanderingLine(turn, rng)
				session := mustOpen(t, restarted)
				again := session.Do(core.Input{Line: line})
				mustClose(t, session)
				if turn = straight.Do(core.Input{Line: line}); again.Hash != turn.Hash || again.OK != turn.OK {
					t.Fatalf("line %d, %q: played straight %q, but restarted %q", i, line, turn.Text, again.Text)
				}
				restarted.Seed, hashes[turn.Hash] = "", true
			}
			if len(hashes) < 5 {
				t.Fatalf("the run went through only %d states", len(hashes))
			}
		})
	}
}

func TestTheSameSeedAndCommandsGiveTheSameOutput(t *testing.T) {
	for _, campaign := range everyCampaign(t) {
		play := func(seed string) (output []byte) {
			session := mustOpen(t, core.Options{Campaign: campaign, Seed: seed, Quick: true, Storage: core.Storage{Saves: t.TempDir()}})
			defer mustClose(t, session)
			rng, turn := rand.New(rand.NewPCG(3, 4)), session.View()
			for i := 0; i < 150 && turn.Ending == ""; i++ {
				line, err := json.Marshal(turn)
				if err != nil {
					t.Fatal(err)
				}
				output, turn = fmt.Appendln(output, string(line)), session.Do(core.Input{Line: wanderingLine(turn, rng)})
			}
			return output
		}
		if first := string(play("7")); first != string(play("7")) || first == string(play("8")) {
			t.Errorf("%s: the output does not follow from the seed and the commands", campaign)
		}
	}
}
