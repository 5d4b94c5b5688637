package sandbox

import (
	"reflect"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestMirrorsMatchGopherLua(t *testing.T) {
	state := reflect.TypeFor[lua.LState]()
	behind := func(name string) reflect.Type {
		field, _ := state.FieldByName(name)
		return field.Type.Elem()
	}
	for mirror, original := range map[reflect.Type]reflect.Type{
		reflect.TypeFor[stateMirror]():   state,
		reflect.TypeFor[registers]():     behind("reg"),
		reflect.TypeFor[frame]():         behind("currentFrame"),
		reflect.TypeFor[upvalueMirror](): reflect.TypeFor[lua.Upvalue](),
		reflect.TypeFor[tableMirror]():   reflect.TypeFor[lua.LTable](),
		reflect.TypeFor[protoMirror]():   reflect.TypeFor[lua.FunctionProto](),
	} {
		if mirror.NumField() != original.NumField() {
			t.Fatalf("%v and %v have different fields", mirror, original)
		}
		for i := range mirror.NumField() {
			ours, theirs := mirror.Field(i), original.Field(i)
			opaque := ours.Type.Kind() == reflect.UnsafePointer && theirs.Type.Kind() == reflect.Pointer
			if ours.Name != theirs.Name && ours.Name != "_" || ours.Offset != theirs.Offset || ours.Type.Kind() != theirs.Type.Kind() && !opaque {
				t.Errorf("%v.%s does not match %v.%s", mirror, ours.Name, original, theirs.Name)
			}
		}
	}
	if lua.FieldsPerFlush != itemsPerList {
		t.Errorf("SETLIST stores %d items", lua.FieldsPerFlush)
	}
}
