package core_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gloam/core"
	"gloam/core/internal/library"
)

// requireSound fails on any problem or failed test, and returns how many tests ran.
func requireSound(t *testing.T, campaign string) int {
	t.Helper()
	problems, err := core.Check(campaign)
	for _, problem := range problems {
		t.Error(problem)
	}
	if err != nil {
		t.Fatal(err)
	}
	return requireModded(t, campaign)
}

func folderWith(t *testing.T, name, contents string) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, name), []byte(contents), 0o644); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestShippedCampaignsCheckAndPass(t *testing.T) {
	campaigns, _ := filepath.Glob("../docs/examples/*/campaign.lua")
	samples, _ := filepath.Glob("../../shared/samples/saltmine/campaign.lua")
	for _, source := range library.BuiltIn() {
		campaigns = append(campaigns, source.BuiltIn)
	}
	for _, campaign := range append(campaigns, samples...) {
		t.Run(filepath.Base(strings.TrimSuffix(campaign, "campaign.lua")), func(t *testing.T) {
			t.Parallel()
			if requireSound(t, campaign) == 0 {
				t.Error("it has no tests")
			}
		})
	}
}

func TestNewCampaign(t *testing.T) {
	for name, id := range map[string]string{"Old Mill (v2)": "old_mill_v2", "Café": "cafe", "---": "my_campaign", "塔": "塔"} {
		folder := filepath.Join(t.TempDir(), "deep", name)
		if err := core.NewCampaign(folder); err != nil {
			t.Fatal(err)
		}
		if ran := requireSound(t, folder); ran != 2 {
			t.Errorf("%s: %d tests ran, want a block and a transcript", name, ran)
		}
		for file, words := range map[string]string{"campaign.lua": `campaign "` + id + `"`, ".luarc.json": `["stubs"]`, "stubs/gloam.lua": "function Game:say("} {
			if data, _ := os.ReadFile(filepath.Join(folder, file)); !strings.Contains(string(data), words) {
				t.Errorf("%s/%s lacks %s", name, file, words)
			}
		}
	}
}

func TestNewCampaignOverwritesNothing(t *testing.T) {
	folder := folderWith(t, "campaign.lua", "mine")
	for _, target := range []string{folder, filepath.Join(folder, "campaign.lua")} {
		if err := core.NewCampaign(target); err == nil || !strings.HasPrefix(err.Error(), target+": ") {
			t.Errorf("%s: %v", target, err)
		}
	}
	if data, _ := os.ReadFile(filepath.Join(folder, "campaign.lua")); string(data) != "mine" {
		t.Errorf("the file now holds %q", data)
	}
}

func TestRunLua(t *testing.T) {
	for _, c := range []struct{ source, printed, failure string }{
		{`local a, b = 1, 2; a, b = b, a; print(a, b)`, "2\t1\n", ""},
		{`print("\27[31mred\27[0m\tplain\n100%d")`, "red\tplain\n100%d\n", ""},
		{"print(1)\nerror('\\27[2Jbad')", "1\n", "main.lua:2: bad"},
		{`require "../outside"`, "", "outside the campaign"},
		{`while true do end`, "", "main.lua:1: "},
	} {
		var output strings.Builder
		err := core.RunLua(filepath.Join(folderWith(t, "main.lua", c.source), "main.lua"), &output)
		if output.String() != c.printed || (err == nil) != (c.failure == "") || err != nil && !strings.Contains(err.Error(), c.failure) {
			t.Errorf("%s printed %q, and gave %v", c.source, output.String(), err)
		}
	}
	for _, file := range []string{t.TempDir(), filepath.Join(t.TempDir(), "gone.lua")} {
		if err := core.RunLua(file, os.Stdout); err == nil || !strings.HasPrefix(err.Error(), file+": ") {
			t.Errorf("%s: %v", file, err)
		}
	}
}
