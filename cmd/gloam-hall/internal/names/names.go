// Package names says what a player may be called, and which names only look different.
package names

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

const (
	mostCharacters = 24
	// runesPerCharacter leaves room for any script's clusters, and none for a tower of accents.
	runesPerCharacter = 8
	blankBraille      = '\u2800'
)

// Name is a valid name. Two are the same if either Spelling or Shape is.
type Name struct {
	Shown string
	// Spelling ignores case before it looks at the letters' shapes, and Shape after: Cyrillic В is
	// the capital of в, but it is the capital that looks like B.
	Spelling, Shape string
}

// Parse tidies a name's spaces, and says what is wrong with it, if anything is.
func Parse(given string) (Name, error) {
	tooLong := fmt.Errorf("a name has at most %d characters", mostCharacters)
	if len(given) > mostCharacters*runesPerCharacter*utf8.UTFMax {
		return Name{}, tooLong
	}
	shown := strings.Join(strings.Fields(norm.NFC.String(given)), " ")
	switch {
	case strings.ContainsFunc(shown, isUnseen):
		return Name{}, errors.New("a name has no invisible or control characters")
	case uniseg.GraphemeClusterCount(shown) > mostCharacters:
		return Name{}, tooLong
	}
	for clusters := uniseg.NewGraphemes(shown); clusters.Next(); {
		if len(clusters.Runes()) > runesPerCharacter {
			return Name{}, errors.New("a name cannot pile up accents")
		}
	}
	plain := norm.NFKC.String(shown)
	name := Name{shown, skeleton(plain), skeleton(confusables.Skeleton(plain))}
	if !strings.ContainsFunc(shown, func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Number) }) || name.Spelling == "" || name.Shape == "" {
		return Name{}, errors.New("a name needs a letter or a digit")
	}
	return name, nil
}

// isUnseen lets the joiners pass, which Persian and emoji need.
func isUnseen(r rune) bool {
	return !unicode.Is(unicode.Join_Control, r) &&
		(!unicode.IsGraphic(r) || r == utf8.RuneError || r == blankBraille || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r))
}

// skeleton is Unicode's, without case, Latin accents, spaces or punctuation.
func skeleton(name string) string {
	const firstAccent, lastAccent = '\u0300', '\u036f'
	fold := cases.Fold()
	return strings.Map(func(r rune) rune {
		switch {
		case r == 'i':
			// Its capital looks like l.
			return 'l'
		case r >= firstAccent && r <= lastAccent, unicode.In(r, unicode.Space, unicode.Punct, unicode.Join_Control, unicode.Variation_Selector):
			return -1
		}
		return r
	}, confusables.Skeleton(fold.String(confusables.Skeleton(fold.String(name)))))
}
