//go:build !unix

package library

import "os"

// viewFile only reads, as Windows could not replace or remove a file that was mapped.
func viewFile(name string) ([]byte, error) { return os.ReadFile(name) }
