package rules_test

import (
	"fmt"
	"math"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
)

// These hold the rules to "The numbers" in docs/authoring.md. A point on 2d10 is worth at least
// 5% in the cases here, so the tolerance of three standard deviations cannot hide one.
const (
	trials    = 4000
	tolerance = 2.5
)

// sample plays one action again and again from the same state with fresh dice, and returns every event by its id.
func sample(t *testing.T, g *playtest.Game, action state.Action) map[tell.ID][]tell.Message {
	t.Helper()
	game, start, events := g.Game(), g.State().Clone(), map[tell.ID][]tell.Message{}
	for range trials {
		st := start.Clone()
		game.Use(st)
		result, err := game.Do(action)
		if err != nil {
			t.Fatal(err)
		}
		for _, event := range result.Events {
			events[event.ID] = append(events[event.ID], event.Message)
		}
		start.Dice = st.Dice
	}
	return events
}

func about(t *testing.T, what string, count, of int, percent float64) {
	t.Helper()
	if got := 100 * float64(count) / float64(of); math.Abs(got-percent) > tolerance {
		t.Errorf("%s: %.1f%%, and the docs make it %.1f%%", what, got, percent)
	}
}

// ordinary gives everyone 10 in each stat, the first level, no quirks and no kit, and then makes some changes.
func ordinary(g *playtest.Game, changes map[string]int) {
	st := g.State()
	st.Inventory = nil
	for _, m := range st.Party {
		for stat := range m.Stats {
			m.Stats[stat] = 10
		}
		m.Level, m.HP, m.MaxHP, m.Fatigue, m.Quirks, m.Lore = 1+changes["level"], 999, 999, changes["fatigue"], nil, nil
		m.Skills = []state.Skill{{ID: "heave", Rank: changes["rank"]}}
		for stat, change := range changes {
			if m.Stats[stat] != 0 {
				m.Stats[stat] += change
			}
		}
	}
	for _, e := range st.Boards[st.Board].Entities {
		e.Stats = map[string]int{"strength": 10, "constitution": 10, "dexterity": 10 + changes["its dexterity"]}
	}
}

func TestChecksSucceedAsOftenAsDocumented(t *testing.T) {
	const well, half, none = `"strength", "endurance"`, `"strength", "wisdom"`, `"knowledge", "wisdom"`
	for _, c := range []struct {
		check            string
		changes          map[string]int
		success, partial float64
	}{
		{well + ", dc = 10", nil, 79, 18}, {well + ", dc = 12", nil, 64, 26}, {well + ", dc = 16", nil, 28, 36},
		{half + ", dc = 8", nil, 64, 26}, {half + ", dc = 12", nil, 28, 36}, {none + ", dc = 4", nil, 45, 34},
		{none + `, dc = 16, favours = "heave"`, nil, 45, 34},
		{well + ", dc = 16", map[string]int{"strength": 5, "endurance": 1}, 55, 30},
		{well + ", dc = 16", map[string]int{"rank": 2, "luck": 4}, 55, 30},
		{well + ", dc = 12", map[string]int{"fatigue": 40}, 55, 30},
		{well + ", dc = 12", map[string]int{"fatigue": 70}, 45, 34},
		{well + ", dc = 12", map[string]int{"fatigue": 95}, 28, 36},
	} {
		g := playtest.Start(t, playtest.Hall+`event "e" { choice "try" { check = { `+c.check+` }, success = "", partial = "", fail = "" } }`).Play("jump e")
		ordinary(g, c.changes)
		results := map[any]int{}
		for _, tried := range sample(t, g, state.Action{Do: state.Choose, What: "try"})["tried"] {
			results[tried.Args[2]]++
		}
		about(t, fmt.Sprint(c.check, c.changes, " succeeds"), results["success"], trials, c.success)
		about(t, fmt.Sprint(c.check, c.changes, " partly succeeds"), results["partial"], trials, c.partial)
	}
}

func besideAnOx(t *testing.T, ox string, changes map[string]int, lua string) map[tell.ID][]tell.Message {
	g := playtest.Start(t, playtest.World("####\n#@o#\n####", "", `o = { creature = "ox" }`)+`creature "ox" { hp = 999, `+ox+` }
item "axe" { type = "weapon", damage = 6, aim = 1 }`)
	ordinary(g.Play("lua "+lua), changes)
	if changes["armed"] != 0 {
		g.Play(`lua g.leader:equip(g:give("axe"))`)
	}
	return sample(t, g, state.Action{Do: state.Attack, Thing: g.State().Boards["hall"].Entities[0].ID})
}

func TestBlowsLandAsOftenAsDocumented(t *testing.T) {
	for _, c := range []struct {
		changes      map[string]int
		ours, theirs float64
	}{
		{nil, 72, 72},
		{map[string]int{"dexterity": 5}, 85, 55},
		{map[string]int{"its dexterity": 4}, 55, 85},
		{map[string]int{"its dexterity": 8, "level": 3, "armed": 1}, 64, 94},
	} {
		events := besideAnOx(t, "damage = 1", c.changes, "nil")
		about(t, fmt.Sprint(c.changes, " hits"), len(events["member_hits"]), trials, c.ours)
		about(t, fmt.Sprint(c.changes, " is hit"), len(events["creature_hits"]), trials, c.theirs)
	}
}

func TestBlowsDoTheDocumentedDamage(t *testing.T) {
	for _, c := range []struct {
		ox      string
		changes map[string]int
		shares  map[int]float64
	}{
		{"damage = 1", nil, map[int]float64{1: 50, 2: 50}},
		{"damage = 1, armour = 3", map[string]int{"armed": 1, "strength": 6}, map[int]float64{5: 25, 6: 25, 7: 25, 8: 25}},
		{"damage = 1, armour = 9", map[string]int{"armed": 1}, map[int]float64{1: 50, 2: 10, 6: 10}},
		{"damage = 1, resists = 75", map[string]int{"armed": 1}, map[int]float64{1: 50, 2: 50}},
		{`damage = 1, resists = 75, weakness = "axe"`, map[string]int{"armed": 1}, map[int]float64{6: 100}},
	} {
		hits, damages := besideAnOx(t, c.ox, c.changes, "nil")["member_hits"], map[any]int{}
		for _, hit := range hits {
			damages[hit.Args[2]]++
		}
		for damage, share := range c.shares {
			about(t, fmt.Sprint(c.ox, c.changes, " takes ", damage), damages[damage], len(hits), share)
		}
	}
}

func TestTheLeaderTakesTheDocumentedShareOfBlows(t *testing.T) {
	hits, atLeader := besideAnOx(t, "damage = 1", nil, `g.leader.name = "Lea" g:join() g:join()`)["creature_hits"], 0
	for _, hit := range hits {
		if hit.Args[2].(tell.Noun).Name == "Lea" {
			atLeader++
		}
	}
	about(t, "the leader is hit", atLeader, len(hits), 60)
}
