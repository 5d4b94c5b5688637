package sandbox

// slowdown is about how many times slower scripts run as WebAssembly.
const slowdown = 6
