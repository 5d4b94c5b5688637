package world

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Question is what play is waiting for.
type Question struct {
	Title, Prompt tell.Message
	// Text is the campaign's words, unless Task stands for them.
	Text    string
	Task    tell.Message
	Picture *view.Sprite
	Check   *view.Check
}

// Offer is one answer to the open question.
type Offer struct {
	// Choice is what a view shows of it, but for the words, which come from the next three.
	Choice view.Choice
	// Refusal, unless it is zero, is why it cannot be picked now.
	Label, Refusal tell.Message
	Details        []tell.Message
	// Item is what it plainly offers, and Who the recruit that it is about.
	Item *campaign.Item
	Who  *state.Member
	// Pick is what a level's choice would give the member in Focus.
	Pick state.Pick

	// Deal is the purchase or sale that it stands for.
	Deal *state.Action

	// Def, Focus and Costs are for picking a step's choice.
	Def   *campaign.Choice
	Focus Focus
	Costs []folk.Count
}

// Detail adds a few words to an offer, unless there are none.
func (o *Offer) Detail(detail tell.Message) {
	if !detail.IsZero() {
		o.Details = append(o.Details, detail)
	}
}

// Open reports whether an offer can be picked.
func (o Offer) Open() bool { return o.Refusal.IsZero() }

// Sprite returns a sprite as front ends get it, or nil.
func Sprite(defs *campaign.Campaign, id string) *view.Sprite {
	if sprite := defs.Sprites.Get(id); sprite != nil {
		return sprite.View()
	}
	return nil
}
