package session

import (
	"gloam/core/internal/library"
	"gloam/core/internal/migrate"
	"gloam/core/internal/present"
	"gloam/core/internal/referee"
	"gloam/core/internal/rules"
	"gloam/core/internal/script"
	"gloam/core/internal/state"
	"gloam/core/view"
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

// NewCase sets a freshly loaded campaign up to judge one replay.
func NewCase(loaded *library.Campaign, limits referee.Limits, expected *view.Start) referee.Case {
	game := loaded.NewGame()
	game.Unwatched = true
	return referee.Case{Loaded: loaded, Engine: engine{game, loaded.Runtime}, Version: Version, Limits: limits, Expected: expected}
}
