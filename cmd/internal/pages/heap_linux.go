package pages

import (
	"runtime"
	"syscall"
	"time"
	"unsafe"
)

const (
	// heapAtStart is about what a game allocates before its first frame.
	heapAtStart = 2 << 20
	// step is small, since the heap cannot grow during one. It is a whole number of pages on any machine.
	step = 64 << 10
	// populateWrite is MADV_POPULATE_WRITE, which changes no byte. Linux before 5.14 refuses it.
	populateWrite = 23
	// mostWaits bounds the waiting for Go to map more of its heap, which may begin just short of a mapping's end.
	mostWaits = 10
)

// edge is large enough to get pages of its own, which are the first that the heap has not used.
var edge *[33 << 10]byte

// askForHeap has an idle core take the page faults of a young heap, which would each stop the main one.
func askForHeap() {
	if runtime.GOMAXPROCS(0) == 1 {
		return
	}
	edge = new([33 << 10]byte)
	next := (uintptr(unsafe.Pointer(edge)) + step) &^ (step - 1)
	for end, waits := next+heapAtStart, 0; next < end && waits < mostWaits; {
		if _, _, refusal := syscall.RawSyscall(syscall.SYS_MADVISE, next, step, populateWrite); refusal == 0 {
			next += step
		} else {
			waits++
			time.Sleep(200 * time.Microsecond)
		}
	}
}
