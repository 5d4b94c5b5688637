// Package lobby is what lies between runs: the title screen, the last screen, the legacy
// shop, the Hall of Fame and the lists of saves. Nothing that is answered here is journalled.
package lobby

import (
	"io/fs"

	"gloam/core/internal/library"
	"gloam/core/internal/phrase"
	"gloam/core/internal/run"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Host is the sitting that a lobby belongs to.
type Host interface {
	Seat() Seat
	// Tell adds to the answer to the line in hand.
	Tell(events ...tell.Event)
	// Command plays the built-in command with an id.
	Command(id string)
	// Play goes to a campaign, and resumes its run unless a fresh one is wanted. If it fails, none is in play.
	Play(loaded *library.Campaign, fresh bool) error
	// PlayDaily goes to today's run of a campaign.
	PlayDaily(loaded *library.Campaign) error
	// Begin starts a new run of the campaign in play. NewRun does so by way of the shop, unless the player is in haste.
	Begin() error
	NewRun() error
	// TakeUp resumes the current run, or with a name loads a save.
	TakeUp(name string, consent run.Consent) error
}

// Seat is what is in play just now.
type Seat struct {
	Words *phrase.Catalogue
	// Loaded is nil on the title screen, Slot also where nothing is kept, and State until a run has begun.
	Loaded *library.Campaign
	Slot   *store.Slot
	State  *state.State
}

// Lobby shows one player's menus.
type Lobby struct {
	Host Host
	// Home is where runs are kept, or nil.
	Home    *store.Store
	Profile string
	// Given is a campaign's files from the caller, for the title screen to continue a run of.
	Given fs.FS
	// Hall is the address of the hall for daily runs, or "".
	Hall string
	// Alone, if set, is the only game on the title screen.
	Alone *library.Campaign
	// Menu, if set, is shown instead of the run.
	Menu *Menu
}

func (l *Lobby) tell(tone view.Tone, id tell.ID, args ...any) {
	l.Host.Tell(tell.Event{Message: tell.Of(id, args...), Tone: tone})
}

// command is a menu's entry that does what a typed command would.
func (l *Lobby) command(id string) func() error {
	return func() error {
		l.Host.Command(id)
		return nil
	}
}

// open shows a menu, and says its text.
func (l *Lobby) open(m *Menu) {
	l.Menu = m
	l.Host.Tell(m.text...)
}

// Back steps out of the open menu.
func (l *Lobby) Back() error {
	switch {
	case l.Menu.back != nil:
		l.Menu.back()
	case l.Menu.leavable:
		l.Menu = nil
	default:
		return phrase.Errorf("nothing_to_step_out_of")
	}
	return nil
}
