package web

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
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

var closeChromium = func() {}

// chromium is the one browser that all tests share.
var chromium = sync.OnceValues(func() (context.Context, error) {
	path, _ := exec.LookPath("chromium")
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.StartTimeout(patience), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	browser, _ := chromedp.NewContext(allocator)
	closeChromium = func() {
		_ = chromedp.Cancel(browser)
		release()
	}
	return browser, chromedp.Do(browser)
})

func TestMain(m *testing.M) {
	defer func() { closeChromium() }()
	m.Run()
}

// tab is a player at the page. Each of its methods waits for the page to settle.
type tab struct {
	*served
	ctx context.Context
}

func playInBrowser(t *testing.T, options core.Options) *tab {
	t.Helper()
	return serve(t, options).openTab()
}

func (s *served) openTab() *tab {
	s.t.Helper()
	if _, err := exec.LookPath("chromium"); err != nil {
		s.t.Skip("chromium is not on PATH, so the page is not tested")
	}
	browser, err := chromium()
	if err != nil {
		s.t.Fatal(err)
	}
	ctx, cancel := chromedp.NewContext(browser, chromedp.WithNewWindow(true))
	s.t.Cleanup(cancel)
	if err := chromedp.Do(ctx); err != nil {
		s.t.Fatal(err)
	}
	var listening sync.WaitGroup
	messages := chromedp.Console(ctx)
	listening.Go(func() {
		for message, err := range messages {
			// A refused or unanswered request is logged too, and some tests are about those.
			if err == nil && message.Source != "network" {
				s.t.Errorf("the console says: %v", message)
			}
		}
	})
	s.t.Cleanup(func() {
		cancel()
		listening.Wait()
	})
	p := &tab{s, ctx}
	p.do(chromedp.EmulateViewport(1100, 600), chromedp.Navigate(s.address))
	return p
}

func (p *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, actions...); err != nil {
		p.t.Fatal(err)
	}
	p.await(`document.body.ariaBusy === "false"`)
}

func evaluate[T any](p *tab, expression string) T {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](expression))
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (p *tab) await(format string, args ...any) {
	p.t.Helper()
	condition := fmt.Sprintf(format, args...)
	for deadline := time.Now().Add(patience); !evaluate[bool](p, "Boolean("+condition+")"); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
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

func (p *tab) click(selector string) {
	p.t.Helper()
	p.sees(selector, "")
	at := evaluate[[2]float64](p, fmt.Sprintf(`(() => {
		const element = document.querySelector(%q);
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})()`, selector))
	p.do(chromedp.MouseClickXY(at[0], at[1]))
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

// fitsNarrowWindow checks that nothing spills sideways, and that the line stays in sight.
func (p *tab) fitsNarrowWindow() {
	p.t.Helper()
	p.do(chromedp.EmulateViewport(380, 640))
	p.await(`innerWidth === 380 && document.documentElement.scrollWidth <= innerWidth && main.scrollWidth <= innerWidth &&
		line.getBoundingClientRect().bottom <= innerHeight`)
	p.do(chromedp.EmulateViewport(1100, 600))
}
