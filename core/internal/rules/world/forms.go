package world

import (
	"strings"

	"gloam/core/internal/state"
	"gloam/core/internal/tell"
)

// formed is the value of a placeholder, which may ask for one of its name's forms: {thing.a}.
func (h Hooks) formed(placeholder string) (value state.Value, form string) {
	if value = h.placeholder(placeholder); value != nil {
		return value, ""
	}
	name, form, _ := strings.Cut(placeholder, ".")
	if form == "" || !h.w.Catalogue().HasForm(form) {
		return nil, ""
	}
	return h.placeholder(name), form
}

// showAs is Show in a form. Text is taken for a name, and what has no name has no forms.
func (h Hooks) showAs(value state.Value, form string) string {
	if form == "" {
		return h.Show(value)
	}
	switch value := value.(type) {
	case string, state.BoardHandle:
		return h.w.Catalogue().Inflect(tell.Named(h.Show(value)), form)
	case state.Handle:
		switch found := h.w.Find(int(value)).(type) {
		case *state.Member:
			return h.w.Catalogue().Inflect(h.w.Who(found), form)
		case *state.Entity:
			return h.w.Catalogue().Inflect(h.w.Noun(found), form)
		}
	}
	return h.Show(value)
}
