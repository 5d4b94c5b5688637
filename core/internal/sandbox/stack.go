package sandbox

import "runtime"

// inBrowser is true for WebAssembly, where every call of Go also takes the browser's own stack, which is small.
const inBrowser = runtime.GOARCH == "wasm"

// checkInterval is how many instructions pass between looks at the clock, and between calls of relieveStack.
var checkInterval = map[bool]int{false: 1024, true: 128}[inBrowser]

// relieveStack empties the browser's stack, as a goroutine's yielding does. Without it, recursion would
// overflow that stack, and end the engine, long before it met a limit of the sandbox.
func relieveStack() {
	if inBrowser {
		runtime.Gosched()
	}
}
