package session

import (
	"gloam/core/internal/parse"
	"gloam/core/internal/rules"
	"gloam/core/internal/state"
)

const developing = "For authors"

func devCommands() []command {
	develop := func(what string) func(*Session, parse.Command) {
		return func(s *Session, c parse.Command) { s.act(state.Action{Do: state.Dev, What: what, Text: c.Text}) }
	}
	return []command{
		{"jump", words("jump {text}"), needRun | needDev, false, developing, "jump ID", "Goes to a board, an event, or event.step.", develop(rules.DevJump)},
		{"lua", words("lua|eval {text}"), needRun | needDev, false, developing, "lua CODE", "Runs a line of Lua, with g, and shows its value.", develop(rules.DevEval)},
	}
}
