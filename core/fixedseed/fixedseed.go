// Package fixedseed is for tests alone, and no part of what a release promises. Importing it gives every run that would draw its seed the same one:
// 1, or the number in GLOAM_TEST_SEED. Keys and tokens stay random, since only reads of a seed's size are answered.
package fixedseed

import (
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"strconv"
	"sync/atomic"
)

const seedBytes = 8

var seed atomic.Uint64

func init() {
	given, err := strconv.ParseUint(os.Getenv("GLOAM_TEST_SEED"), 10, 64)
	if err != nil {
		given = 1
	}
	seed.Store(given)
	rand.Reader = source{rand.Reader}
}

type source struct{ system io.Reader }

func (s source) Read(data []byte) (int, error) {
	if len(data) != seedBytes {
		return s.system.Read(data)
	}
	binary.LittleEndian.PutUint64(data, seed.Load())
	return seedBytes, nil
}

// Set changes the seed, and returns a function that changes it back.
func Set(to uint64) (restore func()) {
	before := seed.Swap(to)
	return func() { seed.Store(before) }
}

// Script does the same for the engine's WebAssembly, if it runs first.
func Script() string {
	return fmt.Sprintf(`{
		const system = crypto.getRandomValues.bind(crypto);
		crypto.getRandomValues = (data) => data.length === %d ? new DataView(data.buffer, data.byteOffset).setBigUint64(0, %dn, true) : system(data);
	}`, seedBytes, seed.Load())
}
