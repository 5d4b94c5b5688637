package script

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"io"
	"io/fs"
	"maps"
	"reflect"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/campaign"
	"gloam/core/internal/pack"
	"gloam/core/internal/sandbox"
	"gloam/core/internal/state"
)

// An image is a campaign as loading left it: the files that were read, the
// definitions, and the Lua that its hooks can reach. Restoring one runs no script,
// and makes a definition or a function only when play first needs it.

// fileRead is a file that loading read.
type fileRead struct {
	name     string
	standard bool
}

// piece is a definition, or the campaign without its definitions, and the outcomes inside it.
type piece struct {
	Whole    any
	Outcomes []*campaign.Outcome
}

func pieceGraph(kinds []campaign.Kind) pack.Graph {
	graph := pack.Graph{Dynamic: []reflect.Type{
		reflect.TypeFor[bool](), reflect.TypeFor[float64](), reflect.TypeFor[string](), reflect.TypeFor[*state.Table](),
		reflect.TypeFor[sandbox.Ref](), reflect.TypeFor[*campaign.Campaign](),
	}}
	for _, kind := range kinds {
		graph.Dynamic = append(graph.Dynamic, reflect.PointerTo(kind.Type))
	}
	return graph
}

// Image loads a campaign that has no problems, and returns its image.
func Image(files fs.FS, options Options) (string, error) {
	program, problems := Load(files, options)
	if len(problems) > 0 {
		return "", problems[0]
	}
	return program.Image()
}

// Image returns the image of a program that has not been played, once. It fails if there are mods,
// or if the scripts have left what no image can hold.
func (p *Program) Image() (string, error) {
	c, packer := p.Campaign, p.packer
	if p.packer = nil; packer == nil {
		return "", errors.New("no image can be made of this program")
	}
	graph := pieceGraph(c.Kinds())
	graph.Replace = func(value any) any {
		if function, isFunction := value.(*lua.LFunction); isFunction {
			return packer.Keep(function)
		}
		return value
	}
	var image pack.Writer
	image.Text(p.sources)
	err := writeDefinitions(&image, graph, c)
	if err := cmp.Or(err, packer.Pack(&image)); err != nil {
		return "", err
	}
	return image.String(), nil
}

// writeDefinitions writes an index, which has the offset of each piece.
func writeDefinitions(index *pack.Writer, graph pack.Graph, c *campaign.Campaign) error {
	inside := map[string][]*campaign.Outcome{}
	for _, path := range slices.Sorted(maps.Keys(c.Outcomes())) {
		owner := campaign.OwnerOf(path)
		inside[owner] = append(inside[owner], c.Outcome(path))
	}
	var pieces pack.Writer
	bare := &campaign.Campaign{Settings: c.Settings, Digest: c.Digest, Cards: c.Cards, KeenestSight: c.KeenestSight, UsefulVerbs: c.UsefulVerbs, FormerPaths: c.FormerPaths}
	if err := graph.Write(&pieces, &piece{bare, inside["campaign"]}); err != nil {
		return err
	}
	var shelves pack.Writer
	for _, kind := range c.Kinds() {
		defs := kind.Shelf.Definitions()
		shelves.Count(len(defs))
		for _, def := range defs {
			shelves.Text(def.Base().ID)
			shelves.Count(pieces.Offset())
			if err := graph.Write(&pieces, &piece{def, inside[kind.Name+" "+def.Base().ID]}); err != nil {
				return err
			}
			delete(inside, kind.Name+" "+def.Base().ID)
		}
	}
	if delete(inside, "campaign"); len(inside) > 0 {
		return errors.New("an outcome's path does not name its definition")
	}
	index.Text(pieces.String())
	index.Text(shelves.String())
	return nil
}

// Restore returns the program of an image, without Sources or Globals, or nil if a Lua library has
// changed since. An image is trusted, so it must come from this very build and never from a campaign.
func Restore(image string, options Options) *Program {
	in, program := pack.NewReader(image), newLoader(options).program
	program.sources = in.Text()
	program.Campaign = deferDefinitions(in, pieceGraph(program.Campaign.Kinds()))
	if program.Runtime.vm.Unpack(in) != nil {
		return nil
	}
	// An image is made only of a campaign without problems.
	_ = program.word()
	return program
}

func deferDefinitions(index *pack.Reader, graph pack.Graph) (c *campaign.Campaign) {
	pieces, shelves := pack.NewReader(index.Text()), pack.NewReader(index.Text())
	read := func(offset int) any {
		var part piece
		if graph.Read(pieces.At(offset), &part); c == nil {
			c = part.Whole.(*campaign.Campaign)
		}
		for _, outcome := range part.Outcomes {
			c.AddOutcome(outcome)
		}
		return part.Whole
	}
	read(0)
	for _, kind := range c.Kinds() {
		count := shelves.Count()
		ids, offsets := make([]string, count), make([]int, count)
		for place := range count {
			ids[place], offsets[place] = shelves.Text(), shelves.Count()
		}
		kind.Shelf.Defer(ids, func(place int) campaign.Definition { return read(offsets[place]).(campaign.Definition) })
	}
	return c
}

func listSources(files []fileRead, digest string) string {
	var sources pack.Writer
	sources.Text(digest)
	sources.Count(len(files))
	for _, file := range files {
		sources.Text(file.name)
		sources.Flag(file.standard)
	}
	return sources.String()
}

// IsMadeOf reports whether loading some other files would give the same digest.
func (p *Program) IsMadeOf(own fs.FS) bool {
	sources := pack.NewReader(p.sources)
	want, digest, buffer := sources.Text(), sha256.New(), make([]byte, 4<<10)
	for range sources.Count() {
		name, folder := sources.Text(), own
		if sources.Flag() {
			folder = p.standard
		}
		file, err := folder.Open(name)
		if err != nil {
			return false
		}
		// A read that fails shows in the digest.
		if info, err := file.Stat(); err == nil {
			beginFile(digest, name, int(info.Size()))
			_, _ = io.CopyBuffer(digest, file, buffer)
		}
		_ = file.Close()
	}
	return digestOf(digest) == want
}

// function returns a hook's Lua.
func (r *Runtime) function(hook *campaign.Func) *lua.LFunction {
	if ref, packed := hook.Code.(sandbox.Ref); packed {
		hook.Code = r.vm.Function(ref)
	}
	return hook.Code.(*lua.LFunction)
}
