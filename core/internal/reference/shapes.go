// Package reference writes the Lua API's reference and editor stubs, from the
// tables that the loader itself uses. After a change to those, run
//
//	go test ./core/internal/reference -update
package reference

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/script"
)

// shape is a kind of table: a declaration, a table inside one, or fields that several share.
type shape struct {
	// kind is the word that declares it, if one does.
	kind, name, doc string
	// own is its fields, apart from those of the shapes that it includes.
	own      []*script.Field
	includes []string
	typ      reflect.Type
}

func shapeDocs() map[string]string {
	return map[string]string{
		"Def":        "What every declaration has.",
		"Outcome":    "What happens: text, then effects in the order of these fields, then at most one exit. A string is an outcome's text alone, and a function its run alone. The member is the one picked for the check or named by the command, and otherwise the leader.",
		"Look":       "How something shows on the map and in the first-person picture.",
		"Scene":      "What an event and a step share. Its outcome happens on entering it; then it waits, if it has choices or asks something.",
		"Lock":       "What may bar a gate or a link.",
		"Physics":    "How an item takes part in the world of a parser game.",
		"Person":     "What a creature does besides fighting.",
		"Topic":      "Something to ask a creature about, or to look up in an item. A string or a function is its outcome alone.",
		"Rulebook":   "The hooks that see every action: the campaign's before, the board's before, the action, the board's after, the campaign's after.",
		"Progress":   "An outcome's effects on the score, the topics and the timers. They come after note.",
		"Award":      "Points for the score.",
		"Conduct":    "How a creature moves and fights.",
		"Strike":     "How far a blow reaches, and what it does besides damage. See [Fights](fights.md).",
		"Attack":     "One of a creature's blows.",
		"Trick":      "Something that a creature does in place of its usual blow.",
		"Sign":       "Something on a tile that is only seen by looking. A string is its text alone.",
		"Disguise":   "How an item seems until its kind is identified. A string is its first field alone.",
		"Trader":     "What a creature buys and sells.",
		"Trap":       "What makes a placed event a trap. true is one with the defaults.",
		"Walker":     "Who walks alone, in a solo campaign.",
		"Reaction":   "What a tile turns into. A string is the tile alone.",
		"Background": "What a race, a calling or a quirk gives a character.",
		"Case":       "An outcome that happens only sometimes. One with neither when nor chance always holds.",
		"Check":      "A test of two stats.",
		"Entry":      "What a character of a map stands for.",
		"Expect":     "What must hold after a test's lines. Words are compared without case.",
		"Fight":      "The creatures of a fight exit, and its ends. A string is one creature's id.",
		"Gate":       "A way to another board. A string is that board's id alone.",
		"Generator":  "Makes a grid. A string or a function is its first value alone.",
		"Param":      "A whole-number parameter of a puzzle.",
		"Phase":      "A stage of a creature's fight. Its outcome happens as it begins, and the conduct that it leaves out stays as before.",
		"Placement":  "Puts something in a particular kind of place. A string is its id alone.",
		"Pose":       "A puzzle exit. A string is the puzzle's id alone.",
		"Record":     "A named figure that the Hall of Fame ranks.",
		"Evidence":   "What a trial shows of a stat. Each is a list of clauses in the past tense, without a subject or a full stop, such as \"took the weight in one hand\".",
		"Recruit":    "Who joins. Whatever is left out is rolled.",
		"Recruiting": "How a party is made.",
		"Secret":     "The secret code, and what it does.",
		"Daily":      "The run that everybody is given for a day. Its seed comes from the date, or from a hall.",
	}
}

// simple is a type that is written in a form of its own.
type simple struct{ name, stub, doc string }

// simples is by the name of the Go type.
func simples() map[string]simple {
	return map[string]simple{
		"Text":     {"Text", "string|Hook", "A string with placeholders such as `{member}`, or a function of `g` that returns one and changes nothing."},
		"Amount":   {"Amount", "integer|string|Hook", "A whole number, dice such as `\"2d4+1\"`, or a function of `g` that returns either."},
		"Counts":   {"Counts", "string|string[]|table<string|integer, Amount>|Hook|false", "An id (`\"rope\"`), a list of ids, amounts by id (`{ coin = \"2d6\" }`), or a function of `g` that returns one of those."},
		"Names":    {"Names", "string|string[]", "A word, or a list of words."},
		"Flag":     {"Flag", "boolean|Hook", "true, false, or a function of `g` that says which and changes nothing."},
		"Needs":    {"Needs", "Names|Hook", "Names, or a function of `g`."},
		"Rows":     {"Rows", "string|string[]", "A drawing: one string of several lines, or a list of strings. The indentation that all rows share is dropped."},
		"Glyph":    {"Glyph", "string", "One character, one column wide."},
		"Color":    {"Color", "string", "`\"#rrggbb\"`, `\"#rgb\"`, or one of " + strings.Join(campaign.ColorNames(), ", ") + "."},
		"Vars":     {"Vars", "table<string, any>", "A table of name = value. A value is a number, a string, a boolean, or a table of those."},
		"Settable": {"Assignments", "table<string, Hook|number|string|boolean|table>", "Like Vars, but a value may be a function of `g` that returns it."},
		"Func":     {"Hook", "fun(g: Game, c: Context): any", "A function that gets `g` and a context, `c`. Generators and rounds get `rng` and `params` instead."},
	}
}

// shapes lists the declarations, and then the other tables by name.
func shapes() (declarations, parts []shape) {
	kinds := []campaign.Kind{{Name: "campaign", Doc: "The campaign itself, declared once. Its text is the intro.", Type: reflect.TypeFor[campaign.Settings]()}}
	kinds = append(kinds, campaign.Kind{Name: "mod", Doc: "A [mod](mods.md), declared once, in its mod.lua.", Type: reflect.TypeFor[campaign.Mod]()})
	for _, kind := range new(campaign.Campaign).Kinds() {
		if kinds = append(kinds, kind); kind.Name == "event" {
			kinds = append(kinds,
				campaign.Kind{Name: "step", Doc: "A named pause, declared inside an event.", Type: reflect.TypeFor[campaign.Step]()},
				campaign.Kind{Name: "choice", Type: reflect.TypeFor[campaign.Choice](),
					Doc: "An answer, declared inside an event or a step. Its first text is its label, which also gives it an id if it is declared without one. With a check, its own effects come before the result's."})
		}
	}
	var queue []reflect.Type
	seen := map[reflect.Type]bool{}
	for _, kind := range kinds {
		declared, inside := shapeOf(kind.Type)
		declared.kind, declared.name, declared.doc = kind.Name, declarationName(kind.Name), kind.Doc
		declarations, queue, seen[kind.Type] = append(declarations, declared), append(queue, inside...), true
	}
	for ; len(queue) > 0; queue = queue[1:] {
		if !seen[queue[0]] {
			part, inside := shapeOf(queue[0])
			parts, queue, seen[queue[0]] = append(parts, part), append(queue, inside...), true
		}
	}
	slices.SortFunc(parts, func(a, b shape) int { return strings.Compare(a.name, b.name) })
	return declarations, parts
}

func declarationName(kind string) string { return strings.ToUpper(kind[:1]) + kind[1:] + "Declaration" }

// shapeOf also returns the tables that the shape includes or holds.
func shapeOf(t reflect.Type) (s shape, inside []reflect.Type) {
	s = shape{name: t.Name(), doc: shapeDocs()[t.Name()], typ: t}
	for i := range t.NumField() {
		if field := t.Field(i); field.Anonymous {
			s.includes, inside = append(s.includes, field.Type.Name()), append(inside, field.Type)
		}
	}
	for _, field := range script.Fields(t) {
		if field.Owner != t && field.Name != "2" {
			continue
		}
		held := field.Type
		for held.Kind() == reflect.Pointer || held.Kind() == reflect.Slice || held.Kind() == reflect.Map {
			held = held.Elem()
		}
		if s.own = append(s.own, field); held.Kind() == reflect.Struct && len(script.Fields(held)) > 0 {
			inside = append(inside, held)
		}
	}
	return s, inside
}

// isPart reports whether a field is the choices or steps declared inside a table.
func isPart(field *script.Field) bool { return field.Name == "choice" || field.Name == "step" }

// notation is a way of writing types.
type notation struct {
	// table writes a shape's name, and simple a simple type's.
	table  func(reflect.Type) string
	simple func(string) string
	// list and dictionary are formats for what holds another type.
	list, dictionary func(string) string
}

func (n notation) write(t reflect.Type) string {
	if known, isSimple := simples()[t.Name()]; isSimple {
		return n.simple(known.name)
	}
	switch t {
	case reflect.TypeFor[campaign.Drawing]():
		return n.simple("Rows")
	case reflect.TypeFor[campaign.File]():
		return "string"
	case reflect.TypeFor[campaign.PartyMode]():
		return `"full"|"solo"|false`
	}
	switch t.Kind() {
	case reflect.Pointer:
		return n.write(t.Elem())
	case reflect.Slice:
		return n.list(n.write(t.Elem()))
	case reflect.Map:
		return n.dictionary(n.write(t.Elem()))
	case reflect.Struct:
		return n.table(t)
	case reflect.Int:
		return "integer"
	case reflect.Bool:
		return "boolean"
	case reflect.String:
		return "string"
	}
	return "any"
}

func quoted(words []string) []string {
	all := make([]string, len(words))
	for i, word := range words {
		all[i] = strconv.Quote(word)
	}
	return all
}

func sortedSimples() []simple {
	return slices.SortedFunc(maps.Values(simples()), func(a, b simple) int { return strings.Compare(a.name, b.name) })
}
