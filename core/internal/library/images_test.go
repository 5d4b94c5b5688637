package library

import (
	"io/fs"
	"reflect"
	"testing"
	"testing/fstest"

	"gloam/core/internal/campaign"
	"gloam/core/internal/script"
)

func imageOf(t *testing.T, source Source) string {
	t.Helper()
	image, err := script.Image(embedded(source.BuiltIn), source.playOptions())
	must(t, err)
	return image
}

// edited is a folder with one file changed.
type edited struct {
	fs.FS
	name string
}

func (e edited) Open(name string) (fs.File, error) {
	if name != e.name {
		return e.FS.Open(name)
	}
	data, err := fs.ReadFile(e.FS, name)
	if err != nil {
		return nil, err
	}
	data[len(data)/2] ^= 1
	return fstest.MapFS{name: {Data: data}}.Open(name)
}

func TestAnImageIsNotServedForEditedFiles(t *testing.T) {
	source := Source{BuiltIn: Default}
	image, files, options := imageOf(t, source), embedded(Default), source.playOptions()
	if script.Restore(image, files, options) == nil {
		t.Fatal("the image was refused for the files that it was made from")
	}
	for _, name := range []string{"campaign.lua", "events/cellars.lua", "maps/watch_room.txt"} {
		if script.Restore(image, edited{files, name}, options) != nil {
			t.Errorf("the image was served though %s has changed", name)
		}
	}
	if options.Standard = (edited{options.Standard, "std_stats.lua"}); script.Restore(image, files, options) != nil {
		t.Error("the image was served though a standard file has changed")
	}
}

// withoutCode forgets which Lua each function is, which an image holds in another form.
func withoutCode(value reflect.Value) {
	switch value.Kind() {
	case reflect.Pointer:
		if function, isFunction := reflect.TypeAssert[*campaign.Func](value); isFunction && function != nil {
			function.Code = nil
		}
		withoutCode(value.Elem())
	case reflect.Struct:
		for field, inner := range value.Fields() {
			if field.IsExported() {
				withoutCode(inner)
			}
		}
	case reflect.Slice, reflect.Map:
		for _, element := range value.Seq2() {
			withoutCode(element)
		}
	}
}

func TestAnImageHoldsWhatTheScriptsDeclare(t *testing.T) {
	for _, source := range BuiltIn() {
		loaded, _ := script.Load(embedded(source.BuiltIn), source.playOptions())
		restored := script.Restore(imageOf(t, source), embedded(source.BuiltIn), source.playOptions())
		for _, c := range []*campaign.Campaign{loaded.Campaign, restored.Campaign} {
			withoutCode(reflect.ValueOf(c))
			withoutCode(reflect.ValueOf(c.Outcomes()))
			for _, kind := range c.Kinds() {
				for _, def := range kind.Shelf.Definitions() {
					withoutCode(reflect.ValueOf(def))
				}
			}
		}
		if !reflect.DeepEqual(loaded.Campaign, restored.Campaign) {
			t.Errorf("%s is not restored as it loads", source.BuiltIn)
		}
	}
}
