package squeeze

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// JoinData returns an equivalent module whose data is one segment. Go's linker makes 100,000 to leave out runs
// of zeros, and their addresses compress far worse than the zeros. A module that is laid out otherwise is returned as it is.
func JoinData(module []byte) []byte {
	const header, dataSection = 8, 11
	for at := header; at < len(module); {
		size, width := binary.Uvarint(module[at+1:])
		start := at + 1 + width
		if width <= 0 || size > uint64(len(module)-start) {
			break
		}
		end := start + int(size)
		if module[at] != dataSection {
			at = end
			continue
		}
		memory, known := memoryOf(module[start:end])
		if !known {
			break
		}
		// One segment, which is active and starts at the address 0.
		section := append(binary.AppendUvarint([]byte{1, 0, 0x41, 0, 0x0b}, uint64(len(memory))), memory...)
		return slices.Concat(module[:at+1], binary.AppendUvarint(nil, uint64(len(section))), section, module[end:])
	}
	return module
}

// memoryOf lays a data section's segments out, if each has a constant address.
func memoryOf(section []byte) (memory []byte, known bool) {
	const mostBytes = 64 << 20
	reader, sound := bytes.NewBuffer(section), true
	number := func(before string) int {
		sound = string(reader.Next(len(before))) == before && sound
		value, err := binary.ReadUvarint(reader)
		sound = sound && err == nil && value < mostBytes
		return int(value % mostBytes)
	}
	for count := number(""); count > 0 && sound; count-- {
		address, size := number("\x00\x41"), number("\x0b")
		memory = append(memory, make([]byte, max(address+size-len(memory), 0))...)
		sound = copy(memory[address:], reader.Next(size)) == size && sound
	}
	return memory, sound
}

// beforeReturnAddress is the code with which Go starts to push a return address, which takes the next five bytes.
const beforeReturnAddress = "\x24\x00\x20\x01\x42"

// levelCalls makes calls look alike. Each byte of a return address becomes its difference from that of the one
// before, and the first, which alone changes within a function, moves to a list of its own.
func levelCalls(module []byte) (levelled, firsts []byte) {
	levelled = bytes.Clone(module)
	var last [5]byte
	for rest := levelled; ; rest = rest[len(last):] {
		if _, rest, _ = bytes.Cut(rest, []byte(beforeReturnAddress)); len(rest) < len(last) {
			return levelled, firsts
		}
		for i := range last {
			rest[i], last[i] = rest[i]-last[i], rest[i]
		}
		firsts, rest[0] = append(firsts, rest[0]), 0
	}
}
