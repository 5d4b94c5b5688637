// Package library finds campaigns (built in, in a folder or in a zip) and loads them.
package library

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/lint"
	"gloam/core/internal/parse"
	"gloam/core/internal/phrase"
	"gloam/core/internal/rules"
	"gloam/core/internal/sandbox"
	"gloam/core/internal/script"
	"gloam/core/internal/store"
	"gloam/core/internal/wording"
	"gloam/scripts"
)

// Default is the campaign that is played when none is named.
const Default = "lamplighters"

// standard is the folder of what every campaign starts with.
const standard = "std"

// Source is where a campaign's files are.
type Source struct {
	// BuiltIn is a built-in campaign's id. Otherwise Path is the absolute path of
	// a folder or a zip, and Shown is that path as the player gave it.
	BuiltIn, Path, Shown string
	// Given, if set, holds the files, and Path is givenPath.
	Given fs.FS
	// Mods extend the campaign, in order. Each is a folder or a zip.
	Mods  []Source
	isMod bool
}

// givenPath is what saves and replays have for files that a program handed in.
const givenPath = "(given)"

// ErrGiven means that only the program that handed a campaign in knows where it is.
var ErrGiven = errors.New("the campaign's files were handed in by a program, so there is no folder to find them in")

// Given is the campaign whose campaign.lua is at the top of files.
func Given(files fs.FS) Source { return Source{Path: givenPath, Given: files} }

// BuiltIn lists the built-in campaigns, the default first.
func BuiltIn() (sources []Source) {
	entries, _ := scripts.Files.ReadDir(".")
	for _, entry := range entries {
		if id := entry.Name(); id == Default {
			sources = slices.Insert(sources, 0, Source{BuiltIn: id})
		} else if entry.IsDir() && id != standard {
			sources = append(sources, Source{BuiltIn: id})
		}
	}
	return sources
}

// Campaign is a loaded campaign, and where it came from.
type Campaign struct {
	*script.Program
	Source Source
	// Grammar is nil until a session has compiled it, and then serves those that follow.
	Grammar *parse.Grammar
	// image is what copies are made from. Without one, compiled is the code that they share.
	image    string
	compiled map[script.Source]*sandbox.Chunk
}

// Stored is how saves and replays name the campaign.
func (c *Campaign) Stored() store.Source {
	return store.Source{ID: c.Campaign.ID, Path: c.Source.Path, Mods: c.storedMods()}
}

// PosesAsBuiltIn reports whether the campaign has a built-in one's id, but not its files.
func (c *Campaign) PosesAsBuiltIn() bool {
	id := c.Campaign.ID
	return c.Source.BuiltIn == "" && slices.ContainsFunc(BuiltIn(), func(s Source) bool { return s.BuiltIn == id }) && !c.IsMadeOf(embedded(id))
}

// Problems is the error of a campaign that cannot be played.
type Problems []campaign.Problem

func (p Problems) Error() string {
	lines := make([]string, len(p))
	for i, problem := range p {
		lines[i] = problem.Error()
	}
	return strings.Join(lines, "\n")
}

// Fixed reports whether all of the campaign is built in, and so cannot be edited.
func (s Source) Fixed() bool { return s.BuiltIn != "" && len(s.Mods) == 0 }

// Load loads a campaign for play. One that is not built in, or has mods, is checked
// first, and its errors are returned as Problems. Any other comes without its tests.
func (s Source) Load() (*Campaign, error) {
	if s.Fixed() {
		return builtInImages().load(s)
	}
	return builtInImages().cache.loadChecked(s)
}

// LoadFor is Load for runs that are kept in home. If that is on no disk, nor is any image.
func (s Source) LoadFor(home *store.Store) (*Campaign, error) {
	switch {
	case home == nil || home.OnDisk():
		return s.Load()
	case s.Fixed():
		return uncachedImages.load(s)
	}
	return s.LoadWhole()
}

// LoadWhole loads any campaign checked, and with its tests.
func (s Source) LoadWhole() (*Campaign, error) { return withoutErrors(s.load(lint.Errors, nil)) }

func withoutErrors(loaded *Campaign, problems []campaign.Problem, err error) (*Campaign, error) {
	if err != nil {
		return nil, err
	}
	if problems = slices.DeleteFunc(problems, func(p campaign.Problem) bool { return p.Warning }); len(problems) > 0 {
		return nil, Problems(problems)
	}
	return loaded, nil
}

// Check loads a campaign, and lists all its problems. The campaign is nil if its
// files did not run to their end.
func (s Source) Check() (*Campaign, []campaign.Problem, error) {
	return s.load(func(program *script.Program) []campaign.Problem {
		return append(lint.Check(program), program.Campaign.TakeWarnings()...)
	}, nil)
}

func (s Source) load(check func(*script.Program) []campaign.Problem, compiled map[script.Source]*sandbox.Chunk) (*Campaign, []campaign.Problem, error) {
	opened, err := s.openLayers()
	if err != nil {
		return nil, nil, err
	}
	defer opened.close()
	program, problems := script.Load(opened.own, script.Options{
		Standard: embedded(standard), Folder: s.Folder(), Mods: opened.mods, Checking: check != nil, Compiled: compiled,
		// A built-in campaign's tests lean on what it does not promise, and a mod's author cannot mend them.
		SkipTests: s.BuiltIn != "" && len(s.Mods) > 0,
		Ahead:     s.BuiltIn != "" && compiled == nil,
	})
	if program == nil {
		return nil, problems, nil
	}
	if check != nil {
		problems = append(problems, check(program)...)
	}
	script.SortProblems(problems)
	return &Campaign{Program: program, Source: s}, problems, nil
}

// Folder is what messages put before a file's name. A built-in campaign's is there
// only at the top of a checkout of Gloam.
func (s Source) Folder() string {
	if s.BuiltIn != "" {
		return "scripts/" + s.BuiltIn
	}
	return s.Shown
}

// Words is the engine's messages as this campaign has them.
func (c *Campaign) Words() *phrase.Catalogue { return c.Wording.Catalogue() }

// StandardWords lists the messages and the vocabulary as no campaign has changed them.
func StandardWords() (messages, vocabulary []wording.Entry) {
	return (*wording.Wording)(nil).List(script.StandardDefinitions(embedded(standard)))
}

// NewGame returns a game of the campaign, with no run yet.
func (c *Campaign) NewGame() *rules.Game { return rules.New(c.Campaign, c.Runtime, c.Words()) }
