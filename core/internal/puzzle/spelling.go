package puzzle

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// longDashes are the ways to type an em dash. Phones make one of two hyphens.
var longDashes = [...]string{"-", "--"}

// respell removes what depends on a keyboard and not on the answer: the style of quotes,
// dashes, spaces and digits, invisible characters, ligatures, width, and how accents are
// composed. Case and accents stay, and so does x², which NFKC alone would make x2.
func respell(s, longDash string) string {
	var out strings.Builder
	for _, r := range norm.NFC.String(s) {
		switch {
		case r == '—':
			out.WriteString(longDash)
		case r == 'œ':
			out.WriteString("oe")
		case r == 'Œ':
			out.WriteString("Oe")
		case hasPlainForm(r):
			out.WriteString(strings.Map(plainest, norm.NFKC.String(string(r))))
		case !unicode.Is(unicode.Variation_Selector, r) && !unicode.Is(unicode.Cf, r):
			out.WriteRune(plainest(r))
		}
	}
	return norm.NFC.String(strings.Join(strings.Fields(out.String()), " "))
}

// hasPlainForm is true of ligatures, the ellipsis, and small, full-width and half-width forms.
func hasPlainForm(r rune) bool {
	return (r >= 0xFB00 && r <= 0xFB06) || (r >= 0xFE50 && r <= 0xFE6B) || (r >= 0xFF01 && r <= 0xFFEE) || strings.ContainsRune("…Ĳĳµ", r)
}

func plainest(r rune) rune {
	switch {
	case r <= unicode.MaxASCII && r != '`':
		return r
	case strings.ContainsRune("`´‘’‚‛′ʼʻ‹›", r):
		return '\''
	case strings.ContainsRune("“”„‟″«»「」", r):
		return '"'
	case strings.ContainsRune("‐‑‒–—―−", r):
		return '-'
	case r == '、' || r == '،':
		return ','
	case r == '。':
		return '.'
	case r == '〜':
		return '~'
	case unicode.IsDigit(r):
		// Unicode sets each script's digits in a row, from zero.
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	}
	return r
}
