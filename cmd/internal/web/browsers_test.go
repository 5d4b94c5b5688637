//go:build browsers

package web

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"gloam/core"
)

type object = map[string]any

// driver gives a browser one of WebDriver's commands, which has a name in Firefox's Marionette and a route elsewhere.
type driver func(name, route string, parameters object) (json.RawMessage, error)

// launch starts a program, and ends it with its children when the test ends.
func launch(t *testing.T, name string, args ...string) {
	command := exec.Command(name, args...)
	command.SysProcAttr, command.Env = &syscall.SysProcAttr{Setpgid: true}, append(os.Environ(), "HOME="+t.TempDir(), "NO_AT_BRIDGE=1")
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL)
		_ = command.Wait()
	})
}

func eventually(t *testing.T, what string, try func() error) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		if err := try(); err == nil {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("%s: %v", what, err)
		}
	}
}

func startFirefox(t *testing.T) driver {
	profile, preferences := t.TempDir(), ""
	// Without names it can ask nothing of any other host.
	for name, value := range (object{
		"marionette.port": 0, "network.dns.disabled": true, "network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false,
		"network.trr.mode": 5, "network.proxy.type": 0, "dom.push.connection.enabled": false, "app.normandy.enabled": false,
	}) {
		preferences += fmt.Sprintf("user_pref(%q, %v);\n", name, value)
	}
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o600); err != nil {
		t.Fatal(err)
	}
	launch(t, "firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile)
	var socket net.Conn
	eventually(t, "Firefox", func() error {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil {
			socket, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return err
	})
	t.Cleanup(func() { _ = socket.Close() })
	reader := bufio.NewReader(socket)
	receive := func() (packet []byte, err error) {
		size, _ := reader.ReadString(':')
		length, err := strconv.Atoi(strings.TrimSuffix(size, ":"))
		if packet = make([]byte, length); err == nil {
			_, err = io.ReadFull(reader, packet)
		}
		return packet, err
	}
	_, _ = receive()
	drive := func(name, _ string, parameters object) (json.RawMessage, error) {
		request, _ := json.Marshal([]any{0, 1, "WebDriver:" + name, parameters})
		fmt.Fprintf(socket, "%d:%s", len(request), request)
		packet, err := receive()
		var reply [4]json.RawMessage
		if err != nil || json.Unmarshal(packet, &reply) != nil || string(reply[2]) != "null" {
			return nil, fmt.Errorf("%v %s", err, packet)
		}
		var result struct{ Value json.RawMessage }
		_ = json.Unmarshal(reply[3], &result)
		return result.Value, nil
	}
	if _, err := drive("NewSession", "", object{}); err != nil {
		t.Fatal(err)
	}
	return drive
}

func startWebKit(t *testing.T) driver {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := "http://" + free.Addr().String() + "/session"
	_ = free.Close()
	launch(t, "WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port))
	drive := func(_, route string, parameters object) (json.RawMessage, error) {
		body, _ := json.Marshal(parameters)
		request, _ := http.NewRequest(http.MethodPost, address+route, bytes.NewReader(body))
		if route == "/screenshot" {
			request, _ = http.NewRequest(http.MethodGet, address+route, nil)
		}
		response, err := (&http.Client{Timeout: patience}).Do(request)
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		var reply struct{ Value json.RawMessage }
		if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || response.StatusCode != http.StatusOK {
			return nil, fmt.Errorf("%v %s", err, reply.Value)
		}
		return reply.Value, nil
	}
	eventually(t, "WebKit", func() error {
		session, err := drive("", "", object{"capabilities": object{}})
		if err == nil {
			address += "/" + decoded[struct{ SessionID string }](t, session).SessionID
		}
		return err
	})
	return drive
}

// visitor plays with real clicks and keys.
type visitor struct {
	*testing.T
	drive driver
}

func (v visitor) must(name, route string, parameters object) json.RawMessage {
	v.Helper()
	result, err := v.drive(name, route, parameters)
	if err != nil {
		v.Fatalf("%s: %v", name, err)
	}
	return result
}

// await returns the value of an expression, once the page is at rest and that is neither false nor missing.
func (v visitor) await(format string, args ...any) (value json.RawMessage) {
	v.Helper()
	script := `return document.body?.getAttribute("aria-busy") === "false" && (` + fmt.Sprintf(format, args...) + `) || "no: " + document.body?.innerText`
	eventually(v.T, script, func() (err error) {
		if value, err = v.drive("ExecuteScript", "/execute/sync", object{"script": script, "args": []any{}}); bytes.HasPrefix(value, []byte(`"no: `)) {
			err = fmt.Errorf("%s", value)
		}
		return err
	})
	return value
}

func (v visitor) sees(selector, words string) json.RawMessage {
	v.Helper()
	return v.await(`[...document.querySelectorAll(%q)].filter((e) => e.textContent.includes(%q) && %s(e)).map((e) => e.getBoundingClientRect())
		.map(({ x, y, width, height }) => [Math.round(x + width / 2), Math.round(y + height / 2)])[0]`, selector, words, inSight)
}

func (v visitor) act(source object) {
	v.Helper()
	v.must("PerformActions", "/actions", object{"actions": []object{source}})
}

func (v visitor) click(selector, words string) {
	v.Helper()
	at := decoded[[2]int](v, v.sees(selector, words))
	v.act(object{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": at[0], "y": at[1]}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}, {"type": "pause", "duration": 600},
	}})
}

func (v visitor) press(keys string) {
	v.Helper()
	var actions []object
	for _, key := range strings.ReplaceAll(keys, "\n", "\ue006") {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	v.act(object{"type": "key", "id": "keyboard", "actions": actions})
}

func (v visitor) look(name string) {
	keepPicture(v, name, func() []byte {
		picture, _ := base64.StdEncoding.DecodeString(decoded[string](v, v.must("TakeScreenshot", "/screenshot", object{"full": false})))
		return picture
	})
}

// tour starts at the title screen, and plays a little of each game.
func (v visitor) tour(address string) {
	defer func() {
		if v.Failed() {
			v.look("failed")
		}
	}()
	v.must("SetWindowRect", "/window/rect", object{"width": 1366, "height": 860})
	v.must("Navigate", "/url", object{"url": address})
	leave := func(game string) {
		v.click("#menu button", "Menu")
		v.click("#entries button", "Games")
		v.click(".choice:not([value='1'])", game)
	}
	v.click(".choice", "New run")
	v.click(".choice", "ready party")
	// A run may open in a fight, whose rows take the members' place.
	v.sees("#party :is(h3, .friend)", "")
	v.await(`%s.size > 8 && view.getBoundingClientRect().bottom <= party.getBoundingClientRect().top`, colours("view"))
	v.await(`%s.size > 8`, colours("board"))
	v.look("board")
	v.press("help\n")
	v.sees("#page p", "explore")

	leave("Rat Race")
	v.press("ss")
	v.click(".pad .down", "")
	v.sees("#status p", "J at (4, 1) ate 1")
	v.must("Refresh", "/refresh", object{})
	v.sees("#status p", "J at (4, 1) ate 1")

	leave("Labyrinth")
	v.click(".choice", "Easy")
	v.await(`%s.size > 8`, colours("view"))
	v.press("m")
	v.sees("#status p", "Looks left: 9")

	leave("Puzzle Rounds")
	v.must("SetWindowRect", "/window/rect", object{"width": 500, "height": 900})
	v.await(`getComputedStyle(help).display === "none"`)
	v.click(".choice", "Sums")
	v.press("123456\n")
	v.sees("#story p", "not right")
	v.look("narrow")
}

func TestOtherBrowsers(t *testing.T) {
	for name, start := range map[string]func(*testing.T) driver{"firefox": startFirefox, "webkit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			drive := start(t)
			t.Run("served", func(t *testing.T) { visitor{t, drive}.tour(serve(t, core.Options{Title: true}).address) })
			t.Run("exported", func(t *testing.T) { visitor{t, drive}.tour(exportTo(t, t.TempDir(), "").address) })
		})
	}
}
