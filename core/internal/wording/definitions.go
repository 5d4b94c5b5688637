package wording

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/phrase"
	"gloam/core/internal/text"
)

// definitions is the words in the standard definitions. Each text counts as a message, whose
// id is its place: "stat.strength.name", "verb.push.text". Each verb counts as a command.
type definitions struct {
	*campaign.Campaign
	texts map[string]*standardText
}

type standardText struct {
	words string
	// isList is true where the words are several, with | between them.
	isList bool
}

// shownFields are those that a player reads, besides the ones of type Text.
var shownFields = []string{"name", "short", "help", "high", "low", "strikes", "adjective"}

func definitionsOf(standard *campaign.Campaign) *definitions {
	d := &definitions{standard, map[string]*standardText{}}
	for _, kind := range standard.Kinds() {
		if kind.Name == "sprite" {
			continue
		}
		for _, def := range kind.Shelf.Definitions() {
			eachText(reflect.ValueOf(def), kind.Name+"."+def.Base().ID, func(id string, field reflect.Value) {
				verb, isVerb := def.(*campaign.Verb)
				if words := wordsIn(field); words != "" && !(isVerb && verb.Hidden && strings.HasSuffix(id, ".name")) {
					d.texts[id] = &standardText{words, field.Kind() == reflect.Slice}
				}
			})
		}
	}
	return d
}

// eachText visits the strings and lists of strings that a player may read.
func eachText(value reflect.Value, path string, visit func(id string, field reflect.Value)) {
	switch value.Kind() {
	case reflect.Pointer:
		eachText(value.Elem(), path, visit)
	case reflect.Slice:
		for i := range value.Len() {
			eachText(value.Index(i), path+"."+strconv.Itoa(i+1), visit)
		}
	case reflect.Struct:
		for field, inner := range value.Fields() {
			name := field.Tag.Get("lua")
			if name == "1" {
				name = "text"
			}
			switch {
			case field.Anonymous:
				eachText(inner, path, visit)
			case name != "" && field.Type == reflect.TypeFor[campaign.Text]():
				visit(path+"."+name, inner.FieldByName("Plain"))
			case slices.Contains(shownFields, name) && (inner.Kind() == reflect.String || field.Type == reflect.TypeFor[campaign.Names]()):
				visit(path+"."+name, inner)
			case name != "":
				eachText(inner, path+"."+name, visit)
			}
		}
	}
}

func wordsIn(field reflect.Value) string {
	if names, isList := field.Interface().(campaign.Names); isList {
		return strings.Join(names, " | ")
	}
	return field.String()
}

// placeholders lists the {name} and {name.form} of a campaign's text, each whole and in its two parts.
func placeholders(source string) [][]string {
	if !strings.Contains(source, "{") {
		return nil
	}
	return regexp.MustCompile(`\{(\w+)(?:\.([^{}\s:]+))?\}`).FindAllStringSubmatch(source, -1)
}

// arguments lists the placeholders that a standard text may use.
func (d *definitions) arguments(id string) (names []string) {
	for _, found := range placeholders(d.texts[id].words) {
		names = append(names, found[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (d *definitions) check(id, source string, words *phrase.Catalogue) error {
	if source == "" && !strings.HasSuffix(id, ".text") {
		return errors.New("it cannot be empty")
	}
	known := d.arguments(id)
	if parts := strings.Split(id, "."); parts[0] == "verb" {
		known = append(known, slotsInAll(d.Verbs.Get(parts[1]).Patterns)...)
	}
	for _, found := range placeholders(source) {
		if !slices.Contains(known, found[1]) && found[1] != "member" && found[1] != "leader" {
			return fmt.Errorf("there is no argument %q", found[1])
		} else if found[2] != "" && !words.HasForm(found[2]) {
			return fmt.Errorf("%s has no form %q", found[1], found[2])
		}
	}
	return nil
}

// apply gives a campaign's definitions new words, wherever they still have the standard ones.
// That takes in those that are like a standard one, and leaves out what has been amended.
func (d *definitions) apply(c *campaign.Campaign, texts map[string]string, verbs map[string][]string) {
	standardKinds := d.Kinds()
	for i, kind := range c.Kinds() {
		if len(standardKinds[i].Shelf.Defs()) == 0 || kind.Name == "sprite" {
			continue
		}
		for _, def := range kind.Shelf.Definitions() {
			origin := originOf(def.Base(), kind.Shelf, standardKinds[i].Shelf)
			if origin == "" {
				continue
			}
			eachText(reflect.ValueOf(def), kind.Name+"."+origin, func(id string, field reflect.Value) {
				if words, replaced := texts[id]; replaced && wordsIn(field) == d.texts[id].words {
					setWords(field, words)
				}
			})
			if verb, isVerb := def.(*campaign.Verb); isVerb && verbs[origin] != nil && slices.Equal(verb.Patterns, d.Verbs.Get(origin).Patterns) {
				verb.Patterns = verbs[origin]
			}
		}
	}
}

// originOf is the id of the standard definition that one is, or is like, or else "".
func originOf(def *campaign.Def, own, standard campaign.Shelf) string {
	const longestLineage = 50
	for range longestLineage {
		if standard.Has(def.Like) {
			return def.Like
		} else if standard.Has(def.ID) {
			return def.ID
		} else if def = own.Def(def.Like); def == nil {
			break
		}
	}
	return ""
}

func setWords(field reflect.Value, words string) {
	if field.Kind() == reflect.String {
		field.SetString(strings.ReplaceAll(words, `\n`, "\n"))
	} else {
		field.Set(reflect.ValueOf(campaign.Names(text.Items(words, "|"))))
	}
}
