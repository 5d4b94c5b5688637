package parse

import (
	"strings"
)

// joinBrokenName finds a name that the end of the first command cuts in two, as "then" does "now and
// then book". It returns the line with that name spelt as one word, or "".
func (p *parser) joinBrokenName() string {
	if p.count == 0 || p.best.text != "" || p.is(direction, p.words[0].text) {
		return ""
	}
	cut, lower := int(p.words[p.count-1].end), strings.ToLower(p.line)
	if strings.TrimFunc(p.line[cut:], breaksWord) == "" || len(lower) != len(p.line) {
		return ""
	}
	for _, noun := range p.inScope() {
		for _, name := range append([]string{noun.Name}, noun.Aliases...) {
			name = strings.ToLower(name)
			at := strings.Index(lower, " "+name) + 1
			end := at + len(name)
			if at == 0 || at > cut+1 || end <= cut || end < len(lower) && !breaksWord(rune(lower[end])) || strings.TrimFunc(lower[cut:end], breaksWord) == "" {
				continue
			}
			return p.line[:at] + strings.Join(strings.Fields(p.nameKey(name)), "-") + "-" + p.line[end:]
		}
	}
	return ""
}
