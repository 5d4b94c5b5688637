package main

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// skipped holds heap that is never touched, until the first collection.
var skipped []byte

// prepareHeap moves the heap's edge on to where a huge page can begin, and asks for
// one. Starting touches 400 small pages otherwise, each of them a fault.
func prepareHeap() {
	// A block of this size is cut from the edge.
	const hugePage, probe = 2 << 20, 160 << 10
	edge := func() uintptr { return uintptr(unsafe.Pointer(unsafe.SliceData(skipped))) + uintptr(len(skipped)) }
	skipped = make([]byte, probe)
	skipped = make([]byte, -edge()%hugePage+probe)
	// Where huge pages are off, nothing is lost.
	_, _, _ = unix.Syscall(unix.SYS_MADVISE, edge()&^(hugePage-1), hugePage, unix.MADV_HUGEPAGE)
	skipped = nil
}
