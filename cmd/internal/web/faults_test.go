package web

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	browserpage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gloam/core"
)

func visitFair(t *testing.T) *tab {
	return playInBrowser(t, core.Options{Campaign: "testdata/fair", Quick: true, Seed: "1"})
}

// call is an action that is one call of the browser's protocol.
func call(do func(context.Context) error) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error { return do(ctx) })
}

func TestAClickPicksThatVeryChoiceAndEnterTheOneThatIsTagged(t *testing.T) {
	p := visitFair(t)
	explore := p.find(`[value="explore"]`)
	p.enter("east 2")
	p.await(`document.elementFromPoint(%v, %v).value === "explore"`, explore[0], explore[1])
	p.pick("stall_1")
	p.sees("#story .said", "Stall 1")
	const tagged = `[...document.querySelectorAll(".choice:has(.enter) .label")].map((e) => e.textContent).join() === %q`
	p.await(tagged, "A fish")
	p.fits()
	p.press(kb.ArrowDown)
	p.await(tagged, "A duck")
	p.press(kb.Enter)
	p.await(tagged, "As it is")
	p.press(kb.Enter)
	p.sees("#story", "It is left bare.")
}

func TestASecondClickDoesNotAnswerWhatHasComeUpUnderIt(t *testing.T) {
	p := visitFair(t)
	p.enter("east 2; 1")
	at := p.find(`.choice[value="3"]`)
	p.do(chromedp.MouseClickXY(at[0], at[1]))
	p.await(`document.elementFromPoint(%v, %v).closest(".choice")`, at[0], at[1])
	p.do(chromedp.MouseClickXY(at[0], at[1], chromedp.ClickCount(2)))
	if choices := p.state().Turn.Choices; len(choices) != 2 {
		t.Errorf("after a double click the choices are %v", choices)
	}
}

func TestPagesLeaveTheQuestionInSightAndFitAPhone(t *testing.T) {
	for _, size := range []size{desktop, phone} {
		p := visitFair(t)
		p.resize(size)
		p.enter("east 2; 1; 1")
		for _, id := range []string{"party", "help", "fame"} {
			p.order(id)
			p.seesWhole("#page :is(p, tr, span)", "")
			p.seesWhole("#scroll p", "Shall it be wrapped?")
			p.fits()
		}
		p.click("#back")
		p.seesWhole("#scroll p", "Shall it be wrapped?")
	}
}

func TestAMouseChoosesWhoWearsAThingAndAttacksWhatIsHarmless(t *testing.T) {
	p := visitFair(t)
	p.resize(phone)
	wearer := p.state().Turn.Party[2]
	p.click(`#vitals button`)
	p.click(`#inventory [aria-label="equip hat"]`)
	p.click(`#entries [data-member="` + wearer.ID + `"]`)
	p.sees("#inventory small", wearer.Name)
	p.click(`#vitals button`)
	p.click(`#nearby .chip:has([title$="cheese"]) .more`)
	p.click(`#entries [value="attack"]`)
	if turn := p.state().Turn; !turn.OK || !turn.Things[0].Hostile {
		t.Errorf("the cheese is calm after %q", turn.Text)
	}
	p.order("flee")
	if story := p.state().Story; p.state().Sequence != 3 {
		t.Errorf("three orders led to %v", story)
	}
}

func TestWhatAHintSaysToTypeCanBeTypedEvenAfterOptions(t *testing.T) {
	p := playInBrowser(t, core.Options{Campaign: "lamplighters", Quick: true, Seed: "2"})
	p.sees("#story .hint", "Type north")
	p.click(`[name="options"]`)
	p.sees("#fields label:has(:disabled)", "until you own")
	p.click("#options-cancel")
	p.press("explore" + kb.Enter)
	if now := p.state(); now.Sequence != 1 || now.Turn.Turn == 0 {
		t.Errorf("one word was %d moves, and said %q", now.Sequence, now.Turn.Text)
	}
}

func TestAWrongAnswerLeavesItsQuestionInSight(t *testing.T) {
	p := playInBrowser(t, core.Options{Campaign: "puzzles", Seed: "1", Set: map[string]string{"puzzle": "sums", "count": "20", "top": "999"}})
	p.resize(phone)
	p.fits()
	p.press("123456" + kb.Enter)
	p.seesWhole("#story p", "not right")
	p.seesWhole("#story pre", "")
}

func TestTwoHeldKeysRepeatAlikeAndBothRatsShow(t *testing.T) {
	p := playInBrowser(t, core.Options{Campaign: "ratrace", Seed: "1"})
	p.press("ddd")
	// Amber and cyan, as 0xAABBGGRR, by which of their channels are bright.
	p.await(`((all) => all.some((c) => (c & 0xff) > 230 && (c >> 16 & 0xff) < 120) && all.some((c) => (c & 0xff) < 130 && (c >> 16 & 0xff) > 200))([...%s])`, colours("board"))
	p.press("aaa")
	key := func(kind input.DispatchKeyEventType, letter string) chromedp.Action[chromedp.Void] {
		return call(func(ctx context.Context) error {
			_, err := chromedp.Call(ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Key: letter, Code: "Key" + strings.ToUpper(letter)})
			return err
		})
	}
	p.do(key("keyDown", "s"), key("keyDown", "j"))
	p.sees("#status", "J at (4, 1)")
	p.sees("#status", "P at (1, 1)")
	p.do(key("keyUp", "s"), key("keyUp", "j"))
}

func TestAnEditedSpriteReachesTheMapAndAPNGTheView(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(cellar)); err != nil {
		t.Fatal(err)
	}
	p := playInBrowser(t, core.Options{Campaign: folder, Quick: true, Seed: "1", Dev: true})
	p.enter("south; face east")
	p.await(`%s.has(0xffff00ff)`, colours("board"))
	p.await(`[...%s].some((c) => (c & 0xff) > 150 && (c >> 8 & 0xff) < 40 && (c >> 16 & 0xff) > 150)`, colours("view"))
	path := filepath.Join(folder, "campaign.lua")
	source, _ := os.ReadFile(path)
	if err := os.WriteFile(path, []byte(strings.Replace(string(source), `png = "urn.png"`, `pixels = "g", palette = { g = "#00ff00" }`, 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	p.enter("wait")
	p.await(`%s.has(0xff00ff00)`, colours("board"))
}

// refusing makes the page's use of a property fail, as a browser that blocks cookies does.
func refusing(property string) chromedp.Action[chromedp.Void] {
	return call(func(ctx context.Context) error {
		_, err := chromedp.Call(ctx, browserpage.AddScriptToEvaluateOnNewDocument, browserpage.AddScriptToEvaluateOnNewDocumentParams{
			Source: `Object.defineProperty(window, "` + property + `", { get() { throw new DOMException("Access is denied", "SecurityError"); } })`,
		})
		return err
	})
}

func TestPagePlaysWithCookiesBlocked(t *testing.T) {
	p := serveCellar(t).openTab(refusing("sessionStorage"))
	p.press(kb.Escape + "ddd")
	p.sees(".choice", "Knock")
}

func TestALongQuestionTakesTheRoomItNeedsAndGivesItBack(t *testing.T) {
	p := playInBrowser(t, core.Options{Campaign: "testdata/fair", Quick: true, Dev: true})
	p.enter("jump hoopla")
	for _, window := range []size{desktop, {1366, 640}, {375, 700}, phone} {
		p.resize(window)
		p.fits()
		p.seesWhole("#story p", "who is throwing")
		p.look(fmt.Sprint(window.width, "x", window.height))
	}
	p.pick("throw_5")
	p.seesWhole("#board", "")
	p.seesWhole(`#actions [value="explore"]`, "")
}
