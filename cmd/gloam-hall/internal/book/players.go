package book

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"errors"

	"gloam/cmd/gloam-hall/internal/names"
)

var (
	// ErrTaken means that a name, or one like it, goes with another secret.
	ErrTaken = errors.New("the name is taken")
	// ErrRemoved means that the operator has removed the name.
	ErrRemoved = errors.New("the name has been removed")
)

// Player is somebody's name, as they first wrote it.
type Player struct {
	Name string
	// key is how other tables name them.
	key, secretHash string
	removed         bool
}

// Hash is for what is long and random, so it needs neither a salt nor slowness.
func Hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func (t tx) player(name names.Name) (p Player, err error) {
	err = t.row(`SELECT spelling, name, secret_hash, removed FROM players WHERE spelling = $1 OR shape = $2
		ORDER BY spelling = $1 DESC LIMIT 1`, name.Spelling, name.Shape).Scan(&p.key, &p.Name, &p.secretHash, &p.removed)
	if err == nil && p.removed {
		err = ErrRemoved
	}
	return p, err
}

func (t tx) signIn(name names.Name, secret string) (Player, error) {
	p, err := t.player(name)
	if err == nil && subtle.ConstantTimeCompare([]byte(p.secretHash), []byte(Hash([]byte(secret)))) != 1 {
		return Player{}, ErrTaken
	}
	return p, err
}

// lockPlayer keeps the player's other transactions, and their removal, waiting until this one ends.
func (t tx) lockPlayer(key string) error {
	err := t.change(`UPDATE players SET removed = 0 WHERE spelling = $1 AND removed = 0`, key)
	if errors.Is(err, ErrNotFound) {
		return ErrRemoved
	}
	return err
}

// Register gives a name to a secret, unless it has it already.
func (b *Book) Register(ctx context.Context, name names.Name, secret string) (p Player, err error) {
	err = b.write(ctx, func(t tx) error {
		err := t.do(`INSERT INTO players VALUES ($1, $2, $3, $4, 0) ON CONFLICT DO NOTHING`, name.Spelling, name.Shape, name.Shown, Hash([]byte(secret)))
		if err == nil {
			p, err = t.signIn(name, secret)
		}
		return err
	})
	return p, err
}

// RemoveName removes a player and each of their runs, and bars the name. If it is cut short, doing it again finishes it.
func (b *Book) RemoveName(ctx context.Context, name names.Name) (removed int, err error) {
	var runs []string
	err = b.write(ctx, func(t tx) error {
		p, err := t.player(name)
		if err != nil && !errors.Is(err, ErrRemoved) {
			return err
		}
		if err := t.do(`UPDATE players SET removed = 1, name = '', secret_hash = '' WHERE spelling = $1`, p.key); err != nil {
			return err
		}
		runs, err = all(t, itself[string], `SELECT id FROM runs WHERE player = $1`, p.key)
		return err
	})
	for ; err == nil && removed < len(runs); removed++ {
		err = b.RemoveRun(ctx, runs[removed])
	}
	return removed, err
}
