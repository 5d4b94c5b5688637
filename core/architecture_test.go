package core_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gloam/core"
)

// eachSource visits the Go files that are not tests, by their path from the root.
func eachSource(t *testing.T, visit func(path, source string)) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(".."), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "node_modules" {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(filepath.Join("..", path))
		visit(path, string(source))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func under(path string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(path+"/", folder+"/") })
}

// forbidden says why a file may not import a package, or is "".
func forbidden(file, imported string) string {
	const inner = "core/internal/"
	pure := []string{inner + "rules", inner + "folk", inner + "level", inner + "present", inner + "campaign", inner + "state",
		inner + "grid", inner + "mapgen", inner + "dice", inner + "puzzle", inner + "parse",
		inner + "condition", inner + "tell", inner + "route", inner + "pilot", inner + "migrate"}
	subsystem := under(file, inner+"rules") && filepath.ToSlash(filepath.Dir(file)) != inner+"rules"
	switch {
	case under(imported, "github.com/yuin/gopher-lua") && !under(file, inner+"script", inner+"sandbox"):
		return "only script and sandbox know Lua"
	case under(file, pure...) && under(imported, "os", "io", "net", "time", "syscall", "math/rand", "crypto/rand", "gloam/"+inner+"store", "gloam/"+inner+"run"):
		return "the rules are pure"
	case subsystem && under(imported, "gloam/"+inner+"rules") && imported != "gloam/"+inner+"rules/world":
		return "subsystems import world, and not each other"
	case under(file, inner+"rules") && under(imported, "gloam/"+inner+"phrase"):
		return "the rules make no sentences"
	case under(file, inner+"bot") && under(imported, "gloam") && !under(imported, "gloam/core/view", "gloam/"+inner+"dice", "gloam/"+inner+"grid", "gloam/"+inner+"text"):
		return "bots see only views"
	}
	return ""
}

func TestForbiddenImports(t *testing.T) {
	if forbidden("core/internal/rules/turn.go", "time") == "" || forbidden("core/internal/bot/bot.go", "gloam/core/internal/state") == "" ||
		forbidden("core/internal/rules/fight/blow.go", "gloam/core/internal/rules/party") == "" {
		t.Fatal("the rule forbids nothing")
	}
	eachSource(t, func(path, source string) {
		file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if reason := forbidden(path, imported); reason != "" {
				t.Errorf("%s imports %s, but %s", path, imported, reason)
			}
		}
	})
}

func TestNoGoFileNamesAGame(t *testing.T) {
	campaigns, err := core.Campaigns()
	if err != nil {
		t.Fatal(err)
	}
	eachSource(t, func(path, source string) {
		for _, campaign := range campaigns[1:] {
			// "puzzles" is also the plain word for what a run counts.
			if campaign.ID != "puzzles" && strings.Contains(source, campaign.ID) {
				t.Errorf("%s names the campaign %s", path, campaign.ID)
			}
		}
	})
}

func TestNoTypeHasTooManyMethods(t *testing.T) {
	const most = 80
	method, counts := regexp.MustCompile(`(?m)^func \(\w* ?\*?(\w+)`), map[string]int{}
	eachSource(t, func(path, source string) {
		for _, match := range method.FindAllStringSubmatch(source, -1) {
			counts[filepath.Dir(path)+"."+match[1]]++
		}
	})
	if counts[filepath.FromSlash("core/internal/rules.Game")] == 0 {
		t.Fatal("no methods were counted")
	}
	for name, count := range counts {
		// Most of the sandbox's are the functions of Lua's library.
		if count > most && !strings.HasSuffix(name, "sandbox.VM") {
			t.Errorf("%s has %d methods: give some of its jobs a type of their own", name, count)
		}
	}
}
