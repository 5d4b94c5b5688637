package world

import (
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
)

// Bounds on a text and on a placeholder in it.
const (
	maxText            = 4 << 20
	longestPlaceholder = 102
)

// Text works out a campaign's text, with its placeholders filled in.
func (h Hooks) Text(t campaign.Text) string {
	if t.Func == nil {
		return h.fill(t.Place, t.Plain)
	}
	switch value := h.Ask(t.Func).(type) {
	case nil:
		return ""
	case string:
		return h.fill(t.Place, value)
	case float64:
		return h.Show(value)
	default:
		h.w.FailAt(t.Func.Pos, "this function must return text, not %s", h.Quote(value))
		return ""
	}
}

// TextAbout is Text with a focus.
func (h Hooks) TextAbout(focus Focus, t campaign.Text) (words string) {
	h.w.Within(focus, func() { words = h.Text(t) })
	return words
}

// Line is Text on one line.
func (h Hooks) Line(t campaign.Text) string { return text.OneLine(h.Text(t)) }

// Fill picks among alternatives, replaces each {name} that it knows, and leaves the rest as they are.
func (h Hooks) Fill(template string) string { return h.fill("", template) }

func (h Hooks) fill(place, template string) string {
	if !strings.Contains(template, "{") {
		return template
	}
	template = h.vary(place, template)
	var filled strings.Builder
	for {
		open := strings.IndexByte(template, '{')
		if filled.Len() > maxText {
			h.w.Fail("this text is past the limit of 4 MB, once it is filled in")
		} else if open < 0 {
			return filled.String() + template
		}
		filled.WriteString(template[:open])
		var value state.Value
		var form string
		length := strings.IndexByte(template[open:min(open+longestPlaceholder, len(template))], '}')
		if length > 0 {
			value, form = h.formed(template[open+1 : open+length])
		}
		if value == nil || h.wasTyped(template[open:open+length+1]) {
			filled.WriteByte('{')
			template = template[open+1:]
			continue
		}
		shown := h.showAs(value, form)
		if _, isHandle := value.(state.Handle); (isHandle || form != "") && startsSentence(filled.String()) {
			shown = h.w.Words(tell.Of("capital", tell.Text(shown)))
		}
		filled.WriteString(shown)
		template = template[open+length+1:]
	}
}

// wasTyped reports whether a placeholder may be the player's own words, which a
// script has joined to its text.
func (h Hooks) wasTyped(placeholder string) bool {
	typed, _ := h.w.focus.Field("text").(string)
	return strings.Contains(typed, placeholder) ||
		slices.ContainsFunc(h.w.st.Party, func(m *state.Member) bool { return strings.Contains(m.Name, placeholder) })
}

func startsSentence(before string) bool {
	before = strings.TrimRight(before, " \n\"„")
	return before == "" || strings.ContainsRune(".!?", rune(before[len(before)-1]))
}

func (h Hooks) placeholder(name string) state.Value {
	w, st := h.w, h.w.st
	switch {
	case name == "self":
		return w.focus.Self
	case name == "member" && w.Actor() != nil:
		return state.Handle(w.Actor().ID)
	case name == "leader" && len(st.Party) > 0:
		return state.Handle(st.Party[0].ID)
	case name == "leader" && len(st.Gone) > 0:
		return state.Handle(st.Gone[len(st.Gone)-1].ID)
	}
	if value := w.focus.Field(name); value != nil {
		if id, _ := value.(string); name == "each" && w.defs.Items.Has(id) {
			return w.Kinds.Seeming(id).Name
		}
		return value
	}
	if value := st.Vars[name]; value != nil {
		return value
	}
	return st.Options[name]
}

// Show writes a script's value as the player should read it.
func (h Hooks) Show(value state.Value) string {
	w := h.w
	switch value := value.(type) {
	case string:
		return value
	case float64:
		return strconv.FormatFloat(value, 'g', 14, 64)
	case bool:
		return strconv.FormatBool(value)
	case state.BoardHandle:
		return Need(w, "board", &w.defs.Boards, string(value)).Name
	case state.Handle:
		switch found := w.Find(int(value)).(type) {
		case *state.Member:
			return found.Name
		case *state.Entity:
			return w.Words(tell.Of("the", w.Noun(found)))
		}
		return w.Words(tell.Of("something"))
	case *state.Table:
		if name := value.Get("name"); name != nil {
			return h.Show(name)
		}
		items := make([]string, value.Listed())
		for i, item := range value.Flat().List {
			items[i] = h.Show(item)
		}
		return w.Words(tell.Of("list", items))
	}
	return "nil"
}

// Quote writes a value for an author's error message.
func (h Hooks) Quote(value state.Value) string {
	switch value := value.(type) {
	case string:
		return strconv.Quote(value)
	case *state.Table:
		return "a table"
	}
	return h.Show(value)
}
