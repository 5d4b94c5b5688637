package core_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/puzzle"
)

// question is what a player sees of a round. The solvers know nothing else, so
// they check each puzzle's targets against its own words.
type question struct {
	asked   string
	rows    []string
	picture []string
	options []string
	images  [][]string
}

var wholeNumber = regexp.MustCompile(`-?\d+`)

func numbersIn(text string) (numbers []int) {
	for _, digits := range wholeNumber.FindAllString(text, -1) {
		number, _ := strconv.Atoi(digits)
		numbers = append(numbers, number)
	}
	return numbers
}

func (q question) solve(id string) string {
	var row string
	if len(q.rows) > 0 {
		row = q.rows[0]
	}
	items, numbers, given := strings.Fields(row), numbersIn(row), numbersIn(q.asked)
	switch id {
	case "index":
		return items[given[0]]
	case "sums":
		total := 0
		for _, number := range numbers {
			total += number
		}
		return strconv.Itoa(total)
	case "largest":
		return strconv.Itoa(slices.Max(numbers))
	case "odds":
		return strings.Trim(fmt.Sprint(slices.DeleteFunc(numbers, func(n int) bool { return n%2 == 0 })), "[]")
	case "reverse":
		letters := []byte(row)
		slices.Reverse(letters)
		return string(letters)
	case "sort":
		return strings.Join(slices.Sorted(strings.FieldsSeq(strings.ToUpper(row))), "")
	case "common":
		others := strings.Fields(strings.ToLower(q.rows[1]))
		return strings.Join(slices.DeleteFunc(items, func(word string) bool { return !slices.Contains(others, strings.ToLower(word)) }), ", ")
	case "binary":
		value, _ := strconv.ParseInt(row, 2, 64)
		return strconv.Itoa(int(value))
	case "cipher":
		return strings.Map(func(letter rune) rune {
			if letter == ' ' {
				return letter
			}
			return 'a' + (letter-'A'+26-rune(given[0]))%26
		}, row)
	case "stack":
		return pileAfter(items)
	case "trace":
		return puzzle.Label(slices.Index(q.options, strconv.Itoa(traced(q.rows))))
	case "shape":
		return q.matchingShapes()
	case "moves":
		return fewestMoves(given[0], given[1])
	case "packing":
		return bestLoad(q.rows, given[0])
	}
	panic("there is no solver for " + id)
}

// keeps reports whether the question is as a setting at one end of its range promises.
func (q question) keeps(id, setting string, value int) bool {
	shown := strings.Join(q.rows, " ")
	switch numbers := numbersIn(shown); setting {
	case "count":
		return q.count(id) == value
	case "size":
		return !slices.ContainsFunc(append(q.images, q.picture), func(shape []string) bool { return strings.Count(strings.Join(shape, ""), "#") != value })
	case "shift":
		return numbersIn(q.asked)[0] >= 1 && numbersIn(q.asked)[0] <= value
	case "capitals":
		return value == 0 && shown == strings.ToLower(shown) || value == 100 && shown == strings.ToUpper(shown)
	case "negatives":
		return value == 0 && slices.Min(numbers) > 0 || value == 100 && slices.Max(numbers) < 0
	case "top":
		if id == "moves" {
			numbers = numbersIn(q.asked)[:2]
		} else if id == "packing" {
			numbers = numbersIn(regexp.MustCompile(`weighs \d+`).ReplaceAllString(shown, ""))
		}
		return slices.Max(numbers) <= value && slices.Min(numbers) >= -value
	}
	panic("there is no check of the setting " + setting)
}

func (q question) count(id string) int {
	switch id {
	case "shape":
		return len(q.images)
	case "trace":
		return len(q.rows) - 1
	case "packing":
		return len(q.rows)
	case "binary", "reverse":
		return len(q.rows[0])
	}
	return len(strings.Fields(q.rows[len(q.rows)-1]))
}

func pileAfter(steps []string) (pile string) {
	for _, step := range steps {
		if step == "-" {
			pile = pile[:len(pile)-1]
		} else {
			pile += step[1:]
		}
	}
	return pile
}

func traced(program []string) (x int) {
	for _, line := range program {
		switch n := numbersIn(line); {
		case strings.HasPrefix(line, "repeat"):
			x += n[0] * n[1]
		case strings.HasPrefix(line, "if") && x <= n[0]:
		case strings.Contains(line, "x - "):
			x -= n[len(n)-1]
		case strings.Contains(line, "x * "):
			x *= n[0]
		default:
			x += n[0]
		}
	}
	return x
}

// matchingShapes gives the label of every match, so that two make a wrong answer.
func (q question) matchingShapes() (labels string) {
	for i, shape := range q.images {
		for range 4 {
			turned := make([]string, len(shape[0]))
			for _, row := range shape {
				for col := range row {
					turned[col] = row[col:col+1] + turned[col]
				}
			}
			if shape = turned; slices.Equal(shape, q.picture) {
				labels += puzzle.Label(i)
				break
			}
		}
	}
	return labels
}

func fewestMoves(from, to int) string {
	routes := make([]string, 2*to+2)
	for queue := []int{from}; routes[to] == ""; queue = queue[1:] {
		for move, next := range [...]int{queue[0] + 1, queue[0] - 1, 2 * queue[0]} {
			if next >= 0 && next < len(routes) && next != from && routes[next] == "" {
				routes[next], queue = routes[queue[0]]+"asd"[move:move+1], append(queue, next)
			}
		}
	}
	return routes[to]
}

func bestLoad(rows []string, limit int) (best string) {
	things, most := make([][]int, len(rows)), 0
	for i, row := range rows {
		things[i] = numbersIn(row)
	}
	var pack func(next, weight, worth int, labels []byte)
	pack = func(next, weight, worth int, labels []byte) {
		if worth > most {
			best, most = string(labels), worth
		}
		for i := next; i < len(things); i++ {
			if weight+things[i][0] <= limit {
				pack(i+1, weight+things[i][0], worth+things[i][1], append(labels, byte('A'+i)))
			}
		}
	}
	pack(0, 0, 0, nil)
	return best
}
