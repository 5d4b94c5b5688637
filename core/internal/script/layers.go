package script

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/text"
)

// Folder is some files, and what messages put before their names.
type Folder struct {
	Files fs.FS
	Shown string
}

type role int

const (
	ofStandard role = iota
	ofCampaign
	ofMod
)

// layer is the standard definitions, the campaign or a mod. They run in that order in
// one Lua state, and each may add to, amend or replace what those before it declared.
type layer struct {
	Folder
	// main is the file that is run first.
	main string
	role role
	// header is a mod's own declaration, and digest covers what was read of it.
	header *declaration
	digest hash.Hash
	// globals has those that a mod has assigned.
	globals map[string]lua.LValue
}

func (y *layer) isStandard() bool { return y.role == ofStandard }

func (y *layer) isMod() bool { return y.role == ofMod }

// name is a mod's id, or else the word for the layer.
func (y *layer) name() string {
	if y.header != nil {
		return y.header.id
	}
	return strings.TrimSuffix(y.main, ".lua")
}

// shown is a file's name as messages give it.
func (y *layer) shown(name string) string { return path.Join(y.Shown, name) }

func (y *layer) has(name string) bool {
	_, err := fs.Stat(y.Files, tidyName(name))
	return err == nil
}

func tidyName(name string) string {
	return strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "./")
}

// stack lists the layers of a load.
func (l *loader) stack(files fs.FS) []*layer {
	l.own = &layer{Folder: Folder{files, l.Folder}, main: MainFile, role: ofCampaign}
	layers := []*layer{{Folder: Folder{l.Standard, "std"}, main: standardFile}, l.own}
	for _, mod := range l.Mods {
		layers = append(layers, &layer{Folder: mod, main: ModFile, role: ofMod, digest: sha256.New()})
	}
	return layers
}

// holder is the layer that has a file: the first of some, or else the campaign. If none
// has it, it is the first, whose message then says so.
func (l *loader) holder(name string, nearest ...*layer) *layer {
	if len(l.Mods) > 0 && !nearest[0].isStandard() {
		for _, y := range append(nearest, l.own) {
			if y != nil && y.has(name) {
				return y
			}
		}
	}
	return nearest[0]
}

// caller is the layer whose code has called the running host function.
func (l *loader) caller(L *lua.LState) *layer {
	file, _ := l.program.Runtime.vm.Where(L)
	if y := l.layerOf[file]; y != nil {
		return y
	}
	return l.own
}

// read returns a file of a layer, and nothing outside it.
func (l *loader) read(from *layer, name string) ([]byte, error) {
	whose := "campaign"
	if from.isMod() {
		whose = "mod"
	}
	if name = tidyName(name); !utf8.ValidString(name) {
		return nil, fmt.Errorf("the name %q is not UTF-8; save this script as UTF-8", name)
	} else if !fs.ValidPath(name) || strings.Contains(name, ":") {
		return nil, fmt.Errorf("%q is outside the %s", name, whose)
	}
	const stepsToOpen = 1000
	l.program.Runtime.vm.Walk(stepsToOpen + len(name))
	data, err := fs.ReadFile(from.Files, name)
	switch fault, hasPath := errors.AsType[*fs.PathError](err); {
	case errors.Is(err, fs.ErrNotExist) && from.isMod():
		return nil, fmt.Errorf("neither the mod nor its campaign has a file %q%s", name, text.Hint(name, l.siblings(name, from, l.own)))
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("the campaign has no file %q%s", name, text.Hint(name, l.siblings(name, from)))
	case hasPath:
		return nil, fmt.Errorf("cannot read %q: %w", name, fault.Err)
	}
	l.filesRead = append(l.filesRead, fileRead{name, from.isStandard()})
	for _, digest := range []hash.Hash{l.digest, from.digest} {
		if digest != nil {
			beginFile(digest, name, len(data))
			digest.Write(data)
		}
	}
	return data, err
}

func (l *loader) siblings(name string, layers ...*layer) (names []string) {
	for _, y := range slices.DeleteFunc(layers, func(y *layer) bool { return y == nil }) {
		entries, _ := fs.ReadDir(y.Files, path.Dir(name))
		l.program.Runtime.vm.Walk(50 * len(entries))
		for _, entry := range entries {
			names = append(names, path.Join(path.Dir(name), entry.Name()))
		}
	}
	return names
}
