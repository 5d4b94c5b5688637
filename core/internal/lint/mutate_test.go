package lint_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	_ "gloam/core/fixedseed"
	"gloam/core/internal/campaign"
	"gloam/core/internal/library"
	"gloam/core/internal/lint"
	"gloam/core/internal/session"
	"gloam/core/internal/state"
	"gloam/core/view"
)

var mutants = flag.Int("mutants", 400, "how many mutated campaigns to check and play")

// TestWhatChecksCannotCrash damages the docs' recipes, and plays those that still have no errors.
func TestWhatChecksCannotCrash(t *testing.T) {
	recipes, err := os.ReadFile("../../../docs/recipes.md")
	if err != nil {
		t.Fatal(err)
	}
	scaffold, _ := os.ReadFile("../scaffold/templates/dungeon/campaign.lua")
	sources := []string{string(scaffold)}
	for _, match := range regexp.MustCompile("(?s)```lua\r?\n(.*?)```").FindAllStringSubmatch(string(recipes), -1) {
		sources = append(sources, match[1])
	}
	played := 0
	for seed := range uint64(*mutants) {
		rng := rand.New(rand.NewPCG(seed, 1))
		source := sources[rng.IntN(len(sources))]
		for range 1 + rng.IntN(2) {
			source = mutate(source, rng)
		}
		func() {
			defer func() {
				if caught := recover(); caught != nil {
					t.Errorf("mutant %d: %v\n%s", seed, caught, source)
				}
			}()
			played += checkAndPlay(source, rng)
		}()
	}
	if t.Logf("played %d of %d mutants", played, *mutants); played < *mutants/10 {
		t.Error("too few mutants could be played")
	}
}

var (
	values       = regexp.MustCompile(`"[^"\n]*"|\b\d+\b|\btrue\b|\bfalse\b|\{[^{}]*\}`)
	declarations = regexp.MustCompile(`\b(campaign|board|item|tile|creature|event|choice|step|puzzle|verb|ending|trait|option) "[^"]+" \{`)
)

// mutate replaces a value, or gives a declaration one more field.
func mutate(source string, rng *rand.Rand) string {
	pick := func(all []string) string { return all[rng.IntN(len(all))] }
	value := pick(strings.Fields(`nil nil false true 0 1 -1 5 1000000000 -1000000000 "" "x" "1d6" "#" {} {{}} {""} {0} {"",""} function()end function()return{}end function()return-5;end`))
	if rng.IntN(2) == 0 {
		value = pick(values.FindAllString(source, -1))
	}
	if rng.IntN(2) == 0 {
		spots := values.FindAllStringIndex(source, -1)
		spot := spots[rng.IntN(len(spots))]
		return source[:spot[0]] + value + source[spot[1]:]
	}
	spots := declarations.FindAllStringSubmatchIndex(source, -1)
	if len(spots) == 0 {
		return source
	}
	spot, outcome := spots[rng.IntN(len(spots))], "give take hurt hurt_all heal tire xp charm join leave die spawn remove go draw fight travel ending stay refuse cases "
	field := pick(strings.Fields("name like " + map[string]string{
		"campaign": "party menu fog map sight recruiting on_start on_arrive on_turn on_end on_roll on_join secret status goal wiped_out input",
		"board":    "wall floor spawn place contents gates links terrain legend generate map on_arrive on_turn deck every",
		"item":     "type weight damage heal use found fixed container closed key contents on aliases consumed armour",
		"creature": "hp shape speed moves damage armour talk hit struck defeated phases drops act hostile charms crosses greet xp",
		"tile":     "solid opaque lit enter bump avoid", "puzzle": "answer tries levels params judge solved failed",
		"event": outcome + "ask answered hidden forced", "step": outcome, "choice": outcome + "needs cost each when", "verb": outcome + "turns anytime words",
		"ending": "continue win", "trait": "points roster rolls on_start", "option": "values default min max ask",
	}[source[spot[2]:spot[3]]]))
	return source[:spot[1]] + " " + field + " = " + value + "," + source[spot[1]:]
}

// checkAndPlay panics where the engine does, and returns 1 if the campaign could be played.
func checkAndPlay(source string, rng *rand.Rand) int {
	program, problems := load(source)
	if program == nil || slices.ContainsFunc(append(problems, lint.Check(program)...), func(p campaign.Problem) bool { return !p.Warning }) {
		return 0
	}
	s, err := session.Open(session.Config{
		Campaign: &library.Campaign{Program: program}, Start: state.Start{Seed: "1", Quick: rng.IntN(4) > 0, Dev: true},
		Detail: view.Detail{Map: true, Scene: true, Around: true, ChartWidth: 20, ChartHeight: 10},
	})
	if err != nil {
		noInternalError(err)
		return 0
	}
	lines := strings.Split("1,1,2,n,e,e,s,w,up,explore,attack,take all,drop all,talk,wait,rest,look,inventory,party,map,hint,help,cancel,undo,tick 60000", ",")
	for _, test := range program.Campaign.Tests.All() {
		lines = append(lines, test.Play...)
	}
	for _, def := range slices.Concat(program.Campaign.Boards.Defs(), program.Campaign.Events.Defs()) {
		lines = append(lines, "jump "+def.ID)
	}
	for _, def := range slices.Concat(program.Campaign.Items.Defs(), program.Campaign.Creatures.Defs()) {
		lines = append(lines, "give "+def.ID, "use "+def.Name, "x "+def.Name, "equip "+def.Name, "open "+def.Name)
	}
	for range 40 {
		s.Do(view.Input{Line: lines[rng.IntN(len(lines))]})
		noInternalError(s.Fault())
	}
	return 1
}

func noInternalError(err error) {
	if err != nil && strings.Contains(err.Error(), "internal error") {
		panic(err)
	}
}
