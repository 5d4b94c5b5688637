package web

import (
	"encoding/json"
	"math"
	"sync"
	"syscall/js"
)

// Work plays the game of an exported page inside its worker, for good. export/worker.js is the other side of "host".
func Work() {
	page := js.Global().Get("host")
	page.Set("engine", engineMark)
	store, stored := &memory{files: map[string][]byte{}}, page.Get("files")
	for i := range stored.Length() {
		store.files[stored.Index(i).Index(0).String()] = bytesFrom(stored.Index(i).Index(1))
	}
	store.changed = func(name string, keep int, data []byte) { page.Call("change", name, keep, arrayFrom(data)) }
	var game settings
	var h *hosted
	err := json.Unmarshal([]byte(page.Get("settings").String()), &game)
	if err == nil {
		h, err = host(game, bytesFrom(page.Get("campaign")), store)
	}
	if err != nil {
		page.Call("fail", err.Error())
		return
	}

	// busy keeps a tick from being sent while a move's own answer is on its way. sent is the state that the page has.
	var busy sync.Mutex
	var sent state
	// A call from JavaScript must not block.
	page.Set("request", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go func() {
			busy.Lock()
			defer busy.Unlock()
			answer := h.answer(args[1].String(), bytesFrom(args[2]))
			if args[1].String() == "move" && answer.status == statusOK {
				sent, _ = h.look(math.MaxInt)
			}
			page.Call("respond", args[0], answer.status, answer.kind, arrayFrom(answer.body))
		}()
		return nil
	}))
	page.Set("watch", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go h.watch(args[0].Int())
		return nil
	}))
	for {
		busy.Lock()
		now, changed := h.look(sent.Sequence)
		if now.Version > sent.Version {
			h.keep()
			page.Call("show", string(inJSON(statusOK, now).body))
			sent = now
		}
		busy.Unlock()
		<-changed
	}
}

// bytesFrom is nil for anything but an array.
func bytesFrom(array js.Value) []byte {
	if !array.Truthy() {
		return nil
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func arrayFrom(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
