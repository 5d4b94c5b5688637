package screen

import (
	"math"
	"strings"

	"gloam/core/view"
)

// Depth is how much styling the output takes.
type Depth int

// The depths. Bare has no styling, and Mono only bold, faint and reverse.
const (
	Bare Depth = iota
	Mono
	Colors16
	Colors256
	TrueColor
)

// DetectDepth returns the colours that a terminal's environment promises. A Windows
// console promises nothing, but one that obeys escapes has true colour. NO_COLOR
// is left to the caller, which knows whether colour was asked for.
func DetectDepth(getenv func(name string) string, windowsConsole bool) Depth {
	depth := promisedDepth(getenv)
	if windowsConsole && depth > Mono {
		depth = TrueColor
	}
	// GNU screen passes on the outer terminal's promises, and then misreads true colour. tmux may take its name.
	if getenv("STY") != "" || strings.HasPrefix(getenv("TERM"), "screen") && getenv("TMUX") == "" {
		return min(depth, Colors256)
	}
	return depth
}

func promisedDepth(getenv func(name string) string) Depth {
	term, colorTerm := getenv("TERM"), strings.ToLower(getenv("COLORTERM"))
	switch program := getenv("TERM_PROGRAM"); {
	case colorTerm == "truecolor", colorTerm == "24bit", strings.HasSuffix(term, "-direct"), strings.Contains(term, "truecolor"):
		return TrueColor
	case term == "xterm-kitty", term == "xterm-ghostty", term == "alacritty", term == "wezterm", term == "foot":
		return TrueColor
	case getenv("WT_SESSION") != "", program == "iTerm.app", program == "vscode":
		return TrueColor
	case strings.Contains(term, "256"):
		return Colors256
	case term == "dumb":
		return Bare
	case strings.HasPrefix(term, "vt"), strings.HasSuffix(term, "-mono"), strings.HasSuffix(term, "-m"):
		return Mono
	}
	return Colors16
}

// ink is a colour as the terminal will be told it, and for a foreground its
// attributes too. The zero value is the terminal's own colour.
type ink uint32

const (
	inkRGB     ink = 1 << 24
	inkIndexed ink = 2 << 24
	inkBasic   ink = 3 << 24
	inkKind    ink = 3 << 24

	bold       ink = 1 << 26
	faint      ink = 1 << 27
	reverse    ink = 1 << 28
	attributes     = bold | faint | reverse
)

// palette turns colours into the inks of one depth.
type palette struct {
	depth Depth
	// recent remembers the costly matches, by a hash of the colour.
	recent *[1024]match
}

type match struct {
	color view.Color
	ink   ink
}

func (p *palette) inkOf(color view.Color) ink {
	if p.depth == TrueColor {
		return inkRGB | ink(color)
	}
	return p.approximate(color)
}

func (p *palette) approximate(color view.Color) ink {
	switch p.depth {
	case Colors16:
		return inkBasic | basicOf(color)
	case Colors256:
		if p.recent == nil {
			p.recent = new([1024]match)
		}
		slot := &p.recent[uint32(color)*0x9e3779b1>>22]
		if slot.ink == 0 || slot.color != color {
			*slot = match{color, inkIndexed | indexOf(color)}
		}
		return slot.ink
	}
	return 0
}

func channels(color view.Color) (red, green, blue int) {
	return int(color >> 16 & 0xff), int(color >> 8 & 0xff), int(color & 0xff)
}

func lightness(color view.Color) int {
	red, green, blue := channels(color)
	return (3*red + 6*green + blue) / 10
}

// indexOf returns the nearest of the 256 colours. The cube has no dark tints,
// and a lost hue is better than a wrong one: stone goes grey, not olive.
func indexOf(color view.Color) ink {
	red, green, blue := channels(color)
	steps := [6]int{0, 95, 135, 175, 215, 255}
	below := func(value int) int { return min(max((value-55)/40, 0), 4) }
	grey := min(max((lightness(color)-3)/10, 0), 23)
	cost := func(r, g, b int) int {
		light := (3*(r-red) + 6*(g-green) + (b - blue)) / 10
		warm, cool := (r-g)-(red-green), (g-b)-(green-blue)
		return 4*light*light + warm*warm + cool*cool
	}
	best, least := 232+grey, cost(8+10*grey, 8+10*grey, 8+10*grey)
	for corner := range 8 {
		r, g, b := below(red)+corner&1, below(green)+corner>>1&1, below(blue)+corner>>2
		if c := cost(steps[r], steps[g], steps[b]); c < least && sameHue(color, view.Color(steps[r]<<16|steps[g]<<8|steps[b])) {
			best, least = 16+36*r+6*g+b, c
		}
	}
	return ink(best)
}

// sameHue reports whether two colours are within about 20 degrees of hue, or too vivid to be called grey.
func sameHue(a, b view.Color) bool {
	tint := func(color view.Color) (x, y float64) {
		red, green, blue := channels(color)
		return float64(2*red-green-blue) / 2, float64(green-blue) * 0.866
	}
	ax, ay := tint(a)
	bx, by := tint(b)
	chroma := math.Hypot(ax, ay)
	return chroma > 80 || ax*bx+ay*by >= 0.94*chroma*math.Hypot(bx, by)
}

// basicOf returns the one of the 16 colours that has the same hue. It is never
// black, which would vanish.
func basicOf(color view.Color) ink {
	const grey, white, bright = 8, 7, 8
	red, green, blue := channels(color)
	high, low := max(red, green, blue), min(red, green, blue)
	if high < 64 || high-low < 64 {
		switch {
		case high < 130:
			return grey
		case high < 235:
			return white
		}
		return white + bright
	}
	var index ink
	for bit, value := range [3]int{red, green, blue} {
		if (value-low)*5 >= (high-low)*2 {
			index |= 1 << bit
		}
	}
	if high > 215 || index == 4 {
		index += bright
	}
	return index
}
