package sandbox

import "math"

// The elementary functions, with the same bits on every machine. They leave to
// package math only zeros, infinities and other cases whose answer is exact.

var (
	one    = wide{high: 1}
	ln2    = wide{math.Ln2, 2.3190468138462996e-17}
	ln10   = wide{math.Ln10, -2.1707562233822494e-16}
	halfPi = wide{math.Pi / 2, 6.123233995736766e-17}
)

// tiny is where x, sinh x and tanh x become the same float.
const tiny = 1e-8

func isOrdinary(x float64) bool { return x != 0 && x-x == 0 }

// splitExp returns e^x as fraction * 2^exponent.
func splitExp(x wide) (fraction wide, exponent int) {
	if math.Abs(x.high) > 800 { // past either end of the floats
		return one, int(math.Copysign(2000, x.high))
	}
	doublings := math.Round(x.high / math.Ln2)
	rest := x.minus(ln2.times(wide{high: doublings}))
	return series(one, func(term wide, n float64) wide { return term.times(rest).over(wide{high: n}) }), int(doublings)
}

func exp(x float64) float64 {
	if !isOrdinary(x) {
		return math.Exp(x)
	}
	fraction, exponent := splitExp(wide{high: x})
	return math.Ldexp(fraction.high, exponent)
}

func wideLog(x float64) wide {
	fraction, exponent := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, exponent = 2*fraction, exponent-1
	}
	z := sum(fraction, -1).over(sum(fraction, 1))
	return oddSeries(z, z.times(z)).scaled(1).plus(ln2.times(wide{high: float64(exponent)}))
}

func logOver(x float64, divisor wide) float64 {
	if !isOrdinary(x) || x < 0 {
		return math.Log(x)
	}
	return wideLog(x).over(divisor).high
}

func log(x float64) float64   { return logOver(x, one) }
func log10(x float64) float64 { return logOver(x, ln10) }

// smallPower multiplies out a whole exponent, if no step can overflow.
func smallPower(base, exponent float64) (float64, bool) {
	_, size := math.Frexp(base)
	if !isOrdinary(base) || exponent != math.Trunc(exponent) || math.Abs(exponent)*float64(max(size, 1-size)) > 800 {
		return 0, false
	}
	result, square := one, wide{high: base}
	for n := int(math.Abs(exponent)); n > 0; n, square = n/2, square.times(square) {
		if n%2 == 1 {
			result = result.times(square)
		}
	}
	if exponent < 0 {
		result = one.over(result)
	}
	return result.high, true
}

func pow(base, exponent float64) float64 {
	switch {
	case !isOrdinary(base) || !isOrdinary(exponent):
		return math.Pow(base, exponent)
	case base < 0 && exponent != math.Trunc(exponent):
		return math.NaN()
	}
	sign := 1.0
	if base < 0 && exponent/2 != math.Trunc(exponent/2) {
		sign = -1
	}
	exponent = min(max(exponent, -1e30), 1e30) // the result is no different, and the product stays finite
	fraction, doublings := splitExp(wideLog(math.Abs(base)).times(wide{high: exponent}))
	return sign * math.Ldexp(fraction.high, doublings)
}

// turnedSine is the sine of x plus some quarter turns. Past 2^40 it is inexact, but the same everywhere.
func turnedSine(x float64, quarters int64) wide {
	if x-x != 0 {
		return wide{high: math.NaN()}
	}
	if fraction, exponent := math.Frexp(x); exponent > 50 {
		x = math.Ldexp(fraction, 50)
	}
	turns := math.Round(x / halfPi.high)
	rest := wide{high: x}.minus(product(turns, halfPi.high)).minus(product(turns, halfPi.low))
	quarters += int64(turns)
	first, degree, ratio := rest, 1.0, rest.times(rest).negated()
	if quarters&1 == 1 {
		first, degree = one, 0
	}
	if quarters&2 == 2 {
		first = first.negated()
	}
	return series(first, func(term wide, n float64) wide {
		return term.times(ratio).over(wide{high: (2*n + degree) * (2*n + degree - 1)})
	})
}

func sin(x float64) float64 {
	if x == 0 {
		return x
	}
	return turnedSine(x, 0).high
}

func cos(x float64) float64 { return turnedSine(x, 1).high }

func tan(x float64) float64 {
	if x == 0 {
		return x
	}
	return turnedSine(x, 0).over(turnedSine(x, 1)).high
}

// angle is atan2.
func angle(y, x wide) float64 {
	if !isOrdinary(y.high) || !isOrdinary(x.high) {
		return math.Atan2(y.high, x.high)
	}
	sign, behind := y.high, x.high < 0
	if y.high < 0 {
		y = y.negated()
	}
	if behind {
		x = x.negated()
	}
	steep := y.high > x.high
	if steep {
		x, y = y, x
	}
	_, size := math.Frexp(x.high)
	slope := y.scaled(-size).over(x.scaled(-size))
	for range 2 { // halving the angle shortens the series
		slope = slope.over(one.plus(one.plus(slope.times(slope)).root()))
	}
	result := oddSeries(slope, slope.times(slope).negated()).scaled(2)
	if steep {
		result = halfPi.minus(result)
	}
	if behind {
		result = halfPi.scaled(1).minus(result)
	}
	return math.Copysign(result.high, sign)
}

func otherSide(x float64) wide { return one.minus(product(x, x)).root() }

func asin(x float64) float64 { return angle(wide{high: x}, otherSide(x)) }
func acos(x float64) float64 { return angle(otherSide(x), wide{high: x}) }
func atan(x float64) float64 { return angle(wide{high: x}, one) }

// hyperbolic returns cosh |x| and sinh |x|, both divided by 2^exponent.
func hyperbolic(x float64) (even, odd wide, exponent int) {
	rising, doublings := splitExp(wide{high: math.Abs(x)})
	falling := one.over(rising).scaled(-2 * doublings)
	return rising.plus(falling), rising.minus(falling), doublings - 1
}

func sinh(x float64) float64 {
	if x != x || math.Abs(x) < tiny {
		return x
	}
	_, odd, exponent := hyperbolic(x)
	return math.Copysign(math.Ldexp(odd.high, exponent), x)
}

func cosh(x float64) float64 {
	if x != x {
		return x
	}
	even, _, exponent := hyperbolic(x)
	return math.Ldexp(even.high, exponent)
}

func tanh(x float64) float64 {
	if x != x || math.Abs(x) < tiny {
		return x
	}
	even, odd, _ := hyperbolic(x)
	return math.Copysign(odd.over(even).high, x)
}
