package sandbox

import (
	"runtime"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// The limits, each beside the message that names it.
const (
	maxFileBytes     = 256 << 10
	fileLimit        = "this file is too large (the limit is 256 KB): split it and use require"
	maxNesting       = 200
	nestingLimit     = "nesting is too deep (the limit is 200 levels)"
	maxInstructions  = 20_000_000
	instructionLimit = "the script ran too long (the limit is 20 million instructions)"
	maxSteps         = 50_000_000
	stepLimit        = "the script ran too long (the limit is 50 million steps of searching and copying)"
	maxBytes         = 256 << 20
	memoryLimit      = "the script used too much memory (the limit is 256 MB)"
	maxCalls         = 5000
	callLimit        = "stack overflow (the limit is 5,000 nested calls)"
	maxEntries       = 1_000_000
	entryLimit       = "a table grew too long (the limit is 1 million entries in a list)"
	maxStringBytes   = 4 << 20
	stringLimit      = "a string grew too long (the limit is 4 MB in a string)"
	maxStackValues   = 2_000_000
	stackLimit       = "stack overflow (the limit is 2 million values held by nested calls)"
)

// Backstops, for what counting misses. Unlike the limits, they depend on the machine.
const (
	maxTime      = slowdown * 1700 * time.Millisecond
	timeLimit    = "the script ran too long on this machine (the limit is 1.7 seconds for a new action)"
	maxHeapBytes = 1 << 30
	heapLimit    = "scripts are keeping too much memory between actions (the limit is 1 GB)"

	longestGap        = 250 * time.Millisecond // more between two looks is a suspended process
	heapCheckInterval = 32 << 20               // bytes charged between looks at the heap
)

// Clock is what the backstop reads. Tests replace it.
var Clock = time.Now

// What things cost, in bytes: close to what Go allocates for them.
const (
	tableBytes   = 96
	mapBytes     = 640 // a table's first named field
	entryBytes   = 200
	itemBytes    = 40 // with room to grow, and a boxed number
	closureBytes = 96
	upvalueBytes = 64
	stringBytes  = 24
)

const (
	shortString         = 64 // up to here, comparing or hashing a string is one instruction
	bytesPerInstruction = 16 // for work that walks a string
)

// Higher indexes go to a table's map, so one assignment cannot allocate gigabytes.
func init() { lua.MaxArrayIndex = maxEntries + 1 }

type budget struct {
	untilCheck   int // instructions that may run before the next checkpoint
	instructions int // left after those
	steps        int // left
	bytes        int // left
	exceeded     *Error

	// counting is true while only the counted limits apply.
	counting  bool
	spent     time.Duration
	lastCheck time.Time

	everCharged   int64
	heapCheckedAt int64

	// worked is the instructions and steps of earlier budgets, and forgone the bytes that each is short of.
	worked  int64
	forgone int
}

// Begin grants a fresh budget, for one action or for loading a whole campaign.
func (vm *VM) Begin() {
	vm.worked, _ = vm.Spent()
	vm.untilCheck, vm.instructions, vm.bytes = checkInterval, maxInstructions-checkInterval, maxBytes-vm.forgone
	vm.steps, vm.exceeded, vm.spent, vm.lastCheck = maxSteps, nil, 0, time.Time{}
	vm.forgetOrders()
	vm.placed.forget()
}

// Spent is a running count of instructions and steps, and one of bytes. Only their differences mean anything.
func (vm *VM) Spent() (work, bytes int64) {
	return vm.worked + int64(maxInstructions-vm.instructions-vm.untilCheck+maxSteps-vm.steps), vm.everCharged
}

// Ration lowers the memory of every later budget.
func (vm *VM) Ration(bytes int) { vm.forgone = max(maxBytes-bytes, 0) }

// WithoutBackstops runs work under the counted limits alone, so that what comes
// of it is the same on every machine, however busy.
func (vm *VM) WithoutBackstops(work func()) {
	defer func(outer bool) { vm.counting = outer }(vm.counting)
	vm.counting = true
	work()
}

// Walk pays for searching or copying that one instruction hides, in steps that
// each take about as long as a look-up in a table. They have a limit of their
// own, so that they take nothing from a script that needs all its instructions.
func (vm *VM) Walk(steps int) {
	if vm.steps -= min(max(steps, 0), maxSteps+1); vm.steps < 0 {
		vm.steps = 0
		vm.exceed(stepLimit)
	}
}

// Charge makes the script pay for a host function's work, and stops it if it cannot.
// Outside a Call it returns, and the next Call fails instead.
func (vm *VM) Charge(instructions, bytes int) {
	vm.spend(min(max(instructions, 0), maxInstructions+1))
	vm.allocate(min(max(bytes, 0), maxBytes+1))
}

func (vm *VM) spend(instructions int) {
	if vm.untilCheck -= instructions; vm.untilCheck < 0 {
		vm.checkpoint()
	}
}

// scan pays for walking that many bytes.
func (vm *VM) scan(bytes int) { vm.spend(bytes / bytesPerInstruction) }

func (vm *VM) allocate(bytes int) {
	vm.everCharged += int64(bytes)
	if vm.bytes -= bytes; vm.bytes < 0 {
		vm.exceed(memoryLimit)
	}
}

// allocateString pays for a string before it is built.
func (vm *VM) allocateString(length int) {
	vm.checkLength(length)
	vm.allocate(stringBytes + length)
}

func (vm *VM) checkLength(length int) {
	if length > maxStringBytes {
		vm.exceed(stringLimit)
	}
}

func (vm *VM) checkpoint() {
	left := vm.instructions + vm.untilCheck
	if left < 0 || vm.exceeded != nil {
		vm.exceed(instructionLimit)
		return
	}
	vm.untilCheck = min(left, checkInterval)
	vm.instructions = left - vm.untilCheck

	// gopher-lua grows its stack by a fixed step, which is quadratic.
	vm.state.reg.growBy = len(vm.state.reg.array)

	if relieveStack(); !vm.counting {
		vm.checkBackstops()
	}
}

func (vm *VM) checkBackstops() {
	now := Clock()
	if !vm.lastCheck.IsZero() {
		vm.spent += min(now.Sub(vm.lastCheck), longestGap)
	}
	if vm.lastCheck = now; vm.spent > maxTime {
		vm.exceed(timeLimit)
	}
	// The heap is shared, so only a VM that could have filled it is blamed.
	if vm.everCharged > maxHeapBytes/2 && vm.everCharged-vm.heapCheckedAt > heapCheckInterval {
		if liveHeapBytes() > maxHeapBytes {
			vm.exceed(heapLimit)
		}
		vm.heapCheckedAt = vm.everCharged
	}
}

// liveHeapBytes counts garbage too while that is within the limit. Package runtime/metrics would cost every start a tenth of a millisecond.
var liveHeapBytes = func() uint64 {
	var heap runtime.MemStats
	if runtime.ReadMemStats(&heap); heap.HeapAlloc > maxHeapBytes {
		runtime.GC()
		runtime.ReadMemStats(&heap)
	}
	return heap.HeapAlloc
}

// exceed stops the script, if one is running.
func (vm *VM) exceed(message string) {
	if err := vm.recordLimit(message); vm.state.currentFrame != nil {
		panic(&thrown{fatal: err})
	}
}

// recordLimit keeps the first limit passed since Begin, and lets no further instruction run.
func (vm *VM) recordLimit(message string) *Error {
	if vm.exceeded == nil {
		vm.exceeded = vm.errorHere(message)
		vm.exceeded.Limit = true
	}
	vm.untilCheck, vm.instructions = 0, 0
	return vm.exceeded
}
