package session

import (
	"gloam/core/internal/library"
	"gloam/core/internal/referee"
	"gloam/core/view"
)

// NewCase sets a freshly loaded campaign up to judge one replay.
func NewCase(loaded *library.Campaign, limits referee.Limits, expected *view.Start) referee.Case {
	return referee.Case{Loaded: loaded, Engine: engine{loaded.NewGame(), loaded.Runtime}, Version: Version, Limits: limits, Expected: expected}
}
