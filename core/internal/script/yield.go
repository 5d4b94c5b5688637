package script

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/sandbox"
)

// firstKinds are the kinds that every campaign has always had to leave alone.
var firstKinds = strings.Fields("board tile item creature event puzzle verb ending race calling skill stat pool quirk trait option sprite migration test")

// laterGlobals are those that a campaign may be older than, before any script has run.
func (l *loader) laterGlobals() map[string]lua.LValue {
	names := append([]string{"amend"}, wordingKinds...)
	for _, kind := range l.program.Campaign.Kinds() {
		if !slices.Contains(firstKinds, kind.Name) {
			names = append(names, kind.Name)
		}
	}
	globals := map[string]lua.LValue{}
	for _, name := range names {
		globals[name] = l.program.Runtime.vm.L.GetGlobal(name)
	}
	return globals
}

// yieldGlobals takes away a later global that a campaign's file assigns, as it may begin `timer = timer or 0`.
func (l *loader) yieldGlobals(source Source) {
	L := l.program.Runtime.vm.L
	for name, ours := range l.later {
		has := func(words string) bool { return strings.Contains(source.Text, words) }
		if tested := has(name) && (has(name+" or") || has(name+" ==") || has("not "+name)); !tested || L.GetGlobal(name) != ours {
			continue
		}
		// Compiling will report a file that does not parse.
		facts, _ := sandbox.Analyze(source.Name, source.Text)
		for _, use := range facts.Globals {
			if use.Write && use.Name == name {
				L.SetGlobal(name, lua.LNil)
			}
		}
	}
}
