package book

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"time"

	"gloam/cmd/gloam-hall/internal/names"
	"gloam/core/hall"
	"gloam/core/view"
)

// MostTries bounds one player's tickets for one game and day.
const MostTries = 100

// ErrTries means that a player has had MostTries.
var ErrTries = errors.New("there have been too many tries today")

// Ticket is what the hall knows of a ticket.
type Ticket struct {
	hall.Ticket
	Issued time.Time
	// Spent is true once it has had a run, even one that has been removed since.
	Spent  bool
	player string
}

func (t tx) ticket(where string, args ...any) (found Ticket, err error) {
	var start string
	var issued int64
	err = t.row(`SELECT id, player, try, start, issued, spent FROM tickets WHERE `+where, args...).
		Scan(&found.ID, &found.player, &found.Try, &start, &issued, &found.Spent)
	if err == nil {
		err = json.Unmarshal([]byte(start), &found.Start)
	}
	if err == nil {
		found.Issued, found.Ranked = time.UnixMilli(issued), found.Try == 1
		found.Closes, err = hall.Closes(found.Day)
	}
	return found, err
}

// Ticket finds one by its id.
func (b *Book) Ticket(ctx context.Context, id string) (found Ticket, err error) {
	err = b.read(ctx, func(t tx) error {
		found, err = t.ticket(`id = $1`, id)
		return err
	})
	return found, err
}

// Issue gives a player their next ticket for a start, or the unspent one that they were given for the same attempt.
func (b *Book) Issue(ctx context.Context, name names.Name, secret, attempt string, start view.Start, now time.Time) (issued Ticket, err error) {
	encoded, err := json.Marshal(start)
	if err != nil {
		return issued, err
	}
	const ofDay = `player = $1 AND game = $2 AND day = $3`
	err = b.write(ctx, func(t tx) error {
		p, err := t.signIn(name, secret)
		if err == nil {
			err = t.lockPlayer(p.key)
		}
		if err != nil {
			return err
		}
		issued, err = t.ticket(ofDay+` AND attempt = $4 AND attempt <> '' AND spent = 0 AND start = $5`, p.key, start.Campaign, start.Day, attempt, string(encoded))
		if !errors.Is(err, ErrNotFound) {
			return err
		}
		tries, id := 0, rand.Text()
		if err := t.row(`SELECT count(*) FROM tickets WHERE `+ofDay, p.key, start.Campaign, start.Day).Scan(&tries); err != nil {
			return err
		} else if tries >= MostTries {
			return ErrTries
		}
		err = t.do(`INSERT INTO tickets VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0)`,
			id, p.key, start.Campaign, start.Day, tries+1, attempt, string(encoded), now.UnixMilli())
		if err == nil {
			issued, err = t.ticket(`id = $1`, id)
		}
		return err
	})
	return issued, err
}
