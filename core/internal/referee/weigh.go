package referee

import (
	"path"
	"reflect"
	"unsafe"
)

// weighed names the packages whose structs belong to one run. The rest may be shared between goroutines.
var weighed = map[string]bool{"state": true, "store": true, "campaign": true, "puzzle": true, "view": true, "gopher-lua": true}

// scales adds up what some values hold, counting what they share once.
type scales struct {
	weight  int
	seen    map[unsafe.Pointer]bool
	pending []reflect.Value
}

// weigh returns about how many bytes can be reached from the roots, or gives up a little past the limit.
func weigh(limit int, roots ...any) int {
	s := &scales{seen: map[unsafe.Pointer]bool{}}
	for _, root := range roots {
		s.add(reflect.ValueOf(root))
	}
	for len(s.pending) > 0 && s.weight <= limit {
		last := len(s.pending) - 1
		next := s.pending[last]
		s.pending = s.pending[:last]
		s.open(next)
	}
	return s.weight
}

func (s *scales) isNew(value reflect.Value) bool {
	at := value.UnsafePointer()
	if at == nil || s.seen[at] {
		return false
	}
	s.seen[at] = true
	return true
}

// add counts a value's own bytes. What lies behind a pointer waits, so that a long chain needs no deep stack.
func (s *scales) add(value reflect.Value) {
	const longText, perBox = 256, 16
	switch value.Kind() {
	case reflect.String:
		if value.Len() < longText || s.isNew(value) {
			s.weight += value.Len()
		}
	case reflect.Interface:
		if !value.IsNil() {
			s.weight += perBox
			s.add(value.Elem())
		}
	case reflect.Struct:
		if weighed[path.Base(value.Type().PkgPath())] {
			for i := range value.NumField() {
				s.add(value.Field(i))
			}
		}
	case reflect.Pointer, reflect.Map, reflect.Slice:
		if s.isNew(value) {
			s.weight += bytesBehind(value)
			s.pending = append(s.pending, value)
		}
	}
}

func bytesBehind(value reflect.Value) int {
	const perMap, slack = 256, 2
	each := int(value.Type().Elem().Size())
	switch value.Kind() {
	case reflect.Slice:
		return value.Cap() * each
	case reflect.Map:
		return perMap + slack*value.Len()*(each+int(value.Type().Key().Size()))
	}
	return each
}

func (s *scales) open(value reflect.Value) {
	switch value.Kind() {
	case reflect.Pointer:
		s.add(value.Elem())
	case reflect.Map:
		for entries := value.MapRange(); entries.Next(); {
			s.add(entries.Key())
			s.add(entries.Value())
		}
	case reflect.Slice:
		if isNumber := value.Type().Elem().Kind() <= reflect.Complex128; !isNumber {
			for i := range value.Len() {
				s.add(value.Index(i))
			}
		}
	}
}
