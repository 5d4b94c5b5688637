package run

import (
	"time"

	"gloam/core/internal/store"
)

// Chronicle tells the story of a replay that the engine has just played to its ending,
// as of a day such as 2026-12-25, or else of today.
func Chronicle(engine Engine, replay *store.Replay, day string) (story string) {
	live := engine.State()
	head := store.Head{Title: title(engine.Campaign()), Versions: replay.Versions, Seed: live.Start.Seed, Leader: leader(live), Saved: time.Now()}
	if date, err := time.ParseInLocation(time.DateOnly, day, time.Local); err == nil {
		head.Saved = date
	}
	engine.Again(func() { story = chronicle(head, engine, &replay.History) })
	return story
}
