package session

import (
	"gloam/core/internal/migrate"
	"gloam/core/internal/present"
	"gloam/core/internal/rules"
	"gloam/core/internal/script"
	"gloam/core/internal/state"
)

// engine is the rules as package run wants them.
type engine struct {
	*rules.Game
	scripts *script.Runtime
}

func (e engine) Again(work func()) { e.scripts.WithoutBackstops(work) }

func (e engine) Adopt(saved *state.State) (state.Result, error) { return migrate.Adopt(e.Game, saved) }

func (e engine) Summary() (lines []string) {
	if err := e.Guard(func() { lines = present.New(e.Game).Summary() }); err != nil {
		return []string{err.Error()}
	}
	return lines
}
