package text

import "strconv"

// longestWord bounds the work of a comparison; longer words get no suggestion.
const longestWord = 64

// Nearest returns the candidate that word most likely misspells, or "" if none
// is close. Swapping two neighbours is one slip. Case and accents are no slip,
// but word itself is never suggested. Of equally good ones, the first wins.
func Nearest(word string, candidates []string) string {
	var typedSpace, meantSpace [longestWord]rune
	typed := appendRunes(typedSpace[:0], Fold(word))
	if len(typed) == 0 || len(typed) > longestWord {
		return ""
	}
	best, bestCost := "", 0
	for _, candidate := range candidates {
		meant := appendRunes(meantSpace[:0], Fold(candidate))
		allowed := allowedSlips(len(typed), len(meant))
		if candidate == word || len(meant) == 0 || len(meant) > longestWord ||
			len(meant) > len(typed)+allowed || len(typed) > len(meant)+allowed {
			continue
		}
		slips := distance(typed, meant)
		if slips > allowed {
			continue
		}
		// People seldom miss the first letter, and more often swap or drop
		// letters than type wrong ones.
		cost := slips*8 + min(strangers(typed, meant), 3)
		if typed[0] != meant[0] {
			cost += 4
		}
		if best == "" || cost < bestCost {
			best, bestCost = candidate, cost
		}
	}
	return best
}

// Hint returns ` (did you mean "x"?)`, or "" if no candidate is close.
func Hint(word string, candidates []string) string {
	if nearest := Nearest(word, candidates); nearest != "" {
		return " (did you mean " + strconv.Quote(nearest) + "?)"
	}
	return ""
}

func appendRunes(runes []rune, s string) []rune {
	for _, r := range s {
		runes = append(runes, r)
	}
	return runes
}

func allowedSlips(typed, meant int) int {
	switch longer := max(typed, meant); {
	case longer < 3 || min(typed, meant) < 2:
		return 0
	case longer < 6:
		return 1
	case longer < 11:
		return 2
	}
	return 3
}

// strangers counts the typed letters that the meant word does not have.
func strangers(typed, meant []rune) int {
	count := len(typed)
	for _, t := range typed {
		for _, m := range meant {
			if t == m {
				count--
				break
			}
		}
	}
	return count
}

// distance is the optimal string alignment distance: Levenshtein's, with
// transpositions.
func distance(a, b []rune) int {
	var rows [3][longestWord + 1]int
	older, previous, current := &rows[0], &rows[1], &rows[2]
	for j := range len(b) + 1 {
		previous[j] = j
	}
	for i := 1; i <= len(a); i++ {
		current[0] = i
		for j := 1; j <= len(b); j++ {
			cost := previous[j-1]
			if a[i-1] != b[j-1] {
				cost++
			}
			cost = min(cost, previous[j]+1, current[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				cost = min(cost, older[j-2]+1)
			}
			current[j] = cost
		}
		older, previous, current = previous, current, older
	}
	return previous[len(b)]
}
