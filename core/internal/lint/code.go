package lint

import (
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/sandbox"
	"gloam/core/internal/script"
)

// file is a Lua file, with what is known of it without running it.
type file struct {
	sandbox.Facts
	name      string
	functions []*function
}

func (f *file) at(line int) campaign.Pos { return campaign.Pos{File: f.name, Line: line} }

// function is where a function is written.
type function struct {
	name        string
	local       bool
	first, last int
	// inPlay is true if it may run during play, rather than only while loading.
	inPlay bool
}

func (c *checker) checkCode() {
	var files []*file
	for _, source := range c.program.Sources {
		// It has been compiled, so it parses.
		facts, _ := sandbox.Analyze(source.Name, source.Text)
		files = append(files, &file{facts, source.Name, c.functions(source)})
	}
	spreadPlay(files)
	uses := newUses(c)
	for _, f := range files {
		c.checkGlobals(f)
		c.checkHiddenState(f)
		for _, chain := range f.Chains {
			uses.check(chain, f.at(chain.Line))
		}
	}
}

// functions finds a file's functions. A hook, or one that takes g, runs in play.
func (c *checker) functions(source script.Source) (all []*function) {
	tokens := c.tokens(source)
	var blocks []*function
	for i, t := range tokens {
		switch {
		case t.is("function"):
			open := i + slices.IndexFunc(tokens[i:], func(t token) bool { return t.is("(") })
			f := &function{name: tokens[open-1].text, first: t.line, local: tokenAt(tokens, i-1).is("local")}
			if open == i+1 && tokenAt(tokens, i-1).is("=") {
				f.name, f.local = tokenAt(tokens, i-2).text, tokenAt(tokens, i-3).is("local")
			}
			f.inPlay = c.hooks[campaign.Pos{File: source.Name, Line: t.line}] || tokenAt(tokens, open+1).is("g")
			all, blocks = append(all, f), append(blocks, f)
		case t.is("if"), t.is("do"), t.is("repeat"):
			blocks = append(blocks, &function{})
		case (t.is("end") || t.is("until")) && len(blocks) > 0:
			blocks[len(blocks)-1].last, blocks = t.line, blocks[:len(blocks)-1]
		}
	}
	return all
}

func (f *file) inPlay(line int) bool {
	return slices.ContainsFunc(f.functions, func(fn *function) bool { return fn.inPlay && fn.first <= line && line <= fn.last })
}

// spreadPlay marks the functions that those in play call, going by their names.
func spreadPlay(files []*file) {
	const deepest = 8
	for range deepest {
		anywhere, spread := map[string]bool{}, false
		mark := func(f *file, called map[string]bool, local bool) {
			for _, fn := range f.functions {
				if !fn.inPlay && fn.local == local && called[fn.name] {
					fn.inPlay, spread = true, true
				}
			}
		}
		for _, f := range files {
			here := map[string]bool{}
			for _, chain := range f.Chains {
				name := chain.Path[len(chain.Path)-1]
				isLibrary := chain.Global && slices.Contains([]string{"table", "string", "math"}, chain.Path[0])
				if !chain.Called || !chain.InFunction || chain.Parameter || isLibrary || !f.inPlay(chain.Line) {
					continue
				}
				if len(chain.Path) == 1 && !chain.Global {
					here[name] = true
				} else {
					anywhere[name] = true
				}
			}
			mark(f, here, true)
		}
		for _, f := range files {
			mark(f, anywhere, false)
		}
		if !spread {
			return
		}
	}
}

func (c *checker) checkGlobals(f *file) {
	defined := map[string]bool{}
	for _, name := range c.program.Globals {
		defined[name] = true
	}
	for _, use := range f.Globals {
		switch {
		case use.Write && use.InFunction && (f.inPlay(use.Line) || !defined[use.Name]):
			c.warn(f.at(use.Line), "assigning the global %q fails once the campaign has loaded; make it local, or keep it in g.vars", use.Name)
		case use.Write || defined[use.Name]:
		case use.Name == "g":
			c.warn(f.at(use.Line), "g is not a global: it is the first argument of a hook, as in function(g)")
		case c.has("var", use.Name):
			c.warn(f.at(use.Line), "there is no global %q (did you mean \"g.vars.%[1]s\"?)", use.Name)
		default:
			c.warn(f.at(use.Line), "there is no global %q%s", use.Name, c.hint(use.Name, func() []string { return c.namesIn(f) }))
		}
	}
}

// namesIn lists the globals, and the locals and parameters that a file uses.
func (c *checker) namesIn(f *file) []string {
	names := slices.Clone(c.program.Globals)
	for _, chain := range f.Chains {
		if !chain.Global {
			names = append(names, chain.Path[0])
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return strings.HasPrefix(name, "_") })
}

func (c *checker) checkHiddenState(f *file) {
	for _, write := range f.Writes {
		if where := "file-level local"; f.inPlay(write.FunctionLine) && write.Name != "g" {
			if write.Global {
				where = "global"
			}
			c.warn(f.at(write.Line), "this changes the %s %q during play, which saves and undo don't see; keep it in g.vars", where, write.Name)
		}
	}
}
