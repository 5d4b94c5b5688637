package book

import (
	"context"
	"errors"
	"fmt"
	"strings"
)

// tables lists them all, each after those that it refers to.
var tables = []string{"games", "days", "players", "tickets", "runs", "recordings", "places", "tallies"}

// CopyTo copies the book, as it is at one moment, into one of either kind that has no players. Servers may go on meanwhile.
func (b *Book) CopyTo(ctx context.Context, empty *Book) error {
	return b.read(ctx, func(from tx) error {
		return empty.write(ctx, func(to tx) error {
			players := 0
			if err := to.row(`SELECT count(*) FROM players`).Scan(&players); err != nil {
				return err
			} else if players > 0 {
				return errors.New("the database to copy into has players already, and is left as it is: name a new one with --database")
			}
			if err := errors.Join(to.do(`DELETE FROM days`), to.do(`DELETE FROM games`)); err != nil {
				return err
			}
			for _, table := range tables {
				if err := copyTable(from, to, table); err != nil {
					return fmt.Errorf("copying the %s: %w", table, err)
				}
			}
			return nil
		})
	})
}

func copyTable(from, to tx, table string) error {
	rows, err := from.QueryContext(from.ctx, `SELECT * FROM `+table)
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return err
	}
	values, targets, marks := make([]any, len(columns)), make([]any, len(columns)), make([]string, len(columns))
	for i := range columns {
		targets[i], marks[i] = &values[i], fmt.Sprint("$", i+1)
	}
	insert, err := to.PrepareContext(to.ctx, fmt.Sprintf(`INSERT INTO %s (%s) VALUES (%s)`, table, strings.Join(columns, ", "), strings.Join(marks, ", ")))
	if err != nil {
		return err
	}
	for rows.Next() {
		if err := rows.Scan(targets...); err != nil {
			return err
		}
		if _, err := insert.ExecContext(to.ctx, values...); err != nil {
			return err
		}
	}
	return rows.Err()
}
