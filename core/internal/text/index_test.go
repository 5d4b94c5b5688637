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

func TestIndexHoldsMoreNamesThanItsFrontCanCount(t *testing.T) {
	const names = 70_000
	var index Index[int]
	for i := range names {
		index.Put(strconv.FormatInt(int64(i), 36), i)
	}
	for i := range names + 1 {
		if value, found := index.Get(strconv.FormatInt(int64(i), 36)); found != (i < names) || found && value != i {
			t.Fatalf("name %d is %d, %v", i, value, found)
		}
	}
}
