// Package phrase is the one place that makes sentences. It turns what package tell
// holds into words, by the catalogue in content/std/messages, whose README gives the syntax.
//
//	words := phrase.Standard()
//	words.Of("put", rope, chest)    // "You put the rope in the chest."
//	words.Paragraphs(result.Events)
package phrase

import (
	"fmt"
	"path"
	"strings"
	"sync"
	"unsafe"

	"gloam/content"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Catalogue holds a text for each message. It is safe to use from several goroutines.
type Catalogue struct {
	// entries has the standard messages, which all catalogues share, and reworded those that replace them.
	entries, reworded map[tell.ID]*entry
	// language inflects the names, and is nil for the standard one.
	language *Language
	// names has the forms of those names that have any.
	names map[string]Forms
}

// entry is a message as it is written. It is compiled when first used, so that starting does not wait for them all.
type entry struct {
	id        tell.ID
	signature string
	// text may still have the line breaks of its file.
	text string
	// language is nil for the standard one.
	language *Language

	once sync.Once
	*compiled
}

type compiled struct {
	params []param
	parts  []part
	err    error
}

// param is a declared argument. Its kind is a type, or else the family of messages that it names one of.
type param struct {
	name, kind string
	list       bool
}

// Standard returns the engine's own words.
var Standard = sync.OnceValue(func() *Catalogue {
	c := &Catalogue{entries: make(map[tell.ID]*entry, 1536)}
	// The files are embedded, and a test compiles them all.
	const folder = "std/messages/"
	files, _ := content.Files.ReadDir(path.Clean(folder))
	for _, file := range files {
		name := folder + file.Name()
		if path.Ext(name) != ".txt" {
			continue
		}
		data, _ := content.Files.ReadFile(name)
		// Nothing else has the bytes, and a copy would add to the pages that a start touches.
		if err := c.read(unsafe.String(unsafe.SliceData(data), len(data))); err != nil {
			panic(fmt.Errorf("%s: %w", name, err))
		}
	}
	return c
})

func (c *Catalogue) read(source string) error {
	return eachWritten(source, func(_ int, written string) error {
		head, text, err := cutEntry(written)
		if err != nil {
			return err
		}
		id, signature, _ := strings.Cut(head, "(")
		if c.entries[tell.ID(id)] != nil {
			return fmt.Errorf("the message %q is declared twice", id)
		}
		c.entries[tell.ID(id)] = &entry{id: tell.ID(id), signature: strings.TrimSuffix(signature, ")"), text: text}
		return nil
	})
}

func (e *entry) compile() error {
	e.once.Do(func() {
		e.compiled = new(compiled)
		for declared := range strings.FieldsFuncSeq(e.signature, func(r rune) bool { return r == ',' }) {
			name, kind, _ := strings.Cut(strings.TrimSpace(declared), " ")
			e.params = append(e.params, param{name, strings.Trim(kind, "[]"), strings.HasPrefix(kind, "[")})
		}
		e.parts, e.err = compile(unfold(e.text), e.params, e.language)
	})
	return e.err
}

// entry is nil for an unknown id.
func (c *Catalogue) entry(id tell.ID) *entry {
	if own := c.reworded[id]; own != nil {
		return own
	}
	return c.entries[id]
}

// Has reports whether there is a message with an id.
func (c *Catalogue) Has(id tell.ID) bool { return c.entry(id) != nil }

// Of puts a message into words.
func (c *Catalogue) Of(id tell.ID, args ...any) string {
	return c.Words(tell.Message{ID: id, Args: args})
}

// Words puts a message into words. The zero Message has none.
func (c *Catalogue) Words(message tell.Message) string {
	if message.IsZero() {
		return ""
	}
	return c.Locate(nil, message.ID, message.Args...)
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// Locate is Of, and notes which bytes each of the first few arguments came to, for a screen to pick them out.
func (c *Catalogue) Locate(places [][2]int, id tell.ID, args ...any) string {
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	*buffer = c.appendMessage((*buffer)[:0], tell.Message{ID: id, Args: args}, places...)
	return string(*buffer)
}

// Paragraphs gives events their text. Those that continue each other become one paragraph,
// in the tone of the worst news.
func (c *Catalogue) Paragraphs(events tell.Events) tell.Events {
	paragraphs := make(tell.Events, 0, len(events))
	for i := 0; i < len(events); i++ {
		event := events[i]
		if event.ID == tell.Lesson {
			first := i
			for i+1 < len(events) && events[i+1].ID == tell.Lesson && events[i+1].Continues {
				i++
			}
			event.Message = learnt(events[first : i+1])
		}
		if event.IsZero() {
			paragraphs = append(paragraphs, event)
			continue
		}
		next := len(paragraphs)
		if paragraphs.Say(event.Tone, c.Words(event.Message)); !event.Continues || next == 0 || next == len(paragraphs) {
			continue
		}
		last := &paragraphs[next-1]
		if last.Text += " " + paragraphs[next].Text; event.Tone == view.Bad || last.Tone == view.Ordinary {
			last.Tone = event.Tone
		}
		paragraphs = append(paragraphs[:next], paragraphs[next+1:]...)
	}
	return paragraphs
}
