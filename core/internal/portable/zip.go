package portable

import (
	"archive/zip"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

// Tidy leaves in an archive only its files, once each and without litter, under
// clean names in UTF-8. It fails on one that leads outside, or cannot be read.
func Tidy(archive *zip.Reader) error {
	const encrypted = 1
	files, seen := archive.File[:0], map[string]bool{}
	for _, entry := range archive.File {
		name := strings.ReplaceAll(nameOf(entry), `\`, "/")
		parts := strings.Split(name, "/")
		switch {
		case slices.Contains(parts, "..") || path.IsAbs(name) && path.Clean(name) != "/":
			return fmt.Errorf("the entry %q leads outside the campaign", name)
		case slices.ContainsFunc(parts, isLitter):
		case entry.Mode()&fs.ModeSymlink != 0:
			return fmt.Errorf("the entry %q is a link", name)
		case entry.Mode().IsDir() || parts[len(parts)-1] == "" || path.Clean(name) == "." || seen[path.Clean(name)]:
		case entry.Flags&encrypted != 0 && path.Ext(name) == ".lua":
			return fmt.Errorf("the entry %q has a password; zip it again without one", name)
		default:
			entry.Name = path.Clean(name)
			files, seen[entry.Name] = append(files, entry), true
		}
	}
	archive.File = files
	return nil
}

// Zip reads one folder of an archive that has been through Tidy.
func Zip(archive *zip.Reader, folder string) (*FS, error) {
	stored, err := fs.Sub(archive, folder)
	return &FS{stored: stored}, err
}

// nameOf prefers the UTF-8 name that Info-ZIP, WinZip and 7-Zip may put in an extra
// field: a version, the checksum of the plain name, and the name.
func nameOf(entry *zip.File) string {
	const unicodePath, header, nameAt = 0x7075, 4, 5
	for extra := entry.Extra; len(extra) >= header; {
		end := min(len(extra), header+int(binary.LittleEndian.Uint16(extra[2:])))
		field := extra[header:end]
		if binary.LittleEndian.Uint16(extra) == unicodePath && len(field) > nameAt && utf8.Valid(field[nameAt:]) &&
			binary.LittleEndian.Uint32(field[1:]) == crc32.ChecksumIEEE([]byte(entry.Name)) {
			return string(field[nameAt:])
		}
		extra = extra[end:]
	}
	return asUTF8(entry.Name)
}
