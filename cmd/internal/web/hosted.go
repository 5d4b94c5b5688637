package web

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"

	"gloam/cmd/internal/history"
	"gloam/core"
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

// memory is a core.Store that tells someone of each change.
type memory struct {
	mutex sync.Mutex
	files map[string][]byte
	// changed, if set, is given what Write is, or -1 for keep if the file is removed.
	changed func(name string, keep int, data []byte)
}

func (m *memory) Names() ([]string, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return slices.Collect(maps.Keys(m.files)), nil
}

func (m *memory) Read(name string) ([]byte, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if data, found := m.files[name]; found {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

// Write tells of an addition as it is, and of anything else as the whole file.
func (m *memory) Write(name string, keep int64, data []byte) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if old := m.files[name]; int(keep) < len(old) {
		keep, data = 0, slices.Concat(old[:keep], data)
	}
	if keep == 0 {
		m.files[name] = nil
	}
	if m.files[name] = append(m.files[name], data...); m.changed != nil {
		m.changed(name, int(keep), data)
	}
	return nil
}

func (m *memory) Remove(name string) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if _, found := m.files[name]; found && m.changed != nil {
		m.changed(name, -1, nil)
	}
	delete(m.files, name)
	return nil
}

// put writes a file of the page's own, unless it is so already.
func (m *memory) put(name string, data []byte) {
	if old, _ := m.Read(name); !bytes.Equal(old, data) {
		_ = m.Write(name, 0, data)
	}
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
	daily, _ := store.Read(dailyFile)
	options.Daily = len(daily) > 0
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
