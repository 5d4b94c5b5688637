package core_test

import (
	"encoding/json"
	"maps"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"gloam/core"
	"gloam/core/view"
)

// notByContent names the first part of a type that == cannot compare, or compares by its address.
// The insides of another package's type, such as a time or a List, are its own affair.
func notByContent(of reflect.Type) string {
	if !of.Comparable() || of.Kind() == reflect.Pointer {
		return of.String()
	}
	if of.Kind() == reflect.Struct {
		for field := range of.Fields() {
			if part := notByContent(field.Type); field.IsExported() && part != "" {
				return field.Name + " " + part
			}
		}
	}
	return ""
}

func TestWhatCouldBeComparedInTheFirstReleaseStillCan(t *testing.T) {
	for _, value := range []any{
		core.Problem{}, core.TestOptions{}, core.TestFailure{}, core.Storage{}, core.Session{}, core.Replay{},
		view.Cell{}, view.Pos{}, view.Thing{}, view.Mark{}, view.Material{}, view.Odds{}, view.Input{}, view.Range{}, view.Pool{}, view.Item{},
		view.Save{}, view.Trait{}, view.PastRun{}, view.Ranked{}, view.Show{}, view.Clock{}, view.Round{}, view.Detail{},
	} {
		if part := notByContent(reflect.TypeOf(value)); part != "" {
			t.Errorf("%T is not compared by its content: %s", value, part)
		}
	}
}

const standoff = `
campaign "standoff" { api = 2, start = "yard", party = "solo", intents = true }
condition "venom" { name = "venom", lasts = 9 }
item "dirk" { type = "weapon", damage = 1, inflicts = "venom" }
item "salve" { use = { cure = "venom" } }
creature "adder" { hp = 50, damage = 1, hostile = true, inflicts = "venom" }
tile "chalked" { solid = true, opaque = true, sign = { "An arrow.", glyph = ">" } }
board "yard" { map = "##!#\n#@a#\n####", legend = { ["@"] = { start = true }, a = { creature = "adder" }, ["!"] = { tile = "chalked" } } }
verb "prepare" { run = function(g) g:give("dirk") g:give("salve") g:find("adder"):inflict("venom") end }
`

func TestThingsAndItemsAreEqualAcrossViews(t *testing.T) {
	open := func() view.Turn {
		return sitAt(t, core.Options{Campaign: folderOf(t, "campaign.lua", standoff), Quick: true, Seed: "1"}).play("prepare")
	}
	first := open()
	adder, dirk, salve := first.Things[0], first.Inventory[0], first.Inventory[1]
	venom := view.ListOf("venom")
	if adder.Conditions.Len() != 1 || adder.Intent.Inflicts != venom || dirk.Blow.Inflicts != venom || salve.Cures != venom ||
		!slices.ContainsFunc(first.Scene.Materials, func(material view.Material) bool { return material.Sign.Glyph == ">" }) {
		t.Fatalf("too little to compare: %+v, %+v, %+v", adder, first.Inventory, first.Scene.Materials)
	}
	runtime.GC()
	var decoded view.Turn
	data, err := json.Marshal(first)
	if err == nil {
		err = json.Unmarshal(data, &decoded)
	}
	if err != nil {
		t.Fatal(err)
	}
	for name, other := range map[string]view.Turn{"another sitting": open(), "its JSON": decoded} {
		if !maps.Equal(map[view.Thing]view.Item{adder: dirk}, map[view.Thing]view.Item{other.Things[0]: other.Inventory[0]}) ||
			!slices.Equal(first.Inventory, other.Inventory) || !slices.Equal(first.Scene.Materials, other.Scene.Materials) {
			t.Errorf("%s differs: %+v, %+v, %+v", name, other.Things, other.Inventory, other.Scene.Materials)
		}
	}
}
