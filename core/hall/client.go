package hall

import (
	"context"
	"encoding/json"
	"net/url"
	"strconv"
	"strings"

	"gloam/core/internal/phrase"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
)

// longestAnswer is far more than any page of a table.
const longestAnswer = 4 << 20

// Client talks to one hall. Its errors are a *Refusal if the hall gave one.
type Client struct{ address string }

// NewClient checks an address, such as http://localhost:8427, and touches no network.
func NewClient(address string) (*Client, error) {
	parsed, err := url.Parse(strings.TrimSpace(address))
	if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Hostname() == "" || parsed.User != nil {
		return nil, phrase.Errorf("error_hall_address", text.OneLine(address))
	}
	return &Client{parsed.Scheme + "://" + strings.ToLower(parsed.Host) + strings.TrimRight(parsed.EscapedPath(), "/")}, nil
}

// Address is the hall's, spelt in one way.
func (c *Client) Address() string { return c.address }

// Register claims a name for a secret. Doing it again changes nothing.
func (c *Client) Register(ctx context.Context, player Player) (Player, error) {
	return call[Player](ctx, c, "players", player)
}

// Ticket asks for today's start.
func (c *Client) Ticket(ctx context.Context, request Request) (Ticket, error) {
	return call[Ticket](ctx, c, "tickets", request)
}

// Submit sends a finished run. Sending it again counts once.
func (c *Client) Submit(ctx context.Context, submission Submission) (Receipt, error) {
	receipt, err := call[Receipt](ctx, c, "runs", submission)
	if err == nil && receipt.Run == "" {
		err = phrase.Errorf("error_not_a_hall", 200)
	}
	return receipt, err
}

// Boards lists each game's table of today, without entries.
func (c *Client) Boards(ctx context.Context) ([]Board, error) {
	return call[[]Board](ctx, c, "boards", nil)
}

// Board returns so many entries of a table: the first, or with a name those around that player's best. An empty day is today.
func (c *Client) Board(ctx context.Context, campaign, day, around string, limit int) (Board, error) {
	query := url.Values{"limit": {strconv.Itoa(limit)}, "day": {day}, "around": {around}}
	return call[Board](ctx, c, "boards/"+url.PathEscape(campaign)+"?"+query.Encode(), nil)
}

// call is a GET, or with a question a POST.
func call[T any](ctx context.Context, c *Client, route string, question any) (answer T, err error) {
	var body []byte
	if question != nil {
		if body, err = json.Marshal(question); err != nil {
			return answer, err
		}
	}
	status, reply, err := exchange(ctx, c.address+"/api/v1/"+route, body)
	switch refusal := (&Refusal{Status: status}); {
	case ctx.Err() != nil && err != nil:
		return answer, phrase.Errorf("error_hall_silent")
	case err != nil:
		return answer, phrase.Errorf("error_hall_unreachable", tell.Why(err)).Wrapping(err)
	case status/100 == 2 && json.Unmarshal(reply, &answer) == nil:
		return answer, nil
	case status >= 400 && json.Unmarshal(reply, refusal) == nil && refusal.Reason != "":
		const longest = 600
		refusal.Words = text.OneLine(refusal.Words[:min(len(refusal.Words), longest)])
		return answer, refusal
	}
	return answer, phrase.Errorf("error_not_a_hall", status)
}
