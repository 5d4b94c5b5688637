package grid

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestInSightAgreesWithSight(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		size := Size{Width: 1 + rng.IntN(24), Height: 1 + rng.IntN(24)}
		opaque, revealed, percent := make([]bool, size.Width*size.Height), map[int]bool{}, rng.IntN(40)
		for index := range opaque {
			opaque[index] = rng.IntN(100) < percent
		}
		origin, radius := size.At(rng.IntN(len(opaque))), rng.IntN(24)
		Sight(size, opaque, origin, radius, func(index, _ int) { revealed[index] = true })
		for index := range opaque {
			if InSight(size, opaque, origin, radius, size.At(index)) != revealed[index] {
				t.Fatalf("from %v within %d, %v (opaque: %v) is revealed: %v", origin, radius, size.At(index), opaque[index], revealed[index])
			}
		}
	}
}

func TestSightWithinRevealsWhatSightDoesOfABox(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 3000 {
		size := Size{Width: 1 + rng.IntN(24), Height: 1 + rng.IntN(24)}
		opaque, percent := make([]bool, size.Width*size.Height), rng.IntN(40)
		for index := range opaque {
			opaque[index] = rng.IntN(100) < percent
		}
		origin, radius := size.At(rng.IntN(len(opaque))), rng.IntN(24)
		box := Box{origin, origin}.With(size.At(rng.IntN(len(opaque))), rng.IntN(6))
		var want, got []int
		Sight(size, opaque, origin, radius, func(index, _ int) {
			if box.With(size.At(index), 0) == box {
				want = append(want, index)
			}
		})
		SightWithin(size, opaque, origin, radius, box, func(index, _ int) { got = append(got, index) })
		if !slices.Equal(got, want) {
			t.Fatalf("from %v within %d and %v: %v, not %v", origin, radius, box, got, want)
		}
	}
}
