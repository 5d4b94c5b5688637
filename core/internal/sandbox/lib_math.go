package sandbox

import (
	"math"
	"math/bits"
	"math/rand/v2"

	lua "github.com/yuin/gopher-lua"
)

// seriesCost is the price, in instructions, of a function that sums a series.
const seriesCost = 100

func (vm native) openMath() {
	const radiansPerDegree = math.Pi / 180
	library := vm.library("math", []builtin{
		unary("abs", 0, math.Abs), unary("ceil", 0, math.Ceil), unary("floor", 0, math.Floor), unary("sqrt", 0, math.Sqrt),
		unary("deg", 0, func(x float64) float64 { return x / radiansPerDegree }),
		unary("rad", 0, func(x float64) float64 { return x * radiansPerDegree }),
		unary("exp", seriesCost, exp), unary("log", seriesCost, log), unary("log10", seriesCost, log10),
		unary("sin", seriesCost, sin), unary("cos", seriesCost, cos), unary("tan", 2*seriesCost, tan),
		unary("asin", seriesCost, asin), unary("acos", seriesCost, acos), unary("atan", seriesCost, atan),
		unary("sinh", seriesCost, sinh), unary("cosh", seriesCost, cosh), unary("tanh", seriesCost, tanh),
		{"atan2", mathAtan2}, {"fmod", mathFmod}, {"frexp", mathFrexp}, {"ldexp", mathLdexp}, {"max", mathMax},
		{"min", mathMin}, {"modf", mathModf}, {"pow", mathPow}, {"random", mathRandom}, {"randomseed", mathRandomSeed},
	})
	library.RawSetString("huge", lua.LNumber(math.Inf(1)))
	library.RawSetString("pi", lua.LNumber(math.Pi))
}

func unary(name string, cost int, function func(float64) float64) builtin {
	return builtin{name, func(vm native) int {
		vm.spend(cost)
		return vm.give(lua.LNumber(function(vm.numberArgument(1))))
	}}
}

func mathAtan2(vm native) int {
	vm.spend(seriesCost)
	return vm.give(lua.LNumber(angle(wide{high: vm.numberArgument(1)}, wide{high: vm.numberArgument(2)})))
}

func mathFmod(vm native) int {
	dividend, divisor := vm.numberArgument(1), vm.numberArgument(2)
	_, high := math.Frexp(dividend)
	_, low := math.Frexp(divisor)
	vm.spend(max(high-low, 0)) // math.Mod takes a step for each bit of the quotient
	return vm.give(lua.LNumber(math.Mod(dividend, divisor)))
}

func mathFrexp(vm native) int {
	fraction, exponent := math.Frexp(vm.numberArgument(1))
	return vm.give(lua.LNumber(fraction), lua.LNumber(exponent))
}

func mathLdexp(vm native) int {
	return vm.give(lua.LNumber(math.Ldexp(vm.numberArgument(1), vm.integerArgument(2))))
}

func mathModf(vm native) int {
	number := vm.numberArgument(1)
	whole, fraction := math.Modf(number)
	if math.IsInf(number, 0) {
		fraction = math.Copysign(0, number)
	}
	return vm.give(lua.LNumber(whole), lua.LNumber(fraction))
}

func mathMax(vm native) int { return vm.extreme(1) }
func mathMin(vm native) int { return vm.extreme(-1) }

func (vm native) extreme(direction float64) int {
	best := vm.numberArgument(1)
	for n := 2; n <= vm.L.GetTop(); n++ {
		if number := vm.numberArgument(n); number*direction > best*direction {
			best = number
		}
	}
	return vm.give(lua.LNumber(best))
}

func mathPow(vm native) int {
	return vm.give(lua.LNumber(vm.power(vm.numberArgument(1), vm.numberArgument(2))))
}

func (vm *VM) power(base, exponent float64) float64 {
	if result, ok := smallPower(base, exponent); ok {
		vm.spend(bits.Len(uint(math.Abs(exponent))))
		return result
	}
	vm.spend(2 * seriesCost)
	return pow(base, exponent)
}

func mathRandom(vm native) int {
	count := vm.L.GetTop()
	if count == 0 {
		return vm.give(lua.LNumber(vm.draw()>>11) / (1 << 53))
	}
	if count > 2 {
		vm.raise("wrong number of arguments")
	}
	low := 1
	if count == 2 {
		low = vm.integerArgument(1)
	}
	high := vm.integerArgument(count)
	if low > high {
		vm.badArgument(count, "interval is empty")
	}
	offset, _ := bits.Mul64(vm.draw(), uint64(int64(high)-int64(low)+1))
	return vm.give(lua.LNumber(int64(low) + int64(offset)))
}

func (vm native) draw() uint64 {
	if vm.options.Random == nil {
		return vm.stream.Uint64()
	}
	random, err := vm.options.Random()
	if err != nil {
		vm.raise("%v", err)
	}
	return random
}

func mathRandomSeed(vm native) int {
	seed := FormatNumber(vm.numberArgument(1)) // as text, since NaN's bits vary
	vm.stream = rand.PCG{}
	for _, digit := range []byte(seed) {
		vm.stream.Seed(vm.stream.Uint64(), uint64(digit))
	}
	return 0
}
