// Package daily is the player's side of the daily run: how it begins, who the player is
// at a hall, the outbox, and the lines that tell of it. Without a hall it touches no network.
package daily

import (
	"time"

	"gloam/core/internal/campaign"
	"gloam/core/internal/referee"
	"gloam/core/internal/run"
	"gloam/core/view"
)

// Now is the clock. Tests replace it.
var Now = time.Now

// Start is how a daily run begins, as a ticket has it.
func Start(c *campaign.Campaign, version, day, seed string) view.Start {
	return *referee.StartOf(c.ID, run.VersionsOf(c, version), c.DailyStart(day, seed))
}
