package server

import (
	"context"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Limits are the operator's.
type Limits struct {
	// Rate is the requests a minute from one address, which may come all at once. With 0 there is no limit.
	Rate int
	// Proxied takes a visitor's address from the end of X-Forwarded-For.
	Proxied bool
	// Body is the most bytes in a request.
	Body int64
	// Verifications is how many runs are played at once. The others wait their turn for up to Queue.
	Verifications int
	Queue         time.Duration
}

// visitors limits the rate of each address. It keeps them only in memory, and for no longer than the limit needs.
type visitors struct {
	mutex sync.Mutex
	// An address that has not been seen for a whole generation has its whole allowance again.
	current, previous map[netip.Addr]*rate.Limiter
	since             time.Time
}

func (v *visitors) admit(r *http.Request, limits Limits) error {
	if limits.Rate == 0 || v.limiter(addressOf(r, limits.Proxied), limits.Rate).Allow() {
		return nil
	}
	return refusal(http.StatusTooManyRequests, "too_many_requests", "there have been too many requests from your address")
}

func (v *visitors) limiter(address netip.Addr, perMinute int) *rate.Limiter {
	const mostAddresses = 100_000
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if time.Since(v.since) > time.Minute || len(v.current) >= mostAddresses {
		v.previous, v.current, v.since = v.current, map[netip.Addr]*rate.Limiter{}, time.Now()
	}
	if v.current[address] == nil {
		if v.current[address] = v.previous[address]; v.current[address] == nil {
			v.current[address] = rate.NewLimiter(rate.Limit(perMinute)/60, perMinute)
		}
	}
	return v.current[address]
}

// addressOf takes an IPv6 network of 64 bits for one visitor, since that is what a household is given.
func addressOf(r *http.Request, proxied bool) netip.Addr {
	// What cannot be read is the zero address, and shares one allowance.
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr()
	if hops := strings.Join(r.Header.Values("X-Forwarded-For"), ","); proxied && hops != "" {
		address, _ = netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:]))
	}
	if address = address.Unmap(); address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}

// desks bounds the runs that are being played, and those that are in memory at all.
type desks struct{ playing, admitted chan struct{} }

func newDesks(limits Limits) desks {
	const waitingForEach = 32
	return desks{make(chan struct{}, limits.Verifications), make(chan struct{}, waitingForEach*limits.Verifications)}
}

var errBusy = refusal(http.StatusServiceUnavailable, "busy", "it is busy checking other runs")

// take waits so long for a place, which leave gives back.
func take(ctx context.Context, places chan struct{}, patience time.Duration) (leave func(), err error) {
	leave = func() { <-places }
	select {
	case places <- struct{}{}:
		return leave, nil
	default:
	}
	select {
	case places <- struct{}{}:
		return leave, nil
	case <-time.After(patience):
	case <-ctx.Done():
	}
	return nil, errBusy
}
