//go:build !race && !js

package sandbox

// slowdown is how many times slower than a release this build runs scripts.
const slowdown = 1
