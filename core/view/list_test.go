package view

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestListsAreEqualByTheirElements(t *testing.T) {
	cases := [][]string{nil, {""}, {"owl"}, {"owl", "owl"}, {"owl", "eels"}, {"eels", "owl"}, {"owl,eels"}}
	for i, elements := range cases {
		list := ListOf(elements...)
		if list.Len() != len(elements) || !slices.Equal(slices.Collect(list.All()), elements) || fmt.Sprint(list) != fmt.Sprint(elements) {
			t.Errorf("%q is listed as %q", elements, list)
		}
		for j, others := range cases {
			if equal := list == ListOf(others...); equal != (i == j) {
				t.Errorf("%q == %q is %v", elements, others, equal)
			}
		}
	}
}

func TestAListIsAnArrayInJSON(t *testing.T) {
	for mods, field := range map[List[string]]string{{}: `"campaign":"","kind"`, ListOf("owl", "eels"): `"mods":["owl","eels"]`, ListOf("<&>"): `"mods":["<&>"],`} {
		var written strings.Builder
		encoder, read := json.NewEncoder(&written), Save{}
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(Save{Mods: mods}); err != nil || !strings.Contains(written.String(), field) {
			t.Errorf("%q is written as %s: %v", mods, &written, err)
		}
		if err := json.Unmarshal([]byte(written.String()), &read); err != nil || read != (Save{Mods: mods}) {
			t.Errorf("%q is read as %q: %v", mods, read.Mods, err)
		}
	}
}
