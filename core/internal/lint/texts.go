package lint

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"gloam/core/internal/campaign"
	"gloam/core/internal/text"
	"gloam/core/internal/weave"
)

// prose checks the conditions and alternatives that are written as text.
type prose struct{ *checker }

// checkWrittenConditions finds the names in each `when = "..."` that mean nothing. Play would fail on them.
func (c prose) checkWrittenConditions() {
	var known []string
	for _, template := range c.Templates {
		if template.Field != "when" {
			continue
		}
		if known == nil {
			known = c.placeholders()
		}
		// The loader has reported one that cannot be read.
		if condition, err := weave.ParseCondition(template.Text); err == nil {
			c.checkCondition(condition, template, known, c.fail)
		}
	}
}

type reporter func(at campaign.Pos, format string, args ...any)

func (c prose) checkCondition(whole *weave.Condition, in campaign.Template, known []string, report reporter) {
	whole.Each(func(part *weave.Condition) {
		at := c.near(in.Pos, part.Name)
		switch {
		case part.Operator == weave.Seen:
			c.checkVisitable(in.From, part.Name, at, report)
		case part.Operator == weave.Has && !c.Items.Has(part.Name):
			report(at, "%s", c.unknown([]string{"item"}, part.Name))
		case part.Operator != weave.Variable || slices.Contains(known, part.Name) || strings.HasPrefix(part.Name, "self."):
		case c.isVisitable(in.From, part.Name):
			report(at, "%q is no variable; to count its visits, write `seen %s`", part.Name, part.Name)
		case c.Items.Has(part.Name):
			report(at, "%q is no variable; to count it among what is carried, write `has %s`", part.Name, part.Name)
		default:
			report(at, "%q in this condition is no variable, option or context field%s", part.Name, c.nameHint(part.Name, known))
		}
		for _, operand := range part.Operands {
			_, isText := c.Vars[operand.Name].(string)
			_, isNumber := operand.Value.(float64)
			if part.Orders() && (operand.Operator == weave.Variable && isText || operand.Operator == weave.Value && !isNumber) {
				c.warn(at, "%s compares numbers, and %s is not one", part.Operator, operand)
			}
		}
	})
}

// checkReckoning finds a brace that was meant to work something out, such as {coins + 1} or {seen hub}.
func (c prose) checkReckoning(inside string, in campaign.Template) {
	first, rest := inside, ""
	if at := strings.IndexAny(inside, " +-*/%<>="); at > 0 {
		first, rest = inside[:at], strings.TrimSpace(inside[at:])
	}
	counts := first == "seen" && c.isVisitable(in.From, rest) || first == "has" && c.Items.Has(rest)
	if rest != "" && !strings.ContainsAny(rest, ":|") && (counts || c.has("var", first) && strings.ContainsAny(rest[:1], "+-*/%<>=")) {
		c.warn(c.near(in.Pos, "{"+inside), "{%s} is shown as it stands: only a name is filled in, so put it in a variable, or make the text a function", inside)
	}
}

// nameHint suggests a spelling, or "coins" for "g.vars.coins".
func (c prose) nameHint(name string, known []string) string {
	hint := c.hint(name, func() []string { return known })
	if last := name[strings.LastIndexByte(name, '.')+1:]; slices.Contains(known, last) && hint == "" {
		return " (did you mean \"" + last + "\"?)"
	}
	return hint
}

// eventOf is the event among whose steps and choices a declaration's names are looked for, or "".
func eventOf(from string) string {
	if event, isEvent := strings.CutPrefix(from, "event "); isEvent {
		return event
	}
	return ""
}

func (c prose) isVisitable(from, name string) bool {
	_, err := c.Visitable(eventOf(from), name)
	return err == nil
}

// checkVisitable lets ".step" pass in code and in puzzles, which may run inside any event.
func (c prose) checkVisitable(from, name string, at campaign.Pos, report reporter) {
	if len(c.problems) >= mostProblems || strings.HasPrefix(name, ".") && (from == "" || strings.HasPrefix(from, "puzzle ")) {
		return
	}
	if _, err := c.Visitable(eventOf(from), name); err != nil {
		report(at, "%v", err)
	}
}

// checkVariety finds the mistakes in a text's conditions and alternatives.
func (c prose) checkVariety(template campaign.Template, known []string) {
	report := c.warn
	if c.Has(campaign.BrokenText) {
		report = c.fail
	}
	parts := weave.Parse(template.Text)
	c.checkLookalikes(parts, template.Pos)
	parts.Each(func(part weave.Part) {
		start := strings.TrimSpace(part.Source[:strings.IndexAny(part.Source+"\n", "\n:\"\\")])
		at := c.near(template.Pos, start)
		switch {
		case part.Mistake != nil:
			report(at, "in %.40s ...}: %v", strings.TrimSuffix(start, "}"), part.Mistake)
		case part.Kind == weave.If:
			c.checkCondition(part.Condition, template, known, report)
			if last := part.Alternatives[len(part.Alternatives)-1]; len(last) > 0 && strings.HasPrefix(last[0].Source, "else:") {
				c.warn(at, `this "else:" is shown as it stands; the | is enough`)
			}
		case part.Kind != weave.Once && len(part.Alternatives) == 1:
			c.warn(at, "this %s has only one text; put | between them", part.Kind)
		case slices.Contains(neverTold(), template.Field) || c.refusesAt(template):
			c.warn(at, "this %s will never move on, since showing this text changes nothing in the run", part.Kind)
		}
		for _, alternative := range part.Alternatives {
			c.checkLookalikes(alternative, at)
		}
	})
}

// neverTold lists the fields whose text is shown outside any action that commits.
func neverTold() []string { return []string{"goal", "rules", "credits", "blocked", "description"} }

func (c prose) refusesAt(template campaign.Template) bool {
	if c.refusals == nil {
		c.refusals = map[string]bool{}
		for path, outcome := range c.Outcomes() {
			if outcome.Refuse {
				c.refusals[campaign.OwnerOf(path)+outcome.Text.Plain] = true
			}
		}
	}
	return c.refusals[template.From+template.Text]
}

// lookalike is a brace that starts as one that varies does, or has bars in it.
var lookalike = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\{\s*(?:([^{}:|\n]+):)?(?:[^{}|]|\{[^{}]*\})*(\|)?`)
})

// checkLookalikes finds what was surely meant to vary, and does not.
func (c prose) checkLookalikes(parts weave.Text, at campaign.Pos) {
	var kinds []string
	for _, kind := range weave.Kinds() {
		kinds = append(kinds, string(kind))
	}
	for _, part := range parts {
		if part.Kind != weave.Plain || strings.HasPrefix(strings.TrimSpace(part.Source), "|") || strings.Contains(part.Source, "\n|") {
			continue
		}
		for _, found := range lookalike().FindAllStringSubmatch(part.Source, mostProblems) {
			head, barred := strings.TrimSpace(found[1]), found[2] != ""
			_, notCondition := weave.ParseCondition(head)
			word, _, _ := strings.Cut(text.Fold(strings.TrimLeft(found[0], "{ ")), " ")
			meant, at := strings.TrimSuffix(word, ":"), c.near(at, "{"+head)
			if !slices.Contains(kinds, meant) {
				meant = text.Nearest(meant, kinds)
			}
			switch {
			case !barred && head == "":
			case meant == string(weave.If):
				c.warn(at, "this brace is shown as it stands: it must start {if CONDITION:")
			case meant != "":
				c.warn(at, "this brace is shown as it stands: it must start {%s:", meant)
			case notCondition == nil && (barred || c.has("var", word)):
				c.warn(at, "{%s: ...} is shown as it stands: a condition is written {if %[1]s: ...}", head)
			case barred:
				c.warn(at, "this brace is shown as it stands: alternatives start with one of %s, and a colon", strings.Join(kinds[1:], ", "))
			}
		}
	}
}
