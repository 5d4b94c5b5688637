package world

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
)

// Focus is whom and what a hook or an outcome is about.
type Focus struct {
	// Self is a state.Handle, a state.BoardHandle or nil.
	Self state.Value
	// Member is nil where it is simply the leader.
	Member *state.Member
	// Bearer, where there is no Member, is the creature that harm, healing and conditions fall on.
	Bearer *state.Entity
	// Fields are the rest of a hook's context.
	Fields []Field
	// Event is the one in which ".step" is looked for.
	Event string
	// Blame is the outcome at fault if something fails outside a script.
	Blame    campaign.Pos
	InScript bool
}

// Field is a named value of a hook's context.
type Field struct {
	Name  string
	Value state.Value
}

// About is the focus of an entity's own hooks.
func About(e *state.Entity) Focus { return Focus{Self: state.Handle(e.ID)} }

// For makes a member the one whom effects are about.
func (f Focus) For(m *state.Member) Focus {
	f.Member = m
	return f
}

// With adds a field.
func (f Focus) With(name string, value state.Value) Focus {
	f.Fields = append(f.Fields[:len(f.Fields):len(f.Fields)], Field{name, value})
	return f
}

// Field is the latest value of that name, or nil.
func (f Focus) Field(name string) state.Value {
	for i := len(f.Fields) - 1; i >= 0; i-- {
		if f.Fields[i].Name == name {
			return f.Fields[i].Value
		}
	}
	return nil
}

// IDs is how a save remembers the focus: 0 stands for nobody.
func (f Focus) IDs() (self, member int) {
	handle, _ := f.Self.(state.Handle)
	if f.Member != nil {
		member = f.Member.ID
	}
	return int(handle), member
}

// Focus returns what the running hook is about.
func (w *World) Focus() *Focus { return &w.focus }

// AfterDeed is the focus of a hook that runs each turn, which is told what the party did.
func (w *World) AfterDeed() Focus {
	if w.deedFocus.Field("action") != string(w.Deed) {
		w.deedFocus = Focus{}.With("action", string(w.Deed))
	}
	return w.deedFocus
}

// Within runs something with another focus.
func (w *World) Within(focus Focus, do func()) {
	outer := w.focus
	w.focus = focus
	do()
	w.focus = outer
}

// Actor is the member whom effects are about: the focus, else the leader. It is
// nil without a party.
func (w *World) Actor() *state.Member {
	if w.focus.Member != nil || len(w.st.Party) == 0 {
		return w.focus.Member
	}
	return w.st.Party[0]
}

// Cause names what is doing harm just now, for the chronicle.
func (w *World) Cause() string {
	if cause, given := w.focus.Field("cause").(string); given {
		return cause
	}
	if event := w.defs.Events.Get(w.focus.Event); event != nil {
		return event.Name
	}
	if self, _ := w.focus.IDs(); w.Entity(self) != nil {
		return w.Words(tell.Of("some", w.Noun(w.Entity(self)).Times(1)))
	}
	if w.level != nil {
		return w.level.Def.Name
	}
	return w.Words(tell.Of("cause_unknown"))
}
