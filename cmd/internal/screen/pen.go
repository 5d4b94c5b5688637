package screen

import (
	"bytes"
	"unicode/utf8"

	"github.com/fatih/color"
)

// pen is the style that the terminal is drawing in. It writes only the changes to it.
type pen struct {
	style
	// styled is false until an escape has been written, so that Bare output never holds one.
	styled bool
	// sequences holds the escape for each style of text that starts from a reset.
	sequences map[style][]byte
}

func (p *pen) reset(out []byte) []byte {
	p.style = style{}
	if !p.styled {
		return out
	}
	return append(out, "\x1b[0m"...)
}

// cells writes a run of cells, drawing each pair of pixels whichever way up needs the fewest changes.
func (p *pen) cells(out []byte, c *canvas, run []cell) []byte {
	for i := range run {
		switch cell := &run[i]; {
		case cell.character == ' ' && cell.fore == 0:
			if cell.back == p.back && p.fore&reverse == 0 {
				out = append(out, ' ')
			} else if cell.back == p.fore && cell.back != 0 && i+1 < len(run) && run[i+1].back != cell.back {
				out = append(out, "█"...)
			} else {
				out = append(p.use(out, style{p.fore &^ attributes, cell.back}), ' ')
			}
		case cell.character == upperHalf:
			if cell.back != 0 && cell.fore != 0 && (cell.back == p.fore || cell.fore == p.back) {
				out = append(p.use(out, style{cell.back, cell.fore}), "▄"...)
			} else {
				out = append(p.use(out, cell.style), "▀"...)
			}
		case cell.character > 0:
			out = utf8.AppendRune(p.use(out, cell.style), cell.character)
		case cell.character < 0:
			out = append(p.use(out, cell.style), c.clusters[-1-cell.character]...)
		}
	}
	return out
}

func (p *pen) use(out []byte, wanted style) []byte {
	if wanted == p.style {
		return out
	}
	return p.change(out, wanted)
}

func (p *pen) change(out []byte, wanted style) []byte {
	const foreground, background = 30, 40
	previous := p.style
	p.style, p.styled = wanted, true
	if (wanted.fore^previous.fore)&attributes != 0 {
		return append(out, p.sequenceOf(wanted)...)
	}
	out = append(out, "\x1b["...)
	if wanted.fore != previous.fore {
		out = appendInk(out, wanted.fore, foreground)
	}
	if wanted.back != previous.back {
		out = appendInk(out, wanted.back, background)
	}
	out[len(out)-1] = 'm'
	return out
}

// appendInk appends the parameters that select an ink, each with a semicolon after it.
func appendInk(out []byte, value ink, layer byte) []byte {
	switch index := byte(value); value & inkKind {
	case inkRGB:
		out = append(out, '0'+layer/10, '8', ';', '2', ';')
		return appendParameter(appendParameter(appendParameter(out, byte(value>>16)), byte(value>>8)), index)
	case inkIndexed:
		return appendParameter(append(out, '0'+layer/10, '8', ';', '5', ';'), index)
	case inkBasic:
		return appendParameter(out, layer+index%8+index/8*60)
	}
	return appendParameter(out, layer+9)
}

func appendParameter(out []byte, n byte) []byte {
	switch {
	case n >= 100:
		return append(out, '0'+n/100, '0'+n/10%10, '0'+n%10, ';')
	case n >= 10:
		return append(out, '0'+n/10, '0'+n%10, ';')
	}
	return append(out, '0'+n, ';')
}

// sequenceOf returns the escape that sets a whole style. fatih/color is too slow
// to ask for each cell, so each answer is kept.
func (p *pen) sequenceOf(wanted style) []byte {
	const mostSequences = 1024
	if sequence, found := p.sequences[wanted]; found {
		return sequence
	}
	if p.sequences == nil || len(p.sequences) >= mostSequences {
		p.sequences = map[style][]byte{}
	}
	text := color.New(color.Reset)
	text.EnableColor()
	for i, attribute := range [...]color.Attribute{color.Bold, color.Faint, color.ReverseVideo} {
		if wanted.fore&(bold<<i) != 0 {
			text.Add(attribute)
		}
	}
	addInk(text, wanted.fore, color.FgBlack)
	addInk(text, wanted.back, color.BgBlack)
	var sequence bytes.Buffer
	text.SetWriter(&sequence)
	p.sequences[wanted] = sequence.Bytes()
	return sequence.Bytes()
}

func addInk(text *color.Color, value ink, black color.Attribute) {
	const extended = 8
	switch index := color.Attribute(value & 0xff); value & inkKind {
	case inkRGB:
		text.Add(black+extended, 2, color.Attribute(value>>16&0xff), color.Attribute(value>>8&0xff), index)
	case inkIndexed:
		text.Add(black+extended, 5, index)
	case inkBasic:
		text.Add(black + index%8 + index/8*(color.FgHiBlack-color.FgBlack))
	}
}
