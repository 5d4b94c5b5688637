package repl

import (
	"strings"
	"unicode/utf8"
)

// completion is the candidates that further Tabs go through.
type completion struct {
	candidates []string
	next       int
}

// completeLine takes the text before the cursor as far as its candidates agree.
// Where they part it lists them, and each further Tab tries the next.
func (e *editor) completeLine() {
	before, after := e.line[:e.cursor], e.line[e.cursor:]
	if c := &e.completion; len(c.candidates) > 0 {
		e.replace(c.candidates[c.next%len(c.candidates)], after)
		c.next++
		return
	}
	candidates := e.complete(before)
	switch len(candidates) {
	case 0:
		return
	case 1:
		e.replace(candidates[0], after)
		return
	}
	shared := sharedStart(candidates)
	if len(shared) > len(before) {
		e.replace(shared, after)
	}
	e.completion, e.notice = completion{candidates: candidates}, e.listed(candidates, strings.LastIndexByte(shared, ' ')+1)
}

func sharedStart(lines []string) string {
	shared := lines[0]
	for _, line := range lines[1:] {
		for !strings.HasPrefix(line, shared) {
			_, size := utf8.DecodeLastRuneInString(shared)
			shared = shared[:len(shared)-size]
		}
	}
	return shared
}

// listed names the candidates, without the words that they all start with.
func (e *editor) listed(candidates []string, skip int) string {
	const most = 18
	var names []string
	for _, candidate := range candidates[:min(len(candidates), most)] {
		names = append(names, strings.TrimSpace(candidate[skip:]))
	}
	return e.say("completions", names, len(candidates)-len(names))
}
