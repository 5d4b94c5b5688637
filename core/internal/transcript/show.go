package transcript

import (
	"fmt"
	"strconv"
	"strings"

	"gloam/core/internal/state"
)

// Show writes a value for an author, as Lua would read it.
func Show(value state.Value) string {
	switch value := value.(type) {
	case nil:
		return "nil"
	case string:
		return strconv.Quote(value)
	case float64:
		return strconv.FormatFloat(value, 'g', 14, 64)
	case state.Handle:
		return fmt.Sprintf("#%d", value)
	case state.BoardHandle:
		return "the board " + string(value)
	case *state.Table:
		return showTable(value.Flat())
	}
	return fmt.Sprint(value)
}

func showTable(table *state.Table) string {
	var parts []string
	for _, item := range table.List {
		parts = append(parts, Show(item))
	}
	for _, pair := range table.Pairs {
		name, isName := pair.Key.(string)
		if !isName {
			name = "[" + Show(pair.Key) + "]"
		}
		parts = append(parts, name+" = "+Show(pair.Value))
	}
	if len(parts) == 0 {
		return "{}"
	}
	return "{ " + strings.Join(parts, ", ") + " }"
}
