package lint

import (
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/reference"
)

func (c *checker) checkPlaceholders() {
	known := c.placeholders()
	for _, template := range c.Templates {
		if !strings.HasPrefix(template.From, "sprite ") && template.Field != "when" {
			c.checkTemplate(template, known)
		}
	}
}

// placeholders lists every name that is filled in somewhere.
func (c *checker) placeholders() []string {
	known := slices.Concat([]string{"leader"}, c.ids("var"), c.ids("option"))
	for _, field := range reference.Context() {
		known = append(known, field.Name)
	}
	for _, verb := range c.Verbs.All() {
		for _, slot := range braced(strings.Join(slices.Concat(verb.Words, verb.Patterns), " ")) {
			name, _, _ := strings.Cut(strings.TrimSuffix(slot, "+"), ":")
			known = append(known, strings.TrimSpace(name))
		}
	}
	return known
}

// checkTemplate leaves alone drawn lines, and braces round anything but a name.
func (c *checker) checkTemplate(template campaign.Template, known []string) {
	prose{c}.checkVariety(template, known)
	for line := range strings.Lines(template.Text) {
		if strings.HasPrefix(strings.TrimSpace(line), "|") {
			continue
		}
		for _, name := range braced(line) {
			isName := name != "" && name[0] >= 'A' && !strings.ContainsFunc(name, func(r rune) bool { return r != '.' && (r > 'z' || !isWordByte(byte(r))) })
			if !isName {
				prose{c}.checkReckoning(name, template)
			}
			if !isName || slices.Contains(known, name) {
				continue
			}
			if head, form, _ := strings.Cut(name, "."); slices.Contains(known, head) && c.program.Wording.Catalogue().HasForm(form) {
				continue
			}
			hint := prose{c}.nameHint(name, known)
			if head, form, _ := strings.Cut(name, "."); slices.Contains(known, head) && hint == "" {
				hint = c.hint(head+"."+form, func() []string { return c.formsOf(head) })
			}
			c.warn(c.near(template.Pos, "{"+name+"}"), "{%s} is no variable, option or context field, so it is shown as it stands%s", name, hint)
		}
	}
}

// braced lists what stands between each innermost pair of braces.
func braced(template string) (names []string) {
	for _, part := range strings.Split(template, "{")[1:] {
		if name, _, closed := strings.Cut(part, "}"); closed {
			names = append(names, name)
		}
	}
	return names
}
