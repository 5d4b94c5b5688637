package sandbox

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"

	lua "github.com/yuin/gopher-lua"
)

const (
	cacheHeader   = "gloam bytecode 1\n"
	checksumBytes = 4
)

var errDamaged = errors.New("the compiled script is damaged, or from another version")

// Encode returns the chunk as bytes, for Decode with the same compiler and interpreter.
func (c *Chunk) Encode() []byte {
	out := encoder(cacheHeader)
	out.text(c.Name())
	out.function(c.proto)
	return binary.LittleEndian.AppendUint32(out, crc32.ChecksumIEEE(out))
}

// Decode reverses Encode. It detects damage, not forgery: bytecode is trusted,
// so it must come from the program's own cache and never from a campaign.
func Decode(data []byte) (chunk *Chunk, err error) {
	end := len(data) - checksumBytes
	if end < len(cacheHeader) || string(data[:len(cacheHeader)]) != cacheHeader ||
		crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return nil, errDamaged
	}
	defer func() {
		if recover() != nil {
			chunk, err = nil, errDamaged
		}
	}()
	in := decoder{rest: string(data[len(cacheHeader):end])}
	return &Chunk{in.function(in.text())}, nil
}

type encoder []byte

func (e *encoder) numbers(values ...int) {
	for _, value := range values {
		*e = binary.AppendUvarint(*e, uint64(value))
	}
}

func (e *encoder) text(text string) {
	e.numbers(len(text))
	*e = append(*e, text...)
}

func (e *encoder) function(p *lua.FunctionProto) {
	e.numbers(p.LineDefined, p.LastLineDefined, int(p.NumParameters), int(p.IsVarArg), int(p.NumUsedRegisters))
	e.numbers(len(p.Code))
	for _, word := range p.Code {
		*e = binary.LittleEndian.AppendUint32(*e, word)
	}
	e.numbers(p.DbgSourcePositions...)
	e.numbers(len(p.Constants))
	for _, constant := range p.Constants {
		if number, ok := constant.(lua.LNumber); ok {
			*e = binary.LittleEndian.AppendUint64(append(*e, 0), math.Float64bits(float64(number)))
		} else {
			e.numbers(1)
			e.text(constant.String())
		}
	}
	e.numbers(len(p.DbgLocals))
	for _, variable := range p.DbgLocals {
		e.text(variable.Name)
		e.numbers(variable.StartPc, variable.EndPc)
	}
	e.numbers(len(p.DbgUpvalues))
	for _, name := range p.DbgUpvalues {
		e.text(name)
	}
	e.numbers(len(p.FunctionPrototypes))
	for _, inner := range p.FunctionPrototypes {
		e.function(inner)
	}
}

// A decoder panics at a premature end. Its strings share one allocation.
type decoder struct{ rest string }

func (d *decoder) number() (value int) {
	for i := 0; ; i++ {
		c := d.rest[i]
		value |= int(c&0x7f) << (7 * i)
		if c < 0x80 {
			d.rest = d.rest[i+1:]
			return value
		}
	}
}

// count reads the length of a list, which cannot exceed the bytes left.
func (d *decoder) count() int {
	count := d.number()
	return len(d.rest[:count])
}

func (d *decoder) word() uint32 {
	s := d.rest[:4]
	d.rest = d.rest[4:]
	return uint32(s[0]) | uint32(s[1])<<8 | uint32(s[2])<<16 | uint32(s[3])<<24
}

func (d *decoder) text() (text string) {
	length := d.number()
	text, d.rest = d.rest[:length], d.rest[length:]
	return text
}

func (d *decoder) function(file string) *lua.FunctionProto {
	p := &lua.FunctionProto{
		SourceName: file, LineDefined: d.number(), LastLineDefined: d.number(),
		NumParameters: uint8(d.number()), IsVarArg: uint8(d.number()), NumUsedRegisters: uint8(d.number()),
		Code: make([]uint32, d.count()),
	}
	for i := range p.Code {
		p.Code[i] = d.word()
	}
	p.DbgSourcePositions = make([]int, len(p.Code))
	for i := range p.DbgSourcePositions {
		p.DbgSourcePositions[i] = d.number()
	}
	p.Constants = make([]lua.LValue, d.count())
	for i := range p.Constants {
		if d.number() == 0 {
			p.Constants[i] = lua.LNumber(math.Float64frombits(uint64(d.word()) | uint64(d.word())<<32))
		} else {
			p.Constants[i] = lua.LString(d.text())
		}
	}
	indexStrings(p)
	locals := make([]lua.DbgLocalInfo, d.count())
	p.DbgLocals = make([]*lua.DbgLocalInfo, len(locals))
	for i := range locals {
		locals[i] = lua.DbgLocalInfo{Name: d.text(), StartPc: d.number(), EndPc: d.number()}
		p.DbgLocals[i] = &locals[i]
	}
	p.DbgUpvalues = make([]string, d.count())
	p.NumUpvalues = uint8(len(p.DbgUpvalues))
	for i := range p.DbgUpvalues {
		p.DbgUpvalues[i] = d.text()
	}
	p.FunctionPrototypes = make([]*lua.FunctionProto, d.count())
	for i := range p.FunctionPrototypes {
		p.FunctionPrototypes[i] = d.function(file)
	}
	return p
}
