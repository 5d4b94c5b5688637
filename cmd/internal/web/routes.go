package web

import (
	"bytes"
	"cmp"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"net/http"
	"path"
	"time"

	"gloam/cmd/internal/history"
	"gloam/cmd/internal/words"
)

//go:embed page
var page embed.FS

func routes(t *table, typed *history.History) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", t.serveFile)
	mux.HandleFunc("GET /{file}", t.serveFile)
	mux.HandleFunc("GET /state", func(w http.ResponseWriter, _ *http.Request) {
		now, _ := t.look(0)
		writeJSON(w, http.StatusOK, now)
	})
	mux.HandleFunc("GET /events", t.serveEvents)
	mux.HandleFunc("POST /move", func(w http.ResponseWriter, r *http.Request) { serveMove(w, r, t, typed) })
	mux.HandleFunc("GET /complete", func(w http.ResponseWriter, r *http.Request) {
		writeJSON(w, http.StatusOK, append([]string{}, t.game.Complete(r.FormValue("line"))...))
	})
	mux.HandleFunc("GET /history", func(w http.ResponseWriter, _ *http.Request) { writeJSON(w, http.StatusOK, typed.All()) })
	mux.HandleFunc("POST /words", func(w http.ResponseWriter, r *http.Request) { serveWords(w, r, t.game) })
	mux.HandleFunc("GET /tile", t.serveTile)
	mux.Handle("GET /frame", newFrames(t))
	return mux
}

// serveFile names the types itself, because a Windows registry may call a script plain text.
func (t *table) serveFile(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(r.PathValue("file"), "index.html")
	data, err := page.ReadFile("page/" + name)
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
	w.Header().Set("Content-Type", types[path.Ext(name)]+"; charset=utf-8")
	_, _ = w.Write(data)
}

// writeJSON has nobody to tell of an error: it means that the tab has gone.
func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value)
}

// readJSON reports whether a request's body is what is wanted. If not, it has answered.
func readJSON(w http.ResponseWriter, r *http.Request, value any, wanted string) bool {
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(requestTimeout))
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	err := decoder.Decode(value)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		http.Error(w, "That is past the limit of 64 KB for a request.", http.StatusRequestEntityTooLarge)
	} else if err != nil {
		http.Error(w, "That is not "+wanted+": "+err.Error(), http.StatusBadRequest)
	}
	return err == nil
}

func serveMove(w http.ResponseWriter, r *http.Request, t *table, typed *history.History) {
	m := move{Sequence: -1}
	if !readJSON(w, r, &m, "a move") {
		return
	} else if m.Sequence < 0 {
		http.Error(w, "A move needs the sequence of the state that it answers.", http.StatusBadRequest)
		return
	}
	after, played := t.play(m)
	if !played {
		writeJSON(w, http.StatusConflict, after)
		return
	}
	if m.Typed {
		typed.Add(m.Line)
	}
	writeJSON(w, http.StatusOK, after)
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
