package sim

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/library"
	"gloam/core/view"
)

func TestTheCarefulBotUsesAllOfTheRoguelike(t *testing.T) {
	const runs = 12
	var log strings.Builder
	arrows, nearest := 0, 0
	config := Config{Runs: runs, Watch: func(_ string, input *view.Input, turn *view.Turn) {
		if input != nil {
			log.WriteString("\n> " + input.Line + " | " + strings.Join(turn.Text, " "))
		}
		left := 0
		for _, item := range turn.Inventory {
			if item.ID == "arrow" {
				left = item.Count
			}
		}
		if input != nil && left < arrows && nearest > 1 {
			log.WriteString(" (spent an arrow)")
		}
		arrows, nearest = left, 0
		if at := slices.IndexFunc(turn.Things, func(thing view.Thing) bool { return thing.Hostile }); at >= 0 {
			nearest = turn.Things[at].Distance
		}
	}}
	report, err := Run(withDefaults(t, library.Source{Path: "../../../docs/examples/roguelike"}, config))
	if err != nil || report.Wins < runs*2/3 {
		t.Fatalf("%+v, %v", report, err)
	}
	for what, pattern := range map[string]string{
		"cures poison":            `> use #\d+ \| You use the antidote.*no longer poisoned`,
		"shoots from afar":        `You hit .*\(spent an arrow\)`,
		"casts a fireball":        `> use fireball on #\d+ \| You use fireball`,
		"tries an unknown potion": `> use #\d+ \| You use the \w+ potion.*The \w+ potion is`,
		"finds a trap":            `> search \| You spot a dart trap`,
		"buys":                    `You pay \d+ gold`,
		"sells":                   `You sell a garnet`,
	} {
		if !regexp.MustCompile(pattern).MatchString(log.String()) {
			t.Errorf("it never %s", what)
		}
	}
	if found, sprung := strings.Count(log.String(), "You spot"), strings.Count(log.String(), "You set off"); 5*sprung > found {
		t.Errorf("it finds %d traps, and sets off %d", found, sprung)
	}
}
