package library

import (
	"bytes"
	"encoding/binary"
	"flag"
	"os"
	"testing"

	"gloam/core/internal/sandbox"
	"gloam/core/internal/script"
)

var update = flag.Bool("update", false, "rewrite compiled.bin")

func TestCompiledScriptsAreCurrent(t *testing.T) {
	var fresh []byte
	added := map[chunkKey]bool{}
	record := func(name, source string) (*sandbox.Chunk, error) {
		chunk, err := sandbox.Compile(name, source)
		if key := keyOf(name, source); err == nil && !added[key] {
			bytecode := chunk.Encode()
			fresh = append(binary.LittleEndian.AppendUint32(append(fresh, key[:]...), uint32(len(bytecode))), bytecode...)
			added[key] = true
		}
		return chunk, err
	}
	for _, source := range BuiltIn() {
		options := script.Options{Standard: embedded(standard), Folder: source.Folder(), Compile: record, SkipTests: true}
		if _, problems := script.Load(embedded(source.BuiltIn), options); len(problems) > 0 {
			t.Fatal(problems)
		}
	}
	if *update {
		must(t, os.WriteFile("compiled.bin", fresh, 0o644))
	} else if !bytes.Equal(fresh, compiled) {
		t.Fatal("a script or the compiler has changed: run go generate ./core/internal/library")
	}
}

func TestAnEditedScriptIsCompiledAfresh(t *testing.T) {
	const name = "std/std.lua"
	original, err := os.ReadFile("../../../scripts/" + name)
	must(t, err)
	if lookUp(keyOf(name, string(original))) == nil {
		t.Fatal("the script has no bytecode")
	}
	if _, err := compile(name, string(original)+"\n?"); err == nil {
		t.Fatal("the old bytecode was served for a script that no longer compiles")
	}
}
