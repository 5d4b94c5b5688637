// Package pack writes data in a form that is very quick to read back.
//
//	var w pack.Writer
//	w.Text("cellar")
//	r := pack.NewReader(w.String())
//	id := r.Text()
//
// It is for data that this very build wrote, never for a user's files: a
// Reader trusts its input, and panics if that is not what a Writer wrote.
package pack

import (
	"encoding/binary"
	"math"
)

// Writer is ready to use as it is.
type Writer struct {
	data []byte
	// pool holds each text once, at its place in places.
	pool   []byte
	places map[string]int
}

// Count writes a number that is not negative.
func (w *Writer) Count(n int) { w.Bits(uint64(n)) }

// Bits writes any 64 bits; the fewer the leading ones in use, the shorter.
func (w *Writer) Bits(bits uint64) { w.data = binary.AppendUvarint(w.data, bits) }

// Flag writes a boolean.
func (w *Writer) Flag(set bool) {
	if set {
		w.Count(1)
	} else {
		w.Count(0)
	}
}

// Float writes a float exactly.
func (w *Writer) Float(f float64) { w.Bits(math.Float64bits(f)) }

// Text writes a string.
func (w *Writer) Text(text string) {
	place, pooled := w.places[text]
	if !pooled {
		if w.places == nil {
			w.places = map[string]int{}
		}
		place = len(w.pool)
		w.places[text], w.pool = place, append(w.pool, text...)
	}
	w.Count(place)
	w.Count(len(text))
}

// Offset is where the next value will be, for Reader.At.
func (w *Writer) Offset() int { return len(w.data) }

// String returns all that was written.
func (w *Writer) String() string {
	return string(binary.AppendUvarint(nil, uint64(len(w.pool)))) + string(w.pool) + string(w.data)
}

// Reader reads values in the order written. Its strings are parts of its input, not copies.
type Reader struct {
	pool, data string
	offset     int
}

// NewReader reads the result of Writer.String.
func NewReader(packed string) *Reader {
	header := Reader{data: packed}
	length := header.Count()
	rest := packed[header.offset:]
	return &Reader{pool: rest[:length], data: rest[length:]}
}

// Offset is where the next value is.
func (r *Reader) Offset() int { return r.offset }

// At returns another reader, which starts at a Writer's Offset.
func (r *Reader) At(offset int) *Reader { return &Reader{r.pool, r.data, offset} }

// Count reads what Writer.Count wrote.
func (r *Reader) Count() int { return int(r.Bits()) }

// Bits reads what Writer.Bits wrote.
func (r *Reader) Bits() (bits uint64) {
	for shift := 0; ; shift += 7 {
		next := r.data[r.offset]
		r.offset++
		if bits |= uint64(next&0x7f) << shift; next < 0x80 {
			return bits
		}
	}
}

// Flag reads what Writer.Flag wrote.
func (r *Reader) Flag() bool { return r.Count() == 1 }

// Float reads what Writer.Float wrote.
func (r *Reader) Float() float64 { return math.Float64frombits(r.Bits()) }

// Text reads what Writer.Text wrote.
func (r *Reader) Text() string {
	place := r.Count()
	return r.pool[place : place+r.Count()]
}
