package session

import (
	"sync"

	"gloam/core/internal/help"
	"gloam/core/internal/parse"
	"gloam/core/internal/pilot"
	"gloam/core/internal/state"
)

// trait is a set of what a command needs, and of the ways in which it is read.
type trait uint32

const (
	// needCampaign: a campaign is chosen. needRun: a run of it is on show.
	needCampaign trait = 1 << iota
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
	// needScore: outcomes give points. needTopics: something has topics.
	needScore
	needTopics
	// needTraps, needTraders: the campaign has any. needSkills: a party or a walker can have skills.
	needTraps
	needTraders
	needSkills
	// needSecrets: members have secrets. needChat: they can be talked to.
	needSecrets
	needChat

	// counted takes a count, and strikes is usually aimed at an enemy.
	counted
	strikes
	// loose is found only by a second reading of a line, and stock is one of rules.StockVerbs.
	loose
	stock
	// lastResort is found only by a third reading, of a line that is still not understood.
	lastResort
	// fetches first takes what it needs in hand.
	fetches
	// protected cannot be overridden or switched off by a campaign.
	protected
	// takesName is followed by a name, which is taken whole.
	takesName
	// interruptsText can be typed where free text is asked for. With neverAnswer, its name alone is always the command.
	interruptsText
	neverAnswer

	toAct     = needRun | needWalker | needFree
	toDevelop = needRun | needDev
)

type handler func(*commands, parse.Command)

// command is a built-in command. By its id, content/std/vocabulary/commands.txt has its
// patterns, and content/std/messages/commands.txt its usage and help.
type command struct {
	id     string
	group  help.Group
	traits trait
	do     handler
}

// has reports whether it has any of some traits.
func (c *command) has(traits trait) bool { return c.traits&traits != 0 }

// commandTable is in the order of `help`. Where two fit a line equally well, the earlier wins.
func commandTable() []command {
	return []command{
		{"save", help.Keeping, needRun | protected | takesName | neverAnswer, save},
		{"load", help.Keeping, needCampaign | protected | takesName | neverAnswer, load},
		{"quit", help.Keeping, protected | neverAnswer, quit},

		{"move", help.Moving, toAct | counted, move},
		{"forward", help.Moving, toAct | needGrid | counted, forward},
		{"back", help.Moving, toAct | counted, back},
		{"turn", help.Moving, toAct | needGrid | counted, repeated(state.Face, "left")},
		{"turn_right", "", toAct | needGrid | counted, repeated(state.Face, "right")},
		{"turn_around", "", toAct | needGrid, repeated(state.Face, "around")},
		{"face", help.Moving, toAct | needGrid, face},
		{"explore", help.Moving, toAct, piloted((*pilot.Pilot).Explore)},
		{"go", help.Moving, toAct, goToPlace},
		{"go_through", "", toAct, enterPlace},
		{"descend", help.Moving, toAct | needGrid, piloted((*pilot.Pilot).Descend)},
		{"travel", help.Moving, toAct | needGrid, travelTo},
		{"flee", help.Moving, toAct | needGrid | counted, orSay("backed_away", flown(flee))},
		{"wait", help.Moving, toAct | counted, orSay("waited", repeated(state.Wait, ""))},
		{"rest", help.Moving, toAct, rest},

		{"attack", help.Doing, toAct | strikes, flown(performAttack)},
		{"orders", "", toAct, askOrders},
		{"guard", "", toAct, ordered},
		{"front", "", toAct | needParty, ordered},
		{"rear", "", toAct | needParty, ordered},
		{"take", help.Doing, toAct, onThings(state.Take, "")},
		{"drop", help.Doing, toAct, onThings(state.Drop, "")},
		{"equip_all", "", toAct, equipAll},
		{"equip", help.Doing, toAct | fetches, onThings(state.Equip, "")},
		{"unequip", help.Doing, toAct, onThings(state.Unequip, "")},
		{"use", help.Doing, toAct | strikes, performUse},
		{"eat", "", toAct | strikes, performUse},
		{"drink", "", toAct | strikes, performUse},
		{"talk", help.Doing, toAct, onThings(state.Talk, "")},
		{"chat", "", toAct | needChat, talkToMember},
		{"ask", help.Doing, toAct, onThings(state.Ask, "")},
		{"ask_for", "", toAct, askFor},
		{"tell", "", toAct, onThings(state.Ask, "tell")},
		{"offer", help.Doing, toAct | fetches, onThings(state.Give, "")},
		{"hand_over", "", toAct | needParty, onThings(state.Equip, "")},
		{"show", help.Doing, toAct | fetches, onThings(state.Show, "")},
		{"open", help.Doing, toAct | fetches, onThings(state.OpenUp, "")},
		{"unlock", "", toAct | fetches, onThings(state.OpenUp, "unlock")},
		{"close", help.Doing, toAct, onThings(state.Shut, "")},
		{"lock", "", toAct | fetches, onThings(state.Shut, "lock")},
		{"put", help.Doing, toAct | fetches, onThings(state.Put, "")},
		{"put_on", "", toAct | fetches, onThings(state.Put, string(state.On))},
		{"shop", help.Doing, needRun | needWalker | needTraders, buy},
		{"vend", help.Doing, needRun | needWalker | needTraders, sell},
		{"scan", help.Doing, toAct | needTraps, repeated(state.Search, "")},
		{"disarm", help.Doing, toAct | needTraps, disarm},
		{"lead", help.Doing, toAct | needParty, lead},
		{"here", help.Doing, toAct, here},
		{"cancel", help.Doing, neverAnswer, cancel},
		{"answer", help.Doing, needRun | interruptsText, answer},

		{"look", help.Knowing, needRun | neverAnswer, look},
		{"examine", help.Knowing, needRun, examining("")},
		{"read", "", needRun, examining("read")},
		{"search", "", needRun, examining("search")},
		{"inventory", help.Knowing, needRun | neverAnswer, showInventory},
		{"party", help.Knowing, needRun | neverAnswer, showParty},
		{"guess", help.Knowing, needRun | needSecrets, guess},
		{"skills", help.Knowing, needRun | needSkills, showSkills},
		{"score", help.Knowing, needRun | needScore, showScore},
		{"stats", help.Knowing, needRun, showStatistics},
		{"map", help.Knowing, needRun, showMap},
		{"log", help.Knowing, needRun, showLog},
		{"hint", help.Knowing, needRun | neverAnswer, hint},
		{"help", help.Knowing, neverAnswer, showHelp},
		{"rules", help.Knowing, interruptsText, showRules},

		{"saves", help.Keeping, needCampaign, showSaves},
		{"delete", help.Keeping, needCampaign | takesName, askToDelete},
		{"undo", help.Keeping, needRun | counted | neverAnswer, undo},
		{"record", help.Keeping, needRun | takesName, record},
		{"legacy", help.Keeping, needCampaign, showLegacy},
		{"fame", help.Keeping, 0, showFame},
		{"new", help.Keeping, needCampaign, newRun},
		{"daily", help.Keeping, 0, playDaily},
		{"retire", help.Keeping, needRun, askToRetire},
		{"title", help.Keeping, needCampaign, showTitle},
		{"keys", help.Keeping, 0, useKeys},
		{"credits", help.Keeping, 0, showCredits},
		{"exit", "", 0, exit},
		{"tick", help.Keeping, needRun, tick},

		{"jump", help.Developing, toDevelop, authored((*author).jump)},
		{"give", help.Developing, toDevelop, authored((*author).give)},
		{"rolls", help.Developing, toDevelop, authored((*author).rolls)},
		{"vars", help.Developing, toDevelop, authored((*author).showVars)},
		{"lua", help.Developing, toDevelop, authored((*author).evaluate)},
		{"rebuild", help.Developing, toDevelop | needFree, authored((*author).rebuild)},
		{"reload", help.Developing, toDevelop, authored((*author).askToReload)},
		{"test", help.Developing, toDevelop, authored((*author).saveTest)},
	}
}

// The handlers look commands up, so the table cannot be a variable's first value.
var (
	allCommands []command
	commandByID map[string]*command
	commandsSet sync.Once
)

func builtIn() []command {
	commandsSet.Do(func() {
		allCommands, commandByID = append(commandTable(), looseCommands()...), map[string]*command{}
		for i := range allCommands {
			commandByID[allCommands[i].id] = &allCommands[i]
		}
	})
	return allCommands
}

// commandOf is nil for a campaign's verb.
func commandOf(id string) *command {
	builtIn()
	return commandByID[id]
}
