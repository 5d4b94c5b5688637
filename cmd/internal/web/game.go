// Package web plays a game in a browser window. It serves an embedded page on
// loopback, under a random token, and keeps every open tab in step.
//
//	err := web.Run(ctx, session, web.Config{Out: os.Stdout, Open: web.OpenBrowser})
//
// The game, its story and its clock live here, so a tab holds nothing that a
// reload could lose. docs/window.md describes the routes. Engine.Export makes a page
// that has all this inside, in a worker; the files that need a network are left out of that build.
package web

import (
	"gloam/cmd/internal/words"
	"gloam/core"
	"gloam/core/view"
)

// Game is what the window needs of a core.Session.
type Game interface {
	Do(view.Input) view.Turn
	View() view.Turn
	SetDetail(view.Detail)
	Complete(line string) []string
	Sprite(id string) view.Sprite
	Options() []view.Option
	Begin(options map[string]string) view.Turn
	SaveFile() ([]byte, error)
	ReplayFile() ([]byte, error)
	OpenSave(file []byte) view.Turn
	OpenReplay(file []byte) (*core.Replay, error)
	words.Source
}
