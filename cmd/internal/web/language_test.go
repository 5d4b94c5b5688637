package web

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"gloam/core"
)

// allLabels is every text in the page, on show or not, with those that only a screen reader or a pointer gets.
const allLabels = `[document.title, ...[...document.body.querySelectorAll(":not(script, style, noscript)")].flatMap((e) => [
	...[...e.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
	...["aria-label", "title", "placeholder", "alt"].map((name) => e.getAttribute(name) ?? ""),
	getComputedStyle(e, "::before").content.replace(/^(none|normal)$/, ""), getComputedStyle(e, "::after").content.replace(/^(none|normal)$/, ""),
])].join("\n")`

func TestAGermanGameHasAGermanWindow(t *testing.T) {
	const cloak = "../../../docs/examples/mantel"
	wordsOf := func(campaign string) (words []string) {
		list, err := core.ListMessages(campaign)
		if err != nil {
			t.Fatal(err)
		}
		for _, message := range list.Messages {
			if !message.Untranslated {
				words = append(words, labelWords(regexp.MustCompile(`\{[^{}:]*[:}]`).ReplaceAllString(message.Text, " "))...)
			}
		}
		return words
	}
	english, german := wordsOf(""), wordsOf(cloak)
	p := playInBrowser(t, core.Options{Campaign: cloak, Quick: true, Seed: "1"})
	listen := func() {
		t.Helper()
		for _, word := range labelWords(evaluate[string](p, allLabels)) {
			if slices.Contains(english, word) && !slices.Contains(german, word) {
				t.Errorf("the page has the English word %q", word)
			}
		}
	}
	p.await(`document.documentElement.lang === "de"`)
	p.order("help")
	p.sees("body", "öffne DING")
	listen()
	p.enter("westen")
	p.sees("#room", "Haken")
	p.click(`#inventory .more`)
	listen()
	p.click(`#entries [value="drop"]`)
	p.sees("#story", "Du legst den schwarzen Samtmantel ab.")
	p.click(`#menu [name="menu"]`)
	listen()

	p = playInBrowser(t, core.Options{Campaign: "../../../core/internal/wording/testdata/keller", Quick: true, Seed: "3"})
	p.order("explore")
	p.sees("#story", "Du hebst")
	listen()
}

func labelWords(text string) []string {
	return regexp.MustCompile(`\pL{2,}`).FindAllString(strings.ToLower(text), -1)
}
