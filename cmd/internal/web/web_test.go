package web

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"image/color"
	"image/png"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"gloam/core"
)

const cellar = "testdata/cellar"

// served is a real session behind a real server.
type served struct {
	t       testing.TB
	address string
	session *core.Session
	// stop ends the server as a signal would, and saves.
	stop func()
	done chan struct{}
}

func serve(t *testing.T, options core.Options) *served {
	t.Helper()
	if options.Saves == "" {
		options.Saves = t.TempDir()
	}
	session, err := core.Open(options)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	s, opened := &served{t: t, session: session, done: make(chan struct{})}, make(chan string, 1)
	var out bytes.Buffer
	go func() {
		defer close(s.done)
		defer close(opened)
		config := Config{Out: &out, Open: func(address string) { opened <- address }, HistoryFile: filepath.Join(options.Saves, "typed", "history")}
		if err := Run(ctx, session, config); err != nil {
			t.Error(err)
		}
	}()
	s.stop = sync.OnceFunc(func() {
		cancel()
		<-s.done
		if err := session.Close(); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(s.stop)
	if s.address = <-opened; out.String() != s.address+"\n" || !strings.HasPrefix(s.address, "http://127.0.0.1:") {
		t.Fatalf("printed %q and opened %q", out.String(), s.address)
	}
	return s
}

func serveCellar(t *testing.T) *served {
	return serve(t, core.Options{Campaign: cellar, Quick: true, Seed: "1"})
}

// request is a GET, or with a body a POST. Headers come in pairs.
func (s *served) request(route, body string, headers ...string) (*http.Response, []byte) {
	s.t.Helper()
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	base, _ := url.Parse(s.address)
	address, _ := base.Parse(route)
	request, _ := http.NewRequest(method, address.String(), strings.NewReader(body))
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	request.Host, request.Close = request.Header.Get("Host"), true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	data, _ := io.ReadAll(response.Body)
	return response, data
}

func decoded[T any](t testing.TB, data []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatalf("%v in %.200q", err, data)
	}
	return value
}

func (s *served) state() state {
	s.t.Helper()
	_, data := s.request("state", "")
	return decoded[state](s.t, data)
}

func (s *served) play(m move) state {
	s.t.Helper()
	m.Sequence = s.state().Sequence
	body, _ := json.Marshal(m)
	_, data := s.request("move", string(body))
	return decoded[state](s.t, data)
}

func TestOnlyThePagesOwnRequestsAreAnswered(t *testing.T) {
	s := serveCellar(t)
	base, _ := url.Parse(s.address)
	const east = `{"sequence": 0, "line": "east"}`
	for name, c := range map[string]struct {
		route, body string
		headers     []string
		want        int
	}{
		"the page":          {"", "", nil, 200},
		"no closing slash":  {strings.TrimSuffix(base.Path, "/"), "", nil, 200},
		"as localhost":      {"state", "", []string{"Host", "localhost:" + base.Port(), "Origin", "http://localhost:" + base.Port()}, 200},
		"no token":          {"/", "", nil, 403},
		"state, no token":   {"/state", "", nil, 403},
		"move, no token":    {"/move", east, nil, 403},
		"part of the token": {base.Path[:20] + "/move", east, nil, 403},
		"a longer token":    {strings.TrimSuffix(base.Path, "/") + "A/move", east, nil, 403},
		"another host":      {"move", east, []string{"Host", "elsewhere.test:" + base.Port()}, 403},
		"another origin":    {"move", east, []string{"Origin", "http://elsewhere.test"}, 403},
		"another port":      {"move", east, []string{"Origin", "http://127.0.0.1:1"}, 403},
		"a hidden origin":   {"events", "", []string{"Origin", "null"}, 403},
		"a move by GET":     {"move?line=east", "", nil, 404},
		"no such file":      {"package.json", "", nil, 404},
		"too large":         {"move", `{"sequence": 0, "line": "` + strings.Repeat("e", mostRequestBytes) + `"}`, nil, 413},
		"not JSON":          {"move", "east", nil, 400},
		"a misspelt field":  {"move", `{"sequence": 0, "lien": "east"}`, nil, 400},
		"no sequence":       {"move", `{"line": "east"}`, nil, 400},
		"a huge frame":      {"frame?width=99999", "", nil, 400},
		"no angle":          {"frame?angle=NaN", "", nil, 400},
		"no colour":         {"tile?sprite=dot&color=red", "", nil, 400},
		"no sprite":         {"tile?sprite=nothing", "", nil, 204},
	} {
		response, body := s.request(c.route, c.body, c.headers...)
		if response.StatusCode != c.want || response.Header.Get("Content-Security-Policy") != contentPolicy {
			t.Errorf("%s: got %s %.80q, with policy %q; want %d", name, response.Status, body, response.Header.Get("Content-Security-Policy"), c.want)
		}
	}
	if now := s.state(); now.Sequence != 0 || now.Turn.Pos.Col != 1 {
		t.Errorf("a refused move was played: %+v", now.Turn.Pos)
	}
	if other, _ := url.Parse(serveCellar(t).address); other.Path == base.Path {
		t.Error("two games have the same token")
	}
}

func TestAMoveSentManyTimesAtOnceIsPlayedOnce(t *testing.T) {
	s := serveCellar(t)
	var played atomic.Int32
	var senders sync.WaitGroup
	for range 8 {
		senders.Go(func() {
			if response, _ := s.request("move", `{"sequence": 0, "key": "d"}`); response.StatusCode == http.StatusOK {
				played.Add(1)
			} else if response.StatusCode != http.StatusConflict {
				t.Error(response.Status)
			}
		})
	}
	senders.Wait()
	if col := s.state().Turn.Pos.Col; played.Load() != 1 || col != 2 {
		t.Errorf("played %d times, to column %d", played.Load(), col)
	}
}

func TestEventsFollowTheGameUntilItIsQuit(t *testing.T) {
	s := serveCellar(t)
	response, err := http.Get(s.address + "events")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	stream := bufio.NewReader(response.Body)
	next := func() state {
		for {
			line, err := stream.ReadBytes('\n')
			if err != nil {
				t.Fatal(err)
			}
			if data, found := bytes.CutPrefix(line, []byte("data: ")); found {
				return decoded[state](t, data)
			}
		}
	}
	if first := next(); len(first.Story) != 1 || first.Turn.Chart == nil {
		t.Errorf("the first state has the story %v and the chart %v", first.Story, first.Turn.Chart)
	}
	s.play(move{Line: "e 3", Typed: true})
	if second := next(); second.Story[1].Said != "e 3" || !strings.HasPrefix(second.Images[""], "data:image/png;base64,") {
		t.Errorf("the second state has the story %v and the images %v", second.Story, second.Images)
	}
	s.play(move{Line: "quit"})
	if last := next(); !last.Closed {
		t.Error("the last state is not closed")
	}
	<-s.done
}

func TestARunAndItsHistoryMoveBetweenSittings(t *testing.T) {
	options := core.Options{Campaign: cellar, Quick: true, Storage: core.Storage{Saves: t.TempDir()}}
	first := serve(t, options)
	for _, m := range []move{{Line: "east", Typed: true}, {Line: "east", Typed: true}, {Line: "a\nb", Typed: true}, {Line: "travel 1 4"}, {Key: "1"}} {
		first.play(m)
	}
	if story := first.state().Story; story[len(story)-1].Said != "Knock <em>twice</em>" {
		t.Errorf("the story is %v", story)
	}
	first.stop()
	second := serve(t, options)
	if choices := second.state().Turn.Choices; len(choices) != 1 || choices[0].ID != "run" {
		t.Errorf("resumed with the choices %v", choices)
	}
	if _, typed := second.request("history", ""); string(typed) != `["east"]`+"\n" {
		t.Errorf("the history is %s", typed)
	}
}

func TestTilesComeFromPixelsFilesOrTheStandardOnes(t *testing.T) {
	s := serveCellar(t)
	file, _ := os.ReadFile(cellar + "/urn.png")
	if _, tile := s.request("tile?sprite=urn", ""); !bytes.Equal(tile, file) {
		t.Error("the urn's tile is not its file")
	}
	_, data := s.request("tile?sprite=dot&color=%23102030", "")
	dot, err := png.Decode(bytes.NewReader(data))
	if err != nil || dot.At(0, 0) != (color.NRGBA{0x10, 0x20, 0x30, 0xff}) || dot.At(2, 0) != (color.NRGBA{}) {
		t.Errorf("the dot is %v, %v", dot, err)
	}
	for _, id := range []string{"party", "gate", "locked_gate"} {
		_, data := s.request("tile?sprite="+id, "")
		if size, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || size.Width != 12 || size.Height != 12 {
			t.Errorf("%s is %dx%d, %v", id, size.Width, size.Height, err)
		}
	}
}

func TestAFrameFollowsTheCameraNearTheParty(t *testing.T) {
	s := serveCellar(t)
	frame := func(camera string) []byte {
		_, pixels := s.request("frame?width=40&height=30&"+camera, "")
		return pixels
	}
	if rest := frame(""); len(rest) != 40*30*4 || bytes.Equal(rest, frame("angle=3")) || bytes.Equal(rest, frame("x=2")) || !bytes.Equal(rest, frame("x=400")) {
		t.Error("a frame must have four bytes a pixel, turn, step, and not leave the party")
	}
}

func TestBrowserCommands(t *testing.T) {
	for _, c := range []struct {
		system, preferred string
		want              [][]string
	}{
		{"linux", "", [][]string{{"xdg-open", "A"}, {"wslview", "A"}}},
		{"darwin", "", [][]string{{"open", "A"}}},
		{"windows", "", [][]string{{"rundll32", "url.dll,FileProtocolHandler", "A"}}},
		{"linux", "my browser:other --app=%s", [][]string{{"my browser", "A"}, {"my", "browser", "A"}, {"other", "--app=A"}}},
		{"windows", `"C:\Program Files\fox.exe" -url %s;C:\O'Neil\b.exe`, [][]string{{`C:\Program Files\fox.exe`, "-url", "A"}, {`C:\O'Neil\b.exe`, "A"}}},
	} {
		if got := browserCommands(c.system, c.preferred, "A"); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s with %q: got %q", c.system, c.preferred, got)
		}
	}
}
