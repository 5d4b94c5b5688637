package session

import (
	"sync"
	"time"

	"gloam/core/internal/parse"
	"gloam/core/internal/pilot"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// need is what must be so for a command to make sense.
type need uint8

const (
	// needCampaign: a campaign is chosen. needRun: a run of it is on show.
	needCampaign need = 1 << iota
	needRun
	// needWalker: somebody walks the boards. needParty: they have stats and skills.
	needWalker
	needParty
	// needFree: no question is open, and there is a board.
	needFree
	// needGrid: the campaign has a board that is not a room.
	needGrid
	// needDev: the author's commands are on.
	needDev

	toAct = needRun | needWalker | needFree
)

// command is a built-in command. Its id is also its help topic.
type command struct {
	id       string
	patterns []string
	needs    need
	counts   bool
	// usage and help are its line in `help`; without them it is hidden.
	group, usage, help string
	do                 func(*Session, parse.Command)
}

// The groups of `help`.
const (
	moving   = "Moving"
	doing    = "Doing"
	knowing  = "Knowing"
	keeping  = "The game"
	anyThing = "held|item|creature|feature"
)

func words(patterns ...string) []string { return patterns }

// protected lists the commands that no campaign can override.
func protected() []command {
	return []command{
		{"save", words("save", "save {text}"), needRun, false, keeping, "save NAME",
			"Keeps this point under a name. Every turn is saved anyway; this is for coming back to.", (*Session).save},
		{"load", words("load|restore", "load|restore {text}"), needCampaign, false, keeping, "load NAME",
			"Takes up a named save or a shelved run; without a name, the save \"quick\", or else the run shelved last. The run that it replaces is shelved.", (*Session).load},
		{"quit", words("quit"), 0, false, keeping, "quit", "Saves and leaves. Starting again resumes where you were.", (*Session).quit},
	}
}

func isProtected(id string) bool { return id == "save" || id == "load" || id == "quit" }

func movingCommands() []command {
	return []command{
		{"move", words("{direction}", "go|walk|run|move|head|climb {direction}"), toAct, true, moving, "north (n), south, east, west",
			"One step, or several with a count: `n 5`. Walk over things to pick them up, and into creatures to fight or talk.", move},
		{"forward", words("forward|forwards|ahead|f", "go|walk|step|move forward|forwards|ahead"), toAct | needGrid, true, moving, "forward (f)",
			"One step the way you face.", forward},
		{"back", words("back|backward|backwards|b", "go|walk|step|move back|backward|backwards"), toAct | needGrid, true, moving, "back (b)",
			"One step backward, without turning round.", repeated(state.Back, "")},
		{"turn", words("turn|look|go left", "left"), toAct | needGrid, true, moving, "turn left|right", "Turns on the spot. It takes no time.", repeated(state.Face, "left")},
		{"turn right", words("turn|look|go right", "right"), toAct | needGrid, true, "", "", "", repeated(state.Face, "right")},
		{"turn around", words("turn around|round|back"), toAct | needGrid, false, "", "", "", repeated(state.Face, "around")},
		{"face", words("face|turn|look {direction}"), toAct | needGrid, false, moving, "face DIRECTION", "Turns to face north, east, south or west.",
			func(s *Session, c parse.Command) { s.act(state.Action{Do: state.Face, What: c.Direction}) }},
		{"explore", words("explore|o"), toAct, false, moving, "explore (o)",
			"Walks to whatever you have not seen or visited, and stops for anything new or dangerous.", piloted((*pilot.Pilot).Explore)},
		{"go", words("go|walk|run|return|travel to {place}", "goto|approach|enter|find {place}", "go|walk through|into {place}"), toAct, false,
			moving, "go to THING", "Walks to something that you have seen: `go to biscuit`, `go to gate`.", flown(goTo)},
		{"descend", words("descend|downstairs"), toAct | needGrid, false, moving, "descend", "Walks to a gate that you have found. So does `down`, on a grid.", piloted((*pilot.Pilot).Descend)},
		{"travel", words("travel {text}"), toAct | needGrid, false, moving, "travel ROW COL", "Walks to a cell of the map, counted from 0 at the top left.", travelTo},
		{"flee", words("flee|retreat|escape", "run away"), toAct | needGrid, true, moving, "flee", "One step away from the nearest enemy. Most of them will follow.", orSay("backed_away", flown(flee))},
		{"wait", words("wait|z"), toAct, true, moving, "wait (z)", "Lets a turn pass.", orSay("waited", repeated(state.Wait, ""))},
		{"rest", words("rest|sleep|camp"), toAct | needParty, false, moving, "rest",
			"Waits until wounds, fatigue and pools have recovered, or something interrupts. Time passes meanwhile.", piloted((*pilot.Pilot).Rest)},
	}
}

func doingCommands() []command {
	const attack, take, use = "attack|fight|hit|kill|strike|k", "take|get|grab", "use|drink|eat|quaff|apply|cast"
	return []command{
		{"attack", words(attack, attack+" {thing:creature|item|feature}", attack+" {thing:creature} with {other:skill}"), toAct, false, doing, "attack [THING]",
			"Closes with an enemy, and fights round after round until something changes. Walking into one is a single round.", flown(performAttack)},
		{"take", words(take+" {thing:item|creature|feature+}", "pick up {thing:item+}", "pick {thing:item} up", take+"|remove {thing:item+} from {other}"), toAct, false,
			doing, "take THING", "Picks something up, walking to it if need be. `take all` and `take all except rope` work too.", onThings(state.Take)},
		{"drop", words("drop|discard {thing:held+}", "put down {thing:held+}", "put {thing:held} down"), toAct, false, doing, "drop THING",
			"Leaves something on the floor.", onThings(state.Drop)},
		{"equip all", words("equip", "equip|wield|wear all|everything|best"), toAct, false, "", "", "", piloted((*pilot.Pilot).EquipBest)},
		{"equip", words("equip|wield|wear|don {thing:held+}", "equip {thing:held} on|to|for {member}", "equip {member} with {thing:held}", "put on {thing:held}"),
			toAct, false, doing, "equip THING [on NAME]",
			"Has a member wield a weapon, or wear armour or a charm. Without a name, it goes to whoever needs it most; `equip all` hands out the best that you have.", onThings(state.Equip)},
		{"unequip", words("unequip|unwield|remove {thing:held+}", "take off {thing:held}"), toAct, false, doing, "unequip THING",
			"Puts equipment back with the baggage.", onThings(state.Unequip)},
		{"use", words(use+" {thing:held|item|skill}", use+" {thing:held|item|skill} on|at|with {other:"+anyThing+"|member}",
			"have|let {member} use {thing:held|skill}", "have|let {member} use {thing:skill} on {other:creature|member}"), toAct, false,
			doing, "use THING [on TARGET]", "Uses an item or a skill: `use tonic on Mara`, `use spark on bat`, `have Mara use spark`.", performUse},
		{"talk", words("talk|speak|chat|trade to|with {thing:creature}", "talk|speak|greet|trade {thing:creature}"), toAct, false, doing, "talk [to THING]",
			"Talks to a creature.", onThings(state.Talk)},
		{"ask", words("ask|tell {thing:creature} about|for {text}"), toAct, false, doing, "ask THING about TEXT", "Asks a creature about something.", onThings(state.Ask)},
		{"offer", words("give|offer|hand|feed {thing:held} to {other:creature}", "give|offer|hand|feed {other:creature} {thing:held}"), toAct, false, doing, "give THING to THING", "Offers a creature something.", onThings(state.Give)},
		{"hand over", words("give|hand {thing:held} to {member}"), toAct | needParty, false, "", "", "", onThings(state.Equip)},
		{"show", words("show {thing:held} to {other:creature}", "show {other:creature} {thing:held}"), toAct, false, doing, "show THING to THING", "Shows a creature something.", onThings(state.Show)},
		{"open", words("open|unlock {thing}", "open|unlock {thing} with {other:held}"), toAct, false, doing, "open THING",
			"Opens a container, unlocking it if you carry its key.", onThings(state.OpenUp)},
		{"close", words("close|shut|lock {thing}"), toAct, false, doing, "close THING", "Closes a container.", onThings(state.Shut)},
		{"put", words("put|place|insert {thing:held+} in|into|inside|on|onto {other}"), toAct, false, doing, "put THING in THING",
			"Puts something in a container.", onThings(state.Put)},
		{"lead", words("lead|leader {member}", "let {member} lead"), toAct | needParty, false, doing, "lead NAME",
			"Puts a member in front, where most of the blows land. It takes no time.", lead},
		{"here", words("here|reopen"), toAct, false, doing, "here", "Reopens the event underfoot.",
			func(s *Session, _ parse.Command) { s.act(state.Action{Do: state.Here}) }},
		{"cancel", words("cancel"), 0, false, doing, "cancel", "Steps out of a question, as long as nothing has been rolled.", (*Session).cancel},
		{"answer", words("answer {text}"), needRun, false, doing, "answer TEXT", "Answers a puzzle, even with a word that is also a command.",
			func(s *Session, c parse.Command) { s.act(state.Action{Do: state.Answer, Text: c.Text}) }},
	}
}

func knowingCommands() []command {
	const anyNoun = "{thing:" + anyThing + "|member|skill|terrain}"
	return []command{
		{"look", words("look|l|exits", "look around", "where am i"), needRun, false, knowing, "look (l)", "Describes where you are, or repeats the open question.", (*Session).look},
		{"examine", words("examine|x|inspect|describe|read|search "+anyNoun, "look|l at|in|inside "+anyNoun, "look|l "+anyNoun), needRun, false,
			knowing, "examine THING (x)", "Describes an item, a member or a skill, and tells how dangerous a creature looks.", (*Session).examine},
		{"inventory", words("inventory|inv|i|items", "check|show|take inventory"), needRun, false, knowing, "inventory (i)", "Lists what you carry.",
			func(s *Session, _ parse.Command) { s.show(s.presenter.Inventory) }},
		{"party", words("party|ledger|who", "show|check party"), needRun, false, knowing, "party",
			"Shows the ledger: what you have learnt of each member's stats. A range is always true; a rumour may not be.", (*Session).showParty},
		{"skills", words("skills", "skills {member}"), needRun | needParty, false, knowing, "skills [NAME]",
			"Lists skills, with the stats behind them and what they do in a fight.", (*Session).showSkills},
		{"stats", words("stats|statistics|p|score"), needRun, false, knowing, "stats (p)", "Counts turns, boards, fights, kills, items and checks.", (*Session).showStatistics},
		{"map", words("map|m", "show|check|view map", "look at map"), needRun, false, knowing, "map (m)", "Shows all that you know of this board.", (*Session).showMap},
		{"log", words("log|messages", "log|messages {number}"), needRun, false, knowing, "log [N]", "Shows past messages.", (*Session).showLog},
		{"hint", words("hint|hints|goal"), needRun, false, knowing, "hint", "Says what you are after, and what can be done here.", (*Session).hint},
		{"help", words("help|h|?|commands", "help {text}"), 0, false, knowing, "help [TOPIC]", "Lists the commands, or explains one.", (*Session).help},
		{"rules", words("rules|instructions", "how to play"), 0, false, knowing, "rules", "Explains how to play.", (*Session).showRules},
	}
}

func keepingCommands() []command {
	return []command{
		{"saves", words("saves"), needCampaign, false, keeping, "saves", "Lists named saves and shelved runs.", (*Session).showSaves},
		{"delete", words("delete {text}"), needCampaign, false, keeping, "delete NAME", "Deletes a named save or a shelved run.", (*Session).askToDelete},
		{"undo", words("undo"), needRun, true, keeping, "undo", "Takes back the last line, or several: `undo 3`. The run is then left out of the Hall of Fame.", (*Session).undo},
		{"record", words("record {text}"), needRun, false, keeping, "record FILE", "Writes the run so far to a file, for `gloam replay`.", (*Session).record},
		{"legacy", words("legacy|traits"), needCampaign, false, keeping, "legacy",
			"Shows your legacy points, traits and past runs. Points are spent between runs.", (*Session).showLegacy},
		{"fame", words("fame|scores", "hall of fame"), 0, false, keeping, "fame", "Shows the Hall of Fame.", (*Session).showFame},
		{"new", words("new|restart", "new run|game"), needCampaign, false, keeping, "new", "Starts a new run. An unfinished one is shelved, and `load` brings it back.", (*Session).newRun},
		{"retire", words("retire|resign", "give up"), needRun, false, keeping, "retire", "Gives the run up, and is paid for how far it got.", (*Session).askToRetire},
		{"title", words("title", "title screen"), needCampaign, false, keeping, "title", "Saves, and goes to the title screen.",
			func(s *Session, _ parse.Command) { s.showTitle() }},
		{"keys", words("keys", "key mode"), 0, false, keeping, "keys", "Switches to key mode, where single keys act at once. `?` lists them, and Esc comes back.",
			func(s *Session, _ parse.Command) { s.reply.request = view.KeyMode }},
		{"credits", words("credits|about"), 0, false, keeping, "credits", "Says what Gloam is made of.", (*Session).showCredits},
		{"exit", words("exit|q|bye", "quit|exit game"), 0, false, "", "exit", "The same as quit.", (*Session).quit},
		{"tick", words("tick", "tick {number}"), needRun, false, keeping, "tick MS", "Lets milliseconds pass on the play clock, which through a pipe moves no other way.",
			func(s *Session, c parse.Command) { s.tick(time.Duration(c.Number) * time.Millisecond) }},
	}
}

var (
	allCommands []command
	commandByID map[string]*command
	commandsSet sync.Once
)

// commands lists the built-in commands, the protected ones first.
func commands() []command {
	commandsSet.Do(func() {
		for _, group := range [][]command{protected(), movingCommands(), doingCommands(), knowingCommands(), keepingCommands(), devCommands()} {
			allCommands = append(allCommands, group...)
		}
		commandByID = map[string]*command{}
		for i := range allCommands {
			commandByID[allCommands[i].id] = &allCommands[i]
		}
	})
	return allCommands
}

func commandOf(id string) *command {
	commands()
	return commandByID[id]
}
