package lint_test

import (
	"strings"
	"testing"
)

func TestParserGamesAreWarned(t *testing.T) {
	solo := `campaign "c" { api = 2, start = "hall", party = "solo" } board "hall" {} `
	expect(t,
		has(solo+`verb "v" { "Oh. {member} yawns." }`, `1: warning: in a solo game the member is "you", so "{member} yawns" reads wrongly`),
		has(solo+`verb "v" { "It is {leader}'s." }`, `1: warning: in a solo game`),
		has(solo+`verb "v" { "It gives {member} boots." }`),
		has(solo+`verb "v" { "{member} yawns.", run = function(g) g.leader.name = "Tam" end }`),
		has(`item "pen" { capacity = 2 }`, `1: warning: the item "pen" has a capacity`),
		has(`item "lift" { transparent = true, enterable = true }`, `1: the item "lift" cannot be both`),
	)
	if _, problems := load(solo + `creature "goose" { accepts = "bun" }`); len(problems) != 1 || !strings.Contains(problems[0].Message, "true, false or a function") {
		t.Errorf("a wrong flag gives %v", problems)
	}
}
