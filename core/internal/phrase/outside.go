package phrase

import (
	"fmt"
	"slices"

	"gloam/core/internal/tell"
)

// Checked is Of for callers outside the engine, who have only plain values and may be
// mistaken. They give a noun as its name, and cannot give a message.
func (c *Catalogue) Checked(id tell.ID, args []any) (string, error) {
	declared := c.entry(id)
	if declared == nil {
		return "", fmt.Errorf("there is no message %q", id)
	}
	if err := declared.compile(); err != nil {
		return "", err
	}
	args, matches := slices.Clone(args), len(args) == len(declared.params)
	for i := 0; matches && i < len(args); i++ {
		args[i], matches = declared.params[i].adopt(args[i])
	}
	if !matches {
		return "", fmt.Errorf("the message %q takes (%s)", id, declared.signature)
	}
	return c.Of(id, args...), nil
}

// adopt returns a plain value as the engine would have given it, if it is of the declared type.
func (p param) adopt(value any) (adopted any, matches bool) {
	switch value := value.(type) {
	case int:
		return value, !p.list && p.kind == "number"
	case bool:
		return value, !p.list && p.kind == "flag"
	case []string:
		return value, p.list && p.isWord()

	case string:
		if p.kind == "noun" {
			return tell.Named(value), !p.list
		}
		return value, !p.list && p.isWord()

	}
	return nil, false
}
