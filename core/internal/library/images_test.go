package library

import (
	"reflect"
	"testing"

	"gloam/core/internal/campaign"
	"gloam/core/internal/script"
)

func imageOf(t *testing.T, source Source) string {
	t.Helper()
	image, err := script.Image(embedded(source.BuiltIn), source.playOptions())
	must(t, err)
	return image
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
		restored := script.Restore(imageOf(t, source), source.playOptions())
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
