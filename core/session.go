// Package core is the door to Gloam's engine: it loads, plays, checks, tests and
// simulates campaigns.
//
//	session, err := core.Open(core.Options{Campaign: "path/to/campaign"})
//	turn := session.View()
//	turn = session.Do(core.Input{Line: "look"})
//	err = session.Close()
//
// A front end sees only view.Turn, which holds nothing that the player may not know.
package core

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"gloam/core/internal/session"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Version is the engine's version.
const Version = session.Version

// Input is a typed line or a key, with the time since the one before.
type Input = view.Input

// Options says what to play.
type Options struct {
	Storage
	// Campaign is a built-in id, a folder or a zip. Empty is the default campaign.
	Campaign string
	// Mods extend it, in order: folders or zips. Without any, an unfinished run resumes with
	// its own, unless NoMods asks for the campaign by itself.
	Mods   []string
	NoMods bool
	// Title begins at the title screen instead, unless a new run or mods are asked for.
	Title bool
	// New starts a run, and shelves an unfinished one. Seed, Set and MapFile imply it.
	New bool
	// Seed is any 64-bit number or any word.
	Seed string
	// Quick skips a new run's intro, menus and recruiting.
	Quick bool
	// Set holds values for the campaign's options.
	Set map[string]string
	// MapFile is a map of the player's own.
	MapFile string
	// Dev turns on the author's commands. Such a run earns nothing.
	Dev bool
	// Alone makes the title screen the campaign's own, with no other game on it.
	Alone bool
	// Files, if set, is the campaign, with campaign.lua at its top. Campaign must then be empty.
	Files fs.FS
	// Daily plays today's run of the campaign, which is the same for everybody. New then leaves an unfinished try for good.
	Daily bool
	// Hall is the address of a hall that ranks daily runs, also those that are picked from a menu. Without
	// one, no network is touched. Name is the player's there: by default the last one, or else it is asked for.
	Hall, Name string
}

// Session is a sitting at one campaign after another. Every turn is saved before
// it is returned. It is safe to use from several goroutines.
type Session struct {
	inner *session.Session
}

// Open resumes the campaign's unfinished run, or starts one.
func Open(options Options) (*Session, error) {
	if options.Files != nil && options.Campaign != "" {
		return nil, errors.New("a campaign is named by Campaign or handed in as Files, so give only one")
	}
	if options.NoMods && len(options.Mods) > 0 {
		return nil, errors.New("mods are named by Mods or left out by NoMods, so give only one")
	}
	if err := options.checkDaily(); err != nil {
		return nil, err
	}
	if options.Daily {
		options.Title, options.NoMods = false, true
	}
	config := session.Config{
		Daily:   options.Daily,
		Hall:    options.Hall,
		Name:    options.Name,
		Given:   options.Files,
		Profile: options.Profile,
		New:     options.New || options.Seed != "" || len(options.Set) > 0 || options.MapFile != "",
		Start:   state.Start{Seed: text.Clean(options.Seed), Options: cleanSettings(options.Set), Quick: options.Quick, Dev: options.Dev},
		Detail:  view.Detail{Map: true, Scene: true, Hash: true},
		Warn:    options.Dev,
	}
	var err error
	if config.Home, err = options.open(); err != nil {
		return nil, err
	}
	wait := options.prepare(config.Home, !config.New)
	defer wait()
	if !options.Title || config.New || options.Quick || len(options.Mods) > 0 || options.NoMods {
		if config.Campaign, err = options.load(config.Home, !config.New); err != nil {
			return nil, err
		}
	}
	if options.MapFile != "" {
		if config.Start.Map, err = readMap(options.MapFile); err != nil {
			return nil, err
		}
	}
	inner, err := session.Open(config)
	if err != nil {
		return nil, err
	}
	if options.Alone {
		alone := config.Campaign
		if alone == nil {
			if alone, err = options.load(config.Home, false); err != nil {
				return nil, errors.Join(err, inner.Close())
			}
		}
		inner.Confine(alone)
	}
	return &Session{inner}, nil
}

// cleanSettings makes a player's values for options safe to store and show.
func cleanSettings(given map[string]string) map[string]string {
	if len(given) == 0 {
		return nil
	}
	clean := make(map[string]string, len(given))
	for name, value := range given {
		clean[text.Clean(name)] = text.Clean(value)
	}
	return clean
}

func readMap(path string) (*state.OwnMap, error) {
	// The largest board, in UTF-16 with blank lines between its rows, is well within this.
	const mostBytes = 2 << 20
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, mostBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > mostBytes {
		return nil, fmt.Errorf("%s:1: the file is past the limit of 2 MB; a board is at most 512 x 512", path)
	}
	return &state.OwnMap{Name: text.Clean(filepath.ToSlash(path)), Text: strings.ToValidUTF8(text.Decode(data), "?")}, nil
}

// Do plays a line or a key, and returns the answer.
func (s *Session) Do(input Input) view.Turn { return s.inner.Do(input) }

// View returns the latest answer again.
func (s *Session) View() view.Turn { return s.inner.View() }

// SetDetail says which of a turn's costlier fields to fill. At first they are
// Map, Scene and Hash.
func (s *Session) SetDetail(detail view.Detail) { s.inner.SetDetail(detail) }

// Complete lists the lines that a line could be the start of.
func (s *Session) Complete(line string) []string { return s.inner.Complete(line) }

// Sprite returns a picture by an id from a view.
func (s *Session) Sprite(id string) view.Sprite { return s.inner.Sprite(id) }

// Options lists the options of the campaign in play.
func (s *Session) Options() []view.Option { return s.inner.Options() }

// Begin starts a new run of the campaign in play with these options, and shelves
// an unfinished one.
func (s *Session) Begin(options map[string]string) view.Turn {
	return s.inner.Begin(cleanSettings(options))
}

// Close saves the run, and lets other processes have it.
func (s *Session) Close() error { return s.inner.Close() }
