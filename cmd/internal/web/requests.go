package web

import (
	"bytes"
	"encoding/json"
	"net/url"

	"gloam/cmd/internal/history"
)

// The statuses of HTTP, whose package is too large for an exported page.
const (
	statusOK         = 200
	statusNoContent  = 204
	statusBadRequest = 400
	statusNotFound   = 404
	statusConflict   = 409
)

// window answers the page's requests, wherever they come from: a server's socket or a worker's messages.
type window struct {
	*table
	viewer *viewer
	typed  *history.History
	frames *frames
}

func newWindow(game Game, typed *history.History) *window {
	w := &window{viewer: &viewer{Game: game}, typed: typed}
	w.table = newTable(w.viewer)
	w.frames = newFrames(w.table)
	return w
}

type response struct {
	status int
	kind   string
	body   []byte
}

// inJSON is for this package's own types, which hold nothing that JSON refuses.
func inJSON(status int, value any) response {
	data, _ := json.Marshal(value)
	return response{status, "application/json", append(data, '\n')}
}

func refusal(status int, why string) response {
	return response{status, "text/plain; charset=utf-8", []byte(why + "\n")}
}

// handler answers one route.
type handler func(query url.Values, body []byte) response

// handlers are by method and route. docs/window.md describes them.
func (w *window) handlers() map[string]handler {
	return map[string]handler{
		"GET /state": func(url.Values, []byte) response {
			now, _ := w.look(0)
			return inJSON(statusOK, now)
		},
		"POST /move": w.answerMove,
		"GET /complete": func(query url.Values, _ []byte) response {
			return inJSON(statusOK, append([]string{}, w.game.Complete(query.Get("line"))...))
		},
		"GET /history": func(url.Values, []byte) response { return inJSON(statusOK, w.typed.All()) },
		"POST /words":  w.answerWords,
		"GET /tile":    w.answerTile,
		"GET /frame":   w.frames.answer,
		"GET /save":    func(url.Values, []byte) response { return w.answerFile(w.game.SaveFile) },
		"GET /replay":  func(url.Values, []byte) response { return w.answerFile(w.game.ReplayFile) },
		"POST /open":   w.answerOpen,
	}
}

func decodeStrictly(body []byte, value any) error {
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	return decoder.Decode(value)
}

func (w *window) answerMove(_ url.Values, body []byte) response {
	m := move{Sequence: -1}
	if err := decodeStrictly(body, &m); err != nil {
		return refusal(statusBadRequest, "That is not a move: "+err.Error())
	} else if m.Sequence < 0 {
		return refusal(statusBadRequest, "A move needs the sequence of the state that it answers.")
	}
	after, played := w.play(m)
	if !played {
		return inJSON(statusConflict, after)
	}
	if m.Typed {
		w.typed.Add(m.Line)
	}
	return inJSON(statusOK, after)
}
