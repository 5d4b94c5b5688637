package core_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/campaign"
	"gloam/core/internal/library"
	"gloam/core/internal/rules"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
)

// trialAt is a choice with a check, and where it is offered.
type trialAt struct {
	event, step string
	choice      *campaign.Choice
}

func (c trialAt) place() string { return strings.TrimSuffix(c.event+"."+c.step, ".") }

func lamplightersChecks(t *testing.T) (checks []trialAt) {
	loaded, err := library.Source{BuiltIn: "lamplighters"}.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, event := range loaded.Campaign.Events.All() {
		steps := []string{""}
		for _, step := range event.Steps {
			steps = append(steps, step.ID)
		}
		for _, step := range steps {
			for _, choice := range event.Step(step).Choices {
				if choice.Check != nil {
					checks = append(checks, trialAt{event.ID, step, choice})
				}
			}
		}
	}
	return checks
}

// holdings measures what a party has, by the word that a risk has for it.
func holdings(game *rules.Game) map[string]int {
	st := game.State()
	number := func(name string) int { return int(game.Hooks.NumberVar(name)) }
	has := map[string]int{
		"oil": number("oil"), "pence": number("pence"), "debt": -number("owed"), "flaw": -number("flaws"),
		"life": len(st.Party), "fight": -len(st.Boards[st.Board].Entities),
	}
	for _, item := range st.Inventory {
		if item.Holder != 0 {
			has["gear"]++
		}
	}
	for _, m := range st.Party {
		has["health"] += m.HP
		has["harm"] += m.MaxHP
		has["fatigue"] -= m.Fatigue
		for stat, value := range m.Stats {
			has[stat] += value
		}
		if slices.Contains(m.Quirks, "lame") {
			has["limp"]--
		}
	}
	return has
}

// withAllChoicesOpen is the campaign with a mod that offers each check, whatever the party has done or holds.
func withAllChoicesOpen(t *testing.T, checks []trialAt) *rules.Game {
	mod := `mod "open" { extends = "lamplighters" }`
	for _, c := range checks {
		opened := fmt.Sprintf("choice %q { when = false, needs = false, cost = false }", c.choice.ID)
		if c.step != "" {
			opened = fmt.Sprintf("step %q { %s }", c.step, opened)
		}
		mod += fmt.Sprintf("\namend.event %q { %s }", c.event, opened)
	}
	source, err := library.Home("").Extend(library.Source{BuiltIn: "lamplighters"}, []string{folderWith(t, "mod.lua", mod)})
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := source.Load()
	if err != nil {
		t.Fatal(err)
	}
	return loaded.NewGame()
}

func TestEveryLamplightersCheckNamesWhatFailingCosts(t *testing.T) {
	// These cannot be played away from their own thing or board.
	placed := []string{"cold_lamp", "dentists_chair", "starting_line"}
	checks := lamplightersChecks(t)
	game := withAllChoicesOpen(t, checks)
	for _, c := range checks {
		name := c.place() + "/" + c.choice.ID
		do := func(action state.Action) {
			t.Helper()
			if _, err := game.Do(action); err != nil {
				t.Fatalf("%s: %+v: %v", name, action, err)
			}
		}
		if c.choice.Check.Risk.Empty() {
			t.Errorf("%s names no risk", name)
			continue
		}
		if slices.Contains(placed, c.event) {
			continue
		}
		if _, err := game.Begin(state.Start{Seed: "1", Quick: true, Legacy: state.Legacy{Traits: []string{"actuary"}}}); err != nil {
			t.Fatal(err)
		}
		do(state.Action{Do: state.Dev, What: rules.DevRig, Text: "fail"})
		do(state.Action{Do: state.Dev, What: rules.DevJump, Text: c.place()})
		var risk []string
		for _, offer := range game.Offers() {
			if offer.Choice.ID == c.choice.ID {
				risk = strings.Fields(strings.ReplaceAll(offer.Choice.Check.Risk, ",", ""))
			}
		}
		if len(risk) < 1 || len(risk) > 3 {
			t.Errorf("%s risks %q, which is not one to three words", name, risk)
		}
		before := holdings(game)
		do(state.Action{Do: state.Choose, What: c.choice.ID})
		// A failure that leads to a further step is paid for there, by the way out that has no check.
		if open := game.State().Open; open != nil && c.choice.Fail.Go != "" {
			offers := game.Offers()
			way := slices.IndexFunc(offers, func(o world.Offer) bool { return o.Choice.Check == nil })
			do(state.Action{Do: state.Choose, What: offers[way].Choice.ID})
		}
		after := holdings(game)
		for _, word := range risk {
			_, measured := after[word]
			if measured && after[word] >= before[word] || word == "note" && knowsANote(game.State()) {
				t.Errorf("%s risks %q, but failing it costs no %s", name, risk, word)
			}
		}
	}
}

func knowsANote(st *state.State) bool {
	return slices.ContainsFunc([]string{"knows_shaft", "knows_knot", "knows_rub"}, func(note string) bool { return state.Truthy(st.Vars[note]) })
}

func TestLamplightersEvidenceJoinsIntoOneShortLine(t *testing.T) {
	loaded, err := library.Source{BuiltIn: "lamplighters"}.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, stat := range loaded.Campaign.Stats.All() {
		if stat.Hidden {
			continue
		}
		evidence := stat.Evidence
		for kind, clauses := range map[string][]string{
			"high": evidence.High, "middling": evidence.Middling, "low": evidence.Low, "better": evidence.Better, "worse": evidence.Worse,
		} {
			if len(clauses) < 4 {
				t.Errorf("%s has only %d clauses for %s", stat.ID, len(clauses), kind)
			}
			for _, clause := range clauses {
				words := strings.Fields(clause)
				compares := kind == "better" || kind == "worse"
				joined := slices.Contains(words, "and") || slices.Contains(words, "but") || strings.ContainsAny(clause, ",.")
				if len(words) < 5 || len(words) > 9 || joined || strings.Contains(clause, "{other}") != compares {
					t.Errorf("%s, %s: %q", stat.ID, kind, clause)
				}
			}
		}
	}
}
