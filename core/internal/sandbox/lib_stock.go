package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

func (vm *VM) openString() { vm.L.Pop(lua.OpenString(vm.L)) }
func (vm *VM) openTable()  { vm.L.Pop(lua.OpenTable(vm.L)) }
func (vm *VM) openMath()   { vm.L.Pop(lua.OpenMath(vm.L)) }

func (vm *VM) power(base, exponent float64) float64 { return math.Pow(base, exponent) }
