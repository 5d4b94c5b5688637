package book

import (
	"context"
	"errors"

	"gloam/cmd/gloam-hall/internal/names"
	"gloam/core/hall"
)

// Part says which entries of a table are wanted.
type Part struct {
	// Page counts from 1, in pages of Limit entries.
	Page, Limit int
	// Around, if set, asks instead for those on both sides of that player's best run.
	Around *names.Name
}

// Board reads a part of a game's table, for a day or for hall.AllTime.
func (b *Book) Board(ctx context.Context, game, day string, part Part) (found hall.Board, err error) {
	err = b.read(ctx, func(t tx) error {
		known, err := t.game(game)
		if err == nil {
			found, err = t.part(known, day, part)
		}
		return err
	})
	return found, err
}

func (t tx) part(game Game, day string, part Part) (found hall.Board, err error) {
	found = hall.Board{Campaign: game.ID, Title: game.Title, Day: day, Race: game.Race(), Entries: []hall.Entry{}}
	table, from := t.board(game.ID, day), (part.Page-1)*part.Limit+1
	if found.Total, err = table.total(); err != nil {
		return found, err
	}
	if part.Around != nil {
		rank, err := table.bestOf(*part.Around)
		if errors.Is(err, ErrNotFound) || errors.Is(err, ErrRemoved) {
			return found, nil
		} else if err != nil {
			return found, err
		}
		from = max(rank-part.Limit/2, 1)
	} else if part.Limit > 0 && from+part.Limit <= found.Total {
		found.Next = part.Page + 1
	}
	if part.Limit > 0 && from <= found.Total {
		found.Entries, err = table.entries(from, part.Limit)
	}
	return found, err
}

func (b board) bestOf(name names.Name) (rank int, err error) {
	p, err := b.player(name)
	if err != nil {
		return 0, err
	}
	// The runs are picked out first, so that no planner walks down the whole board.
	var run string
	err = b.row(`WITH own AS MATERIALIZED (
			SELECT run, board, merit, tie FROM places WHERE run IN (SELECT id FROM runs WHERE player = $1)
		) SELECT run FROM own WHERE board = $2 ORDER BY merit, tie LIMIT 1`, p.key, b.key).Scan(&run)
	if err != nil {
		return 0, err
	}
	return b.rankOf(run)
}

// Days lists some of a game's days before today, the latest first, each with its best entry.
func (b *Book) Days(ctx context.Context, id, today string, skip, limit int) (game Game, boards []hall.Board, err error) {
	err = b.read(ctx, func(t tx) error {
		if game, err = t.game(id); err != nil {
			return err
		}
		days, err := all(t, itself[string], `SELECT day FROM days WHERE game = $1 AND day < $2 ORDER BY day DESC LIMIT $3 OFFSET $4`, id, today, limit, skip)
		boards = make([]hall.Board, len(days))
		for i := 0; err == nil && i < len(days); i++ {
			boards[i], err = t.part(game, days[i], Part{Page: 1, Limit: 1})
		}
		return err
	})
	return game, boards, err
}
