package phrase

import (
	"strings"

	"gloam/core/internal/tell"
	"gloam/core/internal/text"
)

// Error is a failure that the player is told of. Where there is no game to say which
// words to use, as on the command line, it has the standard ones.
type Error struct {
	tell.Message
	wrapped []error
}

// Errorf makes an Error.
func Errorf(id tell.ID, args ...any) *Error { return &Error{Message: tell.Of(id, args...)} }

// Wrapping lets errors.Is and errors.As find other errors in e, as %w does.
func (e *Error) Wrapping(errs ...error) *Error { return &Error{e.Message, errs} }

func (e *Error) Unwrap() []error { return e.wrapped }

func (e *Error) Error() string { return Standard().Words(e.Message) }

// Why is the error's message.
func (e *Error) Why() tell.Message { return e.Message }

// Sentence makes an error's words fit to show. What starts with a file's name is left as it is.
func Sentence(words string) string {
	if first, _, _ := strings.Cut(words, " "); strings.ContainsAny(first, ":/") {
		return words
	}
	if ending := strings.TrimRight(words, `")“”»«`); ending == "" || strings.ContainsAny(ending[len(ending)-1:], ".?!") {
		return text.Capital(words)
	}
	return text.Capital(words) + "."
}
