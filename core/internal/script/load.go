// Package script turns a campaign's Lua into definitions, and gives its hooks
// the `g` object.
//
//	program, problems := script.Load(files, script.Options{Standard: std})
//	game := program.NewGame()
package script

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/campaign"
	"gloam/core/internal/sandbox"
	"gloam/core/internal/text"
)

// MainFile is the file of a campaign that is run first.
const MainFile = "campaign.lua"

// standardFile is the file of the standard definitions that is run first.
const standardFile = "std.lua"

// Options says how to load a campaign.
type Options struct {
	// Standard holds the default races, callings, skills and so on.
	Standard fs.FS
	// Folder is put before file names in messages.
	Folder string
	// Checking gathers what `gloam check` needs, and blames fields by their own line.
	Checking bool
	// SkipTests leaves out tests.lua and the files of the tests folder.
	SkipTests bool
}

// Program is a loaded campaign. It belongs to one goroutine.
type Program struct {
	Campaign *campaign.Campaign
	Runtime  *Runtime
	// Sources holds the campaign's own Lua files, in the order run, and Texts what `read` gave.
	Sources, Texts []Source
	// Globals lists the names that are defined once loading is over.
	Globals []string
}

// Source is a file, decoded.
type Source struct {
	Name, Text string
}

type loader struct {
	Options
	program *Program
	// files is what `require` and `read` reach just now.
	files    fs.FS
	standard bool
	// digest covers filesRead.
	digest    hash.Hash
	filesRead []fileRead
	// declarations holds the top-level ones, and parts the choices and steps.
	declarations, parts []*declaration
}

// Load runs a campaign's files. The program is nil if they did not run to their
// end; otherwise it holds whatever was declared properly.
func Load(files fs.FS, options Options) (*Program, []campaign.Problem) {
	return newLoader(options).load(files)
}

func newLoader(options Options) *loader {
	c := &campaign.Campaign{FormerPaths: map[string]string{}}
	l := &loader{Options: options, program: &Program{Campaign: c}, digest: sha256.New()}
	l.program.Runtime = newRuntime(l.require)
	l.defineKinds()
	return l
}

func (l *loader) load(files fs.FS) (*Program, []campaign.Problem) {
	c, runtime := l.program.Campaign, l.program.Runtime
	l.files, l.standard = l.Standard, true
	err := l.run(standardFile)
	if l.files, l.standard = files, false; err == nil {
		err = l.run(MainFile)
	}
	if err != nil {
		return nil, []campaign.Problem{l.problemOf(err)}
	}
	d := &decoder{runtime: runtime, loader: l, campaign: c}
	d.decodeAll()
	runtime.vm.Freeze()
	l.files, l.program.Globals = nil, runtime.vm.Globals()
	c.Digest = digestOf(l.digest)
	SortProblems(d.problems)
	return l.program, slices.Compact(d.problems)
}

func beginFile(digest hash.Hash, name string, size int) { fmt.Fprintf(digest, "%s %d\n", name, size) }

func digestOf(digest hash.Hash) string { return hex.EncodeToString(digest.Sum(nil)[:16]) }

// SortProblems puts problems in the order of their files and lines.
func SortProblems(problems []campaign.Problem) {
	slices.SortStableFunc(problems, func(a, b campaign.Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Message, b.Message))
	})
}

func (l *loader) problemOf(err error) campaign.Problem {
	if fault, located := errors.AsType[*sandbox.Error](err); located {
		return campaign.Problem{Pos: campaign.Pos{File: fault.File, Line: fault.Line}, Message: text.Clean(fault.Message)}
	}
	return campaign.Problem{Pos: campaign.Pos{File: l.shown(MainFile), Line: 1}, Message: err.Error()}
}

// shown is a file's name as messages give it.
func (l *loader) shown(name string) string {
	if l.standard {
		return path.Join("std", name)
	}
	return path.Join(l.Folder, name)
}

// read returns a file of the campaign, and nothing outside it.
func (l *loader) read(name string) ([]byte, error) {
	name = strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "./")
	if !utf8.ValidString(name) {
		return nil, fmt.Errorf("the name %q is not UTF-8; save this script as UTF-8", name)
	} else if !fs.ValidPath(name) || strings.Contains(name, ":") {
		return nil, fmt.Errorf("%q is outside the campaign", name)
	}
	const stepsToOpen = 1000
	l.program.Runtime.vm.Walk(stepsToOpen + len(name))
	data, err := fs.ReadFile(l.files, name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the campaign has no file %q%s", name, text.Hint(name, l.siblings(name)))
	} else if fault, hasPath := errors.AsType[*fs.PathError](err); hasPath {
		return nil, fmt.Errorf("cannot read %q: %w", name, fault.Err)
	}
	l.filesRead = append(l.filesRead, fileRead{name, l.standard})
	beginFile(l.digest, name, len(data))
	l.digest.Write(data)
	return data, err
}

func (l *loader) siblings(name string) (names []string) {
	entries, _ := fs.ReadDir(l.files, path.Dir(name))
	l.program.Runtime.vm.Walk(50 * len(entries))
	for _, entry := range entries {
		names = append(names, path.Join(path.Dir(name), entry.Name()))
	}
	return names
}

func (l *loader) compile(name string) (*sandbox.Chunk, error) {
	data, err := l.read(name)
	if err != nil {
		return nil, err
	}
	l.program.Runtime.vm.Walk(len(data) / 2)
	source := Source{Name: l.shown(name), Text: text.Decode(data)}
	if !l.standard {
		l.program.Sources = append(l.program.Sources, source)
	}
	if l.Checking && !l.standard {
		return sandbox.CompileTracked(source.Name, source.Text)
	}
	return sandbox.Compile(source.Name, source.Text)
}

// run has no backstops, since a saved run is of no use without its campaign.
func (l *loader) run(name string) error {
	chunk, err := l.compile(name)
	if vm := l.program.Runtime.vm; err == nil {
		vm.WithoutBackstops(func() { err = vm.Run(chunk) })
	}
	return err
}

// require finds "a.b", "a/b" and "a/b.lua" alike.
func (l *loader) require(name string) (*sandbox.Chunk, error) {
	name = strings.TrimSuffix(name, ".lua")
	if !strings.ContainsAny(name, `/\`) {
		name = strings.ReplaceAll(name, ".", "/")
	}
	if l.SkipTests && (name == "tests" || strings.HasPrefix(name, "tests/")) {
		return sandbox.Compile(name, "")
	}
	return l.compile(name + ".lua")
}

// readText is the global `read`.
func (l *loader) readText(L *lua.LState) int {
	vm := l.program.Runtime.vm
	name, isName := L.Get(1).(lua.LString)
	if !isName || l.files == nil {
		vm.Raise("read takes a file's name, and works only while the campaign loads")
	}
	data, err := l.read(string(name))
	if err != nil {
		vm.Raise("%v", err)
	}
	vm.Charge(len(data)/16, len(data))
	source := Source{Name: l.shown(string(name)), Text: text.Decode(data)}
	l.program.Texts = append(l.program.Texts, source)
	L.Push(lua.LString(source.Text))
	return 1
}

// RunFile runs plain Lua in the sandbox, with `require` reaching its folder.
func RunFile(files fs.FS, folder, name string, print func(string)) error {
	l := &loader{Options: Options{Folder: folder}, program: &Program{}, files: files, digest: sha256.New()}
	l.program.Runtime = &Runtime{vm: sandbox.New(sandbox.Options{Print: print, Require: l.require})}
	return l.run(name)
}
