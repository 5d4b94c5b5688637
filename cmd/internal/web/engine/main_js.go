// Engine is the game inside an exported page. It is built with GOOS=js GOARCH=wasm, as gloam.wasm.
package main

import (
	"runtime/debug"

	"gloam/cmd/internal/web"
)

func main() {
	// WebAssembly has one thread, so each collection holds up a turn or a frame.
	debug.SetGCPercent(400)
	web.Work()
}
