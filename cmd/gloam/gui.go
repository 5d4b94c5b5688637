package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"gloam/cmd/internal/web"
	"gloam/cmd/internal/words"
	"gloam/core"
)

// checkWindow refuses the flags that ask for standard output to carry the game.
func (d *display) checkWindow(wanted bool) error {
	if wanted && (d.JSON || d.Plain) {
		return errors.New("--gui plays in a window, so it cannot go with --json or --plain")
	}
	return nil
}

// playInWindow returns when the player quits or a signal comes, so that the caller can save.
func playInWindow(session *core.Session, historyFile string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// Whoever read the address from a pipe may have closed it since.
	signal.Ignore(syscall.SIGPIPE)
	return web.Run(ctx, session, web.Config{Out: os.Stdout, HistoryFile: historyFile, Open: func(address string) {
		fmt.Fprintln(os.Stderr, words.From(session)("window_opening"))
		web.OpenBrowser(address)
	}})
}
