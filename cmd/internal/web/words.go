package web

import (
	"errors"
	"math"
	"net/http"

	"gloam/cmd/internal/words"
)

// serveWords answers a list of messages, each an id and then its arguments, with a list of their words.
func serveWords(w http.ResponseWriter, r *http.Request, source words.Source) {
	var messages [][]any
	if !readJSON(w, r, &messages, "a list of messages") {
		return
	}
	labels := make([]string, len(messages))
	for i, message := range messages {
		var err error
		if labels[i], err = wordsOf(message, source); err != nil {
			http.Error(w, "That has no words: "+err.Error(), http.StatusBadRequest)
			return
		}
	}
	writeJSON(w, http.StatusOK, labels)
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
