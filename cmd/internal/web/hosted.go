package web

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"net/url"
	"strings"
	"time"

	"gloam/cmd/internal/history"
	"gloam/core"
	"gloam/core/hall"
)

// engineMark is in the engine's WebAssembly, by which one of another version is told.
const engineMark = "gloam engine " + core.Version + "."

// settings is what an exported page says of its game. Without an ID it has all the built-in ones.
type settings struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	BuiltIn bool   `json:"built_in"`
	Hall    string `json:"hall"`
}

// The files that stand in for what the program remembers across a reload of its page.
const (
	playingFile = "page/playing.txt"
	dailyFile   = "page/daily.txt"
	historyFile = "page/history.txt"
	storyFile   = "page/story.jsonl"
)

// hosted is a game inside an exported page.
type hosted struct {
	*window
	store   *memory
	session *core.Session
	routes  map[string]handler
	// keptVersion is that of the last passage in the store.
	keptVersion int
}

// optionsOf says how an exported page opens its game.
func optionsOf(game settings, zipped []byte, store *memory) (options core.Options, err error) {
	options = core.Options{Storage: core.Storage{Store: store}, Alone: game.ID != "", Hall: game.Hall}
	switch {
	case game.ID == "":
		playing, _ := store.Read(playingFile)
		options.Campaign, options.Title = string(playing), len(playing) == 0
	case game.BuiltIn:
		options.Campaign = game.ID
	default:
		options.Files, err = zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	}
	return options, err
}

func host(game settings, zipped []byte, store *memory) (*hosted, error) {
	options, err := optionsOf(game, zipped, store)
	if err != nil {
		return nil, err
	}
	// Going on after the day has closed would begin today's run, and spend its ranked try unasked.
	day, _ := store.Read(dailyFile)
	closes, noDay := hall.Closes(string(day))
	options.Daily = noDay == nil && time.Now().Before(closes)
	session, unfit := core.Open(options)
	if unfit != nil {
		// The run may not fit an edited campaign. It stays as it is, and the title screen offers a new one.
		options.Title, options.Daily = true, false
		if session, err = core.Open(options); err != nil {
			return nil, err
		}
	}
	typed, _ := store.Read(historyFile)
	h := &hosted{window: newWindow(session, history.Load("")), store: store, session: session}
	for line := range strings.Lines(string(typed)) {
		h.typed.Add(line)
	}
	if h.recallStory(); unfit != nil {
		h.record("", refused(session.View(), unfit.Error()))
	}
	h.routes = h.handlers()
	h.routes["GET /stored"] = func(query url.Values, _ []byte) response {
		return h.answerFile(func() ([]byte, error) { return store.Read(query.Get("name")) })
	}
	h.keep()
	return h, nil
}

// recallStory puts the story from before a reload in front of the first turn.
func (h *hosted) recallStory() {
	data, _ := h.store.Read(storyFile)
	_ = h.store.Remove(storyFile)
	if playing, _ := h.store.Read(playingFile); string(playing) != h.state.Turn.Campaign {
		return
	}
	var story []passage
	for line := range bytes.Lines(data) {
		if p := (passage{}); json.Unmarshal(line, &p) == nil && len(p.Text) == len(p.Tones) {
			story = append(story, p)
		}
	}
	h.state.Story = append(story[max(len(story)-mostPassages/2, 0):], h.state.Story...)
	for i := range h.state.Story {
		h.state.Story[i].Version, h.state.Version = i+1, i+1
	}
}

// keep stores what a reload would lose, besides the run.
func (h *hosted) keep() {
	now, _ := h.look(0)
	if playing, _ := h.store.Read(playingFile); string(playing) != now.Turn.Campaign {
		_ = h.store.Remove(storyFile)
	}
	h.store.put(playingFile, []byte(now.Turn.Campaign))
	if daily := now.Turn.Daily; daily != nil && now.Turn.Ending == "" {
		h.store.put(dailyFile, []byte(daily.Day))
	} else {
		h.store.put(dailyFile, nil)
	}
	h.store.put(historyFile, []byte(strings.Join(h.typed.All(), "\n")))
	for _, p := range now.Story {
		if p.Version > h.keptVersion {
			kept, _ := h.store.Read(storyFile)
			_ = h.store.Write(storyFile, int64(len(kept)), inJSON(statusOK, p).body)
			h.keptVersion = p.Version
		}
	}
}

// answer answers a request of the page. All that it changed is in the store by then.
func (h *hosted) answer(route string, body []byte) response {
	path, query, _ := strings.Cut(route, "?")
	values, _ := url.ParseQuery(query)
	method := "GET /"
	if body != nil {
		method = "POST /"
	}
	handle := h.routes[method+path]
	if handle == nil {
		return refusal(statusNotFound, "There is no route "+path+".")
	}
	before, _ := h.look(0)
	answer := handle(values, body)
	if after, _ := h.look(0); after.Version != before.Version {
		if h.keep(); after.Closed {
			// Nothing can fail in memory.
			_ = h.session.Close()
		}
	}
	return answer
}
