package view

import (
	"bytes"
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"unique"
)

// List is an unchanging list that == compares by its elements, so that what holds
// one can be compared and be a map's key. The zero List is empty. In JSON it is an array.
type List[T comparable] struct{ first unique.Handle[link[T]] }

type link[T comparable] struct {
	element T
	rest    List[T]
}

// ListOf makes a list.
func ListOf[T comparable](elements ...T) (list List[T]) {
	for _, element := range slices.Backward(elements) {
		list.first = unique.Make(link[T]{element, list})
	}
	return list
}

// All yields the elements in order.
func (l List[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for rest := l; rest != (List[T]{}) && yield(rest.first.Value().element); {
			rest = rest.first.Value().rest
		}
	}
}

// Len counts the elements.
func (l List[T]) Len() (count int) {
	for range l.All() {
		count++
	}
	return count
}

// String prints the list as a slice is printed.
func (l List[T]) String() string { return fmt.Sprint(slices.Collect(l.All())) }

// MarshalJSON writes the array. It leaves the escaping of HTML to the caller's encoder.
func (l List[T]) MarshalJSON() ([]byte, error) {
	var written bytes.Buffer
	encoder := json.NewEncoder(&written)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(slices.AppendSeq([]T{}, l.All()))
	return written.Bytes(), err
}

// UnmarshalJSON reads the array.
func (l *List[T]) UnmarshalJSON(data []byte) error {
	var elements []T
	err := json.Unmarshal(data, &elements)
	*l = ListOf(elements...)
	return err
}
