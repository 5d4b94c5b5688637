//go:build race

package sandbox

// slowdown allows for the race detector, under which a sound script would run out of time.
const slowdown = 10
