package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"strconv"

	"gloam/core/internal/phrase"
	"gloam/core/internal/tell"
)

// Format is the newest version of the files that this engine reads, and the one
// that it writes.
const Format = 1

var (
	// ErrDamaged means that a file is not as it was written.
	ErrDamaged error = phrase.Errorf("error_damaged")
	// ErrNewer means that a file is in a later format. It is left untouched.
	ErrNewer error = phrase.Errorf("error_newer")
)

// A document is a JSON object with one field on each line and a checksum at the
// end, so that a reader can check all of it and decode only what it needs.
type document map[string][]byte

// A field's value is JSON without a line break. An empty one is left out.
type field struct {
	name  string
	value []byte
}

func preamble(kind string) string {
	return `{"gloam":"` + kind + `","format":` + strconv.Itoa(Format) + ","
}

// sealSize is the length of what appendSeal adds.
const sealSize = len(`"crc32":"00000000"}` + "\n")

// appendSeal closes a JSON object and its line with a checksum.
func appendSeal(data []byte, sum uint32) []byte {
	data = append(data, `"crc32":"`...)
	for shift := 28; shift >= 0; shift -= 4 {
		data = append(data, "0123456789abcdef"[sum>>shift&15])
	}
	return append(data, "\"}\n"...)
}

// unseal returns what precedes the seal, its checksum continued from seed, and
// whether the seal agrees.
func unseal(data []byte, seed uint32) (body []byte, sum uint32, intact bool) {
	body = data[:max(len(data)-sealSize, 0)]
	sum = crc32.Update(seed, crc32.IEEETable, body)
	var seal [sealSize]byte
	return body, sum, bytes.Equal(data[len(body):], appendSeal(seal[:0], sum))
}

// isSealed reports whether data ends in a checksum, right or wrong. If it does, the
// checksum decides before the format is believed, which may itself be what is damaged.
func isSealed(data []byte) bool {
	return bytes.Contains(data[max(len(data)-sealSize-len("\r"), 0):], []byte(`"crc32":"`))
}

func encodeDocument(kind string, fields ...field) []byte {
	size := 64 + sealSize
	for _, field := range fields {
		size += len(field.name) + len(field.value) + len("\"\":,\n")
	}
	data := append(make([]byte, 0, size), preamble(kind)+"\n"...)
	for _, field := range fields {
		if len(field.value) > 0 {
			data = append(data, `"`+field.name+`":`...)
			data = append(append(data, field.value...), ",\n"...)
		}
	}
	return appendSeal(data, crc32.ChecksumIEEE(data))
}

func decodeDocument(kind string, data []byte) (document, error) {
	body, _, intact := unseal(data, 0)
	if !intact && bytes.Contains(data, []byte("\r\n")) {
		// Git and editors on Windows change line ends, which changes nothing here.
		body, _, intact = unseal(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), 0)
	}
	body, known := bytes.CutPrefix(body, []byte(preamble(kind)+"\n"))
	if !intact && isSealed(data) {
		return nil, ErrDamaged
	}
	if !intact || !known {
		return nil, cmp.Or(checkFormat(data), ErrDamaged)
	}
	fields := document{}
	for line := range bytes.Lines(body) {
		name, value, _ := bytes.Cut(bytes.TrimSuffix(line[1:], []byte(",\n")), []byte(`":`))
		fields[string(name)] = value
	}
	return fields, nil
}

// checkFormat refuses data that declares a later format, however it is laid out.
func checkFormat(data []byte) error {
	var declared struct{ Format int }
	if _, rest, found := bytes.Cut(data[:min(len(data), 128)], []byte(`"format":`)); found {
		_, _ = fmt.Sscan(string(bytes.ReplaceAll(rest, []byte(","), []byte(" "))), &declared.Format)
	} else {
		_ = json.Unmarshal(data, &declared)
	}
	if declared.Format > Format {
		return phrase.Errorf("error_newer_format", declared.Format, Format).Wrapping(ErrNewer)
	}
	return nil
}

func (d document) decode(name string, into any) error {
	if err := decode(d[name], into); err != nil {
		return phrase.Errorf("error_damaged_field", name, tell.Why(err)).Wrapping(ErrDamaged)
	}
	return nil
}

// encode is for the store's own types, which hold nothing that JSON refuses.
func encode(value any) []byte {
	data, _ := json.Marshal(value)
	return data
}

func (s *Store) readDocument(kind, path string) (document, error) {
	data, err := s.readFile(path)
	if err != nil {
		return nil, err
	}
	fields, err := decodeDocument(kind, data)
	if err != nil {
		return nil, inFile(path, err)
	}
	return fields, nil
}
