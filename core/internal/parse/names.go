package parse

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"gloam/core/internal/text"
)

// fit is how well words suit a name, or a line suits a pattern; more is better.
// Between noFit and unfinished lie the readings that failed, by how far they got.
type fit int

const (
	noFit      fit = 0
	unfinished fit = 1000 + iota // the line stops short of a slot
	byEnding                     // "worm" for a glowworm
	byPrefix
	unfinishedAfterWord // "look at" is not a look at the attic
	byWords
	byAlias
	exactly
)

// nameKey is a name as it is compared: folded words, with no punctuation or
// articles, unless that is all there is to it. A plain name costs no allocation.
func (v *Vocabulary) nameKey(name string) string {
	folded := text.Fold(name)
	plain := !strings.ContainsFunc(folded, func(r rune) bool { return r != ' ' && splitsName(r) })
	for word := range strings.SplitSeq(folded, " ") {
		plain = plain && !v.is(article, word)
	}
	if plain {
		return folded
	}
	words := strings.FieldsFunc(strings.ReplaceAll(folded, "'", ""), splitsName)
	if len(words) == 0 {
		return folded
	}
	if slices.ContainsFunc(words, func(word string) bool { return !v.is(article, word) }) {
		words = slices.DeleteFunc(words, func(word string) bool { return v.is(article, word) })
	}
	return strings.Join(words, " ")
}

func splitsName(r rune) bool { return (r < 'a' || r > 'z') && (unicode.IsPunct(r) || r == ' ') }

// key is the nameKey of a run of words.
func (s *sentence) key(from, to int) string {
	return s.nameKey(s.line[s.words[from].start:s.words[to-1].end])
}

func (v *Vocabulary) nameKeys(name string, aliases []string) []string {
	keys := append(make([]string, 0, 1+len(aliases)), v.nameKey(name))
	for _, alias := range aliases {
		keys = append(keys, v.nameKey(alias))
	}
	if v.spellings != nil {
		for _, respelt := range v.withRespellings(append([]string{name}, aliases...))[len(keys):] {
			keys = append(keys, v.nameKey(respelt))
		}
	}
	return keys
}

// knownNames keeps the keys of nouns from line to line.
type knownNames struct {
	sync.Mutex
	byName map[string]knownName
}

type knownName struct{ aliases, keys []string }

func (k *knownNames) keys(v *Vocabulary, noun *Noun) []string {
	const mostKept = 1024
	k.Lock()
	defer k.Unlock()
	known, kept := k.byName[noun.Name]
	if !kept || !slices.Equal(known.aliases, noun.Aliases) {
		if k.byName == nil || len(k.byName) >= mostKept {
			k.byName = map[string]knownName{}
		}
		known = knownName{slices.Clone(noun.Aliases), v.nameKeys(noun.Name, noun.Aliases)}
		k.byName[noun.Name] = known
	}
	return known.keys
}

// fitKeys compares a key with those of a name and its aliases. A part of a name is any of
// its words, in any order. Plural is true if the key asks for several.
func (v *Vocabulary) fitKeys(key string, names []string) (result fit, plural bool) {
	if whole := fitWhole(key, names); whole != noFit || v.is(article, key) {
		return whole, false
	}
	result = byWords
	for typed := range strings.SplitSeq(key, " ") {
		best, several := noFit, false
		for _, name := range names {
			for known := range strings.SplitSeq(name, " ") {
				if f, isPlural := v.fitWord(typed, known); f > best {
					// Before the noun, what looks like a plural is an adjective's ending.
					best, several = f, isPlural && (strings.HasSuffix(name, known) || !v.shareStem(typed, known))
				}
			}
		}
		if result, plural = min(result, best), plural || several; result == noFit {
			return noFit, false
		}
	}
	return result, plural
}

func fitWhole(key string, names []string) fit {
	switch slices.Index(names, key) {
	case -1:
		return noFit
	case 0:
		return exactly
	}
	return byAlias
}

func (v *Vocabulary) fitWord(typed, known string) (result fit, plural bool) {
	switch {
	case typed == "" || known == "":
		return noFit, false
	case typed == known:
		return byWords, false
	case v.isPlural(typed, known):
		return byWords, true
	case v.isPlural(known, typed) || v.shareStem(typed, known):
		return byWords, false
	case isDigit(typed[0]): // 1 is not short for 10
		return noFit, false
	case strings.HasPrefix(known, typed):
		return byPrefix, false
	case strings.HasSuffix(known, typed) && (len(typed) >= v.compound || typed[0] > unicode.MaxASCII):
		return byEnding, false
	}
	return noFit, false
}

// bestFits returns the indexes that measure best, if any fits at all.
func bestFits(count int, measure func(i int) fit) (found []int, best fit) {
	for i := range count {
		if f := measure(i); f > best {
			found, best = append(found[:0], i), f
		} else if f == best && f != noFit {
			found = append(found, i)
		}
	}
	return found, best
}

// misspelling finds the first word of key that fits no word of the names, and
// the nearest that would.
func (v *Vocabulary) misspelling(key string, names []string) (wrong, suggestion string) {
	var known []string
	for _, name := range names {
		known = append(known, strings.Fields(v.nameKey(name))...)
	}
	for typed := range strings.SplitSeq(key, " ") {
		if !slices.ContainsFunc(known, func(word string) bool { f, _ := v.fitWord(typed, word); return f != noFit }) {
			return typed, v.asWritten(text.Nearest(typed, known), names...)
		}
	}
	return "", ""
}

// asWritten is a key as a message repeats it, given the texts that its words came from.
func (v *Vocabulary) asWritten(key string, sources ...string) string {
	if !v.AsTyped {
		return key
	}
	words, written := strings.Fields(key), strings.FieldsFunc(strings.Join(sources, " "), splitsName)
	for i, word := range words {
		if at := slices.IndexFunc(written, func(w string) bool { return foldWord(w) == word }); at >= 0 {
			words[i] = written[at]
		}
	}
	return strings.Join(words, " ")
}
