package sandbox

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"testing"
)

// The digest pins every bit, so this fails on a processor that would play a different game.
func TestElementaryFunctionsAreCloseAndFixed(t *testing.T) {
	const digest = 0xef5cefc4
	random, results := rand.NewPCG(1, 2), []byte{}
	for i, pair := range [][2]func(float64) float64{
		{exp, math.Exp}, {log, math.Log}, {log10, math.Log10}, {sin, math.Sin}, {cos, math.Cos}, {tan, math.Tan},
		{asin, math.Asin}, {acos, math.Acos}, {atan, math.Atan}, {sinh, math.Sinh}, {cosh, math.Cosh}, {tanh, math.Tanh},
		{func(x float64) float64 { return pow(2.5, x) }, func(x float64) float64 { return math.Pow(2.5, x) }},
	} {
		inputs := []float64{0, 1, -1, math.Inf(1), math.Inf(-1), math.NaN()}
		for range 300 {
			inputs = append(inputs, math.Ldexp(float64(int32(random.Uint64())), int(random.Uint64()%30)-52))
		}
		for _, x := range inputs {
			got, want := pair[0](x), pair[1](x)
			if math.IsNaN(got) && math.IsNaN(want) {
				continue
			}
			if got != want && !(math.Abs(got/want-1) < 1e-11) {
				t.Errorf("function %d of %v: got %v, want %v", i, x, got, want)
			}
			results = binary.LittleEndian.AppendUint64(results, math.Float64bits(got))
		}
	}
	if got := crc32.ChecksumIEEE(results); got != digest {
		t.Errorf("the digest is %#x", got)
	}
}
