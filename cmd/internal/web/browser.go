//go:build !js

package web

import (
	"os"
	"os/exec"
	"runtime"
	"slices"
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
	for _, entry := range splitCommands(preferred, system == "windows") {
		words := slices.Clone(entry)
		for i, word := range words {
			words[i] = strings.ReplaceAll(word, "%s", address)
		}
		if !slices.Equal(words, entry) {
			commands = append(commands, words)
			continue
		}
		if len(words) > 1 {
			// The spaces may be in the program's own path.
			commands = append(commands, []string{strings.Join(words, " "), address})
		}
		commands = append(commands, append(words, address))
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

// splitCommands parts a list of commands into their words, obeying quotes as the system's shell does.
func splitCommands(list string, windows bool) (commands [][]string) {
	separator, quotes := ':', `"'`
	if windows {
		separator, quotes = ';', `"`
	}
	var words []string
	var quote rune
	var inWord, escaped bool
	for _, character := range list {
		if quote == 0 && !escaped && (character == separator || character == ' ' || character == '\t') {
			if inWord = false; character == separator && words != nil {
				commands, words = append(commands, words), nil
			}
			continue
		}
		if !inWord {
			words, inWord = append(words, ""), true
		}
		switch {
		case escaped:
			words[len(words)-1], escaped = words[len(words)-1]+string(character), false
		case character == quote:
			quote = 0
		case quote == 0 && strings.ContainsRune(quotes, character):
			quote = character
		case quote == 0 && character == '\\' && !windows:
			escaped = true
		default:
			words[len(words)-1] += string(character)
		}
	}
	if words != nil {
		commands = append(commands, words)
	}
	return commands
}
