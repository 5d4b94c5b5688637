package hall

import (
	"context"
	"errors"
	"syscall/js"
)

// exchange uses the browser's fetch, since net/http would add megabytes to an exported page.
// It waits for the event loop, so it must not be called from inside a js.Func.
func exchange(ctx context.Context, address string, body []byte) (status int, reply []byte, err error) {
	aborter := js.Global().Get("AbortController").New()
	defer context.AfterFunc(ctx, func() { aborter.Call("abort") })()
	options := map[string]any{"signal": aborter.Get("signal"), "redirect": "error", "credentials": "omit", "cache": "no-store"}
	if body != nil {
		options["method"], options["body"], options["headers"] = "POST", string(body), map[string]any{"Content-Type": "application/json"}
	}
	response, err := await(js.Global().Call("fetch", address, options))
	if err != nil {
		return 0, nil, err
	}
	answer, err := await(response.Call("text"))
	if err != nil {
		return 0, nil, err
	}
	reply = []byte(answer.String())
	return response.Get("status").Int(), reply[:min(len(reply), longestAnswer)], nil
}

func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	kept := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer kept.Release()
	broken := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(args[0].Get("message").String())
		close(settled)
		return nil
	})
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return value, err
}
