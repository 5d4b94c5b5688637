//go:build !js

package web

import (
	"bytes"
	"cmp"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"net/http"
	"path"
	"strconv"
	"time"

	"gloam/cmd/internal/words"
)

//go:embed page export
var files embed.FS

func routes(w *window) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", w.serveFile)
	mux.HandleFunc("GET /{file}", w.serveFile)
	mux.HandleFunc("GET /events", w.serveEvents)
	for pattern, answer := range w.handlers() {
		most, limit := int64(mostRequestBytes), "64 KB for a request"
		if pattern == "POST /open" {
			most, limit = mostFileBytes, "64 MB for a file"
		}
		mux.HandleFunc(pattern, func(out http.ResponseWriter, r *http.Request) {
			_ = http.NewResponseController(out).SetReadDeadline(time.Now().Add(requestTimeout))
			body, err := io.ReadAll(http.MaxBytesReader(out, r.Body, most))
			if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
				write(out, refusal(http.StatusRequestEntityTooLarge, "That is past the limit of "+limit+"."))
			} else if err != nil {
				write(out, refusal(statusBadRequest, err.Error()))
			} else {
				write(out, answer(r.URL.Query(), body))
			}
		})
	}
	return mux
}

// write has nobody to tell of an error: it means that the tab has gone.
func write(out http.ResponseWriter, answer response) {
	if answer.status != statusNoContent {
		out.Header().Set("Content-Type", answer.kind)
		out.Header().Set("Content-Length", strconv.Itoa(len(answer.body)))
	}
	out.WriteHeader(answer.status)
	_, _ = out.Write(answer.body)
}

// serveFile names the types itself, because a Windows registry may call a script plain text.
func (t *table) serveFile(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(r.PathValue("file"), "index.html")
	data, err := files.ReadFile("page/" + name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	if name == "index.html" {
		// The script fetches all the other words.
		notice := html.EscapeString(words.From(t.game)("window_needs_script"))
		data = bytes.Replace(data, []byte("<noscript>"), []byte("<noscript>"+notice), 1)
	}
	types := map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
	write(w, response{statusOK, types[path.Ext(name)] + "; charset=utf-8", data})
}

// serveEvents sends the state, and then each newer one. A slow tab skips
// states, but none of the story.
func (t *table) serveEvents(w http.ResponseWriter, r *http.Request) {
	t.watch(+1)
	defer t.watch(-1)
	w.Header().Set("Content-Type", "text/event-stream")
	for sequence := 0; ; {
		now, changed := t.look(sequence)
		data, err := json.Marshal(now)
		if err == nil {
			_, err = fmt.Fprintf(w, "retry: 1000\ndata: %s\n\n", data)
		}
		if err != nil || http.NewResponseController(w).Flush() != nil || now.Closed {
			return
		}
		select {
		case <-changed:
			sequence = now.Sequence
		case <-r.Context().Done():
			return
		}
	}
}
