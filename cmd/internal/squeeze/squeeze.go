// Package squeeze makes the engine small enough for a page. A browser can only undo gzip, which looks 32 KB back and so
// misses most of what repeats in 20 MB of WebAssembly; those repeats are taken out first. web/export/unpack.js undoes it all.
package squeeze

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"math/bits"
	"slices"
	"sync"
)

// The streams that a file is split into. Like is kept with like, which suits gzip.
const (
	literals = iota
	literalCounts
	copyLengths
	// A distance is its lowest byte, its second if it has one, and a number for the rest. See add.
	distanceLow
	distanceMiddle
	distanceHigh
	// See levelCalls.
	returnAddresses
	streams
)

const (
	hashed = 8
	// tries is how many earlier places are compared with each, and pieces how many parts are searched side by side.
	tries, pieces = 48, 8
	// A distance of less than near times 256 needs no second byte.
	near = 64
)

// repeat says that length bytes from a place are as they were a distance before it.
type repeat struct{ at, length, distance int }

// Squeeze returns a gzip file of: the size of data and of each stream, as 32-bit little-endian numbers; and the streams.
func Squeeze(data []byte) []byte {
	var split splitter
	data, split.streams[returnAddresses] = levelCalls(data)
	earlier, found := chain(data), make([][]repeat, pieces)
	var searching sync.WaitGroup
	for piece := range found {
		searching.Go(func() { found[piece] = search(data[:len(data)*(piece+1)/pieces], earlier, len(data)*piece/pieces) })
	}
	searching.Wait()
	for _, next := range append(slices.Concat(found...), repeat{at: len(data)}) {
		split.add(data, next)
	}
	header := binary.LittleEndian.AppendUint32(nil, uint32(len(data)))
	for _, stream := range split.streams {
		header = binary.LittleEndian.AppendUint32(header, uint32(len(stream)))
	}
	var file bytes.Buffer
	// Writing to memory cannot fail.
	zipper := gzip.NewWriter(&file)
	for _, part := range append([][]byte{header}, split.streams[:]...) {
		_, _ = zipper.Write(part)
		_ = zipper.Flush()
	}
	_ = zipper.Close()
	return file.Bytes()
}

// chain gives each place the one before it that probably starts with the same bytes, or 0.
func chain(data []byte) []int32 {
	const tableBits = 22
	latest, earlier := make([]int32, 1<<tableBits), make([]int32, len(data))
	for at := range len(data) - hashed {
		hash := binary.LittleEndian.Uint64(data[at:]) * 0x9e3779b97f4a7c15 >> (64 - tableBits)
		earlier[at], latest[hash] = latest[hash], int32(at)
	}
	return earlier
}

// search lists the repeats that are worth taking, from a place to the end of data.
func search(data []byte, earlier []int32, at int) (repeats []repeat) {
	for last := 0; at < len(data)-1; {
		here, saving := best(data, earlier, at, last)
		if saving <= 0 {
			at++
		} else if _, later := best(data, earlier, at+1, last); later > saving+2 {
			at++
		} else {
			repeats, at, last = append(repeats, here), at+here.length, here.distance
		}
	}
	return repeats
}

// best finds the repeat at a place that saves most, roughly in bits. The last distance costs next to nothing to use again.
func best(data []byte, earlier []int32, at, last int) (found repeat, saving int) {
	const bitsOfByte, bitsOfRepeat = 4, 11
	weigh := func(distance, cost int) {
		length := 0
		for at+length < len(data) && data[at+length] == data[at+length-distance] {
			length++
		}
		if saves := bitsOfByte*length - bitsOfRepeat - cost; saves > saving {
			found, saving = repeat{at, length, distance}, saves
		}
	}
	if last > 0 {
		weigh(last, 0)
	}
	for from, tried := int(earlier[at]), 0; from > 0 && tried < tries && at+found.length < len(data); from, tried = int(earlier[from]), tried+1 {
		if data[from+found.length] == data[at+found.length] {
			weigh(at-from, max(bits.Len(uint(at-from)), 12)+2)
		}
	}
	return found, saving
}

type splitter struct {
	streams [streams][]byte
	// done is how much of the data has been added, and last the latest distance.
	done, last int
}

// add adds a repeat, and the bytes before it. The rest of a distance is 0 for the same as last time,
// else 1 plus its 256s if it is near, else 1 plus near plus its 65,536s.
func (s *splitter) add(data []byte, next repeat) {
	number := func(stream, value int) { s.streams[stream] = binary.AppendUvarint(s.streams[stream], uint64(value)) }
	s.streams[literals] = append(s.streams[literals], data[s.done:next.at]...)
	number(literalCounts, next.at-s.done)
	number(copyLengths, next.length)
	switch {
	case next.distance == s.last:
		number(distanceHigh, 0)
	case next.distance>>8 < near:
		number(distanceHigh, 1+next.distance>>8)
	default:
		number(distanceHigh, 1+near+next.distance>>16)
		s.streams[distanceMiddle] = append(s.streams[distanceMiddle], byte(next.distance>>8))
	}
	if next.distance != s.last {
		s.streams[distanceLow] = append(s.streams[distanceLow], byte(next.distance))
	}
	s.done, s.last = next.at+next.length, next.distance
}
