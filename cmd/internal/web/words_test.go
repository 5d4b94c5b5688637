package web

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gloam/cmd/internal/history"
	"gloam/core"
)

func TestWordsRoute(t *testing.T) {
	s := serveCellar(t)
	for body, want := range map[string]string{
		`[["button_quit"], ["remark_odds", 55, 25]]`: `["Quit","55% success, 25% partial"]`,
		`[["remark_odds", 5.5, 25]]`:                 "takes (success number, partial number)",
		`[["nothing_such"]]`:                         `no message "nothing_such"`,
		`[[]]`:                                       "starts with its id",
		`[[7]]`:                                      "id is a string",
		`{}`:                                         "not a list of messages",
	} {
		response, data := s.request("words", body)
		if !strings.Contains(string(data), want) || (response.StatusCode == http.StatusOK) != (want[0] == '[') {
			t.Errorf("%s gives %d %s", body, response.StatusCode, data)
		}
	}
	if _, data := s.request("", ""); !strings.Contains(string(data), "<noscript>Gloam&#39;s window needs JavaScript.") {
		t.Errorf("the page is %s", data)
	}
}

// translated stands for a campaign in another language: it marks all that is said while one is in play.
type translated struct{ *core.Session }

func (g translated) Words(id string, args ...any) (string, error) {
	words, err := g.Session.Words(id, args...)
	if g.View().Campaign != "" {
		words = "<i>«" + words + "»"
	}
	return words, err
}

func TestPageTakesItsWordsFromTheCampaignInPlay(t *testing.T) {
	server := httptest.NewServer(routes(newWindow(translated{serve(t, core.Options{Title: true}).session}, history.Load(""))))
	defer func() { _ = server.Config.Close() }()
	p := (&served{t: t, address: server.URL + "/"}).openTab()
	p.await(`badge.textContent === "Command" && line.ariaLabel === "Command" && document.title === "Gloam"`)
	p.pick("new")
	p.pick("ready")
	p.sees("#party", "<i>«HP»")
	const labels = "#menu button, #actions button:not(.own), #badge, #side h2, #side li button:not(.more), #vitals button, #send, #party h3 small, .tag, #options h2, dialog .hint, dialog footer button"
	p.await(`!document.querySelector("i") && [
		document.title, line.placeholder,
		...[...document.querySelectorAll(%q)].map((e) => e.textContent),
		...[...document.querySelectorAll("[aria-label]")].map((e) => e.ariaLabel),
		...[...document.querySelectorAll("#nearby button")].map((e) => e.title),
	].every((words) => words.startsWith("<i>«"))`, labels)
	_ = server.Config.Close()
	p.sees("#gone", "<i>«Gloam is not answering")
}

func TestPageAsksForManyWordsInParts(t *testing.T) {
	folder := t.TempDir()
	const lua = `campaign "hoard" { start = "cave", party = "solo", on_start = function(g) for i = 1, 400 do g:give("thing" .. i) end end }
		board "cave" { links = {} }
		for i = 1, 400 do item("thing" .. i) { name = string.rep("李", 20) .. i } end`
	if err := os.WriteFile(filepath.Join(folder, "campaign.lua"), []byte(lua), 0o600); err != nil {
		t.Fatal(err)
	}
	p := playInBrowser(t, core.Options{Campaign: folder, Quick: true, Seed: "1"})
	p.await(`document.querySelectorAll('#inventory [aria-label^="use 李"]').length === 400`)
}
