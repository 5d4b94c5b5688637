package web

import "os/exec"

// detach has nothing to do: Windows starts the browser outside the game's console.
func detach(*exec.Cmd) {}
