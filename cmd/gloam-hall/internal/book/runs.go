package book

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"time"

	"gloam/cmd/gloam-hall/internal/names"
	"gloam/core/hall"
	"gloam/core/view"
)

// Run is a run that the hall has accepted. Its Rank is that of its day, or 0.
type Run struct {
	hall.Entry
	Game Game
	// Unranked is "practice", "late", or "" for a run that has a rank.
	Unranked string
}

const entryFields = `runs.id, players.name, runs.day, runs.score, runs.won, runs.cause, runs.turn, runs.milliseconds`

func entryColumns(e *hall.Entry) []any {
	return []any{&e.Run, &e.Name, &e.Day, &e.Score, &e.Won, &e.Cause, &e.Turn, &e.Milliseconds}
}

func (t tx) runs(where string, args ...any) ([]Run, error) {
	runs, err := all(t, func(r *Run) []any {
		return append(append(entryColumns(&r.Entry), &r.Unranked), gameColumns(&r.Game)...)
	},
		`SELECT `+entryFields+`, runs.unranked, games.* FROM runs
		JOIN players ON players.spelling = runs.player JOIN games ON games.id = runs.game WHERE `+where, args...)
	for i := 0; err == nil && i < len(runs); i++ {
		if run := &runs[i]; run.Unranked == "" {
			run.Rank, err = t.board(run.Game.ID, run.Day).rankOf(run.Run)
		}
	}
	return runs, err
}

// Enter stores an accepted run and spends its ticket, unless that is spent already. sent is the replay as it came.
func (b *Book) Enter(ctx context.Context, ticket Ticket, verdict view.Verdict, sent []byte, received time.Time) error {
	encoded, err := json.Marshal(verdict)
	if err != nil {
		return err
	}
	entry := hall.Entry{
		Run: strings.ToLower(rand.Text()[:16]), Day: ticket.Day, Score: verdict.Score, Won: verdict.Won, Cause: verdict.Cause, Turn: verdict.Turn,
		Milliseconds: max(received.Sub(ticket.Issued).Milliseconds(), 0),
	}
	unranked, replay, sentHash := "", compress(verdict.Replay), Hash(sent)
	if !ticket.Ranked {
		unranked = "practice"
	} else if !received.Before(ticket.Closes) {
		unranked = "late"
	}
	return b.write(ctx, func(t tx) error {
		if err := t.lockPlayer(ticket.player); err != nil {
			return err
		}
		game, err := t.lockGame(ticket.Campaign)
		if err != nil {
			return err
		}
		if err := t.change(`UPDATE tickets SET spent = 1 WHERE id = $1 AND spent = 0`, ticket.ID); errors.Is(err, ErrNotFound) {
			return nil
		} else if err != nil {
			return err
		}
		err = t.do(`INSERT INTO runs VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)`, entry.Run, ticket.ID, ticket.player, game.ID,
			entry.Day, unranked, entry.Score, flag(entry.Won), entry.Cause, entry.Turn, entry.Milliseconds, received.UnixMilli())
		if err == nil {
			err = t.do(`INSERT INTO recordings VALUES ($1, $2, $3, $4, $5)`, entry.Run, sentHash, string(encoded), verdict.Chronicle, replay)
		}
		for _, day := range []string{entry.Day, hall.AllTime} {
			if err == nil && unranked == "" {
				err = t.board(game.ID, day).add(entry.Run, meritOf(game, entry))
			}
		}
		return err
	})
}

// Recording is a run with all that is kept of it but its replay.
type Recording struct {
	Run
	// Verdict has the chronicle.
	Verdict  view.Verdict
	SentHash string
}

func (b *Book) recording(ctx context.Context, where, key string) (found Recording, err error) {
	err = b.read(ctx, func(t tx) error {
		runs, err := t.runs(where, key)
		if err != nil {
			return err
		} else if len(runs) == 0 {
			return ErrNotFound
		}
		var verdict string
		found.Run = runs[0]
		err = t.row(`SELECT sent_hash, verdict, chronicle FROM recordings WHERE run = $1`, found.Entry.Run).Scan(&found.SentHash, &verdict, &found.Verdict.Chronicle)
		if err != nil {
			return err
		}
		return json.Unmarshal([]byte(verdict), &found.Verdict)
	})
	return found, err
}

// Recording finds a run by its id.
func (b *Book) Recording(ctx context.Context, run string) (Recording, error) {
	return b.recording(ctx, `runs.id = $1`, run)
}

// RecordingOf finds the run that a ticket was spent on.
func (b *Book) RecordingOf(ctx context.Context, ticket string) (Recording, error) {
	return b.recording(ctx, `runs.ticket = $1`, ticket)
}

// Replay is a run's replay file.
func (b *Book) Replay(ctx context.Context, run string) (replay []byte, err error) {
	if err := b.read(ctx, func(t tx) error { return t.row(`SELECT replay FROM recordings WHERE run = $1`, run).Scan(&replay) }); err != nil {
		return nil, err
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(replay))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(unpacked)
}

func compress(data []byte) []byte {
	// The level is a valid one, and a buffer takes every write.
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	_, _ = packer.Write(data)
	_ = packer.Close()
	return packed.Bytes()
}

// RunsOf lists some of a player's runs, the latest first.
func (b *Book) RunsOf(ctx context.Context, name names.Name, skip, limit int) (p Player, runs []Run, err error) {
	err = b.read(ctx, func(t tx) error {
		if p, err = t.player(name); err == nil {
			runs, err = t.runs(`runs.player = $1 ORDER BY runs.received DESC, runs.id LIMIT $2 OFFSET $3`, p.key, limit, skip)
		}
		return err
	})
	return p, runs, err
}

// RemoveRun removes a run from everything. Its ticket stays spent, so it cannot be sent again.
func (b *Book) RemoveRun(ctx context.Context, run string) error {
	return b.write(ctx, func(t tx) error {
		var game, day string
		err := t.row(`SELECT game, day FROM runs WHERE id = $1`, run).Scan(&game, &day)
		if err == nil {
			_, err = t.lockGame(game)
		}
		for _, day := range []string{day, hall.AllTime} {
			if err == nil {
				err = t.board(game, day).remove(run)
			}
		}
		if err == nil {
			err = t.do(`DELETE FROM recordings WHERE run = $1`, run)
		}
		if err == nil {
			err = t.do(`DELETE FROM runs WHERE id = $1`, run)
		}
		return err
	})
}
