package daily

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"gloam/core/hall"
	"gloam/core/internal/library"
	"gloam/core/internal/phrase"
	"gloam/core/internal/referee"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Patience is the longest that play waits for a hall.
const Patience = 3 * time.Second

// ErrName means that a hall will not have the name that the player gave.
var ErrName = errors.New("the name is refused")

// Desk is one player's dealings with one hall, or with none.
type Desk struct {
	Files *store.Dailies
	// Name is the player's at the hall. Without one, no ticket is asked for.
	Name    string
	version string
	// client is nil without a hall.
	client *hall.Client
	courier
}

// Open touches no network. An empty address is no hall, and an empty name the one that was used there last.
func Open(profile *store.Profile, address, name, version string) (d *Desk, err error) {
	d = &Desk{version: version}
	if address != "" {
		if d.client, err = hall.NewClient(address); err != nil {
			return nil, err
		}
		d.Name = strings.TrimSpace(name)
	}
	d.Files = profile.Dailies(d.Address())
	diary, err := d.Files.Diary()
	if err != nil {
		return nil, err
	}
	d.Name = cmp.Or(d.Name, diary.Name)
	return d, nil
}

// Address is the hall's, or "".
func (d *Desk) Address() string {
	if d.client == nil {
		return ""
	}
	return d.client.Address()
}

func (d *Desk) key(loaded *library.Campaign) string {
	return loaded.Campaign.ID + " " + text.Fold(d.Name)
}

// Latest returns the player's latest try at a campaign, or nil.
func (d *Desk) Latest(loaded *library.Campaign) (*store.Try, error) {
	diary, err := d.Files.Diary()
	if err != nil {
		return nil, err
	}
	return diary.Tries[d.key(loaded)], nil
}

// Next begins a try at today's run. If the hall gives no ticket, the seed follows from the
// date, and the notice says why. The error may be an ErrName.
func (d *Desk) Next(loaded *library.Campaign, latest *store.Try) (try *store.Try, notice tell.Events, err error) {
	if d.Name != "" {
		if try, notice, err = d.ticket(loaded); err != nil {
			return nil, nil, err
		}
	}
	if try == nil {
		day := hall.Day(Now())
		try = &store.Try{Start: Start(loaded.Campaign, d.version, day, day), Number: 1}
		try.Closes, _ = hall.Closes(day)
	}
	try.ID = try.Start.Day + "-" + store.NewID()[:6]
	if latest != nil && latest.Start.Day == try.Start.Day && (latest.Ticket == "") == (try.Ticket == "") {
		if try.Boast = latest.Boast; try.Ticket == "" {
			try.Number = latest.Number + 1
		}
	}
	err = d.Files.Update(func(diary *store.Diary) {
		if diary.Name, diary.Tries[d.key(loaded)] = cmp.Or(d.Name, diary.Name), try; try.Ticket != "" {
			delete(diary.Asking, d.key(loaded))
		}
	})
	if latest != nil && err == nil {
		d.Files.Tidy(latest)
	}
	if try.Ticket == "" {
		// Play goes on where nothing can be written, and the run itself says so.
		err = nil
	}
	return try, notice, err
}

// ticket stores the secret and the request's word before it sends them, so that an answer that is lost costs neither the name nor the ranked try.
func (d *Desk) ticket(loaded *library.Campaign) (try *store.Try, notice tell.Events, err error) {
	own := Start(loaded.Campaign, d.version, "", "")
	request := hall.Request{Player: hall.Player{Name: d.Name}, Campaign: own.Campaign, Versions: &own.Versions}
	err = d.Files.Update(func(diary *store.Diary) {
		request.Secret, request.Attempt = kept(diary.Secrets, text.Fold(d.Name)), kept(diary.Asking, d.key(loaded))
	})
	var ticket hall.Ticket
	if err == nil {
		ticket, err = d.ask(request)
	}
	refusal, refused := errors.AsType[*hall.Refusal](err)
	switch {
	case err == nil:
		return &store.Try{Start: ticket.Start, Number: ticket.Try, Ticket: ticket.ID, Closes: ticket.Closes}, nil, nil
	case refused && strings.HasPrefix(refusal.Reason, "name_"):
		refused := phrase.Errorf("hall_refuses_name", refusal.Words)
		if former := d.folderOfName(); former != "" && refusal.Reason == "name_taken" {
			refused = phrase.Errorf("name_is_at_another_address", refusal.Words, former, d.Files.Folder())
		}
		d.Name = ""
		return nil, nil, refused.Wrapping(ErrName)
	}
	notice.Tell(view.Danger, "hall_gives_no_ticket", tell.Why(err))
	return nil, notice, nil
}

// folderOfName finds another address at which the name has had a ticket. That may be this hall's, but
// only the player can know, and a secret is never sent to an address that it was not made for.
func (d *Desk) folderOfName() string {
	for _, other := range d.Files.Others() {
		diary, err := other.Diary()
		if err != nil {
			continue
		}
		for key, try := range diary.Tries {
			if _, name, _ := strings.Cut(key, " "); name == text.Fold(d.Name) && try != nil && try.Ticket != "" {
				return other.Folder()
			}
		}
	}
	return ""
}

// kept returns a random word, which is the same for as long as it stays in the map.
func kept(words map[string]string, key string) string {
	words[key] = cmp.Or(words[key], rand.Text())
	return words[key]
}

func (d *Desk) ask(request hall.Request) (ticket hall.Ticket, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	ticket, err = d.client.Ticket(ctx, request)
	if refusal, refused := errors.AsType[*hall.Refusal](err); refused && refusal.Reason == "unknown_player" {
		if _, err = d.client.Register(ctx, request.Player); err == nil {
			ticket, err = d.client.Ticket(ctx, request)
		}
	}
	if err != nil {
		return ticket, err
	}
	_, noDay := hall.Closes(ticket.Day)
	if _, noStart := referee.Starting(ticket.Start); ticket.ID == "" || ticket.Seed != text.OneLine(ticket.Seed) || noDay != nil || noStart != nil {
		return ticket, phrase.Errorf("error_not_a_hall", 200)
	}
	return ticket, nil
}

// End notes that a try has ended, and puts its run in the outbox if it has a ticket. It may be repeated.
func (d *Desk) End(loaded *library.Campaign, try *store.Try, replay *store.Replay, boast []string) error {
	if try.Ticket != "" {
		// The path of a campaign's folder may hold the player's name.
		sent := *replay
		sent.Campaign.Path = ""
		if err := d.Files.Post(store.Parcel{Ticket: try.Ticket, Title: sent.Title, Day: try.Start.Day, Replay: sent.Encode()}); err != nil {
			return err
		}
	}
	if try.Number == 1 {
		try.Boast = boast
	}
	try.Ended = true
	return d.Files.Update(func(diary *store.Diary) {
		if stored := diary.Tries[d.key(loaded)]; stored == nil || stored.ID == try.ID {
			diary.Tries[d.key(loaded)] = try
		}
	})
}
