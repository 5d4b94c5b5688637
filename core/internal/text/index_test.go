package text

import (
	"math/rand/v2"
	"strconv"
	"testing"
)

func TestIndexAnswersAsAMapDoes(t *testing.T) {
	var index Index[int]
	want, random := map[string]int{}, rand.New(rand.NewPCG(1, 2))
	name := func() string { return strconv.Itoa(random.IntN(900) + 100)[random.IntN(4):] }
	for i := range 2000 {
		asked := name()
		value, found := index.Get(asked)
		if wanted, has := want[asked]; value != wanted || found != has {
			t.Fatalf("%q is %d, %v; want %d, %v", asked, value, found, wanted, has)
		}
		put := name()
		index.Put(put, i)
		want[put] = i
	}
}
