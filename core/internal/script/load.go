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
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/campaign"
	"gloam/core/internal/sandbox"
	"gloam/core/internal/text"
	"gloam/core/internal/wording"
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
	// Mods are loaded after the campaign, in order.
	Mods []Folder
	// Checking gathers what `gloam check` needs, and blames fields by their own line.
	Checking bool
	// Compiled, if set, keeps the files' code from one unchecked load to the next.
	Compiled map[Source]*sandbox.Chunk
	// SkipTests leaves out tests.lua and the files of the tests folder.
	SkipTests bool
	// Ahead has another core compile all the campaign's files meanwhile, so it is only for a built-in one.
	Ahead bool
}

// Program is a loaded campaign. It belongs to one goroutine.
type Program struct {
	Campaign *campaign.Campaign
	Runtime  *Runtime
	// Sources holds the Lua files of the campaign and its mods, in the order run, and Texts what `read` gave.
	Sources, Texts []Source
	// Globals lists the names that are defined once loading is over.
	Globals []string
	// Wording is the game's words.
	Wording *wording.Wording
	// standard has the standard definitions.
	standard fs.FS
	// sources lists the files that the campaign's digest covers, with that digest.
	sources string
	// packer is nil unless an image can be made.
	packer *sandbox.Packer
}

// Source is a file, decoded.
type Source struct {
	Name, Text string
}

type loader struct {
	Options
	program *Program
	layers  []*layer
	// own is the campaign's layer, and layer the one that is running: nil once loading is over.
	own, layer *layer
	// layerOf has each Lua file of a mod, by the name that is shown.
	layerOf map[string]*layer
	modding
	// later has the globals that give way to a campaign's own.
	later map[string]lua.LValue
	// peeking stops at the campaign's or the mod's own declaration.
	peeking bool
	// ahead has the code of the campaign's files, if they are compiled ahead.
	ahead map[string]func() (*sandbox.Chunk, error)
	// digest covers filesRead.
	digest    hash.Hash
	filesRead []fileRead
	// declarations holds the top-level ones, and parts the choices and steps.
	declarations, amendments, parts, rewordings []*declaration
}

// Load runs a campaign's files. The program is nil if they did not run to their
// end; otherwise it holds whatever was declared properly.
func Load(files fs.FS, options Options) (*Program, []campaign.Problem) {
	return newLoader(options).load(files)
}

func newLoader(options Options) *loader {
	c := &campaign.Campaign{FormerPaths: map[string]string{}}
	l := &loader{Options: options, program: &Program{Campaign: c, standard: options.Standard}, digest: sha256.New(), layerOf: map[string]*layer{}}
	l.program.Runtime = newRuntime(l.require)
	l.defineKinds()
	l.defineWording()
	return l
}

func (l *loader) load(files fs.FS) (*Program, []campaign.Problem) {
	c, runtime := l.program.Campaign, l.program.Runtime
	if l.layers, l.later = l.stack(files), l.laterGlobals(); len(l.Mods) > 0 {
		l.prepareForMods()
	} else {
		l.program.packer = runtime.vm.NewPacker()
	}
	if l.Ahead {
		l.compileAhead(files)
	}
	for _, l.layer = range l.layers {
		run := l.runMain
		if l.layer.isMod() {
			run = l.runMod
		}
		if err := run(l.layer); err != nil {
			return nil, []campaign.Problem{l.problemOf(err)}
		}
	}
	d := &decoder{runtime: runtime, loader: l, campaign: c}
	d.decodeAll()
	c.GatherDeclined()
	d.problems = append(d.problems, l.program.word()...)
	runtime.vm.Freeze()
	if l.layer, l.program.Globals = nil, runtime.vm.Globals(); len(l.Mods) > 0 {
		l.program.Globals = append(l.program.Globals, "mod")
	}
	c.Digest = digestOf(l.digest)
	l.program.sources = listSources(l.filesRead, c.Digest)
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
	if problem, located := errors.AsType[campaign.Problem](err); located {
		return problem
	}
	return campaign.Problem{Pos: campaign.Pos{File: l.layer.shown(l.layer.main), Line: 1}, Message: err.Error()}
}

func (l *loader) compile(from *layer, name string) (*sandbox.Chunk, error) {
	data, err := l.read(from, name)
	if err != nil {
		return nil, err
	}
	l.program.Runtime.vm.Walk(len(data) / 2)
	source := Source{Name: from.shown(name), Text: text.Decode(data)}
	if from.isMod() {
		l.layerOf[source.Name] = from
	}
	if from.role == ofCampaign {
		l.yieldGlobals(source)
	}
	if !from.isStandard() {
		l.program.Sources = append(l.program.Sources, source)
	}
	if code := l.ahead[name]; code != nil && from == l.own {
		return code()
	}
	if l.Checking && !from.isStandard() {
		return sandbox.CompileTracked(source.Name, source.Text)
	}
	chunk := l.Compiled[source]
	if chunk == nil {
		if chunk, err = sandbox.Compile(source.Name, source.Text); err == nil && l.Compiled != nil {
			l.Compiled[source] = chunk
		}
	}
	return chunk, err
}

// runMain has no backstops, since a saved run is of no use without its campaign.
func (l *loader) runMain(y *layer) error {
	chunk, err := l.compile(y, y.main)
	if vm := l.program.Runtime.vm; err == nil {
		vm.WithoutBackstops(func() { err = vm.Run(chunk) })
	}
	return err
}

// require is what the sandbox asks for a module that it does not have.
func (l *loader) require(name string) (*sandbox.Chunk, error) {
	from, file := l.layer, moduleFile(name)
	if known, isMods := l.modules[name]; isMods {
		from, file = known.layer, known.file
	} else if l.peeking && from.isMod() && !from.has(file) {
		return sandbox.Compile(name, standIn)
	} else if from.isMod() && !l.peeking && l.own.has(file) {
		from = l.own
	}
	if !from.isMod() && l.skips(file) {
		return sandbox.Compile(name, "")
	}
	return l.compile(from, file)
}

func (l *loader) skips(file string) bool {
	return l.SkipTests && (file == "tests.lua" || strings.HasPrefix(file, "tests/"))
}

// moduleFile takes "a.b", "a/b" and "a/b.lua" alike.
func moduleFile(name string) string {
	name = strings.TrimSuffix(name, ".lua")
	if !strings.ContainsAny(name, `/\`) {
		name = strings.ReplaceAll(name, ".", "/")
	}
	return name + ".lua"
}

// readText is the global `read`.
func (l *loader) readText(L *lua.LState) int {
	vm := l.program.Runtime.vm
	name, isName := L.Get(1).(lua.LString)
	if !isName || l.layer == nil {
		vm.Raise("read takes a file's name, and works only while the campaign loads")
	}
	from := l.layer
	if from.isMod() {
		from = l.holder(string(name), l.caller(L), from)
	}
	data, err := l.read(from, string(name))
	if err != nil {
		vm.Raise("%v", err)
	}
	vm.Charge(len(data)/16, len(data))
	source := Source{Name: from.shown(string(name)), Text: text.Decode(data)}
	l.program.Texts = append(l.program.Texts, source)
	L.Push(lua.LString(source.Text))
	return 1
}

// RunFile runs plain Lua in the sandbox, with `require` reaching its folder.
func RunFile(files fs.FS, folder, name string, print func(string)) error {
	y := &layer{Folder: Folder{files, folder}, main: name, role: ofCampaign}
	l := &loader{program: &Program{}, layer: y, own: y, digest: sha256.New()}
	l.program.Runtime = &Runtime{vm: sandbox.New(sandbox.Options{Print: print, Require: l.require})}
	return l.runMain(y)
}
