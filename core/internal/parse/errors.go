package parse

import (
	"errors"

	"gloam/core/internal/phrase"
	"gloam/core/internal/tell"
)

// Error says why a line was not understood.
type Error struct {
	Message tell.Message
	// Unknown is true when the first word is no verb, or none that is allowed now.
	Unknown bool
	// Suggests is true if the message names a word that may have been meant.
	Suggests bool
}

func (e *Error) Error() string { return phrase.Standard().Words(e.Message) }

// Why is the error's message.
func (e *Error) Why() tell.Message { return e.Message }

// IsUnknown reports whether an error, which may be nil, says that a line starts with no verb.
func IsUnknown(err error) bool {
	misread, _ := errors.AsType[*Error](err)
	return misread != nil && misread.Unknown
}

func mistake(id tell.ID, args ...any) *Error { return &Error{Message: tell.Of(id, args...)} }

func unknown(id tell.ID, args ...any) *Error {
	return &Error{Message: tell.Of(id, args...), Unknown: true}
}

// suggesting adds the word that may have been meant, if there is one.
func (e *Error) suggesting(meant string) *Error {
	if meant != "" {
		e.Message, e.Suggests = tell.Of("suggestion", e.Message, shown(meant)), true
	}
	return e
}

// Question asks for a noun that was missing or ambiguous. The next line may
// answer it.
type Question struct {
	Message tell.Message
	// Choices has the names that an ambiguous noun could mean, in the order asked.
	Choices []string
}

func (q *Question) Error() string { return phrase.Standard().Words(q.Message) }

// Why is the question's message.
func (q *Question) Why() tell.Message { return q.Message }
