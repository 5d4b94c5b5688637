package library

import (
	"crypto/sha256"
	_ "embed"
	"encoding/binary"
	"io/fs"
	"path"
	"strings"
	"sync"

	"gloam/core/internal/sandbox"
	"gloam/core/internal/script"
	"gloam/core/internal/text"
	"gloam/scripts"
)

// compiled holds the bytecode of the built-in scripts, which halves the time to
// start. Each entry is a key, a length in four bytes, and a chunk.
//
//go:generate go test -run TestCompiledScriptsAreCurrent -update
//go:embed compiled.bin
var compiled []byte

type chunkKey = [sha256.Size]byte

// keyOf covers a file's name and whole text, so an edited script is never served
// its old bytecode: it is just compiled.
func keyOf(name, source string) chunkKey {
	sum := sha256.Sum256([]byte(source))
	return sha256.Sum256(append(sum[:], name...))
}

// lookUp returns the bytecode that has a key, or nil.
func lookUp(key chunkKey) []byte {
	const headerSize = sha256.Size + 4
	for rest := compiled; len(rest) >= headerSize; {
		end := min(headerSize+int(binary.LittleEndian.Uint32(rest[sha256.Size:])), len(rest))
		if chunkKey(rest) == key {
			return rest[headerSize:end]
		}
		rest = rest[end:]
	}
	return nil
}

func compile(name, source string) (*sandbox.Chunk, error) {
	if chunk, err := sandbox.Decode(lookUp(keyOf(name, source))); err == nil {
		return chunk, nil
	}
	return sandbox.Compile(name, source)
}

// compileAhead readies a built-in campaign's files on another core while the
// first of them run, and returns the function that hands them over.
func (s Source) compileAhead() func(name, source string) (*sandbox.Chunk, error) {
	ready := map[string]func() (*sandbox.Chunk, error){}
	var order []string
	// Embedded files can always be walked and read.
	_ = fs.WalkDir(scripts.Files, s.BuiltIn, func(file string, _ fs.DirEntry, _ error) error {
		if name := "scripts/" + file; path.Ext(file) == ".lua" && !strings.HasPrefix(file, s.BuiltIn+"/tests") {
			order = append(order, name)
			ready[name] = sync.OnceValues(func() (*sandbox.Chunk, error) {
				data, _ := scripts.Files.ReadFile(file)
				return compile(name, text.Decode(data))
			})
		}
		return nil
	})
	go func() {
		for _, name := range order {
			_, _ = ready[name]()
		}
		script.Prepare()
	}()
	return func(name, source string) (*sandbox.Chunk, error) {
		if chunk := ready[name]; chunk != nil {
			return chunk()
		}
		return compile(name, source)
	}
}
