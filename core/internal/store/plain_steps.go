package store

import (
	"strconv"
	"strings"

	"gloam/core/internal/state"
)

// shortestStep is the least that EncodeLine writes for one.
const shortestStep = len(`{"do":"","turn":0,"check":0}`)

// stepReader reads the commonest of what EncodeLine writes, several times faster than package json.
type stepReader struct {
	rest   string
	failed bool
}

// decodeLine leaves to package json any line that is not of plain steps.
func decodeLine(line string) (steps []Step, err error) {
	in := stepReader{rest: line}
	steps = make([]Step, 0, min(strings.Count(line, `"check"`), len(line)/shortestStep))
	for more := in.has("["); more && !in.failed; more = in.has(",") {
		steps = append(steps, in.step())
	}
	if !in.failed && len(steps) > 0 && in.rest == "]" {
		return steps, nil
	}
	var decoded []Step
	err = decode([]byte(line), &decoded)
	return decoded, err
}

func (in *stepReader) step() (step Step) {
	opened := in.has(`{"do":`)
	if step.Do = state.Deed(in.text()); in.has(`,"what":`) {
		step.What = in.text()
	}
	step.Thing, step.Target, step.Member = in.number(`,"thing":`), in.number(`,"target":`), in.number(`,"member":`)
	step.Careful, step.Elapsed = in.has(`,"careful":true`), int64(in.number(`,"ms":`))
	step.Turn, step.Check = in.number(`,"turn":`), uint32(in.number(`,"check":`))
	in.failed = in.failed || !opened || !in.has("}")
	return step
}

func (in *stepReader) has(prefix string) (found bool) {
	in.rest, found = strings.CutPrefix(in.rest, prefix)
	return found
}

func (in *stepReader) text() (text string) {
	opened, closed := in.has(`"`), false
	text, in.rest, closed = strings.Cut(in.rest, `"`)
	in.failed = in.failed || !opened || !closed || strings.ContainsFunc(text, needsEscape)
	return text
}

// number is 0 if its key is not next.
func (in *stepReader) number(key string) int {
	if !in.has(key) {
		return 0
	}
	digits := in.rest[:max(strings.IndexAny(in.rest, ",}"), 0)]
	number, err := strconv.ParseUint(digits, 10, 32)
	in.rest, in.failed = in.rest[len(digits):], in.failed || err != nil || len(digits) > 1 && digits[0] == '0'
	return int(number)
}

// cutLines takes the lines out of a replay that is laid out as Encode does it, and leaves an empty list
// in their place. Any other file is left whole, as is one with a line that is too short for its steps.
func cutLines(file string) (rest string, lines [][]Step) {
	const opening, closing = `,"lines":[`, "]}\n"
	header, body, opened := strings.Cut(file, opening+"\n")
	body, closed := strings.CutSuffix(body, "\n"+closing)
	if !opened || !closed {
		return file, nil
	}
	for line := range strings.SplitSeq(body, ",\n") {
		steps, err := decodeLine(line)
		if err != nil || len(line) < shortestStep*max(len(steps), 1) {
			return file, nil
		}
		lines = append(lines, steps)
	}
	return header + opening + closing, lines
}
