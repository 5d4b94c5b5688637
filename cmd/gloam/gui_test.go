//go:build !windows

package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

func TestARunGoesFromTheWindowToTheTerminalAfterEachSignal(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		saves := t.TempDir()
		window := exec.CommandContext(t.Context(), "gloam", "play", "ratrace", "--quick", "--gui", "--saves", saves)
		window.Env = append(os.Environ(), "BROWSER=/no/such/browser")
		out, err := window.StdoutPipe()
		if err := errors.Join(err, window.Start()); err != nil {
			t.Fatal(err)
		}
		address, _ := bufio.NewReader(out).ReadString('\n')
		response, err := http.Post(strings.TrimSpace(address)+"move", "application/json", strings.NewReader(`{"sequence": 0, "key": "s"}`))
		if err != nil {
			t.Fatal(err)
		}
		var state struct{ Reopen string }
		if err := json.NewDecoder(response.Body).Decode(&state); err != nil || state.Reopen != "gloam play ratrace --gui "+quotedForShell("--saves="+saves) {
			t.Errorf("it is opened again by %q, %v", state.Reopen, err)
		}
		if err := errors.Join(response.Body.Close(), window.Process.Signal(signal), window.Wait()); err != nil {
			t.Fatalf("after %v: %v", signal, err)
		}
		shown, err := exec.Command("gloam", "play", "ratrace", "--plain", "--saves", saves).Output()
		if err != nil || !strings.Contains(string(shown), "J at (2, 1)") {
			t.Errorf("after %v the terminal showed %q, %v", signal, shown, err)
		}
	}
}

func TestTheWindowRefusesFlagsForStandardOutput(t *testing.T) {
	for _, flag := range []string{"--json", "--plain"} {
		command := exec.Command("gloam", "play", "--gui", flag, "--saves", t.TempDir())
		if said, _ := command.CombinedOutput(); command.ProcessState.ExitCode() != exitMisuse || !strings.Contains(string(said), flag) {
			t.Errorf("with %s: %v, %q", flag, command.ProcessState, said)
		}
	}
}
