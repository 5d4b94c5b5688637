package run

import (
	"testing"

	"gloam/core/internal/state"
)

func TestAFinishedRunIsFiledUnderThePlayersLeader(t *testing.T) {
	own, hireling := &state.Member{ID: 1, Name: "Bea"}, &state.Member{ID: 5, Name: "Loach"}
	for name, ended := range map[string]*state.State{
		"all died":         {Gone: []*state.Member{own, hireling}},
		"the hireling won": {Gone: []*state.Member{own}, Party: []*state.Member{hireling}},
		"another led":      {Party: []*state.Member{hireling, own}},
	} {
		if ended.End = new(state.End); leader(ended) != "Bea" {
			t.Errorf("%s: filed under %s", name, leader(ended))
		}
	}
}
