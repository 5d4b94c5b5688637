package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	_ "gloam/core/fixedseed"
)

// TestMain puts this program on the PATH as gloam.
func TestMain(m *testing.M) { testscript.Main(withCache{m}, map[string]func(){"gloam": main}) }

// withCache gives the programs that tests start one cache, which is not the user's.
type withCache struct{ *testing.M }

func (w withCache) Run() int {
	folder, err := os.MkdirTemp("", "gloam-cache")
	if err != nil || os.Setenv("GLOAM_CACHE", folder) != nil {
		return 1
	}
	defer os.RemoveAll(folder)
	return w.M.Run()
}

func TestCommandLine(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("GLOAM_SAVES", filepath.Join(env.WorkDir, "saves"))
			env.Setenv("GLOAM_CACHE", os.Getenv("GLOAM_CACHE"))
			shared, err := filepath.Abs("../../../shared")
			if _, missing := os.Stat(shared); missing == nil {
				env.Setenv("SHARED", shared)
			}
			return err
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": expectStatus},
	})
}

// expectStatus is `status N ARGS...`: gloam must exit with that status.
func expectStatus(script *testscript.TestScript, _ bool, args []string) {
	if err := script.Exec("gloam", args[1:]...); err == nil || err.Error() != "exit status "+args[0] {
		script.Fatalf("gloam ended with %v, want exit status %s", err, args[0])
	}
}
