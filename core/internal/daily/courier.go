package daily

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"gloam/core/hall"
	"gloam/core/internal/phrase"
	"gloam/core/internal/store"
)

// Delivery is a hall's last word on a run: a receipt, or else a refusal.
type Delivery struct {
	store.Parcel
	Receipt hall.Receipt
	Refusal *hall.Refusal
}

// courier empties the outbox in the background, for as long as the game is open.
type courier struct {
	// recall stops it, and waits until it has.
	recall func()

	mutex     sync.Mutex
	delivered []Delivery
}

// Send starts on the outbox, and waits so long for it to be empty. The error says why it is not yet.
func (d *Desk) Send(patience time.Duration) error {
	d.Close()
	parcels, err := d.Files.Outbox()
	if d.client == nil || len(parcels) == 0 {
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	first, stopped := make(chan error, 1), make(chan struct{})
	d.recall = func() {
		cancel()
		<-stopped
	}
	go func() {
		defer close(stopped)
		err := d.round(ctx)
		first <- err
		for pause := time.Second; err != nil; pause = min(2*pause, time.Minute) {
			select {
			case <-ctx.Done():
				return
			case <-time.After(pause):
				err = d.round(ctx)
			}
		}
	}()
	select {
	case err := <-first:
		return err
	case <-time.After(patience):
		return phrase.Errorf("error_hall_silent")
	}
}

// round tries each run once. Only a receipt or a final refusal takes one out of the outbox.
func (d *Desk) round(ctx context.Context) error {
	parcels, first := d.Files.Outbox()
	for _, parcel := range parcels {
		sending, cancel := context.WithTimeout(ctx, time.Minute)
		receipt, err := d.client.Submit(sending, hall.Submission{Ticket: parcel.Ticket, Replay: parcel.Replay})
		cancel()
		if refusal, refused := errors.AsType[*hall.Refusal](err); err == nil || refused && refusal.Final() {
			parcel.Replay = nil
			d.mutex.Lock()
			d.delivered = append(d.delivered, Delivery{parcel, receipt, refusal})
			d.mutex.Unlock()
			// If it stays, it is sent again another day, and counts once.
			_ = d.Files.Settle(parcel)
		} else {
			first = cmp.Or(first, err)
		}
	}
	return first
}

// Deliveries returns, once, what the hall has answered.
func (c *courier) Deliveries() []Delivery {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	delivered := c.delivered
	c.delivered = nil
	return delivered
}

// Close stops sending. What has not been acknowledged stays in the outbox.
func (c *courier) Close() {
	if c.recall != nil {
		c.recall()
		c.recall = nil
	}
}
