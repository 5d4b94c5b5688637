//go:build !windows && !js

package web

import (
	"os/exec"
	"syscall"
)

// detach keeps Ctrl-C at the game's terminal from closing the browser too.
func detach(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }
