package core_test

import (
	"os"
	"strings"
	"testing"

	"gloam/core"
)

// Version 1.0.0 saved this run at Mrs Oddy's tray, with 14 pence, after buying one of her two flasks.
func TestARunSavedAtATraderGoesOn(t *testing.T) {
	storage := core.Storage{Saves: t.TempDir()}
	if err := os.CopyFS(storage.Saves, os.DirFS("testdata/at_a_trader")); err != nil {
		t.Fatal(err)
	}
	session := mustOpen(t, core.Options{Storage: storage})
	defer mustClose(t, session)
	if turn := session.Do(core.Input{Line: "buy_oil_flask"}); !turn.OK || turn.Title != "Mrs Oddy's tray" || !strings.Contains(turn.Prompt, "8 pence") {
		t.Fatalf("at %q, asked %q: %q", turn.Title, turn.Prompt, turn.Text)
	}
	if turn := session.Do(core.Input{Line: "buy_oil_flask"}); turn.OK || !strings.Contains(turn.Text[0], "sold out") {
		t.Errorf("a third flask: %q", turn.Text)
	}
}
