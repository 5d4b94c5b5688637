//go:build !js

package hall

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
)

// A redirection is not followed, so that a secret goes only where the player has sent it.
var web = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// exchange is all that Gloam asks of the network: a GET, or with a body a POST.
func exchange(ctx context.Context, address string, body []byte) (status int, reply []byte, err error) {
	method := http.MethodGet
	if body != nil {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := web.Do(request)
	if failed, known := errors.AsType[*net.OpError](err); known {
		return 0, nil, failed.Err
	} else if err != nil {
		return 0, nil, errors.Unwrap(err)
	}
	defer response.Body.Close()
	reply, err = io.ReadAll(io.LimitReader(response.Body, longestAnswer))
	return response.StatusCode, reply, err
}
