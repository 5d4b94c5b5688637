package grid

import (
	"math/rand/v2"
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
		Sight(size, opaque, origin, radius, func(index int) { revealed[index] = true })
		for index := range opaque {
			if InSight(size, opaque, origin, radius, size.At(index)) != revealed[index] {
				t.Fatalf("from %v within %d, %v (opaque: %v) is revealed: %v", origin, radius, size.At(index), opaque[index], revealed[index])
			}
		}
	}
}
