// Package hall is what a game and an online Hall of Fame say to each other, as JSON
// over HTTP, and the game's side of it. docs/hall.md lists the routes.
package hall

import (
	"encoding/json"
	"time"

	"gloam/core/view"
)

// Player is the body of POST /api/v1/players. The client makes the secret.
type Player struct {
	Name   string `json:"name"`
	Secret string `json:"secret,omitempty"`
}

// Request is the body of POST /api/v1/tickets.
type Request struct {
	Player
	Campaign string `json:"campaign"`
	// Versions, if given, must be the hall's, so that no ticket is spent on a run that would be refused.
	Versions *view.Versions `json:"versions,omitempty"`
	// Attempt is any word of the client's. Asking again with the same one, on the same day, gives the same ticket.
	Attempt string `json:"attempt,omitempty"`
}

// Ticket lets its holder send one run that begins as it says.
type Ticket struct {
	ID string `json:"ticket"`
	view.Start
	// Try counts the player's tickets of the day. Only the first is Ranked.
	Try    int  `json:"try"`
	Ranked bool `json:"ranked"`
	// Closes is when the day's table takes no more runs.
	Closes time.Time `json:"closes"`
}

// Submission is the body of POST /api/v1/runs.
type Submission struct {
	Ticket string          `json:"ticket"`
	Replay json.RawMessage `json:"replay"`
}

// Receipt acknowledges a run, once it is safely stored.
type Receipt struct {
	view.Verdict
	Run string `json:"run"`
	// Milliseconds is the time from ticket to finish, by the hall's clock.
	Milliseconds int64 `json:"milliseconds"`
	// Rank is 0 for a run that has none, and Unranked then says why: "practice" or "late".
	Rank     int    `json:"rank"`
	Unranked string `json:"unranked,omitempty"`
	// Neighbours is the part of the day's table around a ranked run.
	Neighbours *Board `json:"neighbours,omitempty"`
}

// AllTime stands in place of a day, for the table of every day's ranked runs.
const AllTime = "all"

// Board is a part of one table.
type Board struct {
	Campaign string `json:"campaign"`
	Title    string `json:"title"`
	Day      string `json:"day"`
	// Race is true if the table is ranked by time, and not by score.
	Race bool `json:"race"`
	// Total counts the entries of the whole table. Next is the number of the next page, if there is one.
	Total   int     `json:"total"`
	Next    int     `json:"next,omitempty"`
	Entries []Entry `json:"entries"`
}

// Entry is a run in a table.
type Entry struct {
	Rank  int    `json:"rank"`
	Name  string `json:"name"`
	Score int    `json:"score"`
	Run   string `json:"run"`
	Day   string `json:"day"`
	Won   bool   `json:"won"`
	Cause string `json:"cause"`
	Turn  int    `json:"turn"`
	// Milliseconds is the time from ticket to finish, by the hall's clock.
	Milliseconds int64 `json:"milliseconds"`
}

// Refusal is the body of every answer that is not a success.
type Refusal struct {
	// Status is the answer's HTTP status.
	Status int    `json:"-"`
	Reason string `json:"reason"`
	Words  string `json:"error"`
}

func (r *Refusal) Error() string { return r.Words }

// Final reports whether asking again would only get the same answer.
func (r *Refusal) Final() bool {
	const timeout, tooMany = 408, 429
	return r.Status < 500 && r.Status != timeout && r.Status != tooMany
}

// Day is the UTC day of a moment, such as 2026-12-25.
func Day(moment time.Time) string { return moment.UTC().Format(time.DateOnly) }

// Closes is when a day takes no more runs: two hours after its end, so that a run that
// was begun late can be finished. The error is for what is not a day.
func Closes(day string) (time.Time, error) {
	begins, err := time.Parse(time.DateOnly, day)
	return begins.Add(26 * time.Hour), err
}
