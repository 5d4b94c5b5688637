//go:build !js

package web

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"gloam/cmd/internal/squeeze"
	"gloam/core"
)

const (
	engineFile, glueFile = "gloam.wasm", "wasm_exec.js"
	enginePackage        = "cmd/internal/web/engine"
	// withoutInlining makes a page an eighth smaller. The raycaster keeps its own, since frames need the speed.
	withoutInlining = "-gcflags=gloam/core/...=-l"
)

// Engine is the game as WebAssembly, with the script that Go needs to start it.
type Engine struct {
	glue []byte
	// text is the WebAssembly as a page holds it. Making that takes a few seconds.
	text func() []byte
}

// sourceFolder is where this file lay when the program was built, which `go install` records and a release does not.
var sourceFolder = func() string {
	if _, file, _, _ := runtime.Caller(0); filepath.IsAbs(file) {
		return filepath.Dir(file)
	}
	return "."
}

// FindEngine reads the engine in a folder, which is that of the program. Failing that, it builds the one in the checkout
// of Gloam that holds the working folder or that folder, or that the program was built in, and first calls building.
func FindEngine(folder string, building func()) (*Engine, error) {
	path := filepath.Join(folder, engineFile)
	command := fmt.Sprintf(`GOOS=js GOARCH=wasm go build -trimpath -ldflags="-s -w" "%s" -o "%s" ./%s`, withoutInlining, path, enginePackage)
	if runtime.GOOS == "windows" {
		command = `set GOOS=js&& set GOARCH=wasm&& ` + command[strings.Index(command, "go build"):]
	}
	remedy := fmt.Sprintf("A release archive has it. In a checkout of Gloam %s, export builds it by itself, and this makes it for good:\n  %s", core.Version, command)
	wasm, err := os.ReadFile(path)
	if checkout := checkoutOf(".", folder, sourceFolder()); os.IsNotExist(err) && checkout != "" {
		building()
		wasm, err = buildEngine(checkout)
	} else if os.IsNotExist(err) {
		return nil, fmt.Errorf("a page needs the engine's WebAssembly, and %s is missing.\n%s", path, remedy)
	}
	if err != nil {
		return nil, err
	}
	if !bytes.HasPrefix(wasm, []byte("\x00asm")) || !bytes.Contains(wasm, []byte(engineMark)) {
		return nil, fmt.Errorf("%s is not the engine of Gloam %s.\n%s", path, core.Version, remedy)
	}
	glue, err := readGlue(folder)
	if err != nil {
		return nil, fmt.Errorf("%s belongs beside %s; a release archive has it, and so has lib/wasm of the Go that built the engine: %w", glueFile, path, err)
	}
	return &Engine{glue, sync.OnceValue(func() []byte { return squeeze.Text(squeeze.Squeeze(squeeze.JoinData(wasm))) })}, nil
}

// checkoutOf returns the first checkout of Gloam that holds any of some folders, or "".
func checkoutOf(folders ...string) string {
	for _, folder := range folders {
		folder, err := filepath.Abs(folder)
		for ; err == nil && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
			module, _ := os.ReadFile(filepath.Join(folder, "go.mod"))
			if _, err := os.Stat(filepath.Join(folder, enginePackage)); err == nil && bytes.HasPrefix(module, []byte("module gloam")) {
				return folder
			}
		}
	}
	return ""
}

func buildEngine(checkout string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "gloam-engine-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, engineFile)
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", withoutInlining, "-o", path, "./"+enginePackage)
	build.Dir, build.Env = checkout, append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	if said, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("the engine could not be built in %s: %w\n%s", checkout, err, said)
	}
	return os.ReadFile(path)
}

func readGlue(folder string) ([]byte, error) {
	glue, err := os.ReadFile(filepath.Join(folder, glueFile))
	if !os.IsNotExist(err) {
		return glue, err
	}
	ask := exec.Command("go", "env", "GOROOT")
	// A checkout may ask for another Go than the one that is installed.
	ask.Dir = checkoutOf(".", folder, sourceFolder())
	root, err := ask.Output()
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", glueFile))
}
