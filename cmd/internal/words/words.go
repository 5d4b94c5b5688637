// Package words gives the front ends their own labels, from the catalogue in content/std/messages.
//
//	say := words.From(session)
//	label := say("page_number", 2, 3)
package words

// ID names a message. A test in core/internal/phrase holds each call to its declaration.
type ID string

// Say puts a message into words.
type Say func(id ID, args ...any) string

// Source is a core.Session or a core.Replay.
type Source interface {
	Words(id string, args ...any) (string, error)
}

// From asks a source each time, since its campaign may change. A mistake is shown in place of the label.
func From(source Source) Say {
	return func(id ID, args ...any) string {
		label, err := source.Words(string(id), args...)
		if err != nil {
			return err.Error()
		}
		return label
	}
}
