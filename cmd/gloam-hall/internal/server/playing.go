package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"regexp"
	"strings"
	"time"

	"gloam/cmd/gloam-hall/internal/book"
	"gloam/cmd/gloam-hall/internal/names"
	"gloam/core"
	"gloam/core/hall"
	"gloam/core/view"
)

// smallBody is the limit of every request but a run.
const smallBody = 8 << 10

// word is what a ticket, a run's id, a secret or an attempt may be.
var word = regexp.MustCompile(`^[!-~]{1,128}$`)

func decode(r *http.Request, limit int64, into any) error {
	if r.ContentLength > limit {
		return tooLarge(limit)
	}
	body, err := io.ReadAll(http.MaxBytesReader(nil, r.Body, limit))
	if _, past := errors.AsType[*http.MaxBytesError](err); past {
		return tooLarge(limit)
	} else if err != nil {
		return refusal(http.StatusRequestTimeout, "cut_short", "the request did not arrive whole")
	}
	if err := json.Unmarshal(body, into); err != nil {
		return malformed("the request is not the JSON that was expected: %.200v", err)
	}
	return nil
}

func checkPlayer(player hall.Player) (names.Name, error) {
	const shortestSecret = 16
	name, err := names.Parse(player.Name)
	if err != nil {
		return name, refusal(http.StatusBadRequest, "name_invalid", "%v", err)
	}
	if len(player.Secret) < shortestSecret || !word.MatchString(player.Secret) {
		return name, malformed("a secret is %d to 128 random ASCII characters, without spaces", shortestSecret)
	}
	return name, nil
}

func (s *Server) register(w http.ResponseWriter, r *http.Request) error {
	var asked hall.Player
	if err := decode(r, min(smallBody, s.Limits.Body), &asked); err != nil {
		return err
	}
	name, err := checkPlayer(asked)
	if err != nil {
		return err
	}
	player, err := s.Book.Register(r.Context(), name, asked.Secret)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, hall.Player{Name: player.Name})
}

func (s *Server) referee(game string) (*core.Referee, error) {
	if referee := s.referees[game]; referee != nil {
		return referee, nil
	}
	return nil, refusal(http.StatusNotFound, "unknown_campaign", "it has no daily run of %.100q", game)
}

func (s *Server) issue(w http.ResponseWriter, r *http.Request) error {
	var asked hall.Request
	if err := decode(r, min(smallBody, s.Limits.Body), &asked); err != nil {
		return err
	}
	name, err := checkPlayer(asked.Player)
	if err != nil {
		return err
	} else if asked.Attempt != "" && !word.MatchString(asked.Attempt) {
		return malformed("an attempt is up to 128 ASCII characters, without spaces")
	}
	referee, err := s.referee(asked.Campaign)
	if err != nil {
		return err
	}
	now := s.Now()
	start := referee.Start(hall.Day(now), "")
	if theirs, ours := asked.Versions, start.Versions; theirs != nil && *theirs != ours {
		return refusal(http.StatusConflict, "version", "it plays Gloam %s with campaign %s (%.8s), and you have another version, Gloam %.20s with campaign %.20s (%.8s)",
			ours.Engine, ours.Campaign, ours.Digest, theirs.Engine, theirs.Campaign, theirs.Digest)
	}
	if start.Seed, err = s.Book.Seed(r.Context(), start.Campaign, start.Day, strings.ToLower(rand.Text())); err != nil {
		return err
	}
	ticket, err := s.Book.Issue(r.Context(), name, asked.Secret, asked.Attempt, start, now)
	if errors.Is(err, book.ErrNotFound) {
		return refusal(http.StatusForbidden, "unknown_player", "nobody has that name yet")
	} else if err != nil {
		return err
	}
	return reply(w, http.StatusOK, ticket.Ticket)
}

func (s *Server) submit(w http.ResponseWriter, r *http.Request) error {
	leave, err := take(r.Context(), s.desks.admitted, 0)
	if err != nil {
		return err
	}
	defer leave()
	var sent hall.Submission
	if err := decode(r, s.Limits.Body, &sent); err != nil {
		return err
	}
	// A race ends when its last byte is in, and not when its turn to be checked comes.
	received := s.Now()
	if !word.MatchString(sent.Ticket) {
		return malformed("a run needs its ticket")
	}
	ticket, err := s.Book.Ticket(r.Context(), sent.Ticket)
	if errors.Is(err, book.ErrNotFound) {
		return refusal(http.StatusNotFound, "unknown_ticket", "its ticket is not one of this hall's")
	} else if err == nil && !ticket.Spent {
		err = s.judge(r.Context(), ticket, sent.Replay, received)
	}
	if err != nil {
		return err
	}
	receipt, err := s.receipt(r.Context(), sent)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, receipt)
}

// judge plays a run again, and stores it if it is accepted. A refusal leaves the ticket unspent.
func (s *Server) judge(ctx context.Context, ticket book.Ticket, replay []byte, received time.Time) error {
	referee, err := s.referee(ticket.Campaign)
	if err != nil {
		return err
	}
	verdict, err := s.verify(ctx, referee, replay, ticket.Start)
	if err != nil {
		return err
	}
	s.metrics.verdicts.WithLabelValues(ticket.Campaign, cmp.Or(verdict.Reason, "accepted")).Inc()
	if verdict.Reason == "too_large" {
		return refusal(http.StatusRequestEntityTooLarge, verdict.Reason, "%s", verdict.Error)
	} else if !verdict.OK {
		return refusal(http.StatusUnprocessableEntity, verdict.Reason, "%s", verdict.Error)
	}
	// The work is done, so it is kept even if the player has stopped waiting.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 20*time.Second)
	defer cancel()
	return s.Book.Enter(ctx, ticket, verdict, replay, received)
}

func (s *Server) verify(ctx context.Context, referee *core.Referee, replay []byte, start view.Start) (view.Verdict, error) {
	leave, err := take(ctx, s.desks.playing, s.Limits.Queue)
	if err != nil {
		return view.Verdict{}, err
	}
	defer leave()
	return referee.Verify(replay, start), nil
}

// receipt is made from what is stored, so it is the same however often a run is sent.
func (s *Server) receipt(ctx context.Context, sent hall.Submission) (receipt hall.Receipt, err error) {
	const neighbours = 5
	stored, err := s.Book.RecordingOf(ctx, sent.Ticket)
	switch {
	case errors.Is(err, book.ErrNotFound):
		return receipt, refusal(http.StatusGone, "run_removed", "the hall's keeper has removed it")
	case err != nil:
		return receipt, err
	case stored.SentHash != book.Hash(sent.Replay):
		return receipt, refusal(http.StatusConflict, "ticket_spent", "its ticket has been used for another run")
	}
	receipt = hall.Receipt{Verdict: stored.Verdict, Run: stored.Entry.Run, Milliseconds: stored.Milliseconds, Rank: stored.Rank, Unranked: stored.Unranked}
	if name, invalid := names.Parse(stored.Name); stored.Unranked == "" && invalid == nil {
		var near hall.Board
		near, err = s.Book.Board(ctx, stored.Game.ID, stored.Day, book.Part{Limit: neighbours, Around: &name})
		receipt.Neighbours = &near
	}
	return receipt, err
}
