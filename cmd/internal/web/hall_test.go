package web

import (
	"bufio"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gloam/core/hall"
)

const tally = "../../gloam-hall/testdata/tally"

// openHall builds gloam-hall, and has it serve the tally until the test ends.
func openHall(t *testing.T) (address string) {
	folder := t.TempDir()
	if said, err := exec.Command("go", "build", "-o", folder, "../../gloam-hall").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	program := exec.CommandContext(t.Context(), filepath.Join(folder, "gloam-hall"),
		"serve", "--listen", "127.0.0.1:0", "--database", filepath.Join(folder, "hall.db"), "--campaign", tally)
	program.Env = append(program.Environ(), "GLOAM_CACHE="+folder)
	out, err := program.StdoutPipe()
	if err == nil {
		err = program.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = program.Wait() })
	if address, err = bufio.NewReader(out).ReadString('\n'); err != nil {
		t.Fatalf("the hall printed no address: %v", err)
	}
	return strings.TrimSpace(address)
}

func TestAnExportedPagePlaysItsDailyRunAtAHall(t *testing.T) {
	needChromium(t)
	address := openHall(t)
	page := exportWithHall(t, t.TempDir(), tally, address)
	p := page.openAfresh()
	for _, line := range []string{"daily", "Zoë", "more", "more", "stop"} {
		p.enter(line)
	}
	p.sees("#story pre", "Zoë")
	client, _ := hall.NewClient(address)
	board, err := client.Board(t.Context(), "tally", p.state().Turn.Daily.Day, "", 5)
	if err != nil || len(board.Entries) != 1 || board.Entries[0].Name != "Zoë" || board.Entries[0].Score != 102 {
		t.Errorf("the hall has %+v, %v", board, err)
	}

	// The address names another hall, which hangs up.
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer other.Close()
	page.address += "?hall=" + other.URL
	p = page.openTab()
	p.enter("daily")
	p.enter("Zoë")
	p.sees("#story", "cannot be reached")
	p.sees(".choice", "One more")
}
