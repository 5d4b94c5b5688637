// Package text reads, cleans, compares and inflects the words that authors and
// players write.
package text

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const byteOrderMark = "\uFEFF"

// Decode turns a file into UTF-8 with LF line ends. It understands byte order
// marks, and UTF-16 with or without one. Other bytes are kept as they are.
func Decode(raw []byte) string {
	var s string
	if order := utf16Order(raw); order != nil {
		s = fromUTF16(raw, order)
	} else {
		s = string(raw)
	}
	for strings.HasPrefix(s, byteOrderMark) {
		s = s[len(byteOrderMark):]
	}
	return unixLines(s)
}

func unixLines(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
}

// utf16Order returns nil unless raw is UTF-16. Without a mark, the sign is the
// zero byte that each ASCII character has on one and the same side.
func utf16Order(raw []byte) binary.ByteOrder {
	switch {
	case bytes.HasPrefix(raw, []byte{0xFF, 0xFE}):
		return binary.LittleEndian
	case bytes.HasPrefix(raw, []byte{0xFE, 0xFF}):
		return binary.BigEndian
	case len(raw)%2 != 0 || bytes.IndexByte(raw, 0) < 0:
		return nil
	}
	var zeros [2]int
	for i, b := range raw {
		if b == 0 {
			zeros[i%2]++
		}
	}
	units := len(raw) / 2
	switch {
	case zeros[1]*4 > units && zeros[1] > zeros[0]*4:
		return binary.LittleEndian
	case zeros[0]*4 > units && zeros[0] > zeros[1]*4:
		return binary.BigEndian
	}
	return nil
}

func fromUTF16(raw []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(raw)/2, len(raw)/2+1)
	for i := range units {
		units[i] = order.Uint16(raw[2*i:])
	}
	if len(raw)%2 != 0 {
		units = append(units, utf8.RuneError)
	}
	return string(utf16.Decode(units))
}

// Compose joins accents to their letters, for text in which a character is a cell.
// Text with none to join stays as it is, though it may have another normal form.
func Compose(s string) string {
	if composed := norm.NFC.String(s); utf8.RuneCountInString(composed) < utf8.RuneCountInString(s) {
		return composed
	}
	return s
}

// Items splits a list, and drops the blanks round each item.
func Items(list, separator string) []string {
	items := strings.Split(list, separator)
	for i, item := range items {
		items[i] = strings.TrimSpace(item)
	}
	return items
}

// Rows splits a map into rows. It drops the blanks that end a row, and blank
// lines at either end; indentation stays.
func Rows(s string) []string {
	rows := strings.Split(unixLines(s), "\n")
	for i, row := range rows {
		rows[i] = strings.TrimRight(row, " \t\v\f\u00A0")
	}
	for len(rows) > 0 && rows[0] == "" {
		rows = rows[1:]
	}
	for len(rows) > 0 && rows[len(rows)-1] == "" {
		rows = rows[:len(rows)-1]
	}
	return rows
}
