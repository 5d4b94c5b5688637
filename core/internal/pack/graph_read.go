package pack

import (
	"reflect"
)

type graphReader struct {
	Graph
	*Reader
	targets []reflect.Value
}

// Read fills what root points to, which must be zero. It panics at a struct that
// has gained or lost a field since it was written.
func (g Graph) Read(r *Reader, root any) {
	reader := graphReader{Graph: g, Reader: r}
	reader.value(reflect.ValueOf(root).Elem())
}

func (r *graphReader) value(into reflect.Value) {
	switch into.Kind() {
	case reflect.String:
		into.SetString(r.Text())
	case reflect.Struct:
		r.fields(into)
	case reflect.Pointer:
		if start := r.Count(); start == newTarget {
			into.Set(reflect.New(into.Type().Elem()))
			r.value(into.Elem())
		} else if start != nilPointer {
			into.Set(r.targets[start-firstTarget].Addr())
		}
	case reflect.Interface:
		if index := r.Count(); index > 0 {
			held := reflect.New(r.Dynamic[index-1]).Elem()
			r.value(held)
			into.Set(held)
		}
	case reflect.Slice:
		r.slice(into, r.Count()-1)
	case reflect.Map:
		r.entries(into, r.Count()-1)
	case reflect.Bool:
		into.SetBool(r.Flag())
	case reflect.Float32, reflect.Float64:
		into.SetFloat(r.Float())
	default:
		if into.CanInt() {
			into.SetInt(int64(r.Bits()))
		} else {
			into.SetUint(r.Bits())
		}
	}
}

func (r *graphReader) fields(into reflect.Value) {
	if r.Count() != into.NumField() {
		panic(into.Type().String() + " has changed since it was packed: run go generate ./...")
	}
	next := r.Count()
	for ; next >= firstField; next = r.Count() {
		r.value(into.Field(next - firstField))
	}
	if next == endOfTarget {
		r.targets = append(r.targets, into)
	}
}

func (r *graphReader) slice(into reflect.Value, length int) {
	if length == 0 {
		into.Set(reflect.MakeSlice(into.Type(), 0, 0))
	} else if length > 0 {
		into.Grow(length)
		into.SetLen(length)
	}
	for i := range length {
		r.value(into.Index(i))
	}
}

func (r *graphReader) entries(into reflect.Value, length int) {
	if length < 0 {
		return
	}
	into.Set(reflect.MakeMapWithSize(into.Type(), length))
	key, element := reflect.New(into.Type().Key()).Elem(), reflect.New(into.Type().Elem()).Elem()
	for range length {
		key.SetString(r.Text())
		element.SetZero()
		r.value(element)
		into.SetMapIndex(key, element)
	}
}
