package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Each hall gets a free port, which takes the place of the page's own.
func TestTheManualsCommandsRun(t *testing.T) {
	page, folder := must(os.ReadFile("../../docs/hall.md"))(t), t.TempDir()
	game := filepath.Join(folder, "gloam.exe")
	if output, err := exec.Command("go", "build", "-o", game, "gloam/cmd/gloam").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	address, said := "", ""
	for _, line := range regexp.MustCompile(`(?m)^    gloam[^#\n]*`).FindAllString(string(page), -1) {
		words := strings.Fields(strings.ReplaceAll(line, "http://127.0.0.1:8427", address))
		command := program(t, words[1:]...)
		if words[0] == "gloam" {
			command = exec.Command(game, words[1:]...)
			command.Env = append(os.Environ(), "GLOAM_SAVES="+folder, "GLOAM_CACHE="+folder, "GLOAM_HALL=")
			command.Stdin = strings.NewReader("2\nretire\nyes\n")
		}
		if command.Dir = folder; words[1] == "serve" {
			command.Args = append(command.Args, "--listen", "0")
			address = start(t, command)
			continue
		}
		output, err := command.CombinedOutput()
		if said += string(output); err != nil {
			t.Fatalf("%s: %v: %s", line, err, output)
		}
	}
	wantIn(t, said, "ranks you 1 of 1", ": 1 run", "Restored")
	wantIn(t, standing(table(t, address, "lamplighters", "")), "1 Ann")
}
