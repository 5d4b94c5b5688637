package present_test

import (
	"maps"
	"strings"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/view"
)

func inCorridor(t *testing.T, legend, more string) *playtest.Game {
	return playtest.Start(t, playtest.World("###########\n#@.......x#\n###########", "", legend)+more)
}

const plainFloor = `x = { tile = "floor" }`

func TestAMemberSaysWhereTheirLineHasNameAndHealth(t *testing.T) {
	g := inCorridor(t, plainFloor, "").Play(`lua local m = g:join { name = "Zoë 3/9" } m.max_hp = 9 m.hp = 3`)
	m, line := g.Turn.Party[1], g.Turn.Status[1]
	if at := strings.Index(line, "HP ") + len("HP "); line[m.NameAt[0]:m.NameAt[1]] != "Zoë 3/9" || m.HealthAt != [2]int{at, at + len("3/9")} {
		t.Errorf("%q has the name at %v and the health at %v", line, m.NameAt, m.HealthAt)
	}
	g.Play(`lua for i = 1, 3 do local m = g:join {} m.max_hp = 9 m.hp = 2 + i end`)
	if m, line = g.Turn.Party[1], g.Turn.Status[1]; line != "and 4 more: HP 15/36, 2 badly hurt" || m.NameAt != m.HealthAt {
		t.Errorf("%q has a name at %v", line, m.NameAt)
	}
}

func TestAMemberCarriesWhatTheRulesMakeOfThem(t *testing.T) {
	g := inCorridor(t, plainFloor, "")
	for _, c := range []struct {
		health, fatigue, charmed int
		want                     view.Member
		ending                   string
	}{
		{4, 39, 0, view.Member{}, ""},
		{3, 40, 0, view.Member{BadlyHurt: true, Weariness: 1}, " tired"},
		{9, 95, 2, view.Member{Weariness: 4, Unwilling: true}, " exhausted charmed"},
	} {
		m := g.State().Party[0]
		m.HP, m.MaxHP, m.Fatigue, m.Charmed = c.health, 9, c.fatigue, c.charmed
		turn := g.View()
		got := turn.Party[0]
		if got.BadlyHurt != c.want.BadlyHurt || got.Weariness != c.want.Weariness || got.Unwilling != c.want.Unwilling || !strings.HasSuffix(turn.Status[0], c.ending) {
			t.Errorf("%+v gives %+v and %q", c, got, turn.Status[0])
		}
	}
}

func TestMenacedIsWhenRestIsRefused(t *testing.T) {
	g := inCorridor(t, `x = { creature = "ox" }`, `creature "ox" { hp = 9, hostile = true, act = function() return true end }`)
	seen := map[bool]bool{}
	for range 4 {
		menaced := g.Play("lua g.leader.max_hp = 99 g.leader.hp = 1", "east").Turn.Menaced
		if seen[menaced] = true; menaced == g.Try("rest").Turn.OK {
			t.Errorf("menaced is %v, and resting says %q", menaced, g.Text())
		}
	}
	if len(seen) != 2 {
		t.Errorf("menaced was only ever %v", seen)
	}
}

// A hidden stat is in no view, so nobody but the rules can work a fit out.
func TestACheckCarriesEachSkillsFit(t *testing.T) {
	g := inCorridor(t, plainFloor, `
		skill "dice" { stats = { "wisdom", "luck" } } skill "pray" { stats = { "wisdom", "spirit" } }
		skill "heave" { stats = { "strength", "spirit" } } skill "cheat" { stats = { "strength", "spirit" } } skill "shout" { stats = { "wisdom", "luck" } }
		event "bet" { choice "play" { check = { "wisdom", "luck", favours = { "cheat" }, bars = { "shout" } }, success = "Yes.", partial = "Hm.", fail = "No." }, choice "leave" {} }`)
	g.State().Party[0].Skills = nil
	g.Play(`lua for _, id in ipairs { "dice", "pray", "heave", "cheat", "shout" } do g.leader:teach(id) end`, `lua g:go("bet")`)
	if got := g.Turn.Choices[0].Check.Fits; !maps.Equal(got, map[string]int{"cheat": 4, "dice": 2, "pray": -2, "heave": -8}) {
		t.Errorf("the fits are %v", got)
	}
}

func TestNamesAreThoseOfThePartyAlone(t *testing.T) {
	g := inCorridor(t, plainFloor, `race "imp" { name = "Kobold" } calling "cook" { name = "Koch" } race "secret" {}`)
	if g.Play(`lua g:join { race = "imp", calling = "cook" }`); g.Turn.Names != nil {
		t.Error("names came unasked")
	}
	g.State().Party = g.State().Party[1:]
	g.State().Party[0].Known = map[string]view.Range{"wisdom": {Low: 1, High: 8}}
	g.SetDetail(view.Detail{Names: true})
	want := map[string]map[string]string{"race": {"imp": "Kobold"}, "calling": {"cook": "Koch"}, "stat": {"wisdom": "wisdom"}, "short_stat": {"wisdom": "wis"}}
	if got := g.View().Names; !maps.EqualFunc(got, want, maps.Equal) {
		t.Errorf("the names are %v", got)
	}
}
