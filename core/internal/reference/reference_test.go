package reference

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/sandbox"
)

var update = flag.Bool("update", false, "rewrite the reference and the stubs")

func TestGeneratedFilesAreFresh(t *testing.T) {
	for name, wanted := range map[string]string{"reference.md": Manual(), "stubs.lua": Stubs()} {
		file := filepath.Join("../../../docs", name)
		if *update {
			if err := os.WriteFile(file, []byte(wanted), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if stored, _ := os.ReadFile(file); strings.ReplaceAll(string(stored), "\r\n", "\n") != wanted {
			t.Errorf("docs/%s is stale; run: go test ./core/internal/reference -update", name)
		}
	}
}

func TestStubsAreLua(t *testing.T) {
	if _, err := sandbox.Compile("stubs.lua", Stubs()); err != nil {
		t.Error(err)
	}
}

func TestEverythingIsDescribed(t *testing.T) {
	declarations, parts := shapes()
	for _, s := range slices.Concat(declarations, parts) {
		if s.doc == "" {
			t.Errorf("%s has no entry in shapeDocs", s.name)
		}
		for _, field := range s.own {
			if field.Doc() == "" {
				t.Errorf("%s.%s has no doc tag", s.name, field.Name)
			}
		}
	}
}

func TestEveryLinkHasItsHeading(t *testing.T) {
	manual := Manual()
	for _, link := range regexp.MustCompile(`\]\(#([a-z-]+)\)`).FindAllStringSubmatch(manual, -1) {
		if !strings.Contains(strings.ToLower(manual), "# "+strings.ReplaceAll(link[1], "-", " ")+"\n") {
			t.Errorf("nothing is headed %q", link[1])
		}
	}
}

func TestContextHasEveryFieldThatTheRulesGive(t *testing.T) {
	files, _ := filepath.Glob("../rules/*.go")
	inner, _ := filepath.Glob("../rules/*/*.go")
	given, found := regexp.MustCompile(`(?:\bWith\(|Field\{\{)"(\w+)"`), 0
	for _, file := range append(files, inner...) {
		source, _ := os.ReadFile(file)
		for _, match := range given.FindAllStringSubmatch(string(source), -1) {
			if found++; !slices.ContainsFunc(Context(), func(field ContextField) bool { return field.Name == match[1] }) {
				t.Errorf("%s gives hooks c.%s, which Context lacks", file, match[1])
			}
		}
	}
	if found == 0 {
		t.Error("found no context fields in the rules")
	}
}
