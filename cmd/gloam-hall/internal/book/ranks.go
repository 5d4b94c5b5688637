package book

import (
	"errors"
	"math"

	"gloam/core/hall"
)

// A board's tallies are a tree with 256 branches at each of four levels. So finding a
// run's rank, or the run at a rank, reads at most 1,024 rows, however long the board is.
const (
	levelBits = 8
	topShift  = 24
)

// meritOf is from 0, the best, to 1<<32 - 1. Where less is better, those who did not win
// come last, since giving up at once would otherwise be the best play.
func meritOf(game Game, entry hall.Entry) int64 {
	const middle, worst = 1 << 31, math.MaxUint32
	merit := middle - int64(entry.Score)
	switch {
	case game.Race() && entry.Won:
		merit = entry.Milliseconds
	case game.Race():
		merit = worst
	case game.Ranking == "low":
		merit = int64(flag(!entry.Won))*middle + middle/2 + int64(entry.Score)
	}
	return min(max(merit, 0), worst)
}

// board is one table in one transaction. To change it, hold its game's lock.
type board struct {
	tx
	key string
}

func (t tx) board(game, day string) board { return board{t, day + " " + game} }

// count changes the tallies of a merit, and returns how many have exactly that merit.
func (b board) count(merit int64, change int) (equals int, err error) {
	for shift := topShift; shift >= 0 && err == nil; shift -= levelBits {
		err = b.row(`INSERT INTO tallies VALUES ($1, $2, $3, $4)
			ON CONFLICT (board, shift, bucket) DO UPDATE SET places = tallies.places + $4 RETURNING places`, b.key, shift, merit>>shift, change).Scan(&equals)
	}
	return equals, err
}

func (b board) add(run string, merit int64) error {
	tie, err := b.count(merit, 1)
	if err != nil {
		return err
	}
	return b.do(`INSERT INTO places VALUES ($1, $2, $3, $4)`, run, b.key, merit, tie)
}

func (b board) remove(run string) error {
	var merit, tie int64
	err := b.row(`DELETE FROM places WHERE run = $1 AND board = $2 RETURNING merit, tie`, run, b.key).Scan(&merit, &tie)
	if errors.Is(err, ErrNotFound) {
		return nil
	} else if err == nil {
		_, err = b.count(merit, -1)
	}
	if err != nil {
		return err
	}
	return b.do(`UPDATE places SET tie = tie - 1 WHERE board = $1 AND merit = $2 AND tie > $3`, b.key, merit, tie)
}

const inBuckets = ` FROM tallies WHERE board = $1 AND shift = $2 AND bucket >= $3 AND bucket < $4`

func (b board) sum(shift int, from, before int64) (places int, err error) {
	err = b.row(`SELECT CAST(coalesce(sum(places), 0) AS BIGINT)`+inBuckets, b.key, shift, from, before).Scan(&places)
	return places, err
}

func (b board) total() (int, error) { return b.sum(topShift, 0, 1<<levelBits) }

func (b board) rankOf(run string) (rank int, err error) {
	var merit int64
	err = b.row(`SELECT merit, tie FROM places WHERE run = $1 AND board = $2`, run, b.key).Scan(&merit, &rank)
	for shift := topShift; shift >= 0 && err == nil; shift -= levelBits {
		var better int
		bucket := merit >> shift
		better, err = b.sum(shift, bucket>>levelBits<<levelBits, bucket)
		rank += better
	}
	return rank, err
}

// seek finds the place of a rank that the board has.
func (b board) seek(rank int) (merit int64, tie int, err error) {
	type tally struct {
		bucket int64
		places int
	}
	for shift := topShift; shift >= 0; shift -= levelBits {
		tallies, err := all(b.tx, func(t *tally) []any { return []any{&t.bucket, &t.places} },
			`SELECT bucket, places`+inBuckets+` ORDER BY bucket`, b.key, shift, merit<<levelBits, (merit+1)<<levelBits)
		if err != nil {
			return 0, 0, err
		}
		for _, next := range tallies {
			if merit = next.bucket; rank <= next.places {
				break
			}
			rank -= next.places
		}
	}
	return merit, rank, nil
}

// entries reads so many, from a rank that the board has.
func (b board) entries(from, limit int) ([]hall.Entry, error) {
	merit, tie, err := int64(0), 0, error(nil)
	if from > 1 {
		if merit, tie, err = b.seek(from); err != nil {
			return nil, err
		}
	}
	entries, err := all(b.tx, entryColumns, `SELECT `+entryFields+` FROM
		(SELECT * FROM places WHERE board = $1 AND (merit, tie) >= ($2, $3) ORDER BY merit, tie LIMIT $4) AS page
		JOIN runs ON runs.id = page.run JOIN players ON players.spelling = runs.player ORDER BY page.merit, page.tie`, b.key, merit, tie, limit)
	for i := range entries {
		entries[i].Rank = from + i
	}
	return entries, err
}
