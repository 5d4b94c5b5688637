package campaign

import "fmt"

// Mod is the `mod` declaration.
type Mod struct {
	Def
	Extends string `lua:"extends" doc:"The id of the campaign that it is for."`
	Title   string `lua:"title" doc:"Its name on the title screen, and in lists of saves."`
	Blurb   string `lua:"blurb" doc:"One line for the list of mods."`
	API     int    `lua:"api" doc:"The version of the Lua API that it needs. What differs between versions follows the campaign's api."`
	Version string `lua:"version" doc:"Its own version, recorded in saves and replays."`
	// Digest changes whenever any file that the mod loaded does.
	Digest string
}

// Clash is something that two mods both change. The later one wins.
type Clash struct {
	// What is a declaration, and perhaps a field of it: `creature "rat": hp`.
	What           string
	Earlier, Later Alteration
}

// Alteration is where a mod changes something.
type Alteration struct {
	Mod string
	Pos Pos
}

// Problem is the clash as a warning.
func (c Clash) Problem() Problem {
	message := fmt.Sprintf("%s is also changed by the mod %q, at %s; the mod %q comes later, and wins", c.What, c.Earlier.Mod, c.Earlier.Pos, c.Later.Mod)
	return Problem{Pos: c.Later.Pos, Message: message, Warning: true}
}

// Joining is how the answer of an amendment's function goes with that of the function before it.
type Joining int

// With LaterCounts, nil and false keep the earlier answer. With LaterFirst, the earlier function is called only then.
const (
	LaterCounts Joining = iota
	LaterFirst
	BothHold
	BothListed
)
