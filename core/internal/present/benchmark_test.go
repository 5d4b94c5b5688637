package present_test

import (
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/view"
)

// BenchmarkPartyOfFour is the least view that has four status lines.
func BenchmarkPartyOfFour(b *testing.B) {
	g := playtest.Start(b, playtest.World("###\n#@#\n###", "", "")).Play(`lua for i = 1, 3 do g:join {} end`)
	g.SetDetail(view.Detail{Brief: true})
	for b.Loop() {
		g.View()
	}
}
