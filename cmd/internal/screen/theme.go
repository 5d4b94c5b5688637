package screen

import "gloam/core/view"

// The palette: the dark, and a lantern in it.
const (
	duskColor    view.Color = 0x000000
	panelColor   view.Color = 0x0d0c18
	litColor     view.Color = 0x1e1819
	barColor     view.Color = 0x262238
	textColor    view.Color = 0xddd6c6
	quietColor   view.Color = 0x9a94b0
	pastColor    view.Color = 0x6c6884
	ruleColor    view.Color = 0x48425f
	lanternColor view.Color = 0xffc45c
	goodColor    view.Color = 0x8fd47e
	badColor     view.Color = 0xf08a70
	dangerColor  view.Color = 0xff5f4f
	speechColor  view.Color = 0x96d2ea
	learntColor  view.Color = 0xd6a2f5
)

// style is a foreground and a background.
type style struct{ fore, back ink }

// theme is the palette and the furniture, as one kind of output can show them.
type theme struct {
	palette
	// pixels is true when pictures are half blocks, and unicode when anything but ASCII may be drawn.
	pixels, unicode bool
	paper, panel    ink

	text, quiet, past, rule, lantern, heading style
	good, bad, danger, speech, learnt         style
	bar, badge                                style

	line, dot, gutter, ellipsis string
}

func newTheme(options Options) theme {
	t := theme{palette: palette{depth: options.Depth}}
	t.unicode = !options.ASCII && options.Depth >= Colors16
	t.pixels = t.unicode && options.Depth >= Colors256
	// The colours are chosen for a dark ground, so a terminal that can is given one.
	if options.Depth >= Colors256 && !options.Flow {
		t.paper, t.panel = t.inkOf(duskColor), t.inkOf(panelColor)
	}
	t.text, t.quiet, t.past = t.styleOf(textColor, 0), t.styleOf(quietColor, 0), t.styleOf(pastColor, faint)
	t.rule, t.lantern, t.heading = t.styleOf(ruleColor, faint), t.styleOf(lanternColor, 0), t.styleOf(lanternColor, bold)
	t.good, t.bad, t.danger = t.styleOf(goodColor, 0), t.styleOf(badColor, 0), t.styleOf(dangerColor, bold)
	t.speech, t.learnt = t.styleOf(speechColor, 0), t.styleOf(learntColor, 0)
	t.bar, t.badge = t.text, t.styleOf(lanternColor, reverse)
	if t.paper == 0 {
		t.text.fore, t.bar.fore = 0, 0
	} else {
		t.bar.back = t.inkOf(barColor)
		t.badge = style{t.inkOf(duskColor) | bold, t.inkOf(lanternColor)}
	}
	if options.Depth == Colors16 {
		t.quiet.fore, t.lantern.fore, t.heading.fore = 0, inkBasic|3, inkBasic|3|bold
	}
	t.line, t.dot, t.gutter, t.ellipsis = "-", " - ", "| ", "~"
	if t.unicode {
		t.line, t.dot, t.gutter, t.ellipsis = "─", " · ", "│ ", "…"
	}
	return t
}

// styleOf returns a colour on the paper. Faint stands in for a dim colour, so it is kept only without colour.
func (t *theme) styleOf(color view.Color, attribute ink) style {
	if t.depth == Bare || t.depth > Mono && attribute == faint {
		attribute = 0
	}
	return style{t.inkOf(color) | attribute, t.paper}
}

func (t *theme) styleOfTone(tone view.Tone) style {
	switch tone {
	case view.Heading:
		return t.heading
	case view.Good:
		return t.good
	case view.Bad:
		return t.bad
	case view.Danger:
		return t.danger
	case view.Speech:
		return t.speech
	case view.Learnt:
		return t.learnt
	case view.Hint:
		return t.quiet
	case view.Refusal:
		return t.lantern
	}
	return t.text
}
