package daily

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/rivo/uniseg"

	"gloam/core/hall"
	"gloam/core/internal/campaign"
	"gloam/core/internal/phrase"
	"gloam/core/internal/run"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Boast is the lines to paste to a friend.
func Boast(words *phrase.Catalogue, c *campaign.Campaign, try *store.Try, ended *state.State) []string {
	end := ended.End
	figures := []string{words.Of("boast_figure", words.Of("score_record"), run.Figure(end.Score, ""))}
	for _, id := range slices.Sorted(maps.Keys(end.Records)) {
		record := c.Records[id]
		figures = append(figures, words.Of("boast_figure", cmp.Or(record.Name, id), run.Figure(end.Records[id], record.Unit)))
	}
	return []string{
		text.OneLine(words.Of("boast_heading", c.Title, try.Start.Day, try.Number)),
		text.OneLine(words.Of("capital", tell.Of("daily_fate", end.Won, ended.Turn, end.Cause))),
		text.OneLine(words.Of("boast_figures", figures)),
	}
}

// Tell says what the hall made of a run.
func (d Delivery) Tell(words *phrase.Catalogue) (lines tell.Events) {
	switch receipt := d.Receipt; {
	case d.Refusal != nil:
		lines.Tell(view.Bad, "hall_refuses_run", d.Title, d.Day, d.Refusal.Words)
	case receipt.Neighbours == nil:
		lines.Tell(view.Hint, "hall_keeps_run", d.Title, d.Day, text.OneLine(receipt.Unranked))
	default:
		lines.Tell(view.Good, "hall_ranks_run", d.Title, d.Day, receipt.Rank, receipt.Neighbours.Total)
		lines = append(lines, rows(words, *receipt.Neighbours, func(entry hall.Entry) bool { return entry.Run == receipt.Run })...)
	}
	return lines
}

// Boards fetches the head of a day's table, followed by the player's neighbours if they are further down.
// With no campaign, it does so for each of the hall's games.
func (d *Desk) Boards(campaign, day string, top int, patience time.Duration) (boards []hall.Board, err error) {
	const neighbours = 5
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if boards = []hall.Board{{Campaign: campaign}}; campaign == "" {
		if boards, err = d.client.Boards(ctx); err != nil {
			return nil, err
		}
	}
	for i := range boards {
		board := &boards[i]
		if *board, err = d.client.Board(ctx, board.Campaign, day, "", top); err != nil {
			return nil, err
		}
		if d.Name == "" || board.Total <= top {
			continue
		}
		near, err := d.client.Board(ctx, board.Campaign, board.Day, d.Name, neighbours)
		if err != nil {
			return nil, err
		}
		board.Entries = append(board.Entries, slices.DeleteFunc(near.Entries, func(entry hall.Entry) bool { return entry.Rank <= top })...)
	}
	return boards, nil
}

// Page lays tables out.
func (d *Desk) Page(words *phrase.Catalogue, boards []hall.Board) (page tell.Events) {
	for _, board := range boards {
		page.Tell(view.Heading, "board_heading", text.OneLine(board.Title), board.Day == hall.AllTime, text.OneLine(board.Day), board.Total)
		page = append(page, rows(words, board, func(entry hall.Entry) bool { return text.Fold(entry.Name) == text.Fold(d.Name) })...)
	}
	return words.Paragraphs(page)
}

func rows(words *phrase.Catalogue, board hall.Board, isOwn func(hall.Entry) bool) (rows tell.Events) {
	figures, rankWidth, figureWidth, nameWidth := make([]string, len(board.Entries)), 0, 0, 0
	for i, entry := range board.Entries {
		if figures[i] = run.Figure(entry.Score, ""); board.Race && entry.Won {
			figures[i] = run.Figure(int(entry.Milliseconds), "ms")
		} else if board.Race {
			figures[i] = "-"
		}
		rankWidth, figureWidth = max(rankWidth, len(fmt.Sprint(entry.Rank))), max(figureWidth, len(figures[i]))
		nameWidth = max(nameWidth, uniseg.StringWidth(text.OneLine(entry.Name)))
	}
	for i, entry := range board.Entries {
		name, pointer := text.OneLine(entry.Name), " "
		if isOwn(entry) {
			pointer = "*"
		}
		fate := text.OneLine(words.Of("daily_fate", entry.Won, entry.Turn, entry.Cause))
		row := fmt.Sprintf("%s %*d. %*s  %s%*s  %s", pointer, rankWidth, entry.Rank, figureWidth, figures[i], name, nameWidth-uniseg.StringWidth(name), "", fate)
		rows = append(rows, tell.Event{Text: row, Tone: view.Verbatim})
	}
	return rows
}
