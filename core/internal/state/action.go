package state

import (
	"strconv"
	"strings"

	"gloam/core/internal/grid"
)

// Action is one transaction on a run, and what journals and replays hold. It
// names things by id, never by what was typed or by a place in a list.
type Action struct {
	Do Deed `json:"do"`
	// What is a direction, or the id of a choice, verb, skill, ware or quirk.
	What string `json:"what,omitempty"`
	// Thing, Target and Member are the ids of entities and members.
	Thing  int `json:"thing,omitempty"`
	Target int `json:"target,omitempty"`
	Member int `json:"member,omitempty"`
	// At is the cell that a skill or a throw is aimed at, in place of a Target.
	At *grid.Point `json:"at,omitempty"`
	// Orders are what members do in a Round, each one an action with its Member.
	Orders []Action `json:"orders,omitempty"`
	// Text is free text, in valid UTF-8.
	Text string `json:"text,omitempty"`
	// Slots holds what filled a verb's pattern: "#12" for an entity or member.
	Slots map[string]string `json:"slots,omitempty"`
	// Careful steps over food instead of eating it.
	Careful bool `json:"careful,omitempty"`
	// Elapsed is the milliseconds since the action before.
	Elapsed int64 `json:"ms,omitempty"`
	// Rewound tells the rules that the run was taken back before this action.
	Rewound bool `json:"rewound,omitempty"`
	// Untimed tells the rules that no real clock measured Elapsed.
	Untimed bool `json:"untimed,omitempty"`
}

// DropTimer is the What of a Tick that lets time pass without the on_tick that is due.
const DropTimer = "drop"

// Deed is a kind of action.
type Deed string

// The kinds of action.
const (
	Move     Deed = "move"
	Back     Deed = "back"
	Face     Deed = "face"
	Wait     Deed = "wait"
	Rest     Deed = "rest"
	Attack   Deed = "attack"
	Round    Deed = "round"
	Guard    Deed = "guard"
	Position Deed = "position"
	Hurl     Deed = "throw"
	Take     Deed = "take"
	Drop     Deed = "drop"
	Equip    Deed = "equip"
	Unequip  Deed = "unequip"
	Use      Deed = "use"
	Perform  Deed = "skill"
	Talk     Deed = "talk"
	Ask      Deed = "ask"
	Give     Deed = "give"
	Show     Deed = "show"
	Examine  Deed = "examine"
	OpenUp   Deed = "open"
	Unlock   Deed = "unlock"
	Shut     Deed = "close"
	Put      Deed = "put"
	Search   Deed = "search"
	Disarm   Deed = "disarm"
	Browse   Deed = "browse"
	Buy      Deed = "buy"
	Sell     Deed = "sell"
	Lead     Deed = "lead"
	Guess    Deed = "guess"
	Here     Deed = "here"
	Choose   Deed = "choose"
	Answer   Deed = "answer"
	Cancel   Deed = "cancel"
	Verb     Deed = "verb"
	Tick     Deed = "tick"
	Secret   Deed = "secret"
	Retire   Deed = "retire"
	Dev      Deed = "dev"

	// Order tells a creature to do something.
	Order Deed = "order"
	// Glance is looking round or at one's things, and Glanced is having done so. They are played only for rules to see.
	Glance  Deed = "glance"
	Glanced Deed = "glanced"
	// Describe sets how fully rooms are described.
	Describe Deed = "describe"
)

// The slots of an action that no pattern can have.
const (
	// CountSlot is how many of a stack are meant.
	CountSlot = "+count"
	// FetchSlot is a thing that a verb needs in hand.
	FetchSlot = "+fetch"
	// BehindSlot is set if a thing is looked behind, and not under.
	BehindSlot = "+behind"
)

// AsHurl is the Hurl that a verb with the id and the slots of the standard `throw` stands for. Any other action stays as it is.
func (a Action) AsHurl() Action {
	if a.Do != Verb || a.What != string(Hurl) {
		return a
	}
	return Action{Do: Hurl, Thing: ParseRef(a.Slots["held"]), Target: ParseRef(a.Slots["other"]), At: a.At, Member: a.Member}
}

// Ref is how an action's slots, views and the parser name a member or an entity.
func Ref(id int) string { return "#" + strconv.Itoa(id) }

// ParseRef returns the id in a Ref, or 0.
func ParseRef(ref string) int {
	if digits, isRef := strings.CutPrefix(ref, "#"); isRef {
		id, _ := strconv.Atoi(digits)
		return id
	}
	return 0
}
