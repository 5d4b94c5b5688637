package view

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestASavesModsAreAListInJSON(t *testing.T) {
	for mods, field := range map[Mods]string{"": `"campaign":"","kind"`, "owl": `"mods":["owl"]`, "owl,eels": `"mods":["owl","eels"]`} {
		written, read := Save{Mods: mods}, Save{}
		data, err := json.Marshal(written)
		if err != nil || !strings.Contains(string(data), field) {
			t.Errorf("%q is written as %s: %v", mods, data, err)
		}
		if err := json.Unmarshal(data, &read); err != nil || read != written {
			t.Errorf("%q is read as %q: %v", mods, read.Mods, err)
		}
	}
}
