package parse

import (
	"strconv"

	"gloam/core/internal/text"
)

// Count reads a typed word as a whole number, in digits or spelt out.
func (v *Vocabulary) Count(word string) (count int, isNumber bool) {
	count, err := strconv.Atoi(v.numeral(text.Fold(word)))
	return count, err == nil
}
