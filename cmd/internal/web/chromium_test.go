package web

import (
	"context"
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gloam/core"
)

// patience is spent only by a test that fails, so a busy machine can be given plenty.
const patience = 45 * time.Second

var pictures = flag.String("pictures", "", "a folder for screenshots")

// keepPicture writes a screenshot to the folder that -pictures names.
func keepPicture(t testing.TB, name string, take func() []byte) {
	if *pictures == "" {
		return
	}
	if err := os.WriteFile(filepath.Join(*pictures, strings.ReplaceAll(t.Name()+"-"+name+".png", "/", "-")), take(), 0o600); err != nil {
		t.Error(err)
	}
}

var closeChromium = func() {}

// chromium is the one browser that all tests share.
var chromium = sync.OnceValues(func() (context.Context, error) {
	path, _ := exec.LookPath("chromium")
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.Flag("disable-background-networking", true), chromedp.StartTimeout(patience), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("kiosk", true), chromedp.Flag("js-flags", engineFlags()),
		// Each new window would draw an address bar and start a spare process, which cost more than most tests do.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,RenderDocument,BackForwardCache"))
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	browser, _ := chromedp.NewContext(allocator)
	closeChromium = func() {
		_ = chromedp.Cancel(browser)
		release()
	}
	return browser, chromedp.Do(browser)
})

// engineFlags spares a page that lives for a second the optimizing of its WebAssembly. Benchmarks need it.
func engineFlags() string {
	if flag.Lookup("test.bench").Value.String() != "" {
		return ""
	}
	return "--liftoff-only"
}

func TestMain(m *testing.M) {
	// For the compilers that build the engine and the hall.
	_ = os.Setenv("GOGC", "400")
	defer func() { closeChromium() }()
	m.Run()
}

// tab is a player at the page. Each of its methods waits for the page to settle.
type tab struct {
	*served
	ctx context.Context
	// pointer is where the last click fell.
	pointer [2]float64
}

// size is that of a window.
type size struct{ width, height int64 }

var desktop, phone = size{1366, 768}, size{400, 800}

func (p *tab) resize(to size) {
	p.t.Helper()
	p.do(chromedp.EmulateViewport(to.width, to.height))
}

func playInBrowser(t *testing.T, options core.Options) *tab {
	t.Helper()
	return serve(t, options).openTab()
}

// needChromium skips without it. To keep `go test` short, it also leaves all but one play of each game to .ci/browsers.
func needChromium(t testing.TB) {
	if _, isTest := t.(*testing.T); isTest && !*everyWay && !strings.HasPrefix(t.Name(), "TestEachGame") {
		t.Skip("it runs with -every-way")
	}
	if _, err := exec.LookPath("chromium"); err != nil {
		t.Skip("chromium is not on PATH, so the page is not tested")
	}
}

func (s *served) openTab(first ...chromedp.Action[chromedp.Void]) *tab {
	s.t.Helper()
	needChromium(s.t)
	browser, err := chromium()
	if err != nil {
		s.t.Fatal(err)
	}
	ctx, cancel := chromedp.NewContext(browser, chromedp.WithNewWindow(true))
	s.t.Cleanup(cancel)
	if err := chromedp.Do(ctx, unwatched("Network"), unwatched("CSS")); err != nil {
		s.t.Fatal(err)
	}
	var listening sync.WaitGroup
	messages := chromedp.Console(ctx)
	listening.Go(func() {
		for message, err := range messages {
			// A refused or unanswered request is logged too, and some tests are about those.
			if err == nil && message.Source != "network" && !strings.Contains(fmt.Sprint(message), "sandbox attribute") {
				s.t.Errorf("the console says: %v", message)
			}
		}
	})
	s.t.Cleanup(func() {
		cancel()
		listening.Wait()
	})
	p := &tab{served: s, ctx: ctx}
	p.do(slices.Concat([]chromedp.Action[chromedp.Void]{chromedp.EmulateViewport(desktop.width, desktop.height)}, first, []chromedp.Action[chromedp.Void]{chromedp.Navigate(s.address)})...)
	return p
}

// unwatched stops the browser's reports on one of its domains, which no test reads.
func unwatched(domain string) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		return target.Call(ctx, domain+".disable", nil, nil)
	})
}

func (p *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, actions...); err != nil {
		p.t.Fatal(err)
	}
	p.await(`document.body?.ariaBusy === "false"`)
}

func evaluate[T any](p *tab, expression string) T {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](expression))
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

// ask evaluates an expression in which end is an exported page's end of the line, and awaits it.
func ask[T any](p *tab, expression string) T {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](fmt.Sprintf(`import("end.js").then(async ({ end }) => %s)`, expression), chromedp.EvalAwaitPromise))
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (p *tab) state() state {
	p.t.Helper()
	if !strings.Contains(p.address, ".html") {
		return p.served.state()
	}
	return decoded[state](p.t, []byte(ask[string](p, `(await end.request("state")).text()`)))
}

func (p *tab) await(format string, args ...any) {
	p.t.Helper()
	condition := fmt.Sprintf(format, args...)
	// Asking takes the processor from the page, so a long wait asks less often.
	for began := time.Now(); !evaluate[bool](p, "Boolean("+condition+")"); time.Sleep(min(5*time.Millisecond+time.Since(began)/5, 60*time.Millisecond)) {
		if time.Since(began) > patience {
			p.look("failed")
			p.t.Fatalf("never true: %s\nthe page says:\n%s", condition, evaluate[string](p, "document.body.innerText"))
		}
	}
}

// sees waits for an element to be on show with some words in it.
func (p *tab) sees(selector, words string) {
	p.t.Helper()
	p.await(`[...document.querySelectorAll(%q)].some((e) => e.checkVisibility() && e.textContent.includes(%s))`, selector, strconv.Quote(words))
}

// press sends each character with its key, as a keyboard does. chromedp.KeyEvent
// sends it afterwards, so that it is typed even when the page has taken the key.
func (p *tab) press(keys string) {
	p.t.Helper()
	p.do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		for _, key := range keys {
			events := kb.Encode(key)
			if len(events) == 3 {
				events[0].Text = events[1].Text
				events = slices.Delete(events, 1, 2)
			}
			for _, event := range events {
				if _, err := chromedp.Call(ctx, input.DispatchKeyEvent, *event); err != nil {
					return err
				}
			}
		}
		return nil
	}))
}

// click scrolls to the first such element that is on show, and clicks it.
func (p *tab) click(selector string) {
	p.t.Helper()
	at := p.find(selector)
	// A pointer that has not moved cannot answer a question that has only just come up under it.
	if away := at[0] - p.pointer[0]; math.Hypot(away, at[1]-p.pointer[1]) < 9 {
		at[0] = p.pointer[0] + math.Copysign(9, away)
	}
	p.pointer = at
	p.do(chromedp.MouseClickXY(at[0], at[1]))
}

func (p *tab) find(selector string) (at [2]float64) {
	p.t.Helper()
	p.sees(selector, "")
	return evaluate[[2]float64](p, fmt.Sprintf(`(() => {
		const element = [...document.querySelectorAll(%q)].find((e) => e.checkVisibility());
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})()`, selector))
}

// order clicks the button of a command, by way of the game's menu if it is there.
func (p *tab) order(id string) {
	p.t.Helper()
	selector := fmt.Sprintf(`button[name="command"][value=%q]:not([data-thing])`, id)
	if !evaluate[bool](p, fmt.Sprintf(`[...document.querySelectorAll(%q)].some((e) => e.checkVisibility())`, selector)) {
		p.click(`#menu [name="menu"]`)
	}
	p.click(selector)
}

// enter types a line.
func (p *tab) enter(line string) {
	p.t.Helper()
	if evaluate[bool](p, `document.body.dataset.keys === "true"`) {
		line = ":" + line
	}
	p.press(line + kb.Enter)
}

// pick clicks the choice that has an id.
func (p *tab) pick(id string) {
	p.t.Helper()
	choices := p.state().Turn.Choices
	for _, choice := range choices {
		if choice.ID == id {
			p.click(fmt.Sprintf(".choice[value=%q]", choice.Key))
			return
		}
	}
	p.t.Fatalf("no choice %s among %v", id, choices)
}

// awaitPicture waits for a canvas to hold more than a few colours.
func (p *tab) awaitPicture(id string) {
	p.t.Helper()
	p.await(`%s.size > 8`, colours(id))
}

// colours is a script for the set of a canvas's colours, each as 0xAABBGGRR.
func colours(id string) string {
	return fmt.Sprintf(`(() => {
		const pen = new OffscreenCanvas(200, 200).getContext("2d");
		pen.drawImage(document.getElementById(%q), 0, 0, 200, 200);
		return new Set(new Uint32Array(pen.getImageData(0, 0, 200, 200).data.buffer));
	})()`, id)
}

// clickCell finds a cell of the map by its tooltip, as a player would, and clicks it.
func (p *tab) clickCell(row, col int) {
	p.t.Helper()
	at := evaluate[[2]float64](p, fmt.Sprintf(`(() => {
		const board = document.getElementById("board"), box = board.getBoundingClientRect();
		for (let clientY = box.top; clientY < box.bottom; clientY += 12) {
			for (let clientX = box.left; clientX < box.right; clientX += 12) {
				board.dispatchEvent(new MouseEvent("mousemove", {clientX, clientY}));
				if (board.title.endsWith("(%d, %d)")) return [clientX + 4, clientY + 4];
			}
		}
	})()`, row, col))
	p.do(chromedp.MouseClickXY(at[0], at[1]))
}

func (p *tab) look(name string) {
	keepPicture(p.t, name, func() []byte {
		picture, _ := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
		return picture
	})
}

// inSight is a script for whether the whole of an element can be seen without scrolling, with nothing over it.
const inSight = `((element) => {
	const { left, right, top, bottom } = element.getBoundingClientRect(), middle = (left + right) / 2;
	return [[middle, top + 3], [middle, bottom - 3], [left + 5, (top + bottom) / 2], [right - 5, (top + bottom) / 2]]
		.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
})`

// seesWhole waits for an element with some words in it to be wholly in sight.
func (p *tab) seesWhole(selector, words string) {
	p.t.Helper()
	p.await(`[...document.querySelectorAll(%q)].some((e) => e.textContent.includes(%q) && %s(e))`, selector, words, inSight)
}

// fitting is a script for whether nothing spills sideways or is cut off, and the line and every choice are in sight.
const fitting = `[document.documentElement, ...document.querySelectorAll("main, .scrolls, .rows")].every((e) => e.scrollWidth <= e.clientWidth + 1) &&
	[...document.querySelectorAll("#line, .choice")].every(` + inSight + `)`

func (p *tab) fits() {
	p.t.Helper()
	p.await(fitting)
}
