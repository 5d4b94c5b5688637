// Package book is all that a hall remembers, in SQLite or PostgreSQL. Each method is one
// transaction, which is on the disk when it returns, so several servers can share a database.
package book

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	_ "modernc.org/sqlite"
)

//go:embed migrations
var migrations embed.FS

// ErrNotFound means that there is no such player, ticket, run or game.
var ErrNotFound = sql.ErrNoRows

// connections is the most that one server has for reading, and on PostgreSQL for writing too.
const connections = 8

// Book is safe to use from several goroutines.
type Book struct {
	// SQLite has one writer, for which transactions queue here instead of polling the file.
	reader, writer *sql.DB
	postgres       bool
}

// IsFile reports whether a database's name is that of an SQLite file.
func IsFile(database string) bool { return !strings.Contains(database, "://") }

// Open opens a file, which it makes if need be, or a postgres:// address, and brings the schema up to date.
func Open(ctx context.Context, database string) (b *Book, err error) {
	if IsFile(database) {
		b, err = openFile(database)
	} else {
		b, err = openPostgres(database)
		// The address may hold a password.
		database = "PostgreSQL"
	}
	if err != nil {
		return nil, err
	}
	if err := b.migrate(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", database, err), b.Close())
	}
	return b, nil
}

func openFile(name string) (*Book, error) {
	path, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	file := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	address, b := file.String()+"?_pragma=busy_timeout(10000)", &Book{}
	if b.writer, err = sql.Open("sqlite", address+"&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)&_txlock=immediate"); err != nil {
		return nil, err
	}
	b.writer.SetMaxOpenConns(1)
	if b.reader, err = sql.Open("sqlite", address); err != nil {
		return nil, err
	}
	b.reader.SetMaxOpenConns(connections)
	b.reader.SetMaxIdleConns(connections)
	return b, nil
}

func openPostgres(address string) (*Book, error) {
	if scheme, _, _ := strings.Cut(address, "://"); scheme != "postgres" && scheme != "postgresql" {
		return nil, fmt.Errorf("a database is a file or postgres://..., not %s://", scheme)
	}
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return nil, err
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return &Book{reader: db, writer: db, postgres: true}, nil
}

const connectTimeout = 10 * time.Second

func (b *Book) migrate(ctx context.Context) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	dialect, options := goose.DialectSQLite3, []goose.ProviderOption(nil)
	if b.postgres {
		// Servers that start together take turns, for up to five minutes.
		locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
		if err != nil {
			return err
		}
		dialect, options = goose.DialectPostgres, append(options, goose.WithSessionLocker(locker))
	}
	provider, err := goose.NewProvider(dialect, b.writer, files, options...)
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err == nil && current > known {
		err = fmt.Errorf("its schema is version %d, from a later gloam-hall; this one knows %d", current, known)
	}
	return err
}

// Close waits for the transactions under way.
func (b *Book) Close() error { return errors.Join(b.reader.Close(), b.writer.Close()) }

// Ping reports whether the database answers.
func (b *Book) Ping(ctx context.Context) error {
	return b.read(ctx, func(t tx) error { return t.row(`SELECT count(*) FROM games`).Scan(new(int)) })
}

// tx is a transaction with its context.
type tx struct {
	ctx context.Context
	*sql.Tx
}

func (t tx) row(query string, args ...any) *sql.Row { return t.QueryRowContext(t.ctx, query, args...) }

func (t tx) do(query string, args ...any) error {
	_, err := t.ExecContext(t.ctx, query, args...)
	return err
}

// change fails with ErrNotFound if it changes no row.
func (t tx) change(query string, args ...any) error {
	return t.row(query+` RETURNING 1`, args...).Scan(new(int))
}

// all scans each row into the fields that columns names.
func all[T any](t tx, columns func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := t.QueryContext(t.ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	found := []T{}
	for rows.Next() {
		var next T
		if err := rows.Scan(columns(&next)...); err != nil {
			return nil, err
		}
		found = append(found, next)
	}
	return found, rows.Err()
}

func itself[T any](value *T) []any { return []any{value} }

// read sees the database as it was at one moment.
func (b *Book) read(ctx context.Context, work func(tx) error) error {
	options := &sql.TxOptions{ReadOnly: true}
	if b.postgres {
		options.Isolation = sql.LevelRepeatableRead
	}
	return transact(ctx, b.reader, options, work)
}

// write relies on row locks, which are always taken in the order player, game, and the rest.
func (b *Book) write(ctx context.Context, work func(tx) error) error {
	return transact(ctx, b.writer, nil, work)
}

func transact(ctx context.Context, db *sql.DB, options *sql.TxOptions, work func(tx) error) error {
	begun, err := db.BeginTx(ctx, options)
	if err != nil {
		return err
	}
	// After a commit this does nothing, and otherwise there is a better error.
	defer begun.Rollback()
	if err := work(tx{ctx, begun}); err != nil {
		return err
	}
	return begun.Commit()
}

func flag(set bool) int {
	if set {
		return 1
	}
	return 0
}
