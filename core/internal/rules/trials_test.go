package rules_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/internal/session"
	"gloam/core/internal/state"
	"gloam/core/view"
)

const strangers = `
	stat "arm" { roll = "1d18+1", high = "bends nails", low = "drops cups",
		evidence = { high = "was strong", middling = "was so-so", low = "was weak", better = "beat {other}", worse = "lost to {other}" } }
	stat "wit" { roll = "1d18+1" }
	race "folk" { names = { "Cy", "Di", "Ed" } } calling "hand" { learns = { "lever", "jest" }, knacks = { "stout" } }
	skill "lever" { stats = { "arm", "wit" } } skill "jest" { stats = { "wit", "wit" }, bonus = 1 } skill "punch" { stats = { "arm", "wit" }, damage = 1 }
	quirk "stout" { "More health.", hp = 5 }
	quirk "ears" { name = "sharp ears", secret = "gift", named = { "So that is why.", train = { wit = 1 } } } quirk "eyes" { secret = "gift" }
	quirk "lazy" { secret = "failing" } quirk "vain" { secret = "failing" }
	creature "rat" { hp = 500, damage = 1 }
	verb "cast" { run = function(g)
		g:join { name = "Ada", calling = "hand", stats = { arm = 18, wit = 3 }, quirks = { "ears", "lazy" }, rumour = "drops cups" }
		g:join { name = "Bo", calling = "hand", stats = { arm = 5, wit = 4 }, quirks = { "eyes", "vain" }, rumour = "drops cups" }
		while #g.party > 2 do g.party[1]:apply { leave = true } end
	end }
`

// tryOut has six checks that differ, so that each has something to teach.
func tryOut(t *testing.T, seed int, settings, more string) *playtest.Game {
	t.Helper()
	lua := playtest.World("#####\n#@..#\n#####", "trials = true, "+settings, "") + strangers + more
	for i := range 6 {
		lua += fmt.Sprintf(`event "barrel%d" { name = "the barrel", choice "shift" { success = "Yes.", fail = "No.",
			check = { "arm", "wit", favours = "lever", with = { jest = "{member} laughs it off." }, risk = "toes" } } }`, i)
	}
	return playtest.Open(t, lua, session.Config{Start: state.Start{Quick: true, Dev: true, Seed: fmt.Sprint(seed)}})
}

func cast(t *testing.T, settings, more string) *playtest.Game {
	t.Helper()
	g := tryOut(t, 1, settings, more).Play("cast")
	for _, m := range g.State().Party {
		m.Skills = nil
	}
	return g
}

func TestATrialGivesOneLineOfEvidence(t *testing.T) {
	g := cast(t, "", "").Play("jump barrel0", "shift ada")
	g.Says("Ada beat Bo, but showed very little wit. On arm, the rumour was wrong. (Arm 14-20, wit 1-7; Bo's arm 1-7.)")
	ada, bo := g.Turn.Party[0], g.Turn.Party[1]
	if !slices.Equal(ada.Evidence, []string{"The barrel: beat Bo, but showed very little wit."}) || bo.Evidence == nil || len(bo.Evidence) > 0 ||
		ada.Claim.Verdict != view.Belied || bo.Claim.Verdict != view.BorneOut {
		t.Errorf("the ledger has %+v and %+v", ada, bo)
	}
	g.Play("party").Says("drops cups (the rumour was wrong)", "- The barrel: beat Bo")
	g.Play("jump barrel0", "shift ada").Omits("Arm")
	g.Play("jump barrel1", "shift ada").Says("Ada was strong, but showed very little wit. (Arm 18-20, wit 1-4.)")
}

func TestEvidenceIsAlwaysTrue(t *testing.T) {
	said, comparisons := regexp.MustCompile(`(was strong|was so-so|was weak|beat|lost to) ?(\w*)`), 0
	for seed := range 25 {
		g := tryOut(t, seed, "", "").Play("lua g:join() g:join()")
		for i := range 6 {
			party := g.State().Party
			m := party[(seed+i)%len(party)]
			if g.Play(fmt.Sprint("jump barrel", i), "shift "+m.Tag); g.Turn.Pause == view.AtSkill {
				g.Play("1")
			}
			if found, arm := said.FindStringSubmatch(g.Text()), m.Stats["arm"]; found != nil {
				holds := map[string]bool{"was strong": arm >= 14, "was so-so": arm >= 8 && arm <= 13, "was weak": arm <= 7}
				if at := slices.IndexFunc(party, func(other *state.Member) bool { return other.Name == found[2] }); at >= 0 {
					holds["beat"], holds["lost to"] = arm >= party[at].Stats["arm"]+4, arm <= party[at].Stats["arm"]-4
					comparisons++
				}
				if !holds[found[1]] {
					t.Fatalf("seed %d: %q was said of an arm of %d", seed, found[0], arm)
				}
			}
			for _, m := range party {
				for stat, known := range m.Known {
					if m.Stats[stat] < known.Low || m.Stats[stat] > known.High {
						t.Fatalf("seed %d: %s of %d is shown as %v", seed, stat, m.Stats[stat], known)
					}
				}
			}
		}
	}
	if comparisons < 20 {
		t.Errorf("only %d comparisons were made", comparisons)
	}
}

func TestWithTrialsNothingIsLearntForFree(t *testing.T) {
	g := cast(t, "", `verb "brawl" { xp = 200, hurt = 2, fight = "rat" }`).Play("brawl", "attack", "attack")
	for _, m := range g.Turn.Party {
		if len(m.Stats) > 0 || m.Level < 2 {
			t.Errorf("%s, of level %d, is known to have %v", m.Name, m.Level, m.Stats)
		}
	}
}

func TestOnlySkillsThatMakeSenseAreOfferedAndTheyTire(t *testing.T) {
	g := cast(t, "", "").Play(`lua g.party[1]:teach("lever") g.party[1]:teach("punch") g.party[2]:teach("jest")`, "jump barrel0")
	details := func(want ...string) {
		t.Helper()
		for i, choice := range g.Turn.Choices {
			if len(g.Turn.Choices) != len(want) || !strings.HasSuffix(choice.Detail, want[i]) {
				t.Fatalf("choice %d has %q, of %q", i+1, choice.Detail, want)
			}
		}
	}
	details("risks toes")
	g.Play("shift")
	details(`"drops cups"; lever +2`, "jest +3")
	g.Play("ada").Says("Ada tries lever")
	g.Play("jump barrel1", "shift")
	details("wit 1-7", "jest +3")
	g.Play("bo")
	details("jest +3", "wit ?")
	g.Play("jest").Says("Bo laughs it off.").Play("jump barrel2", "shift bo no skill").Says("Bo tries: ")
	g.Play("jump barrel0", "shift bo no skill", "jump barrel1", "shift bo no skill", "jump barrel3", "shift")
	details("lever +1 (tired)", "jest +2 (tired); overworked -3")
}

func TestWhoeverTakesMostChecksIsOverworkedUntilOthersTry(t *testing.T) {
	g := cast(t, "", "")
	for i, turn := range []struct {
		who  string
		want int
	}{{"ada", 0}, {"ada", 1}, {"ada", 2}, {"bo", 1}, {"bo", 0}} {
		if g.Play(fmt.Sprint("jump barrel", i), "shift "+turn.who); g.Turn.Party[0].Overwork != turn.want {
			t.Fatalf("after check %d, Ada's overwork is %d, not %d", i+1, g.Turn.Party[0].Overwork, turn.want)
		}
	}
	bonus := func(lead int) string {
		g := cast(t, "", "")
		g.State().Party[0].TrialLead = lead
		g.Play("rolls", "jump barrel0", "shift")
		if shown := g.Turn.Choices[0].Detail; strings.Contains(shown, "overworked -3") != (lead == 4) {
			t.Errorf("with a lead of %d, the choice says %q", lead, shown)
		}
		return regexp.MustCompile(`[-+]\d+`).FindString(strings.Join(g.Play("ada").Turn.Text, " "))
	}
	if fresh, worn := bonus(0), bonus(4); fresh != "+0" || worn != "-3" {
		t.Errorf("the bonus is %q when fresh and %q when overworked", fresh, worn)
	}
}

func TestANamedSkillThatIsNoHelpIsRefusedRatherThanIgnored(t *testing.T) {
	g := cast(t, "", "").Play(`lua g.party[1]:teach("punch") g.party[2]:teach("lever")`, "jump barrel0")
	g.Play("shift").Refuses("ada punch", "Ada cannot use punch")
	g.Refuses("ada lever", "Ada cannot use lever")
	g.Play("bo lever").Says("Bo tries lever")
}

func TestNobodyLowIsPraisedByAComparison(t *testing.T) {
	g := cast(t, "", "")
	g.State().Party[0].Stats["arm"], g.State().Party[1].Stats["arm"] = 7, 1
	g.Play("jump barrel0", "shift ada").Says("was weak").Omits("beat")
}

func TestAFreeSkillIsNotAskedAboutBesideOneThatCosts(t *testing.T) {
	g := cast(t, "", `skill "strain" { stats = { "arm", "wit" }, cost = { health = 1 } }
		event "gate" { choice "lift" { success = "Up.", fail = "Stuck.", check = { "arm", "wit", favours = { "strain", "lever" } } } }`)
	g.Play(`lua g.leader:teach("strain") g.leader:teach("lever")`, "jump gate", "lift ada").Says("Ada tries lever")
}

func TestAdjustCheckHasTheLastWord(t *testing.T) {
	g := cast(t, `adjust_check = function(g, c) g:say(c.favours .. " " .. c.primary .. " " .. c.dc) return c.member.name == "Bo" and c.dc or c.dc - 1 end`, "")
	g.Play("jump barrel0", "shift bo").Says("lever arm 12", "Yes.").Play("jump barrel0", "shift ada").Says("No.")
}

func TestGuessesAreConfirmedOnlySeveralAtATime(t *testing.T) {
	g := cast(t, "", `event "door" { choice "listen" { needs = "ears" } } verb "lamp" { run = function(g) g:say(g:confirm_guesses(3) .. " inked") end }`)
	g.Play("guess ada's gift is sharp ears, and vain. bo eyes").Says("In pencil, Ada's failing: vain.", "In pencil, Bo's gift: eyes.")
	g.Play("lamp").Says("0 inked").Omits("In ink")
	if g.Play("jump door"); g.Turn.Choices[0].Disabled == "" {
		t.Error("a choice gives a secret away")
	}
	g.Play("guess ada lazy", "guess bo lazy", "move on", "lamp").Says("In ink, Ada's gift: sharp ears.", "So that is why.", "3 inked")
	if want := []view.Guess{{Kind: "gift", ID: "eyes", Name: "eyes", Known: true}, {Kind: "failing", ID: "lazy", Name: "lazy"}}; !slices.Equal(g.Turn.Party[1].Secrets, want) {
		t.Errorf("Bo has %v", g.Turn.Party[1].Secrets)
	}
	g.Refuses("guess ada eyes", "already").Refuses("guess vain", "who").Refuses("guess bo vaim", `Did you mean "vain"`)
	g.Play("guess bo nothing. lamp").Says("0 inked").Play("guess bo lazy; guess bo vain then lamp").Says("1 inked")
}

func TestATellIsKeptAndNamesNothing(t *testing.T) {
	g := cast(t, `on_talk = function(g, c) c.member:tell("ears", "{member} turns first.") c.member:remark("Hm.") end`, "")
	g.Play("talk to bo").Says(`Bo: "Hm."`).Play("talk to ada").Says("Ada turns first.").Omits("Hm.")
	if shown, _ := json.Marshal(g.Turn); regexp.MustCompile(`ears|lazy`).Match(shown) || !slices.Equal(g.Turn.Party[0].Tells, []string{"Ada turns first."}) {
		t.Errorf("the view is %s", shown)
	}
	g.Play("talk to ada").Says(`Ada: "Hm."`).Play("guess").Says("sharp ears", "- Ada turns first.")
}

func TestSecretsAreDealtToEveryoneAndToOlderSaves(t *testing.T) {
	lua := playtest.World("###\n#@#\n###", "", "") + `amend.campaign { recruiting = { points = 20, roster = 3 } } `
	g := playtest.Saved(t, lua).Play("wait")
	if err := g.Edit(lua + `for i = 1, 9 do quirk("s" .. i) { secret = "gift" } end`); err != nil {
		t.Fatal(err)
	}
	if party := g.State().Party; len(party) < 2 || len(party[0].Quirks) == 0 || slices.Contains(party[1].Quirks, party[0].Quirks[len(party[0].Quirks)-1]) {
		t.Errorf("the party is %+v", party)
	}
}

func TestALevelOffersAPickOnceItIsCalm(t *testing.T) {
	g := cast(t, "picks = 3, on_level = '{member} grows.'", `verb "brawl" { xp = 20, fight = "rat" } verb "shoo" { run = function(g) g:find("rat"):remove() end }`)
	if g.Play("brawl").Says("Ada grows.", "Bo grows."); g.Turn.Pause != "" {
		t.Fatal("a pick interrupts a fight")
	}
	if g.Play("shoo"); g.Turn.Pause != view.AtPick || len(g.Turn.Choices) != 3 || g.Turn.Choices[0].ID != "stout" || g.Turn.Choices[1].Skill == nil {
		t.Fatalf("the pick is %+v", g.Turn.Choices)
	}
	health := g.Turn.Party[0].MaxHP
	g.Refuses("cancel", "").Play("stout", "jest").Holds(fmt.Sprintf(`g.party[1].max_hp == %d and #g.party[1].skills == 0 and g.party[2]:has("jest")`, health+5))
	if g.Turn.Pause != "" || g.Turn.Party[0].Quirks[0].Text != "More health." {
		t.Errorf("after the picks, the turn is %+v", g.Turn)
	}
}

func TestAnOpenPickOutlivesAnEdit(t *testing.T) {
	lua := playtest.World("###\n#@#\n###", "picks = 2", "") + `verb "grow" { xp = 20 } `
	knack := `quirk "%s" {} for _, id in ipairs { "fighter", "scout", "healer", "scholar" } do amend.calling(id) { knacks = "%[1]s" } end`
	g := playtest.Saved(t, lua+fmt.Sprintf(knack, "old")).Play("grow")
	if err := g.Edit(lua + fmt.Sprintf(knack, "new")); err != nil {
		t.Fatal(err)
	}
	g.Play("new").Says("has the knack: new")
}

func TestBlowsHaveHooksAndPoolsCanBeScarce(t *testing.T) {
	g := cast(t, `intents = true, on_hit = function(g, c) g:say("hit " .. g.self.id) end, on_hurt = function(g, c) g:say("ouch " .. c.damage) end`,
		`pool "luckiness" { scarce = true } quirk "lucky" { pools = { luckiness = 2 } } verb "brawl" { fight = "rat" }`)
	g.Play(`lua g.leader:add_quirk("lucky") g.leader:apply { restore = { luckiness = -1 }, xp = 60 }`, "wait 90")
	g.Holds(`g.leader:pool("luckiness").now == 1 and g.leader:pool("luckiness").max == 2`).Play("brawl")
	heard := ""
	for range 5 {
		heard += g.Play("ada attack").Text()
	}
	if !strings.Contains(heard, "hit rat") || !strings.Contains(heard, "ouch 1") {
		t.Errorf("the fight went: %s", heard)
	}
}

func TestACampaignCanNameItsRecruits(t *testing.T) {
	g := playtest.Start(t, playtest.World("###\n#@#\n###", `recruiting = { name = function(g, c) return "Young " .. c.names[1] end }`, ""))
	if m := g.Turn.Party[0]; !strings.HasPrefix(m.Name, "Young ") || !strings.HasPrefix(m.ID, "young_") {
		t.Errorf("the leader is %q, or %q", m.Name, m.ID)
	}
}

func TestAComparisonSetsTwoRangesApart(t *testing.T) {
	g := cast(t, "", "")
	g.State().Party[1].Stats["arm"] = 14
	g.Play("jump barrel0", "shift ada").Says("Ada beat Bo", "(Arm 18-20, wit 1-7; Bo's arm 14-16.)")
}

func TestNoSkillIsNotShortForASkill(t *testing.T) {
	cast(t, "", `skill "notice" { stats = { "wit", "wit" } }`).
		Play(`lua g.party[1]:teach("notice") g.party[2]:teach("jest")`, "jump barrel0", "shift bo no skill").Says("Bo tries")
}
