package web

import (
	"errors"
	"math"
	"net/url"

	"gloam/cmd/internal/words"
)

// answerWords answers a list of messages, each an id and then its arguments, with a list of their words.
func (t *table) answerWords(_ url.Values, body []byte) response {
	var messages [][]any
	if err := decodeStrictly(body, &messages); err != nil {
		return refusal(statusBadRequest, "That is not a list of messages: "+err.Error())
	}
	labels := make([]string, len(messages))
	for i, message := range messages {
		var err error
		if labels[i], err = wordsOf(message, t.game); err != nil {
			return refusal(statusBadRequest, "That has no words: "+err.Error())
		}
	}
	return inJSON(statusOK, labels)
}

func wordsOf(message []any, source words.Source) (string, error) {
	if len(message) == 0 {
		return "", errors.New("a message starts with its id")
	}
	id, isID := message[0].(string)
	if !isID {
		return "", errors.New("a message's id is a string")
	}
	args := message[1:]
	for i, arg := range args {
		if number, isNumber := arg.(float64); isNumber && number == math.Trunc(number) && math.Abs(number) <= 1<<53 {
			args[i] = int(number)
		}
	}
	return source.Words(id, args...)
}
