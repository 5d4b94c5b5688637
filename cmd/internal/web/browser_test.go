//go:build !windows

package web

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestTheBrowserGetsItsArguments(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("PATH", folder+":"+os.Getenv("PATH"))
	for _, name := range []string{"viewer", "my viewer"} {
		script := "#!/bin/sh\nprintf '<%s>' \"$@\" >\"$REPORT.part\" && mv \"$REPORT.part\" \"$REPORT\"\n"
		if err := os.WriteFile(filepath.Join(folder, name), []byte(script), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	for preferred, want := range map[string]string{
		"viewer --new-window":                 "<--new-window><A>",
		"my viewer":                           "<A>",
		`"my viewer" -P 'a: b' --app=%s`:      "<-P><a: b><--app=A>",
		`no-such-viewer -x::my\ viewer "" -y`: "<><-y><A>",
	} {
		report := filepath.Join(t.TempDir(), "report")
		t.Setenv("REPORT", report)
		t.Setenv("BROWSER", preferred)
		OpenBrowser("A")
		var got []byte
		for deadline := time.Now().Add(10 * time.Second); got == nil && time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
			got, _ = os.ReadFile(report)
		}
		if string(got) != want {
			t.Errorf("%s got %q", preferred, got)
		}
	}
}
