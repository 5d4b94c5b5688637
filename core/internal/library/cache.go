package library

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unsafe"
)

const (
	imageSuffix = ".gloam-image"
	// mostImages leaves room for a few builds that are used side by side.
	mostImages = 16
)

// cache keeps the images of one build of Gloam between starts. The zero cache keeps nothing.
type cache struct {
	folder, build string
}

// userCache is in $GLOAM_CACHE, or else in the user's cache folder, which tests leave alone.
func userCache() cache {
	folder := os.Getenv("GLOAM_CACHE")
	if folder == "" {
		home, err := os.UserCacheDir()
		if err != nil || testing.Testing() {
			return cache{}
		}
		folder = filepath.Join(home, "gloam", "images")
	}
	program, err := os.Executable()
	if err != nil {
		return cache{}
	}
	running := program
	if runtime.GOOS == "linux" {
		// This is still the right file when a new build has taken the name.
		running = "/proc/self/exe"
	}
	build, err := buildKey(program, running)
	if err != nil {
		return cache{}
	}
	return cache{folder, build}
}

// buildKey tells builds apart without reading them whole. Near the start of a program
// the go command puts its build ID, a hash of all its sources, embedded ones included.
// The name, size and date are for packagers, who may blank that.
func buildKey(name, file string) (string, error) {
	program, err := os.Open(file)
	if err != nil {
		return "", err
	}
	defer program.Close()
	info, err := program.Stat()
	if err != nil {
		return "", err
	}
	start := make([]byte, 8<<10)
	if _, err := io.ReadFull(program, start); err != nil {
		return "", err
	}
	key := sha256.New()
	key.Write(start)
	fmt.Fprintln(key, name, info.Size(), info.ModTime().UnixNano())
	return hex.EncodeToString(key.Sum(nil)[:12]), nil
}

func (c cache) name(id string) string { return id + "-" + c.build + imageSuffix }

// seal is the checksum that ends a file. It covers the name, so no file can stand in for another.
func (c cache) seal(id string, image []byte) []byte {
	return binary.BigEndian.AppendUint32(nil, crc32.Update(crc32.ChecksumIEEE([]byte(c.name(id))), crc32.IEEETable, image))
}

// read returns a campaign's image, or "" if it is absent or damaged.
func (c cache) read(id string) string { return c.fetch(id, os.ReadFile) }

// readOnce is a quicker read, for an image that the process keeps for good.
func (c cache) readOnce(id string) string { return c.fetch(id, viewFile) }

func (c cache) fetch(id string, contents func(name string) ([]byte, error)) string {
	if c.folder == "" {
		return ""
	}
	data, err := contents(filepath.Join(c.folder, c.name(id)))
	end := len(data) - crc32.Size
	if err != nil || end <= 0 || !slices.Equal(data[end:], c.seal(id, data[:end])) {
		return ""
	}
	// Nothing else has the bytes, and a copy would double the pages that a start touches.
	return unsafe.String(&data[0], end)
}

// create makes a file that no other process has.
func (c cache) create() (*os.File, error) {
	if c.folder == "" {
		return nil, fs.ErrNotExist
	}
	if err := os.MkdirAll(c.folder, 0o700); err != nil {
		return nil, err
	}
	return os.CreateTemp(c.folder, "unfinished-*"+imageSuffix)
}

func (c cache) writable() bool {
	file, err := c.create()
	return err == nil && errors.Join(file.Close(), os.Remove(file.Name())) == nil
}

// write puts a new file in place at once, since another process may have mapped the old one.
// It does not sync, as read finds what a power cut leaves.
func (c cache) write(id, image string) error {
	c.prune()
	file, err := c.create()
	if err != nil {
		return err
	}
	data := []byte(image)
	_, err = file.Write(append(data, c.seal(id, data)...))
	if err = errors.Join(err, file.Close()); err == nil {
		err = os.Rename(file.Name(), filepath.Join(c.folder, c.name(id)))
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return nil
}

// prune makes room for one more image by removing the oldest, unfinished ones among them.
func (c cache) prune() {
	if c.folder == "" {
		return
	}
	entries, _ := os.ReadDir(c.folder)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasSuffix(entry.Name(), imageSuffix) {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, old := range files[min(len(files), mostImages-1):] {
		// Another process may have been first.
		_ = os.Remove(filepath.Join(c.folder, old.Name()))
	}
}
