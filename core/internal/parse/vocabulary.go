package parse

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"gloam/content"
	"gloam/core/internal/phrase"
	"gloam/core/internal/text"
)

// part is a set of the parts that a small word can play. The vocabulary's file explains each.
type part uint32

const (
	article part = 1 << iota
	dangling
	title
	preposition
	and
	then
	everything
	each
	afterEach
	except
	afterExcept
	it
	himOrHer
	them
	again
	oops
	unit
	laterUnit
	allChoices
	afterChoice
	other
	particle
	indefinite
	floor
	number
	ordinal
	direction
)

// partNames are in the order of the parts.
var partNames = []string{
	"article", "dangling", "title", "preposition", "and", "then", "everything", "each", "after_each", "except", "after_except",
	"it", "him_or_her", "them", "again", "oops", "unit", "later_unit", "all_choices", "after_choice", "other", "particle", "indefinite", "floor",
	"number", "ordinal", "direction",
}

var directionIDs = []string{"north", "south", "east", "west", "northeast", "northwest", "southeast", "southwest", "up", "down", "in", "out"}

// Vocabulary is the small words of a language. It never changes, so goroutines may share it.
type Vocabulary struct {
	// buckets is indexed by bucketOf. Every word of every name is looked up, and a map or a text.Index is slower at that.
	buckets [256][]smallWord
	// directions has the usual word for each direction.
	directions []string
	inflection
	// AsTyped has messages repeat words with their capitals and accents. The standard
	// vocabulary repeats them folded, as release 1 did.
	AsTyped bool
}

type smallWord struct {
	text      string
	parts     part
	position  int
	direction string
}

func bucketOf(word string) uint8 { return word[0]*31 + word[len(word)-1]*7 + uint8(len(word)) }

// StandardVocabulary returns the engine's own small words.
var StandardVocabulary = sync.OnceValue(func() *Vocabulary {
	// The file is embedded, and every test of the parser reads it.
	data, _ := content.Files.ReadFile("std/vocabulary/grammar.txt")
	v, err := ReadVocabulary(string(data))
	if err != nil {
		panic(err)
	}
	return v
})

// ReadVocabulary reads a file like content/std/vocabulary/grammar.txt.
func ReadVocabulary(source string) (*Vocabulary, error) {
	v := new(Vocabulary)
	if err := phrase.EachEntry(source, v.Add); err != nil {
		return nil, err
	}
	return v, nil
}

// Add takes one entry of such a file, while the vocabulary is being made. A spelling counts for the entries after it.
func (v *Vocabulary) Add(head, list string) error {
	var words []string
	if list != "" {
		words = text.Items(list, "|")
	}
	if slices.ContainsFunc(words, func(word string) bool { return foldWord(word) == "" }) {
		return fmt.Errorf("%q has an empty word", head)
	}
	if isRule, err := v.addRules(head, words); isRule {
		return err
	}
	meaning, err := readMeaning(head)
	if err != nil {
		return err
	} else if meaning.parts == direction && words == nil {
		return fmt.Errorf("%q needs a word", head)
	} else if meaning.parts == direction {
		v.directions = append(v.directions, strings.ToLower(words[0]))
	}
	for _, word := range v.withRespellings(words) {
		meaning.text = foldWord(word)
		bucket := &v.buckets[bucketOf(meaning.text)]
		*bucket = append(*bucket, meaning)
	}
	return nil
}

func readMeaning(head string) (meaning smallWord, err error) {
	name, which, qualified := strings.Cut(head, ".")
	index := slices.Index(partNames, name)
	if index < 0 {
		return meaning, fmt.Errorf("%q is no part that a word can play%s", head, text.Hint(name, partNames))
	}
	switch meaning.parts = 1 << index; {
	case meaning.parts == direction:
		if meaning.direction = which; !slices.Contains(directionIDs, which) {
			err = fmt.Errorf("%q names no direction%s", head, text.Hint(which, directionIDs))
		}
	case meaning.parts == ordinal || meaning.parts == number:
		if meaning.position, _ = strconv.Atoi(which); meaning.position < 1 {
			err = fmt.Errorf("%q needs a position, as in %s.1", head, name)
		}
	case qualified:
		err = fmt.Errorf("%q takes nothing after a dot", name)
	}
	return meaning, err
}

// find returns the meaning of a folded word in one of some parts, or nil.
func (v *Vocabulary) find(parts part, word string) *smallWord {
	if word == "" {
		return nil
	}
	bucket := v.buckets[bucketOf(word)]
	for i := range bucket {
		if bucket[i].parts&parts != 0 && bucket[i].text == word {
			return &bucket[i]
		}
	}
	return nil
}

func (v *Vocabulary) is(parts part, word string) bool { return v.find(parts, word) != nil }

func (v *Vocabulary) isJoiner(word string) bool { return word == "," || word == "&" || v.is(and, word) }

// numeral is a number's word in digits. Any other word is returned as it is.
func (v *Vocabulary) numeral(word string) string {
	if found := v.find(number, word); found != nil {
		return strconv.Itoa(found.position)
	}
	return word
}

func (v *Vocabulary) isNumber(word string) bool { return isNumeric(word) || v.is(number, word) }

// Count reads a typed word as a whole number, in digits or spelt out.
func (v *Vocabulary) Count(word string) (count int, isNumber bool) {
	count, err := strconv.Atoi(v.numeral(text.Fold(word)))
	return count, err == nil
}
