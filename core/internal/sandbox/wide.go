package sandbox

import "math"

// A wide is the unrounded sum of two floats: about 106 bits. Go's math.Exp, Log
// and Sin differ between processors, so the sandbox sums its own series in these,
// from operations that IEEE 754 fixes. Each product is wrapped in float64(),
// which forbids the compiler to fuse it with an addition.
type wide struct{ high, low float64 }

func sum(a, b float64) wide {
	high := a + b
	part := high - a
	return wide{high, (a - (high - part)) + (b - part)}
}

func product(a, b float64) wide {
	high := float64(a * b)
	return wide{high, math.FMA(a, b, -high)}
}

func (a wide) plus(b wide) wide {
	highs := sum(a.high, b.high)
	return sum(highs.high, highs.low+a.low+b.low)
}

func (a wide) negated() wide { return wide{-a.high, -a.low} }

func (a wide) minus(b wide) wide { return a.plus(b.negated()) }

func (a wide) times(b wide) wide {
	highs := product(a.high, b.high)
	return sum(highs.high, highs.low+float64(a.high*b.low)+float64(a.low*b.high))
}

func (a wide) over(b wide) wide {
	quotient := a.high / b.high
	return sum(quotient, a.minus(b.times(wide{high: quotient})).high/b.high)
}

func (a wide) root() wide {
	if a.high == 0 {
		return a
	}
	root := math.Sqrt(a.high)
	return sum(root, a.minus(product(root, root)).high/float64(2*root))
}

// scaled multiplies by a power of two.
func (a wide) scaled(exponent int) wide {
	return wide{math.Ldexp(a.high, exponent), math.Ldexp(a.low, exponent)}
}

// series adds first + term(first, 1) + term(that, 2) + ..., until the terms stop mattering.
func series(first wide, term func(previous wide, n float64) wide) wide {
	total := first
	for n, last := 1.0, first; math.Abs(last.high) > 1e-24*math.Abs(total.high); n++ {
		last = term(last, n)
		total = total.plus(last)
	}
	return total
}

// oddSeries is x + x*ratio/3 + x*ratio²/5 + ...
func oddSeries(x, ratio wide) wide {
	power := x
	return series(x, func(_ wide, n float64) wide {
		power = power.times(ratio)
		return power.over(wide{high: 2*n + 1})
	})
}
