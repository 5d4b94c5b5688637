package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gloam/cmd/gloam-hall/internal/book"
	"gloam/cmd/gloam-hall/internal/server"
	"gloam/core"
)

func newServe() *cobra.Command {
	command := &cobra.Command{
		Use: "serve", Short: "Start the hall", Args: cobra.NoArgs,
		Long: "Starts the hall, and prints its address on standard output. Logs go to standard error.",
		Example: `  gloam-hall serve
  gloam-hall serve --listen 0.0.0.0:8427 --database postgres://hall@localhost/hall --campaign ./my_campaign`,
	}
	flags, limits := command.Flags(), server.Limits{Queue: 2 * time.Second}
	listen := flags.String("listen", "127.0.0.1:8427", "the `ADDRESS` to listen on; without a host it is loopback, and port 0 picks a free one")
	campaigns := flags.StringArray("campaign", nil, "the `PATH` of a campaign to play besides the built-in ones; repeatable")
	flags.IntVar(&limits.Rate, "rate", 600, "the most requests a minute from one address, or 0 for no limit")
	flags.BoolVar(&limits.Proxied, "behind-proxy", false, "believe X-Forwarded-For and X-Forwarded-Proto")
	flags.Int64Var(&limits.Body, "max-body", 4<<20, "the most `BYTES` in a request")
	flags.IntVar(&limits.Verifications, "verifications", runtime.GOMAXPROCS(0), "the most runs to play again at once")
	command.PreRunE = func(*cobra.Command, []string) error {
		if limits.Rate < 0 || limits.Body < 1 || limits.Verifications < 1 {
			return errors.New("--max-body and --verifications must be at least 1, and --rate at least 0")
		}
		return nil
	}
	return onDatabase(command, func(command *cobra.Command, database string, _ []string) (err error) {
		config := server.Config{Limits: limits, Log: slog.New(slog.NewTextHandler(command.ErrOrStderr(), nil)), Now: time.Now}
		if config.Referees, err = referees(*campaigns); err != nil {
			return err
		}
		listener, err := net.Listen("tcp", onLoopback(*listen))
		if err != nil {
			return err
		}
		defer listener.Close()
		if config.Book, err = book.Open(command.Context(), database); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, config.Book.Close()) }()
		hall, err := server.New(command.Context(), config)
		if err != nil {
			return err
		}
		// A PostgreSQL address may hold a password.
		if file, err := filepath.Abs(database); err == nil && book.IsFile(database) {
			config.Log.Info("the database is open", "file", file)
		}
		fmt.Fprintf(command.OutOrStdout(), "http://%s\n", listener.Addr())
		return serve(command.Context(), listener, hall)
	})
}

// onLoopback makes the operator name the host before the hall is open to others.
func onLoopback(address string) string {
	if port := strings.TrimPrefix(address, ":"); strings.Trim(port, "0123456789") == "" {
		return "127.0.0.1:" + port
	}
	return address
}

// referees reads the built-in campaigns that have a daily run, and then those at the paths.
func referees(paths []string) (all []*core.Referee, err error) {
	builtIn, err := core.Campaigns()
	if err != nil {
		return nil, err
	}
	var names []string
	for _, campaign := range builtIn {
		if campaign.DailyRanking != "" && !slices.Contains(paths, campaign.ID) {
			names = append(names, campaign.ID)
		}
	}
	for _, name := range append(names, paths...) {
		referee, err := core.NewReferee(name)
		if err != nil {
			return nil, err
		}
		all = append(all, referee)
	}
	return all, nil
}

// serve goes on until the context ends, and then answers the requests that are under way.
func serve(ctx context.Context, listener net.Listener, hall *server.Server) error {
	const lastCall = 30 * time.Second
	web := &http.Server{
		Handler: hall, MaxHeaderBytes: 16 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, WriteTimeout: 2 * time.Minute, IdleTimeout: time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	hall.Log.Info("the hall is open", "version", core.Version, "games", len(hall.Referees))
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	hall.Log.Info("the hall is closing")
	ctx, cancel := context.WithTimeout(context.Background(), lastCall)
	defer cancel()
	if err := web.Shutdown(ctx); err != nil {
		hall.Log.Warn("some requests were cut short", "after", lastCall)
		return web.Close()
	}
	return nil
}
