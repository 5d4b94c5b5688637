package web

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// OpenBrowser shows an address in $BROWSER, or else in the system's browser. It
// does not wait, and failing is no error: the player has the address.
func OpenBrowser(address string) {
	for _, words := range browserCommands(runtime.GOOS, os.Getenv("BROWSER"), address) {
		command := exec.Command(words[0], words[1:]...)
		detach(command)
		if command.Start() == nil {
			go func() { _ = command.Wait() }()
			return
		}
	}
}

// browserCommands lists the commands to try. By convention $BROWSER is a list
// like $PATH, in which %s stands for the address.
func browserCommands(system, preferred, address string) (commands [][]string) {
	for _, entry := range filepath.SplitList(preferred) {
		if strings.Contains(entry, "%s") {
			commands = append(commands, strings.Fields(strings.ReplaceAll(entry, "%s", address)))
		} else if entry != "" {
			commands = append(commands, []string{entry, address})
		}
	}
	switch {
	case preferred != "":
		return commands
	case system == "darwin":
		return [][]string{{"open", address}}
	case system == "windows":
		return [][]string{{"rundll32", "url.dll,FileProtocolHandler", address}}
	}
	return [][]string{{"xdg-open", address}, {"wslview", address}}
}
