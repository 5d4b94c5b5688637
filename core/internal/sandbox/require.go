package sandbox

import (
	"errors"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func baseRequire(vm native) int {
	name := vm.stringArgument(1)
	vm.scan(len(name))
	if module, loaded := vm.module(name); loaded {
		return vm.give(module)
	}
	module := vm.instantiate(vm.findModule(name))
	vm.loading = append(vm.loading, name)
	defer func() { vm.loading = vm.loading[:len(vm.loading)-1] }()
	result := vm.invoke(module, lua.LString(name))
	if result == lua.LNil {
		result = lua.LTrue
	}
	if vm.modules == nil {
		vm.modules = map[string]lua.LValue{}
	}
	vm.modules[name] = result
	return vm.give(result)
}

func (vm native) findModule(name string) *Chunk {
	const searchCost = 1000
	if start := slices.Index(vm.loading, name); start >= 0 {
		vm.raise("modules require each other in a circle: %s -> %s", strings.Join(vm.loading[start:], " -> "), name)
	}
	if vm.frozen {
		vm.raise("cannot require %s after loading: require it at the top of the file", quote(name))
	}
	if vm.options.Require == nil {
		vm.raise("module %s not found", quote(name))
	}
	vm.spend(searchCost)
	chunk, err := vm.options.Require(name)
	if source, ok := errors.AsType[*Error](err); ok {
		vm.Abort(source) // a file that does not compile is at fault itself, whoever asks for it
	}
	if err != nil {
		vm.raise("cannot require %s: %v", quote(name), err)
	}
	vm.allocate(len(chunk.proto.Code) * itemBytes)
	return chunk
}
