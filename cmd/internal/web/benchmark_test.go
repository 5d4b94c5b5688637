package web

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// BenchmarkExportedFirstScreen is from asking for the page on the disk until its first choices are on show.
func BenchmarkExportedFirstScreen(b *testing.B) {
	for name, campaign := range map[string]string{"all": "", "lamplighters": "lamplighters", "folder": "../../../docs/examples/lighthouse_post"} {
		b.Run(name, func(b *testing.B) {
			page := exportTo(b, b.TempDir(), campaign)
			var painted, started []float64
			for b.Loop() {
				p := page.openAfresh()
				painted = append(painted, evaluate[float64](p, `performance.getEntriesByName("first-contentful-paint")[0].startTime`))
				started = append(started, evaluate[float64](p, `performance.getEntriesByName("first screen")[0].startTime`))
				_ = chromedp.Cancel(p.ctx)
			}
			info, _ := os.Stat(strings.TrimPrefix(page.address, "file://"))
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(quantile(painted, 0.5), "ms-to-cover")
			b.ReportMetric(quantile(started, 0.5), "ms-to-play")
			b.ReportMetric(float64(info.Size())/1e6, "MB")
		})
	}
}

// BenchmarkExportedTurn is from a key until its turn is stored and laid out, with a pause between keys as a player makes.
func BenchmarkExportedTurn(b *testing.B) {
	p := exportTo(b, b.TempDir(), "lamplighters").openAfresh().start()
	var times []float64
	for b.Loop() {
		key := string("dasw"[len(times)%4])
		if turn := p.state().Turn; len(turn.Choices) > 0 {
			key = turn.Choices[0].Key
		}
		times = append(times, ask[float64](p, `{
			const { send } = await import("connection.js");
			await new Promise((done) => setTimeout(done, 250));
			const began = performance.now();
			await send({ key: "`+key+`" });
			main.getBoundingClientRect();
			return performance.now() - began;
		}`))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(quantile(times, 0.5), "ms-median")
	b.ReportMetric(quantile(times, 0.9), "ms-90th")
}

// BenchmarkExportedFrames counts the first-person frames that are drawn while a key is held down to turn.
func BenchmarkExportedFrames(b *testing.B) {
	p := exportTo(b, b.TempDir(), "labyrinth").openAfresh()
	p.pick("easy")
	var rates []float64
	for b.Loop() {
		rates = append(rates, ask[float64](p, `{
			const pen = view.getContext("2d"), began = performance.now();
			let frames = 0;
			pen.putImageData = (...given) => (frames++, CanvasRenderingContext2D.prototype.putImageData.apply(pen, given));
			main.dispatchEvent(new KeyboardEvent("keydown", { key: "d", code: "KeyD", bubbles: true }));
			await new Promise((done) => setTimeout(done, 2000));
			main.dispatchEvent(new KeyboardEvent("keyup", { key: "d", code: "KeyD", bubbles: true }));
			return frames / (performance.now() - began) * 1000;
		}`))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(quantile(rates, 0.5), "frames/s")
}

func quantile(values []float64, share float64) float64 {
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)-1))]
}
