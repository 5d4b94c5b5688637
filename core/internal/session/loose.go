package session

import (
	"strings"

	"gloam/core/internal/help"
	"gloam/core/internal/parse"
	"gloam/core/internal/pilot"
	"gloam/core/internal/rules"
	"gloam/core/internal/state"
)

// partOf has the command that another is a narrower form of. Switching that one off takes this one with it.
var partOf = map[string]string{
	"go_through": "go", "read": "examine", "search": "examine", "study": "examine", "eat": "use", "drink": "use", "unlock": "open",
	"lock": "close", "tell": "ask", "ask_about": "ask", "put_on": "put", "put_under": "put", "lay": "put", "stow": "put", "pluck": "take",
	"assault": "attack", "stay": "wait", "hand_me": "offer", "doff": "unequip", "order": "talk", "topics": "ask",
	"creep": "move", "unwrap": "open", "sip": "use", "swallow": "use", "rummage": "examine",
	"ask_for": "ask", "tell_about": "ask", "greet": "talk", "undress": "unequip",
	"set_down": "drop", "put_down": "drop", "dress": "equip", "go_up": "move", "go_down": "move", "take_stairs": "move", "ask_briefly": "ask", "farewell": "talk",
}

// looseCommands has the rows that only a loose reading finds: more ways to say the usual, and the stock verbs.
func looseCommands() []command {
	const loosely = toAct | loose
	rows := []command{
		{"pluck", "", loosely, onThings(state.Take, "")},
		{"set_down", "", loosely, onThings(state.Drop, "")},
		{"doff", "", loosely, onThings(state.Unequip, "")},
		{"lay", "", loosely | fetches, onThings(state.Put, string(state.On))},
		{"stow", "", loosely | fetches, onThings(state.Put, "")},
		{"put_under", "", loosely | fetches, onThings(state.Put, string(state.Under))},
		{"study", "", loosely, examining("")},
		{"assault", "", loosely | strikes, flown(performAttack)},
		{"stay", "", loosely, orSay("waited", repeated(state.Wait, ""))},
		{"creep", "", loosely, move},
		{"unwrap", "", loosely, onThings(state.OpenUp, "")},
		{"sip", "", loosely, as("drink")},
		{"swallow", "", loosely, as("eat")},
		{"rummage", "", loosely, examining("search")},
		{"hand_me", "", loosely, giveToSelf},
		{"order", "", loosely, order},
		{"ask_about", "", loosely, askAbout},
		{"tell_about", "", loosely, as("tell")},
		{"greet", "", loosely, as("talk")},
		{"undress", "", loosely, undress},
		{"look_behind", "", loosely, flown(lookBehind)},
		{"diagnose", "", needRun | needWalker | loose, diagnose},
		{"pronouns", "", needRun | loose, showPronouns},
		{"notify", "", needRun | loose, notify},
		{"version", "", needRun | loose, showVersion},
		{"topics", help.Doing, loosely | needTopics, listTopics},
		{"brief", "", needRun | loose, describing("brief")},
		{"verbose", "", needRun | loose, describing("verbose")},
		{"script", "", needRun | loose, beginScript},
		{"unscript", "", needRun | loose, endScript},

		{"put_down", "", loosely | lastResort, onThings(state.Drop, "")},
		{"dress", "", loosely | lastResort, onThings(state.Equip, "")},
		{"go_up", "", loosely | lastResort, takeStairs},
		{"go_down", "", loosely | lastResort, takeStairs},
		{"take_stairs", "", loosely | lastResort, takeStairs},
		{"ask_briefly", "", loosely | lastResort, askAbout},
		{"question", "", loosely | lastResort, refuseQuestion},
		{"farewell", "", loosely | lastResort, farewell},
	}
	for _, verb := range append([]string{"push", "pull", "touch", "knock", "climb", "throw", "say"}, rules.StockVerbs...) {
		traits := loosely | stock
		if verb != "throw" {
			traits |= fetches
		}
		rows = append(rows, command{rules.CommandOf(verb), "", traits, flown(func(p *pilot.Pilot, c parse.Command) pilot.Report {
			return performVerb(p, verb, c)
		})})
	}
	return rows
}

// as makes the handler of a command that is another in other words.
func as(id string) handler {
	return func(s *commands, c parse.Command) {
		c.Verb = id
		commandOf(id).do(s, c)
	}
}

// verbOf is the id by which scripts know a command.
func verbOf(id string) string {
	for verb, command := range rules.Renamed {
		if command == id {
			return verb
		}
	}
	return strings.TrimPrefix(id, campaignVerb)
}
