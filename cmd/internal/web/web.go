//go:build !js

package web

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"gloam/cmd/internal/history"
)

// Config says how the window is opened.
type Config struct {
	// Out is given the page's address, on a line of its own.
	Out io.Writer
	// Open, if set, is then called with the address.
	Open func(address string)
	// HistoryFile keeps the typed lines, unless empty.
	HistoryFile string
	// Reopen, if set, gives the command that takes up a campaign again, once the program has gone.
	Reopen func(campaign string) string
}

// Run serves the game until the player quits or the context ends. Once it
// returns, the game is played no further.
func Run(ctx context.Context, game Game, config Config) error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return fmt.Errorf("the window needs a port on 127.0.0.1: %w", err)
	}
	window, token := newWindow(game, history.Load(config.HistoryFile)), rand.Text()
	window.reopen = config.Reopen
	server := &http.Server{
		Handler:           guard(listener.Addr().(*net.TCPAddr).Port, token, routes(window)),
		MaxHeaderBytes:    mostRequestBytes,
		ReadHeaderTimeout: requestTimeout,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	defer stop(server, window.table)

	address := fmt.Sprintf("http://%s/%s/", listener.Addr(), token)
	if _, err := fmt.Fprintln(config.Out, address); err != nil {
		return err
	}
	if config.Open != nil {
		config.Open(address)
	}
	select {
	case <-ctx.Done():
	case <-window.closed:
	case err = <-failed:
	}
	return err
}

// stop gives the tabs a moment to hear that the game has closed.
func stop(server *http.Server, table *table) {
	table.close()
	farewell, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	if server.Shutdown(farewell) != nil {
		_ = server.Close()
	}
}
