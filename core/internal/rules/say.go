package rules

import (
	"fmt"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Bounds on what one action can say.
const (
	maxLines           = 2000
	maxText            = 4 << 20
	longestPlaceholder = 102
)

// Say tells the player something, in as many lines as it has paragraphs.
func (g *Game) Say(tone view.Tone, message string) {
	g.joinNext = false
	g.result.Lines = AppendLines(g.result.Lines, tone, message)
	if len(g.result.Lines) > maxLines {
		g.Fail("one action may say at most %d lines", maxLines)
	}
}

func (g *Game) sayf(tone view.Tone, format string, args ...any) {
	g.Say(tone, text.Capital(fmt.Sprintf(format, args...)))
}

// blow adds a sentence to the paragraph of a round of fighting.
func (g *Game) blow(tone view.Tone, format string, args ...any) {
	if g.joinNext {
		last := &g.result.Lines[len(g.result.Lines)-1]
		last.Text += " " + text.Clean(text.Capital(fmt.Sprintf(format, args...)))
		if tone == view.Bad || last.Tone == view.Ordinary {
			last.Tone = tone
		}
		return
	}
	g.sayf(tone, format, args...)
	g.joinNext, g.result.Lines[len(g.result.Lines)-1].Routine = true, true
}

// AppendLines adds a campaign's text as lines that are safe to show. An indented
// line continues the one before, and one that starts with "|" is kept as drawn.
func AppendLines(lines []state.Line, tone view.Tone, message string) []state.Line {
	var paragraph []string
	finish := func() {
		if len(paragraph) == 0 {
			return
		}
		line := state.Line{Text: strings.Join(paragraph, " "), Tone: tone}
		if tone == view.Ordinary && line.Text[0] == '"' {
			line.Tone = view.Speech
		}
		lines, paragraph = append(lines, line), paragraph[:0]
	}
	for row := range strings.SplitSeq(text.Clean(message), "\n") {
		words := strings.TrimSpace(row)
		if words == "" || words[0] == '|' || row[0] != ' ' {
			finish()
		}
		if drawn, isDrawn := strings.CutPrefix(words, "|"); isDrawn {
			lines = append(lines, state.Line{Text: drawn, Tone: view.Verbatim})
		} else if words != "" {
			paragraph = append(paragraph, words)
		}
	}
	finish()
	return lines
}

// Text works out a campaign's text, with its placeholders filled in.
func (g *Game) Text(t campaign.Text) string {
	if t.Func == nil {
		return g.Fill(t.Plain)
	}
	switch value := g.Ask(t.Func).(type) {
	case nil:
		return ""
	case string:
		return g.Fill(value)
	case float64:
		return g.show(value)
	default:
		g.failIn(t.Func, "this function must return text, not %s", g.quote(value))
		return ""
	}
}

// TextAbout is Text for an entity's own words.
func (g *Game) TextAbout(e *state.Entity, t campaign.Text) (words string) {
	g.within(about(e), func() { words = g.Text(t) })
	return words
}

// Phrase is Text on one line.
func (g *Game) Phrase(t campaign.Text) string { return OneLine(g.Text(t)) }

// OneLine makes text safe to show on a single line.
func OneLine(message string) string {
	if message = text.Clean(message); strings.Contains(message, "\n") {
		return strings.Join(strings.Fields(message), " ")
	}
	return message
}

// Fill replaces each {name} that it knows, and leaves the rest as they are.
func (g *Game) Fill(template string) string {
	if !strings.Contains(template, "{") {
		return template
	}
	var filled strings.Builder
	for {
		open := strings.IndexByte(template, '{')
		if filled.Len() > maxText {
			g.Fail("this text is past the limit of 4 MB, once it is filled in")
		} else if open < 0 {
			return filled.String() + template
		}
		filled.WriteString(template[:open])
		var value state.Value
		length := strings.IndexByte(template[open:min(open+longestPlaceholder, len(template))], '}')
		if length > 0 {
			value = g.placeholder(template[open+1 : open+length])
		}
		if value == nil || g.wasTyped(template[open:open+length+1]) {
			filled.WriteByte('{')
			template = template[open+1:]
			continue
		}
		shown := g.show(value)
		if _, isHandle := value.(state.Handle); isHandle && startsSentence(filled.String()) {
			shown = text.Capital(shown)
		}
		filled.WriteString(shown)
		template = template[open+length+1:]
	}
}

// wasTyped reports whether a placeholder may be the player's own words, which a
// script has joined to its text.
func (g *Game) wasTyped(placeholder string) bool {
	if typed, _ := g.focus.field("text").(string); strings.Contains(typed, placeholder) {
		return true
	}
	for _, m := range g.st.Party {
		if strings.Contains(m.Name, placeholder) {
			return true
		}
	}
	return false
}

func startsSentence(before string) bool {
	before = strings.TrimRight(before, " \n\"")
	return before == "" || strings.ContainsRune(".!?", rune(before[len(before)-1]))
}

func (g *Game) placeholder(name string) state.Value {
	switch {
	case name == "self":
		return g.focus.Self
	case name == "member" && g.Actor() != nil:
		return state.Handle(g.Actor().ID)
	case name == "leader" && len(g.st.Party) > 0:
		return state.Handle(g.st.Party[0].ID)
	case name == "leader" && len(g.st.Gone) > 0:
		return state.Handle(g.st.Gone[len(g.st.Gone)-1].ID)
	}
	if value := g.focus.field(name); value != nil {
		if id, _ := value.(string); name == "each" && g.c.Items.Has(id) {
			return g.c.Items.Get(id).Name
		}
		return value
	}
	if value := g.st.Vars[name]; value != nil {
		return value
	}
	return g.st.Options[name]
}

// show writes a value as the player should read it.
func (g *Game) show(value state.Value) string {
	switch value := value.(type) {
	case string:
		return value
	case float64:
		return strconv.FormatFloat(value, 'g', 14, 64)
	case bool:
		return strconv.FormatBool(value)
	case state.BoardHandle:
		return Need(g, "board", &g.c.Boards, string(value)).Name
	case state.Handle:
		switch found := g.Find(int(value)).(type) {
		case *state.Member:
			return found.Name
		case *state.Entity:
			return g.The(found)
		}
		return "something"
	case *state.Table:
		if name := value.Get("name"); name != nil {
			return g.show(name)
		}
		items := make([]string, len(value.List))
		for i, item := range value.List {
			items[i] = g.show(item)
		}
		return text.List(items, "and")
	}
	return "nil"
}

// quote writes a value for an author's error message.
func (g *Game) quote(value state.Value) string {
	switch value := value.(type) {
	case string:
		return strconv.Quote(value)
	case *state.Table:
		return "a table"
	}
	return g.show(value)
}

// does starts a sentence: "Mara takes", or for a solo walker "You take".
func (g *Game) does(m *state.Member, verb string) string {
	switch {
	case g.c.Party == campaign.SoloParty:
		return "You " + verb
	case strings.HasSuffix(verb, "s"):
		return m.Name + " " + verb + "es"
	}
	return m.Name + " " + verb + "s"
}

// Interrupt stops a walk or a chain of commands after this action.
func (g *Game) Interrupt() { g.result.Novel, g.result.Danger = true, true }

// Note adds a line to the run's chronicle.
func (g *Game) Note(line string) { g.result.Notes = append(g.result.Notes, OneLine(line)) }

// TextFor is Text about one member.
func (g *Game) TextFor(m *state.Member, t campaign.Text) (words string) {
	g.within(Focus{Member: m}, func() { words = g.Phrase(t) })
	return words
}
