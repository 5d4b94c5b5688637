package sandbox

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"testing"
)

func TestTrackedAndDecodedChunksBehaveTheSame(t *testing.T) {
	programs, answers := readCases(t)
	for i, program := range programs {
		chunk, err := CompileTracked("test.lua", program)
		if err != nil {
			continue
		}
		decoded, err := Decode(chunk.Encode())
		if err != nil {
			t.Fatal(err)
		}
		if got := oneLine(outcomeOf(func(vm *VM) error { return vm.Run(decoded) })); got != answers[i] {
			t.Errorf("%s\ngot  %q\nwant %q", program, got, answers[i])
		}
	}
}

func TestDamageIsAnError(t *testing.T) {
	chunk, err := Compile("test.lua", `local n = 1.5 return function() return n .. "text" end`)
	if err != nil {
		t.Fatal(err)
	}
	data := chunk.Encode()
	for i := range data {
		flipped := bytes.Clone(data)
		flipped[i] ^= 0x10
		cut := bytes.Clone(data[:min(i, len(data)-checksumBytes-1)])
		resealed := binary.LittleEndian.AppendUint32(cut, crc32.ChecksumIEEE(cut))
		for _, damaged := range [][]byte{flipped, data[:i], resealed} {
			if _, err := Decode(damaged); err == nil {
				t.Errorf("damage at byte %d went unnoticed", i)
			}
		}
	}
}
