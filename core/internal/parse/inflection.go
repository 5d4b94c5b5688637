package parse

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/text"
)

// inflection is the ways in which a typed word may differ from the word that it means.
type inflection struct {
	// plurals change the end of a folded word, and spellings a letter of a written one.
	plurals, spellings []change
	// endings may stand for each other, or for none.
	endings []string
	// compound is the fewest bytes by which the end of a word names it.
	compound int
}

type change struct{ from, to string }

// shortestStem keeps an ending from being all that there is to a word.
const shortestStem = 3

// addRules reports whether an entry of the vocabulary is one of its own.
func (n *inflection) addRules(head string, words []string) (isRule bool, err error) {
	if head == "compound" {
		if n.compound, _ = strconv.Atoi(strings.Join(words, "|")); n.compound < 1 {
			err = errors.New("a compound's fewest letters must be a number above 0")
		}
		return true, err
	}
	for _, word := range words {
		from, to, changes := strings.Cut(strings.ToLower(word), ">")
		switch {
		case head == "ending":
			n.endings = append(n.endings, text.Fold(word))
		case head == "plural" && changes:
			n.plurals = append(n.plurals, change{text.Fold(from), text.Fold(to)})
		case head == "spelling" && changes && from != "" && to != "":
			n.spellings = append(n.spellings, change{from, to})
		default:
			err = fmt.Errorf("each %s is written as from>to, and %q is not", head, word)
		}
	}
	return head == "ending" || head == "plural" || head == "spelling", err
}

// isPlural reports whether one folded word is the plural of another.
func (n *inflection) isPlural(plural, single string) bool {
	return plural[0] == single[0] && slices.ContainsFunc(n.plurals, func(c change) bool {
		stem, fits := strings.CutSuffix(single, c.from)
		return fits && len(plural) == len(stem)+len(c.to) && strings.HasPrefix(plural, stem) && strings.HasSuffix(plural, c.to)
	})
}

// shareStem reports whether two folded words differ only in their endings.
func (n *inflection) shareStem(a, b string) bool {
	ends := func(word string, at int) bool { return at == len(word) || slices.Contains(n.endings, word[at:]) }
	for at := 0; n.endings != nil && at < min(len(a), len(b)) && a[at] == b[at]; {
		if at++; at >= shortestStem && ends(a, at) && ends(b, at) {
			return true
		}
	}
	return false
}

// withRespellings adds how some words are typed on a keyboard that lacks their letters.
func (n *inflection) withRespellings(words []string) []string {
	if n.spellings == nil {
		return words
	}
	words = slices.Clip(words)
	for _, word := range words {
		lower := strings.ToLower(text.Compose(word))
		respelt := lower
		for _, c := range n.spellings {
			respelt = strings.ReplaceAll(respelt, c.from, c.to)
		}
		if respelt != lower {
			words = append(words, respelt)
		}
	}
	return words
}
