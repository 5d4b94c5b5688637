//go:build unix

package library

import (
	"os"
	"syscall"
)

// viewFile is os.ReadFile without the copy, which takes several times as long. The bytes stay until the process ends.
func viewFile(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_PRIVATE)
}
