package web

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gloam/core"
	"gloam/core/fixedseed"
)

var builtEngine = sync.OnceValues(func() (*Engine, error) { return FindEngine(".", func() {}) })

// exportTo writes a campaign's page as game.html in a folder, or with "" that of all the games.
func exportTo(t testing.TB, folder, campaign string) *served {
	t.Helper()
	return exportWithHall(t, folder, campaign, "")
}

func exportWithHall(t testing.TB, folder, campaign, hall string) *served {
	t.Helper()
	needChromium(t)
	engine, err := builtEngine()
	var packed core.Packed
	if err == nil && campaign != "" {
		packed, err = core.Storage{Saves: t.TempDir()}.Pack(campaign)
	}
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(folder, "game.html")
	seeded := Engine{glue: append([]byte(fixedseed.Script()), engine.glue...), text: engine.text}
	page, err := seeded.Export(packed, hall)
	if err == nil {
		err = os.WriteFile(path, page, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return &served{t: t, address: "file://" + filepath.ToSlash(path)}
}

// openAfresh opens a page with nothing in the browser's storage.
func (s *served) openAfresh() *tab {
	return s.openTab(call(func(ctx context.Context) error {
		_, err := chromedp.Call(ctx, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: "file://", StorageTypes: "indexeddb"})
		return err
	}))
}

// tower writes a small game of rooms, whose id and title are the test's to choose.
func tower(t testing.TB, id, title, more string) string {
	folder := t.TempDir()
	lua := fmt.Sprintf(`campaign %q { title = %q, blurb = "A <b>blurb</b></script>", api = 2, start = "foot", party = "solo", vars = { rung = 0 },
		status = function() return "Rung {rung}." end }
		board "foot" { "The foot of a tower.", links = {} }
		verb "ring" { "Dong.", add = { rung = 1 } }
		verb "spin" { run = function() while true do end end }
		verb "sink" { run = function() return setmetatable({}, { __index = function(t, k) return t[k] end }).x end }
		verb "knot" { run = function() return ("a"):rep(6000):match(("a?"):rep(6000)) end }
		verb "dive" { run = function() local function down() return (("x"):gsub("x", down)) end down() end }
		%s`, id, title, more)
	if err := os.WriteFile(filepath.Join(folder, "campaign.lua"), []byte(lua), 0o600); err != nil {
		t.Fatal(err)
	}
	return folder
}

// start picks the first choice until there is none.
func (p *tab) start() *tab {
	for len(p.state().Turn.Choices) > 0 || p.state().Turn.Typing {
		p.enter("")
	}
	return p
}

// playHere clicks the banner's button, which loads the page again.
func (p *tab) playHere() {
	p.t.Helper()
	at := p.find("#gone button")
	evaluate[bool](p, "window.stale = true")
	if err := chromedp.Do(p.ctx, chromedp.MouseClickXY(at[0], at[1])); err != nil {
		p.t.Fatal(err)
	}
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if stale, err := chromedp.Run(p.ctx, chromedp.Evaluate[bool]("Boolean(window.stale)")); err == nil && !stale {
			break
		}
	}
	p.do()
}

// staticHost serves a folder on loopback, as UTF-8. A request for anything but a page fails the test.
func staticHost(t *testing.T, folder string) (address string) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, ".html") && r.URL.Path != "/favicon.ico" {
			t.Errorf("the page asked for %s", r.URL)
		}
		http.ServeFile(w, r, filepath.Join(folder, r.URL.Path))
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestAnExportedPageIsSmallAndHasAllTheGames(t *testing.T) {
	folder := t.TempDir()
	p := exportTo(t, folder, "").openAfresh()
	if info, _ := os.Stat(filepath.Join(folder, "game.html")); info.Size() > 5_000_000 {
		t.Errorf("the page has %d bytes", info.Size())
	}
	p.pick("ratrace")
	p.press("ss")
	p.order("quit")
	p.playHere()
	p.sees("#status", "J at (3, 1)")
	p.await(`performance.getEntriesByType("resource").length === 0`)
}

func TestAnExportedPageIsTheAuthorsAndTheirTextStaysText(t *testing.T) {
	const title = `</title></script><script>console.log(1)</script><!-- & "Tower" $1`
	p := exportTo(t, t.TempDir(), tower(t, "tower", title, "")).openAfresh().start()
	p.await(`document.title === %q && !document.querySelector("#main b")`, title)
	for _, runaway := range []string{"spin", "dive", "sink", "knot"} {
		if p.enter(runaway); p.state().Turn.OK {
			t.Errorf("%s was played", runaway)
		}
	}
	p.enter("ring")
	p.order("title")
	p.sees("h1", title)
	p.sees("#story", "A <b>blurb</b></script>")
	if text := evaluate[string](p, "document.body.innerText"); strings.Contains(text, "Labyrinth") {
		t.Errorf("the title screen says %q", text)
	}
	p.pick("continue")
	p.sees("#status", "Rung 1.")
}

func TestAnExportedStoryKeepsItsTitleOverScenesWithoutHeadings(t *testing.T) {
	p := exportTo(t, t.TempDir(), filepath.FromSlash("../../../docs/examples/night_train")).openAfresh()
	p.sees("#story", "stands at the border")
	p.sees("#title", "The Night Train")
}

func TestAnExportedRunOutlivesTabsAndEditsAndKeepsApartFromOthers(t *testing.T) {
	folder := t.TempDir()
	address := staticHost(t, folder)
	publish := func(path, campaign string) *served {
		_ = os.MkdirAll(filepath.Join(folder, path), 0o700)
		exportTo(t, filepath.Join(folder, path), campaign)
		return &served{t: t, address: address + path + "/game.html"}
	}
	page := publish("/a/deep/path", tower(t, "tower", "Tower", ""))
	first := page.openTab().start()
	first.enter("ring; ring")

	second := page.openTab()
	second.sees("#story .said", "ring; ring")
	first.enter("ring 5")
	first.sees("#gone", "another tab")
	first.sees("#status", "Rung 2.")
	second.enter("ring")
	// Closing a tab ends its worker without a word, as killing it does.
	if err := chromedp.Cancel(second.ctx); err != nil {
		t.Fatal(err)
	}
	first.playHere()
	first.sees("#status", "Rung 3.")

	publish("/other", tower(t, "tower", "Another author's", "")).openTab().start().sees("#status", "Rung 0.")
	edited := publish("/second/version", tower(t, "tower", "Tower", `verb "hum" { "Hum.", add = { rung = 10 } }`)).openTab()
	edited.enter("hum")
	edited.sees("#status", "Rung 13.")
}

func TestAnExportedPagePlaysOnWhenStorageIsRefusedOrFull(t *testing.T) {
	folder := t.TempDir()
	address := staticHost(t, folder)
	exportTo(t, folder, tower(t, "tower", "Tower", ""))
	page := &served{t: t, address: address + "/game.html"}
	refused := page.openTab(refusing("indexedDB"), refusing("sessionStorage")).start()
	refused.enter("ring")
	refused.sees("#status", "Rung 1.")
	refused.seesWhole("#notice", "does not let the game store")

	p := page.openTab().start()
	const fill = `window.put ??= IDBObjectStore.prototype.put; IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }; 0`
	evaluate[int](p, fill)
	p.enter("ring")
	p.seesWhole("#notice", "storage is full")
	evaluate[int](p, `IDBObjectStore.prototype.put = put; 0`)
	p.enter("ring")
	p.await(`!notice.textContent`)
	p.do(chromedp.Reload())
	p.sees("#status", "Rung 2.")
}

func TestAnExportedPagePlaysInAPortalsFrame(t *testing.T) {
	folder := t.TempDir()
	exportTo(t, folder, tower(t, "tower", "Tower", ""))
	// The frame may not submit forms.
	portal := `<body aria-busy="false"><iframe id="game" src="game.html" width="800" height="500" sandbox="allow-scripts allow-same-origin"></iframe>`
	if err := os.WriteFile(filepath.Join(folder, "portal.html"), []byte(portal), 0o600); err != nil {
		t.Fatal(err)
	}
	p := (&served{t: t, address: staticHost(t, folder) + "/portal.html"}).openTab()
	p.await(`game.contentDocument?.body?.ariaBusy === "false"`)
	p.click("#game")
	p.press(kb.Enter + "ring" + kb.Enter)
	p.await(`game.contentDocument.getElementById("status").textContent === "Rung 1."`)
}

// download clicks a button of the menu, and returns the file that the browser saves.
func (p *tab) download(selector string) string {
	p.t.Helper()
	folder := p.t.TempDir()
	p.do(call(func(ctx context.Context) error {
		_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
		return err
	}))
	if strings.HasPrefix(selector, "#entries") {
		p.click(`#menu [name="menu"]`)
	}
	p.click(selector)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		files, _ := filepath.Glob(filepath.Join(folder, "[a-z0-9]*"))
		if files = slices.DeleteFunc(files, func(file string) bool { return strings.HasSuffix(file, ".crdownload") }); len(files) > 0 {
			if info, err := os.Stat(files[0]); err == nil && info.Size() > 0 {
				return files[0]
			}
		}
	}
	p.t.Fatalf("%s downloaded nothing", selector)
	return ""
}

func (p *tab) open(file string) {
	p.t.Helper()
	before := p.state().Sequence
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{file}))
	for p.state().Sequence == before {
		time.Sleep(5 * time.Millisecond)
	}
	p.do()
}

func TestSavesAndReplaysGoBetweenThePageAndTheTerminal(t *testing.T) {
	defer fixedseed.Set(74)()
	p := exportTo(t, t.TempDir(), cellar).openAfresh().start()
	p.enter("east 3")
	save, zipped := p.download(`#entries [value="save"][name="download"]`), p.download(`#entries [value="campaign"]`)
	p.enter("knock; run")
	finished := p.download(`#story [title$=".replay"]`)
	replay, err := core.OpenReplay(finished, zipped)
	if err == nil {
		err = replay.Verify()
	}
	if err != nil || replay.View().Ending != "out" {
		t.Fatalf("the page's replay: %v", err)
	}
	if recorded, _ := os.ReadFile(finished); decoded[struct{ Start struct{ Seed string } }](t, recorded).Start.Seed != "74" {
		t.Errorf("the page drew a seed of its own, so its tests depend on chance: %.300s", recorded)
	}

	terminal := serve(t, core.Options{Campaign: zipped, Quick: true})
	if turn := terminal.play(move{Line: "load " + save + ""}).Turn; turn.Title != "Hatch" {
		t.Fatalf("loading the page's save says %q", turn.Text)
	}
	terminal.play(move{Line: "knock"})
	p.open(terminal.openTab().download(`#entries [value="save"][name="download"]`))
	p.sees(".choice", "Run")

	p.open(finished)
	p.pick("play")
	p.sees("#story", "It plays as recorded")
	p.open(finished)
	p.pick("step")
	p.pick("end")
	p.await(`document.querySelectorAll(".choice").length === 1`)
	p.sees("#story", "It plays as recorded")
	p.pick("leave")
	p.sees(".choice", "Run")
}

func TestFilesThatCannotBeOpenedChangeNothing(t *testing.T) {
	s := serveCellar(t)
	s.play(move{Line: "east"})
	_, save := s.request("save", "")
	other := serve(t, core.Options{Campaign: tower(t, "tower", "Tower", ""), Quick: true})
	_, foreignSave := other.request("save", "")
	_, foreignReplay := other.request("replay", "")
	for file, want := range map[string]string{
		"hello":                    "neither a save nor a replay",
		string(save[:len(save)/2]): "damaged",
		string(bytes.Replace(save, []byte(`"turn":1`), []byte(`"turn":2`), 1)): "damaged",
		string(foreignSave):     "another game: Tower",
		string(foreignReplay):   "another game: Tower",
		`{"gloam":"replay", "x`: "damaged",
	} {
		_, data := s.request("open", file)
		if turn := decoded[state](t, data).Turn; turn.OK || !strings.Contains(strings.Join(turn.Text, " "), want) || turn.Pos.Col != 2 {
			t.Errorf("%.40q says %q", file, turn.Text)
		}
	}
}

func TestASaveOpensAfterWindowsHasSavedIt(t *testing.T) {
	s := serveCellar(t)
	s.play(move{Line: "east"})
	_, save := s.request("save", "")
	s.play(move{Line: "east"})
	_, data := s.request("open", "\ufeff"+strings.ReplaceAll(string(save), "\n", "\r\n"))
	if turn := decoded[state](t, data).Turn; !turn.OK || turn.Pos.Col != 2 {
		t.Errorf("it says %q", turn.Text)
	}
}

func builtIn(t *testing.T, folder string) {
	before := sourceFolder
	sourceFolder = func() string { return folder }
	t.Cleanup(func() { sourceFolder = before })
}

func TestAnInstalledProgramBuildsTheEngineInItsCheckout(t *testing.T) {
	checkout, elsewhere := t.TempDir(), t.TempDir()
	_ = os.MkdirAll(filepath.Join(checkout, enginePackage), 0o700)
	_ = os.WriteFile(filepath.Join(checkout, "go.mod"), []byte("module gloam\n"), 0o600)
	t.Chdir(elsewhere)
	builtIn(t, filepath.Join(checkout, "cmd"))
	// This checkout has no Go files, so the build gets no further than naming it.
	if _, err := FindEngine(elsewhere, func() {}); err == nil || !strings.Contains(err.Error(), "could not be built in "+checkout) {
		t.Errorf("the error is %v", err)
	}
}

func TestAMissingOrForeignEngineIsRefusedWithItsRemedy(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	builtIn(t, folder)
	for _, want := range []string{"gloam.wasm is missing", "is not the engine of Gloam " + core.Version} {
		_, err := FindEngine(folder, func() { t.Error("it was built outside a checkout") })
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "go build -trimpath") {
			t.Errorf("the error is %v", err)
		}
		_ = os.WriteFile(filepath.Join(folder, engineFile), []byte("\x00asm gloam engine 0.9."), 0o600)
	}
}
