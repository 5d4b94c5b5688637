//go:build !windows

package main

import (
	"bufio"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
)

func TestTheCommandsInTheAuthorsPagesWork(t *testing.T) {
	for _, name := range []string{"stories", "tutorial", "export", "window"} {
		page, err := os.ReadFile("../../docs/" + name + ".md")
		lines := regexp.MustCompile(`(?m)^(?:    )?gloam ([^#\r\n]+)`).FindAllSubmatch(page, -1)
		if len(lines) == 0 {
			t.Fatalf("%s has no commands (%v)", name, err)
		}
		folder := t.TempDir()
		gloam := func(arguments ...string) *exec.Cmd {
			command := exec.CommandContext(t.Context(), "gloam", arguments...)
			command.Dir, command.Env = folder, append(os.Environ(), "GLOAM_SAVES="+t.TempDir(), "BROWSER=/no/such/browser")
			return command
		}
		if err := gloam("new", "my_campaign").Run(); err != nil {
			t.Fatal(err)
		}
		for _, line := range lines {
			arguments := strings.Fields(string(line[1]))
			if strings.HasSuffix(arguments[len(arguments)-1], ".html") {
				// The window's tests export real pages, which is slow. Here only the flags are read.
				arguments = append(arguments, "--help")
			}
			if slices.Contains(arguments, "--gui") {
				postTheMove(t, gloam(arguments...), string(page))
			} else if said, err := gloam(arguments...).CombinedOutput(); err != nil {
				t.Errorf("%s: gloam %s: %v\n%s", name, line[1], err, said)
			}
		}
	}
}

// postTheMove opens a window, and sends it what the page gives to curl.
func postTheMove(t *testing.T, window *exec.Cmd, page string) {
	t.Helper()
	curl := regexp.MustCompile(`curl "\$\{ADDRESS\}(\w+)" -d '(.+)'`).FindStringSubmatch(page)
	out, err := window.StdoutPipe()
	if err := errors.Join(err, window.Start()); err != nil || curl == nil {
		t.Fatal(err, curl)
	}
	address, _ := bufio.NewReader(out).ReadString('\n')
	response, err := http.Post(strings.TrimSpace(address)+curl[1], "application/x-www-form-urlencoded", strings.NewReader(curl[2]))
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(response.Body.Close(), window.Process.Signal(syscall.SIGTERM), window.Wait()); err != nil || response.StatusCode != http.StatusOK {
		t.Errorf("%v: %s, %v", window.Args, response.Status, err)
	}
}
