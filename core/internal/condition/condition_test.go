package condition

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/state"
)

func TestMembersAndCreaturesHoldEveryKindAlike(t *testing.T) {
	all := func(Held) bool { return true }
	for who, held := range map[string]Set{"a member": OfMember(&state.Member{}), "a creature": OfCreature(&state.Entity{Creature: &state.Creature{}})} {
		held.Put(Stunned, 9)
		held.Put(Stunned, 1)
		held.Put(Charmed, 3)
		held.Boost("strength", 2, 1)
		held.Boost("strength", 2, 2)
		held.Boost("strength", 1, 1)
		if len(held.Named()) != 2 || held.With(Idle).ID != "stunned" || held.With(Turncoat).ID != "charmed" || held.Change("strength") != 3 {
			t.Errorf("%s has %v, and %+d strength", who, held.Named(), held.Change("strength"))
		}
		if ended := held.Wear(all); !slices.Equal(ended, []string{"stunned"}) || held.Has(Exposed) || held.Turns("charmed") != 2 || held.Change("strength") != 2 {
			t.Errorf("after a turn %s has %v, and %+d strength", who, held.Named(), held.Change("strength"))
		}
		if held.End(func(h Held) bool { return h.Effects&Fragile != 0 }); held.Has(Overrules) || held.Wear(all) != nil || held.Change("strength") != 0 {
			t.Errorf("in the end %s has %v, and %+d strength", who, held.Named(), held.Change("strength"))
		}
	}
}

func TestConditionsAreStoredAsInFormat1(t *testing.T) {
	m, e := &state.Member{}, &state.Entity{Creature: &state.Creature{}}
	OfMember(m).Put(Charmed, 2)
	OfMember(m).Boost("armour", 1, 5)
	OfCreature(e).Put(Stunned, 3)
	stored, _ := json.Marshal([]any{m, e})
	for _, want := range []string{`"charmed":2`, `"boosts":[{"stat":"armour","amount":1,"turns":5}]`, `"stunned":3}`} {
		if !strings.Contains(string(stored), want) {
			t.Errorf("expected %s in %s", want, stored)
		}
	}
}
