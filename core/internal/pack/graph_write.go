package pack

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
)

// Graph packs a Go value with everything that it points to. Pointers that were
// equal are equal again, even those to a struct inside another struct.
type Graph struct {
	// Dynamic lists the types that interfaces may hold.
	Dynamic []reflect.Type
	// Replace, if set, says what to write in place of an interface's value.
	Replace func(any) any
}

// What starts a pointer. Any greater number is a target that came before.
const (
	nilPointer = iota
	newTarget
	firstTarget
)

// What ends a struct's fields, which are numbered from firstField.
const (
	endOfStruct = iota
	endOfTarget
	firstField
)

type target struct {
	kind    reflect.Type
	address uintptr
}

type graphWriter struct {
	Graph
	*Writer
	// pointers counts the pointers to each target, and numbers has those that a later pointer may name.
	pointers, numbers map[target]int
	written           map[target]bool
	err               error
}

// Write packs what root points to. It fails on what Read could not put together
// again: functions, unexported fields, circles, and a struct that is pointed to
// before the struct that holds it is reached.
func (g Graph) Write(w *Writer, root any) error {
	writer := graphWriter{Graph: g, Writer: w, pointers: map[target]int{}, numbers: map[target]int{}, written: map[target]bool{}}
	value := reflect.ValueOf(root).Elem()
	if writer.countPointers(value, map[target]bool{}); writer.err == nil {
		writer.value(value, false)
	}
	return writer.err
}

func (w *graphWriter) fail(format string, args ...any) {
	w.err = cmp.Or(w.err, fmt.Errorf("cannot pack "+format, args...))
}

func (w *graphWriter) held(value reflect.Value) reflect.Value {
	if w.Replace == nil || value.IsNil() || !value.CanInterface() {
		return value.Elem()
	}
	return reflect.ValueOf(w.Replace(value.Interface()))
}

func (w *graphWriter) countPointers(value reflect.Value, above map[target]bool) {
	switch value.Kind() {
	case reflect.Pointer:
		at := target{value.Type().Elem(), value.Pointer()}
		if w.pointers[at]++; above[at] {
			w.fail("a %s that leads back to itself", at.kind)
		} else if w.pointers[at] == 1 {
			above[at] = true
			w.countPointers(value.Elem(), above)
			delete(above, at)
		}
	case reflect.Interface:
		w.countPointers(w.held(value), above)
	case reflect.Struct:
		for i := range value.NumField() {
			w.countPointers(value.Field(i), above)
		}
	case reflect.Slice, reflect.Map:
		for _, element := range value.Seq2() {
			w.countPointers(element, above)
		}
	}
}

// value writes any value. It is owned if it is written on behalf of a pointer to it.
func (w *graphWriter) value(value reflect.Value, owned bool) {
	switch kind := value.Kind(); {
	case kind == reflect.Bool:
		w.Flag(value.Bool())
	case value.CanInt():
		w.Bits(uint64(value.Int()))
	case value.CanUint():
		w.Bits(value.Uint())
	case value.CanFloat():
		w.Float(value.Float())
	case kind == reflect.String:
		w.Text(value.String())
	case kind == reflect.Struct:
		w.fields(value, owned)
	case kind == reflect.Pointer:
		w.pointer(value)
	case kind == reflect.Interface:
		w.dynamic(w.held(value))
	case kind == reflect.Slice || kind == reflect.Map && value.Type().Key().Kind() == reflect.String:
		w.collection(value)
	default:
		w.fail("a %s", value.Type())
	}
}

// fields leaves out the zero ones, which are most.
func (w *graphWriter) fields(value reflect.Value, owned bool) {
	w.Count(value.NumField())
	for i := range value.NumField() {
		if field := value.Field(i); !field.IsZero() || w.holdsTarget(field) {
			if !field.CanInterface() {
				w.fail("the unexported field %s of %s", value.Type().Field(i).Name, value.Type())
			}
			w.Count(firstField + i)
			w.value(field, false)
		}
	}
	var at target
	if value.CanAddr() {
		at = target{value.Type(), value.Addr().Pointer()}
	}
	count := w.pointers[at]
	if count > 0 && w.written[at] {
		w.fail("a %s that is pointed to before what holds it", at.kind)
	}
	if w.written[at] = true; count == 0 || count == 1 && owned {
		w.Count(endOfStruct)
		return
	}
	w.numbers[at] = len(w.numbers)
	w.Count(endOfTarget)
}

func (w *graphWriter) holdsTarget(value reflect.Value) bool {
	if value.Kind() != reflect.Struct || !value.CanAddr() {
		return false
	}
	for _, field := range value.Fields() {
		if w.holdsTarget(field) {
			return true
		}
	}
	return w.pointers[target{value.Type(), value.Addr().Pointer()}] > 0
}

func (w *graphWriter) pointer(value reflect.Value) {
	if number, written := w.numbers[target{value.Type().Elem(), value.Pointer()}]; written {
		w.Count(firstTarget + number)
	} else if value.IsNil() {
		w.Count(nilPointer)
	} else {
		w.Count(newTarget)
		w.value(value.Elem(), true)
	}
}

func (w *graphWriter) dynamic(value reflect.Value) {
	if !value.IsValid() {
		w.Count(0)
	} else if index := slices.Index(w.Dynamic, value.Type()); index < 0 {
		w.fail("a %s in an interface", value.Type())
	} else {
		w.Count(index + 1)
		w.value(value, false)
	}
}

// collection starts with one more than its length, so that 0 can stand for nil.
func (w *graphWriter) collection(value reflect.Value) {
	if value.IsNil() {
		w.Count(0)
		return
	}
	w.Count(value.Len() + 1)
	if value.Kind() == reflect.Slice {
		for i := range value.Len() {
			w.value(value.Index(i), false)
		}
		return
	}
	keys := value.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return cmp.Compare(a.String(), b.String()) })
	for _, key := range keys {
		w.Text(key.String())
		w.value(value.MapIndex(key), false)
	}
}
