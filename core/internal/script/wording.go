package script

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/campaign"
	"gloam/core/internal/sandbox"
	"gloam/core/internal/text"
	"gloam/core/internal/wording"
)

// wordingKinds are the declarations that take a table without an id, any number of times.
var wordingKinds = []string{"messages", "vocabulary"}

// languagesFolder is where a campaign, a mod or the standard definitions keep a file for each language.
const languagesFolder = "languages"

func (l *loader) defineWording() {
	vm := l.program.Runtime.vm
	for _, kind := range wordingKinds {
		vm.L.SetGlobal(kind, vm.L.NewFunction(func(L *lua.LState) int {
			table, isTable := L.Get(1).(*lua.LTable)
			if !isTable {
				vm.Raise("%s takes a table, and no id: %[1]s { id = ... }", kind)
			}
			l.begin(L, kind, "", &l.rewordings).table = table
			return 0
		}))
	}
}

// decodeWording reads `messages`, `vocabulary` and the language's file.
func (d *decoder) decodeWording() {
	for _, made := range d.loader.rewordings {
		d.decodeRewordings(made, made.table, "", site{pos: made.pos, what: made.kind})
	}
	if code := d.campaign.Language; code != "" && code != campaign.English {
		d.readLanguage(code)
	}
}

// decodeRewordings takes a table inside a table for the ids that start with its name and a dot.
func (d *decoder) decodeRewordings(made *declaration, table *lua.LTable, prefix string, at site) {
	list, subject := &d.campaign.Wording.Messages, "the message %q"
	if made.kind == "vocabulary" {
		list, subject = &d.campaign.Wording.Vocabulary, "the vocabulary's %q"
	}
	d.each(table, at, func(key, value lua.LValue, at site) {
		name, isName := key.(lua.LString)
		inner, isTable := value.(*lua.LTable)
		switch id := prefix + string(name); {
		case !isName:
			d.problem(at.pos, "%s is a table of id = value, but %s has no id", made.kind, describe(value))
		case isTable && inner.RawGetInt(1) == lua.LNil && !isEmpty(inner):
			d.decodeRewordings(made, inner, id+".", at)
		default:
			if texts, fit := d.textsOf(made.kind, id, value, at); fit {
				*list = append(*list, campaign.Rewording{Pos: at.pos, ID: id, Texts: texts})
				d.noteChangeTo([]string{fmt.Sprintf(subject, id)}, made.layer, at.pos, replaces)
			}
		}
	})
}

func isEmpty(table *lua.LTable) bool {
	empty := true
	sandbox.Each(table, func(_, _ lua.LValue) { empty = false })
	return empty
}

func (d *decoder) textsOf(kind, id string, value lua.LValue, at site) (texts []string, fit bool) {
	list, isList := value.(*lua.LTable)
	words, isText := value.(lua.LString)
	switch {
	case isText || value == lua.LFalse && kind == "messages":
		return []string{string(words)}, true
	case kind == "messages":
		d.problem(at.pos, "the message %q must be text, or false to say nothing, not %s", id, describe(value))
	case !isList:
		d.problem(at.pos, "the vocabulary's %q must be text or a list of texts, not %s", id, describe(value))
	default:
		fit = true
		d.each(list, at, func(key, item lua.LValue, at site) {
			if texts = append(texts, item.String()); key.Type() != lua.LTNumber || item.Type() != lua.LTString {
				d.problem(at.pos, "the vocabulary's %q must be a list of texts, but holds %s", id, describe(item))
				fit = false
			}
		})
	}
	return texts, fit
}

// readLanguage takes the file of the last layer that has one.
func (d *decoder) readLanguage(code string) {
	l, name := d.loader, languagesFolder+"/"+code+".txt"
	known := []string{campaign.English}
	for _, y := range slices.Backward(l.layers) {
		if isID(code) && y.has(name) {
			data, err := l.read(y, name)
			if err != nil {
				d.problem(d.campaign.Pos, "%v", err)
			}
			source := Source{Name: y.shown(name), Text: text.Decode(data)}
			own := &d.campaign.Wording
			if own.LanguageFile, own.LanguageText, own.StandardLanguage = source.Name, source.Text, y.isStandard(); !y.isStandard() && err == nil {
				l.program.Texts = append(l.program.Texts, source)
			}
			return
		}
		files, _ := fs.ReadDir(y.Files, languagesFolder)
		for _, file := range files {
			known = append(known, strings.TrimSuffix(file.Name(), ".txt"))
		}
	}
	slices.Sort(known)
	d.problem(d.campaign.Pos, "there is no language %q%s: name %s, or write the file %s", code, text.Hint(code, known), text.List(slices.Compact(known), "or"), name)
}

// word gives a program its words, and returns what is wrong with them.
func (p *Program) word() (problems []campaign.Problem) {
	p.Wording, problems = wording.Of(p.Campaign, func() *campaign.Campaign { return StandardDefinitions(p.standard) })
	return problems
}

// ListWords returns every message and every entry of the vocabulary, as the program has them.
func (p *Program) ListWords() (messages, vocabulary []wording.Entry) {
	return p.Wording.List(StandardDefinitions(p.standard))
}

// StandardDefinitions is what every campaign starts with, before any has changed it.
func StandardDefinitions(standard fs.FS) *campaign.Campaign {
	l := newLoader(Options{Standard: standard})
	l.layers = l.stack(nil)[:1]
	// The files are embedded, and every campaign that loads has run them. That no campaign is declared is no matter.
	l.layer = l.layers[0]
	_ = l.runMain(l.layer)
	(&decoder{runtime: l.program.Runtime, loader: l, campaign: l.program.Campaign}).decodeAll()
	return l.program.Campaign
}
